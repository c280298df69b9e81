//! `cargo test`: a test for each fixture, and the tests of the files to paste.

use crate::Problem;
use crate::files::{is_refreshing, keep_fresh, read, workspace};
use crate::fixtures::find_fixtures;
use crate::paste::{Compiler, Submission};
use crate::runner::run;
use anyhow::{Context, Result, anyhow, ensure};
use libtest_mimic::{Arguments, Trial};
use std::process::{Command, ExitCode};

type Test = Box<dyn FnOnce(&Problem) -> Result<()> + Send>;

pub fn run_all(problem: &Problem) -> ExitCode {
    let trial = |name: &str, test: Test| {
        let problem = problem.clone();
        Trial::test(name, move || {
            test(&problem).map_err(|error| format!("{error:#}").into())
        })
    };
    let mut tests = Vec::new();
    // If there are none, the next test says so.
    for fixture in find_fixtures(problem.name).unwrap_or_default() {
        tests.push(trial(
            &fixture.name.clone(),
            Box::new(move |it| it.require_right(it.binary, &fixture).map(drop)),
        ));
    }
    tests.push(trial(
        "submission_is_right_and_fresh",
        Box::new(check_submission),
    ));
    if textbook(problem).is_some() {
        tests.push(trial("textbook_is_right", Box::new(check_textbook)));
    }
    if problem.on_old_rustc {
        let name = "submission_on_rustc_1_63 (needs OLD_RUSTC)";
        tests.push(trial(name, Box::new(check_on_old_rustc)).with_ignored_flag(true));
    }
    libtest_mimic::run(&Arguments::from_args(), tests).exit_code()
}

/// Tries the new text first, so that a good file is never replaced by a broken one.
fn check_submission(problem: &Problem) -> Result<()> {
    find_fixtures(problem.name)?;
    let path = Submission::path(problem);
    let tried = Submission::of(problem).and_then(|submission| {
        submission.try_on_fixtures(&submission.compile()?, |_, _| {})?;
        Ok(submission)
    });
    let submission = tried.with_context(|| format!("{path} was not changed"))?;
    match is_refreshing() {
        true => submission.save(),
        // A problem has no file until its first paste.
        false if !workspace(&path).exists() => Ok(()),
        false => keep_fresh(&path, submission.text())
            .map_err(|error| anyhow!("{error}\nOr run: cargo paste {}", problem.name)),
    }
}

fn textbook(problem: &Problem) -> Option<String> {
    let path = format!("crates/{}/textbook.rs", problem.name);
    workspace(&path).exists().then(|| read(&path))
}

fn check_textbook(problem: &Problem) -> Result<()> {
    let textbook = Submission::of(problem)?.with_text(textbook(problem).unwrap_or_default());
    textbook.try_on_fixtures(&textbook.compile()?, |_, _| {})
}

fn check_on_old_rustc(problem: &Problem) -> Result<()> {
    let old = std::env::var("OLD_RUSTC").context("OLD_RUSTC should name a rustc 1.63")?;
    let (_, version, _) = run(Command::new(&old).arg("--version"), "");
    ensure!(version.starts_with("rustc 1.63"), "OLD_RUSTC is {version}");
    let submission = Submission::of(problem)?;
    let textbook = textbook(problem).map(|text| submission.clone().with_text(text));
    for file in [submission].into_iter().chain(textbook) {
        for (rustc, edition) in [(&*old, "2018"), (&old, "2021"), ("rustc", "2024")] {
            let program = file.compile_with(Compiler {
                rustc,
                edition,
                lints: "-Dwarnings",
            })?;
            file.try_on_fixtures(&program, |_, _| {})?;
        }
    }
    Ok(())
}
