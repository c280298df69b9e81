//! `cargo test -p NAME`: a test for each fixture, and one for the paste file.

use anyhow::{Result, bail, ensure};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use warp_problem::cargo::Workspace;
use warp_problem::inputs::legal_fixtures;
use warp_problem::{Fixture, OwnRule, PasteFile, Problem, Stored, Trial, files, fixtures, report};
use warp_process::Cleanup;

#[derive(clap::Args)]
pub struct Arguments {
    problem: String,
    /// The solution, as Cargo built it for the test
    program: PathBuf,
    /// The test that started us, which has the own rule
    test: PathBuf,
    /// Those of any Rust test
    #[arg(last = true)]
    test_flags: Vec<String>,
}

pub fn run(arguments: Arguments) -> Result<ExitCode> {
    // Rust's own tests take both spellings.
    let flags = arguments
        .test_flags
        .iter()
        .map(|flag| flag.replace("--no-capture", "--nocapture"));
    let flags = libtest_mimic::Arguments::from_iter(["test".into()].into_iter().chain(flags));
    let shows_prints = flags.nocapture || flags.show_output;

    let _cleanup = Cleanup::start()?;
    // The tests run on other threads, which may borrow only what lives for ever.
    let problem = &*Box::leak(Box::new(Problem::find(Some(&arguments.problem))?));
    let trial = &*Box::leak(Box::new(Trial::new(
        problem,
        OwnRule::in_test(&arguments.test)?,
    )));
    let (all, program) = (
        &*legal_fixtures(problem)?.leak(),
        &*Box::leak(arguments.program.into_boxed_path()),
    );

    let test_of = |fixture: &'static Fixture| {
        test(&fixture.name, move || {
            check_fixture(trial, program, fixture, shows_prints)
        })
    };
    let mut tests: Vec<_> = all.iter().map(test_of).collect();
    if all.is_empty() && !problem.settings.interactive {
        tests.push(test("has_a_fixture", || {
            fixtures::require_some(problem, all)
        }));
    }
    // A problem has no file until its first paste.
    if files::exists(&PasteFile::path(problem)) {
        tests.push(test("submission_is_right_and_fresh", || {
            check_paste_file(trial, program, all)
        }));
    }
    Ok(libtest_mimic::run(&flags, tests).exit_code())
}

fn test(name: &str, check: impl FnOnce() -> Result<()> + Send + 'static) -> libtest_mimic::Trial {
    libtest_mimic::Trial::test(name, || {
        check().map_err(|error| format!("{error:#}").into())
    })
}

fn check_fixture(
    trial: &Trial,
    program: &Path,
    fixture: &Fixture,
    shows_prints: bool,
) -> Result<()> {
    let mut attempt = trial.attempt(program, fixture)?;
    // The test's build is slower than the judge's, so only that one can be too slow.
    if attempt.ran.is_too_slow()
        && let Ok((_, pasted)) = PasteFile::build(trial.problem, &Workspace::read()?)
    {
        attempt = trial.attempt(&pasted.path, fixture)?;
    }
    ensure!(attempt.is_right, report::failure(trial, fixture, &attempt));
    if shows_prints {
        let prints = attempt.ran.stdout.lines().chain(attempt.ran.stderr.lines());
        let lines: String = prints
            .map(|line| report::shown(line, 0, usize::MAX) + "\n")
            .collect();
        print!("\n{lines}");
    }
    Ok(())
}

fn check_paste_file(trial: &Trial, program: &Path, all: &[Fixture]) -> Result<()> {
    let (problem, workspace) = (trial.problem, Workspace::read()?);
    let (name, path) = (&problem.name, PasteFile::path(problem));
    let draft = PasteFile::draft(problem, &workspace)?;
    if draft.stored()? != Stored::UpToDate {
        let place = draft.first_difference()?;
        bail!(
            "{path} {place}\nTo write it, run: cargo paste {name}\nOr run: cargo refresh -p {name}"
        );
    }
    let (_, pasted) = PasteFile::build(problem, &workspace)?;
    for fixture in all {
        let attempt = trial.attempt(&pasted.path, fixture)?;
        // A fixture that also fails in the crate has its own test to say so.
        if !attempt.is_right && trial.attempt(program, fixture)?.is_right {
            bail!(
                "{path} fails where the crate passes.\n{}",
                report::failure(trial, fixture, &attempt)
            );
        }
    }
    Ok(())
}
