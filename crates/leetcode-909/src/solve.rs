use crate::Solution;
use warp_bfs::crossing_out_search;

impl Solution {
    /// The fewest rolls to the last square, or -1. May panic unless `board` is a valid grid.
    pub fn snakes_and_ladders(board: Vec<Vec<i32>>) -> i32 {
        // The squares start in the bottom row, and every second row runs from right to left.
        let mut cells = Vec::with_capacity(board.len() * board.len());
        for (rows_below, row) in board.iter().rev().enumerate() {
            if rows_below % 2 == 0 {
                cells.extend(row);
            } else {
                cells.extend(row.iter().rev());
            }
        }
        crossing_out_search(cells).map_or(-1, |rolls| rolls as i32)
    }
}
