//! From a repository of solutions.
#![deny(warnings)]
use std::collections::{HashSet, VecDeque};

struct Solution {}

impl Solution {
    fn snakes_and_ladders(board: Vec<Vec<i32>>) -> i32 {
        let n = board.len();
        let mut seen = HashSet::from([1]);
        let mut queue = VecDeque::from([(1, 0)]);
        while let Some((from, rolls)) = queue.pop_front() {
            if from == n * n {
                return rolls;
            }
            for l in from..(from + 6).min(n * n) {
                let cell = board[n - 1 - l / n][if l / n % 2 == 0 { l % n } else { n - 1 - l % n }];
                let to = if cell < 0 { l + 1 } else { cell as usize };
                if seen.insert(to) {
                    queue.push_back((to, rolls + 1));
                }
            }
        }
        -1
    }
}

fn main() {
    println!("{}", Solution::snakes_and_ladders(vec![vec![-1, -1], vec![-1, 3]]));
}
