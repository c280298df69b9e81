//! BOJ 16928 (뱀과 사다리 게임): the fewest rolls on a board of 100 squares.
//!
//! ```
//! let input: boj_16928::Input = "3 1\n23 85\n3 52\n38 99\n54 37\n".parse()?;
//! assert_eq!(input.fewest_rolls(), Some(4));
//! assert!(input.broken_rules().is_empty());
//! # Ok::<(), boj_16928::ReadError>(())
//! ```

mod input;
mod read;
mod rules;
#[cfg(feature = "solve")]
mod solve;

pub use input::{Input, SQUARES};
pub use rules::{BrokenRule, MAX_PER_KIND};
pub use warp_text::Error as ReadError;
