//! HackerRank's "Snakes and Ladders: The Quickest Way Up": the fewest rolls on each of up to ten
//! boards of 100 squares.
//!
//! ```
//! let games = hackerrank_quickest_way_up::read_games("1\n1\n3 100\n1\n54 1\n")?;
//! assert_eq!(games[0].fewest_rolls(), Some(1));
//! assert!(games[0].broken_rules().is_empty());
//! # Ok::<(), hackerrank_quickest_way_up::ReadError>(())
//! ```

mod game;
mod read;
mod rules;
#[cfg(feature = "solve")]
mod solve;

pub use boj_16928::BrokenRule;
pub use game::Game;
pub use read::read_games;
pub use rules::MAX_GAMES;
pub use warp_text::Error as ReadError;
