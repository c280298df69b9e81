//! The `warp-judge` command. `README.md` is its manual.
//!
//! A file flows one way: `solution` reads it, one of the `languages` builds it, `process` runs it
//! for the lab's check, `judge` gathers the result, and a `view` shows that.

mod commands;
mod judge;
mod languages;
mod process;
mod solution;
mod text;
mod view;

use clap::Parser;
use std::process::ExitCode;

fn main() -> ExitCode {
    ExitCode::from(commands::Action::parse().run())
}
