//! Your own solvers. Write a function in this file, add it to `solvers`, and run `cargo bench`.
//!
//! It returns the fewest rolls, or -1. The benchmark compares each answer with the oracle's, and
//! shows your time and your share of wrong answers in the table.
//!
//! ```
//! # use warp_lab::Solver;
//! pub fn solvers() -> Vec<Solver> {
//!     vec![Solver::for_boj("my BFS", my_bfs)]
//! }
//!
//! fn my_bfs(input: &boj_16928::Input) -> i32 {
//!     let mut ends: Vec<usize> = (0..=100).collect();
//!     for &(start, end) in input.warps() {
//!         ends[start] = end;
//!     }
//!     let mut rolls = [-1; 101];
//!     rolls[1] = 0;
//!     let mut queue = std::collections::VecDeque::from([1]);
//!     while let Some(from) = queue.pop_front() {
//!         for &to in ends[from + 1..].iter().take(6) {
//!             if rolls[to] == -1 {
//!                 rolls[to] = rolls[from] + 1;
//!                 queue.push_back(to);
//!             }
//!         }
//!     }
//!     rolls[100]
//! }
//! # assert_eq!((solvers()[0].boj)(&"3 1 23 85 3 52 38 99 54 37".parse().unwrap()), 4);
//! ```
//!
//! For LeetCode, write `fn my_bfs(board: Vec<Vec<i32>>) -> i32` and use `Solver::for_leetcode`.
//! The benchmark has no time limit, so try a new solver with `warp-judge check` first.

use warp_lab::Solver;

/// The solvers that you add to the benchmark.
pub fn solvers() -> Vec<Solver> {
    vec![]
}
