//! The `warp-judge` command. `README.md` is its manual.
//!
//! This is a library only so that the tests can reach it. Nothing in it is promised.

// Each module uses only the ones below it, which `tests/checker/layout.rs` checks:
//
// commands    arguments, files and progress
// view        results as text, JSON and SVG
// judge       settles what a solution is, and then checks or runs it
// subject     a built program as the lab's `Subject`
// languages   from a source to a built program
// source      a user's text, and what it says about itself
// process     a command line, limits and bytes
// text        small helpers
mod commands;
mod judge;
mod languages;
mod process;
mod source;
mod subject;
mod text;
mod view;

#[doc(hidden)]
pub use commands::main;
