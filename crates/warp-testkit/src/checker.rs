//! The three Snakes and Ladders problems have a checker of their own, and `cargo judge` hands them
//! to it.

use crate::files::workspace;
use crate::metadata;
use anyhow::Result;
use std::process::Command;

const PROBLEMS: [&str; 3] = ["boj-16928", "leetcode-909", "hackerrank-quickest-way-up"];
const BOARD: &str = "target/counterexample.txt";

pub fn knows(problem: &str) -> bool {
    PROBLEMS.contains(&problem)
}

/// A last line for a failed fixture, if the checker can say more.
pub fn advice(problem: &str) -> String {
    match knows(problem) {
        true => format!("\nTo find out why, run: cargo judge {problem}\n"),
        false => String::new(),
    }
}

/// Builds and checks the problem's own command, so a panic names a line of `solve.rs`. Gives the
/// checker's exit code. `flags` go to `warp-judge check`.
pub fn check(problem: &str, flags: &[String]) -> Result<u8> {
    let build = |name| {
        metadata::artifact(
            &metadata::build(&["build", "-p", name, "--bin", name])?,
            name,
        )
    };
    let (solution, checker) = (build(problem)?, build("warp-judge")?);
    std::fs::create_dir_all(workspace("target"))?;
    let status = Command::new(checker)
        .current_dir(workspace(""))
        .args(["check", "--problem", problem, "--command"])
        .arg(solution)
        .args(["--save", BOARD, "--no-next-steps"])
        .args(flags)
        .status()?;
    if status.code() == Some(1) && !flags.iter().any(|flag| flag == "--json") {
        println!(
            "\nNext: add an eprintln! and run this board again, or look at the board\n  \
             cargo run -q -p {problem} < {BOARD}\n  \
             cargo run -q -p warp-judge -- explain {BOARD}"
        );
    }
    Ok(status.code().map_or(2, |code| code as u8))
}
