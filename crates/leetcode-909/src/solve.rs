use crate::Solution;
use warp_bfs::search::{Word, search};

impl Solution {
    /// The fewest rolls to the last square, or -1. May panic unless `board` is a valid grid.
    pub fn snakes_and_ladders(mut board: Vec<Vec<i32>>) -> i32 {
        // Turn the rows so that reading order is the order of the squares.
        board.reverse();
        (board.iter_mut().skip(1).step_by(2)).for_each(|row| row.reverse());
        let n = board.len();
        let mut words = vec![Word::default(); n * n / 128 + 2];
        let mut square = 1;
        for cells in board.iter().flat_map(|row| row.chunks(32)) {
            let bit = |(i, &cell): (u32, &i32)| u32::from(cell != -1) << i;
            let warps = u128::from((0..).zip(cells).map(bit).sum::<u32>());
            words[square / 128].warps |= warps << (square % 128);
            words[square / 128 + 1].warps |= warps >> 1 >> (127 - square % 128); // the overhang
            square += cells.len();
        }
        let end_of = |start: usize| board[(start - 1) / n][(start - 1) % n] as usize;
        search(&mut words, n * n, end_of).map_or(-1, |rolls| rolls as i32)
    }
}
