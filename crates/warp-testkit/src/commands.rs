//! The command line. `paste` and `judge` need the problem's comparison, which is code in its
//! `tests/judge.rs`. So we build that test, and start it with the same arguments.

use crate::files::workspace;
use crate::judge::{Search, judge};
use crate::new_problem::{NewProblem, new_problem};
use crate::new_rival::new_rival;
use crate::paste::paste;
use crate::{Problem, checker, metadata, tests};
use anyhow::{Result, ensure};
use clap::Parser;
use std::process::{Command, ExitCode};

/// The variable that tells a problem's test that its arguments are ours.
const IS_COMMAND: &str = "WARP_COMMAND";

#[derive(Parser)]
#[command(bin_name = "cargo")]
enum Action {
    /// Make a crate and a folder of fixtures for another problem
    NewProblem(NewProblem),
    /// Test a solution, write its submission.rs, and print that
    Paste {
        problem: String,
        /// Give the file even if it fails a fixture
        #[arg(long)]
        force: bool,
    },
    /// Make one more solution to a problem. The one named brute is believed
    Rival { problem: String, name: String },
    /// Find an input on which a solution is wrong
    Judge {
        problem: String,
        #[command(flatten)]
        search: Search,
    },
}

/// Does what the command line asks for.
pub fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    // The checker has flags of its own.
    if let [action, problem, flags @ ..] = &arguments[..]
        && action == "judge"
        && checker::knows(problem)
    {
        return exit_code(checker::check(problem, flags), 2);
    }
    match Action::parse() {
        Action::NewProblem(problem) => exit_code(new_problem(&problem).map(|()| 0), 2),
        Action::Rival { problem, name } => exit_code(new_rival(&problem, &name).map(|()| 0), 2),
        Action::Paste { problem, .. } | Action::Judge { problem, .. } => {
            exit_code(hand_to_problem(&problem, &arguments), 2)
        }
    }
}

pub fn require_problem(name: &str) -> Result<()> {
    ensure!(
        !name.contains(['/', '\\']) && workspace(&format!("crates/{name}/tests/judge.rs")).exists(),
        "there is no problem {name:?}. Give the name of its folder in `crates`"
    );
    Ok(())
}

fn hand_to_problem(problem: &str, arguments: &[String]) -> Result<u8> {
    require_problem(problem)?;
    let built = metadata::build(&["test", "--no-run", "-p", problem, "--test", "judge"])?;
    let mut test = Command::new(metadata::artifact(&built, "judge")?);
    let status = test.args(arguments).env(IS_COMMAND, "1").status()?;
    Ok(status.code().map_or(2, |code| code as u8))
}

/// The `main` of a problem's test.
pub fn for_problem(problem: &Problem) -> ExitCode {
    #[cfg(feature = "bench")]
    if std::env::args().any(|argument| argument == "--bench") {
        return exit_code(crate::race::race(problem).map(|()| 0), 2);
    }
    match std::env::var_os(IS_COMMAND).map(|_| Action::parse()) {
        Some(Action::Paste { force, .. }) => exit_code(paste(problem, force).map(|()| 0), 1),
        Some(Action::Judge { search, .. }) => exit_code(judge(problem, &search), 2),
        _ => tests::run_all(problem),
    }
}

fn exit_code(result: Result<u8>, on_error: u8) -> ExitCode {
    ExitCode::from(result.unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        on_error
    }))
}
