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
//!
//! The two hidden searches are for the problem crates. They trust their input, and tuning may
//! change them in any release.
//!
//! For other problems there are two general searches: [`fewest_steps`] and [`distances`].

mod board;
mod crossing_out;
mod error;
mod one_word;
mod route;
mod search;

// With `self`, a paste file also compiles as Rust 2015, which is what a plain `rustc` assumes.
pub use self::board::{Board, MAX_SQUARES, Warp};
pub use self::error::BoardError;
pub use self::route::Step;
pub use self::search::{distances, fewest_steps};

#[doc(hidden)]
pub use self::{crossing_out::crossing_out_search, one_word::one_word_search};
