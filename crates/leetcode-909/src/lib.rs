//! LeetCode 909 (Snakes and Ladders): the fewest rolls on an n × n grid.
//!
//! Square 1 is at the bottom left, and rows change direction on the way up. A cell is -1, or the
//! square where its warp ends.
//!
//! ```
//! use leetcode_909::Solution;
//!
//! assert_eq!(Solution::snakes_and_ladders(vec![vec![-1, -1], vec![-1, 3]]), 1);
//! assert!(Solution::try_snakes_and_ladders(vec![vec![-1, -1], vec![-1]]).is_err());
//! ```

mod error;
mod grid;
mod read;
mod rules;
#[cfg(feature = "solve")]
mod solve;

pub use error::GridError;
pub use grid::{Grid, cell_of};
pub use read::{for_each_grid, read_grids};
pub use rules::{BrokenRule, SIDES};
pub use warp_text::Error as ReadError;

/// The type that LeetCode supplies.
pub struct Solution;

#[cfg(feature = "solve")]
impl Solution {
    /// The checked twin of [`Solution::snakes_and_ladders`], which trusts its grid as a judge's
    /// solution may, and on a malformed one panics or gives a meaningless number.
    ///
    /// # Errors
    ///
    /// Those of [`Grid::new`].
    pub fn try_snakes_and_ladders(board: Vec<Vec<i32>>) -> Result<i32, GridError> {
        Ok(Self::snakes_and_ladders(Grid::new(board)?.into_rows()))
    }
}
