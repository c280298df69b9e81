//! `cargo rival`: one more solution to a problem.

use crate::scaffold;
use crate::which::Which;
use anyhow::{Result, ensure};
use std::process::ExitCode;
use warp_problem::{BRUTE, files};

#[derive(clap::Args)]
#[command(allow_missing_positional = true)]
pub struct Arguments {
    #[command(flatten)]
    problem: Which,
    /// The rival's name, such as brute
    name: String,
}

pub fn run(Arguments { problem, name }: Arguments) -> Result<ExitCode> {
    let problem = problem.find()?;
    let is_allowed = |c: char| c.is_ascii_alphanumeric() || "-_".contains(c);
    ensure!(
        !name.is_empty() && name.chars().all(is_allowed),
        "{name:?} cannot be a rival's name. Use letters, digits, `-` and `_`"
    );
    let path = problem.path(&format!("rivals/{name}.rs"));
    ensure!(
        !files::exists(&path),
        "{path} exists already, so nothing was made"
    );

    files::create(&path, &scaffold::empty_solution(problem.template.as_ref()))?;
    let changed = scaffold::register_files(&problem)?;
    if !changed.is_empty() {
        println!(
            "Changed {}, so that Cargo's tools see the rival.",
            changed.join(" and ")
        );
    }
    let command = if name == BRUTE && !problem.settings.checker {
        "judge"
    } else {
        "bench -p"
    };
    println!(
        "Write a solution in {path}. Then run: cargo {command} {}",
        problem.name
    );
    Ok(ExitCode::SUCCESS)
}
