//! `cargo paste`: making `submission.rs`, and trying it alone, as a judge does.

mod judges_rules;

use crate::which::Which;
use anyhow::{Context, Result, bail, ensure};
use std::process::ExitCode;
use warp_problem::cargo::Workspace;
use warp_problem::inputs::legal_fixtures;
use warp_problem::programs::Program;
use warp_problem::run::Ran;
use warp_problem::{Fixture, OwnRule, PasteFile, Problem, Trial, fixtures, report};
use warp_process::Cleanup;
use warp_testkit::table;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    problem: Which,
    /// Give the file even if it fails a fixture
    #[arg(long)]
    force: bool,
}

pub fn run(arguments: Arguments) -> Result<ExitCode> {
    let problem = arguments.problem.find()?;
    let _cleanup = Cleanup::start()?;
    let (workspace, fixtures) = (Workspace::read()?, legal_fixtures(&problem)?);
    let show = |fixture: &Fixture, ran: &Ran| {
        let (time, name) = (table::duration(ran.time), fixture.name.escape_debug());
        let remark = if fixture.answer.is_none() {
            " (no known answer)"
        } else {
            ""
        };
        eprintln!("ok  {time:>8}  {:>4} MB  {name}{remark}", ran.memory_mb);
    };
    match write(&problem, &workspace, &fixtures, arguments.force, show) {
        Ok(text) => {
            eprintln!("Wrote {}", PasteFile::path(&problem));
            crate::print(&text)
        }
        Err(failure) => {
            eprintln!("error: {failure:#}");
            Ok(ExitCode::FAILURE)
        }
    }
}

/// Tries the new text first, so that a good file is never replaced by a broken one. `passed` gets
/// each fixture that is answered rightly. Gives the text.
pub fn write(
    problem: &Problem,
    workspace: &Workspace,
    fixtures: &[Fixture],
    is_forced: bool,
    passed: impl Fn(&Fixture, &Ran),
) -> Result<String> {
    let unchanged = format!("{} was not changed", PasteFile::path(problem));
    let (file, program) = PasteFile::build(problem, workspace).context(unchanged.clone())?;
    let trial = Trial::new(problem, OwnRule::of(problem)?);
    match try_on_fixtures(&trial, &program, fixtures, passed) {
        Ok(()) => {}
        Err(failure) if is_forced => eprintln!("warning: {failure:#}"),
        Err(failure) => bail!(
            "{failure:#}\n{unchanged}. To get it anyway, run: cargo paste {} --force",
            problem.name
        ),
    }
    judges_rules::warn(problem, &file)?;
    file.save()?;
    Ok(file.text)
}

fn try_on_fixtures(
    trial: &Trial,
    program: &Program,
    all: &[Fixture],
    passed: impl Fn(&Fixture, &Ran),
) -> Result<()> {
    let settings = &trial.problem.settings;
    if settings.interactive {
        eprintln!("warning: the problem is interactive, so the file was only compiled.");
        return Ok(());
    }
    fixtures::require_some(trial.problem, all)?;
    let mut first_stderr = None;
    for fixture in all {
        let attempt = trial.attempt(&program.path, fixture)?;
        ensure!(attempt.is_right, report::failure(trial, fixture, &attempt));
        passed(fixture, &attempt.ran);
        let line = attempt.ran.stderr.lines().next();
        first_stderr = first_stderr.or(line.map(|line| report::shown(line, 0, 80)));
    }
    if let Some(line) = first_stderr {
        eprintln!(
            "warning: it writes to stderr, as a forgotten `dbg!` does. That can cost time:\n  {line}"
        );
    }
    match settings.is_function() && settings.judge_adds.is_none() {
        true => try_in_one_process(trial, program, all),
        false => Ok(()),
    }
}

/// LeetCode makes all its calls in one process. The first fixture comes again at the end, so that
/// even a single one can show what a call leaves behind.
fn try_in_one_process(trial: &Trial, program: &Program, all: &[Fixture]) -> Result<()> {
    const CAUSE: &str = "Alone it passed. It failed with all calls in one process, as LeetCode makes them.\n\
        Perhaps a `static` keeps its value, or the answer is random.";
    let calls: Vec<&Fixture> = all.iter().chain(all.first()).collect();
    let inputs: Vec<&str> = calls.iter().map(|fixture| fixture.input.as_str()).collect();
    let mut limits = trial.limits;
    limits.time *= calls.len() as u32;
    let mut ran = trial.run(&program.path, &inputs.join("\0"), limits)?;
    let stderr = report::section("Stderr", &ran.stderr);
    ensure!(
        ran.is_success(),
        "all fixtures in a row: {}\n{stderr}\n{CAUSE}",
        ran.fault()
    );

    let answers = ran.result.take().unwrap_or_default();
    for (fixture, answer) in calls.into_iter().zip(answers.lines()) {
        ran.result = Some(answer.into());
        let attempt = trial.assess(fixture, ran)?;
        ensure!(
            attempt.is_right,
            "{}\n{CAUSE}",
            report::failure(trial, fixture, &attempt)
        );
        ran = attempt.ran;
    }
    Ok(())
}
