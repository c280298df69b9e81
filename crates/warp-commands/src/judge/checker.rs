//! Handing a problem with `checker = true` to `warp-judge`, which also names the mistake.

use anyhow::Result;
use std::process::{Command, ExitCode};
use warp_problem::cargo::Built;
use warp_testkit::workspace;

const BOARD: &str = "target/counterexample.txt";

/// It checks the problem's own command, so a panic names a line of `solve.rs`. `flags` go to
/// `warp-judge check`.
pub fn check(problem: &str, seed: Option<u64>, flags: &[String]) -> Result<ExitCode> {
    let build = |name| Built::by(&["build", "-p", name, "--bin", name]);
    let (solution, checker) = (build(problem)?, build("warp-judge")?);
    std::fs::create_dir_all(workspace("target"))?;
    let status = Command::new(checker.program("warp-judge")?)
        .current_dir(workspace(""))
        .args(["check", "--problem", problem, "--command"])
        .arg(solution.program(problem)?)
        .args(["--save", BOARD, "--no-next-steps"])
        .args(seed.map(|seed| format!("--seed={seed}")))
        .args(flags)
        .status()?;
    if status.code() == Some(1) && !flags.iter().any(|flag| flag == "--json") {
        println!(
            "\nNext: add an eprintln! and run this board again, or look at the board\n  \
             cargo run -q -p {problem} < {BOARD}\n  \
             cargo run -q -p warp-judge -- explain {BOARD}"
        );
    }
    Ok(ExitCode::from(status.code().unwrap_or(2) as u8))
}
