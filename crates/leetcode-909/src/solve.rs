use crate::Solution;
use warp_bfs::search::{Word, search};

impl Solution {
    /// The fewest rolls to the last square, or -1. May panic unless `board` is a valid grid.
    pub fn snakes_and_ladders(mut board: Vec<Vec<i32>>) -> i32 {
        // Turn the rows so that reading order is the order of the squares.
        board.reverse();
        for row in board.iter_mut().skip(1).step_by(2) {
            row.reverse();
        }
        let n = board.len();
        let mut words = vec![Word::default(); n * n / 128 + 2];
        let mut square = 1;
        for cells in board.iter().flat_map(|row| row.chunks(32)) {
            let bits = cells.iter().rfold(0, |bits, &c| bits * 2 + (c > 0) as u32) as u128;
            words[square / 128].warps |= bits << (square % 128);
            words[square / 128 + 1].warps |= bits >> 1 >> (127 - square % 128);
            square += cells.len();
        }
        let end_of = |start: usize| board[(start - 1) / n][(start - 1) % n] as usize;
        search(&mut words, n * n, end_of).map_or(-1, |rolls| rolls as i32)
    }
}
