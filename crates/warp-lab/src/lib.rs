//! How Snakes and Ladders gets solved, rightly and wrongly, and the boards that tell which.
//!
//! It serves `warp-judge` and the benchmarks. Only [`Solver::for_boj`] and
//! [`Solver::for_leetcode`] are promised to other programs.

// Each module uses only the ones below it, which the checker's `tests/checker/layout.rs` checks:
//
// check       from a program's answers to a report
// diagnose    which mistakes explain those answers
// topics      what a solution must get right, from easy to hard
// mistakes    the known ones, each with its words and its model
// models      a program, described by its author's choices
// solvers     the usual solutions
// boards      fixtures, generators and shrinking
// problems    each judge's rules and format
mod boards;
pub mod check;
mod diagnose;
mod mistakes;
mod models;
mod problems;
mod solvers;
mod topics;

pub use boards::{SHAPES, Shape, Suite, fixture, fixtures, samples, shrink};
pub use mistakes::{MISTAKES, Mistake, PLAIN_MISTAKES};
pub use problems::{Case, Delivery, Function, Problem, Rules, Runtime};
pub use solvers::{SOLVERS, Solver};
pub use topics::{TOPICS, Topic};
