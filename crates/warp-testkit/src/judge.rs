//! `cargo judge`: the checker's report on a problem's code as it stands.

use crate::{read, workspace};
use serde_json::Value;
use std::error::Error;
use std::process::{Command, Stdio};

const BOARD: &str = "target/counterexample.txt";

/// The checker knows the problems whose fixtures the lab has copied.
pub(crate) fn is_known_to_checker(problem: &str) -> bool {
    let fixtures = read("crates/warp-lab/src/boards/fixtures.txt");
    fixtures.contains(&format!("\n{problem}\t"))
}

/// Builds and checks the problem's own command, so a panic names a line of `solve.rs`. Gives the
/// checker's exit code. `flags` go to `warp-judge check`.
pub fn judge(problem: &str, flags: &[String]) -> Result<u8, Box<dyn Error>> {
    if !is_known_to_checker(problem) {
        return Err(format!(
            "the checker does not know {problem:?}. It knows Snakes and Ladders: boj-16928, \
             leetcode-909 and hackerrank-quickest-way-up"
        )
        .into());
    }
    let (solution, checker) = (build(problem)?, build("warp-judge")?);
    std::fs::create_dir_all(workspace("target"))?;
    let status = Command::new(checker)
        .current_dir(workspace(""))
        .args(["check", "--problem", problem, "--command", &solution])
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

/// Gives the path of the crate's program.
fn build(name: &str) -> Result<String, Box<dyn Error>> {
    let output = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()))
        .args(["build", "--message-format=json-render-diagnostics"])
        .args(["-p", name, "--bin", name])
        .stderr(Stdio::inherit())
        .output()?;
    let messages = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>();
    let mut paths = messages.flatten().map(|mut it| it["executable"].take());
    match paths.find(Value::is_string) {
        Some(Value::String(path)) => Ok(path),
        _ => Err(format!("{name} does not compile").into()),
    }
}
