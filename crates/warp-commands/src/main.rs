//! The owner's commands. `.cargo/config.toml` gives them their short names, and
//! `crates/warp-testkit/README.md` is their manual.

// One file for each command. `scaffold` and `manifest` write a problem's crate for them, and
// `which` finds the one that is meant.
mod input;
mod judge;
mod listen;
mod manifest;
mod migrate;
mod new_problem;
mod paste;
mod problems;
mod refresh;
mod rival;
mod scaffold;
mod test;
mod which;

use anyhow::Result;
use clap::Parser;
use std::io::Write;
use std::process::ExitCode;

#[derive(Parser)]
#[command(bin_name = "cargo")]
enum Command {
    /// Make a crate and a folder of fixtures for another problem
    NewProblem(new_problem::Arguments),
    /// Make a problem of each one that Competitive Companion sends
    Listen(listen::Arguments),
    /// List the problems
    Problems,
    /// Find an input on which a solution crashes, is too slow, or is wrong
    Judge(judge::Arguments),
    /// Make one more solution. The answers of the one named brute count as right
    Rival(rival::Arguments),
    /// Print one generated input
    Input(input::Arguments),
    /// Test a solution, write its submission.rs, and print that
    Paste(paste::Arguments),
    /// Bring older problems up to date, and write the generated files again
    Refresh(refresh::Arguments),
    /// What a problem's tests/judge.rs starts
    #[command(hide = true)]
    Test(test::Arguments),
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::NewProblem(arguments) => new_problem::run(arguments),
        Command::Listen(arguments) => listen::run(arguments),
        Command::Problems => problems::run(),
        Command::Judge(arguments) => judge::run(arguments),
        Command::Rival(arguments) => rival::run(arguments),
        Command::Input(arguments) => input::run(arguments),
        Command::Paste(arguments) => paste::run(arguments),
        Command::Refresh(arguments) => refresh::run(arguments),
        Command::Test(arguments) => test::run(arguments),
    };
    result.unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::from(2)
    })
}

/// Reads a flag's tolerance or seconds.
fn positive(text: &str) -> Result<f64, &'static str> {
    warp_problem::positive(text.parse().unwrap_or(f64::NAN))
}

/// Prints what a pipe may take. A reader that has gone, as in `| head`, is no error.
fn print(text: &str) -> Result<ExitCode> {
    match std::io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => Err(error.into()),
        _ => Ok(ExitCode::SUCCESS),
    }
}
