//! The fewest rolls that win Snakes and Ladders, on a board of any size.
//!
//! A piece starts on square 1, and you choose each roll from 1 to 6. A roll past the last square
//! cannot be played. Landing on the start of a *warp* (a snake or a ladder) moves the piece to the
//! warp's end, where it stays even if another warp starts there.
//!
//! ```
//! use warp_bfs::Board;
//!
//! let board = Board::new(100, [(23, 85), (3, 52), (38, 99), (54, 37)])?;
//! assert_eq!(board.fewest_rolls(), Some(4));
//!
//! // The best route goes down the snake on 54 to reach the ladder on 38.
//! let squares: Vec<usize> = board.route().unwrap().iter().map(|step| step.square).collect();
//! assert_eq!(squares, [52, 37, 99, 100]);
//! # Ok::<(), warp_bfs::BoardError>(())
//! ```
//!
//! Time and memory are linear in the number of squares throughout.

mod board;
mod error;
mod route;
// Public for the problem crates alone. Tuning may change it in any release.
#[doc(hidden)]
pub mod search;

pub use board::{Board, MAX_SQUARES, Warp};
pub use error::BoardError;
pub use route::Step;
