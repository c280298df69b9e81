//! The owner's tools for any problem. `README.md` is their manual.
//!
//! A problem is a solution, its fixtures, and a way to compare answers. `cargo test`, `cargo paste`,
//! `cargo judge` and `cargo bench` differ only in which solutions and which inputs they take.

// From the top down:
//
// commands                            the command line
// new_problem, new_rival, samples     making files
// tests, paste, judge, race           the four jobs. `checker` hands three problems to warp-judge
// rivals                              a problem's other solutions and its generator, built
// problem                             what tests/judge.rs says, and trying a program on a fixture
// template                            LeetCode's template
// compare, failure, fixtures, runner  right or wrong, and how that is shown
// cargo, files, table                 small helpers
pub mod cargo;
mod checker;
mod commands;
mod compare;
mod failure;
mod files;
mod fixtures;
mod judge;
mod metadata;
mod new_problem;
mod new_rival;
mod paste;
mod problem;
mod protocol;
#[cfg(feature = "bench")]
mod race;
mod rivals;
mod runner;
mod samples;
pub mod table;
mod template;
mod tests;

#[doc(hidden)]
pub use commands::main;
pub use files::{assert_fresh, first_difference, read, with_section, workspace};
pub use fixtures::{Fixture, fixtures};
pub use problem::Problem;
pub use protocol::{ASK_RULE, BENCH_PROFILE, RuleSays};
pub use runner::run;
