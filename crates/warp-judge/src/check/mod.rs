//! `warp-judge check`: hunt for a failure, study it, report it.

mod hunt;
mod report;
mod study;

use crate::args::Check;
use crate::explain::svg;
use crate::program::{Cleanup, Limits, Outcome, Program};
use anyhow::{Result, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::time::Duration;
use warp_lab::{Case, Diagnosis, Suite};

/// One run of the command.
struct Trial<'a> {
    program: &'a Program,
    cleanup: &'a Cleanup,
    suite: Suite,
    length: usize,
    /// What the user set, stretched if the machine turns out to be busy.
    limits: Limits,
    progress: &'a ProgressBar,
}

/// A board that the program fails on.
struct Failure {
    /// The place in the suite of the board that it was shrunk from.
    index: usize,
    case: Case,
    outcome: Outcome,
    /// The boards that the same process must answer first. Usually none.
    earlier: Vec<Case>,
    /// Whether it failed again when run again.
    repeats: bool,
    /// How long that run took.
    took: Duration,
    diagnosis: Diagnosis,
    /// It answers like a single sweep, but is none.
    wastes_snakes: bool,
}

/// The output and the exit code.
pub fn run(args: &Check) -> Result<(String, u8)> {
    svg::refuse_to_replace(args.file.as_deref(), args.output.svg.as_deref())?;
    let cleanup = Cleanup::new()?;
    let progress = ProgressBar::no_length().with_finish(ProgressFinish::AndClear);
    progress.set_style(ProgressStyle::with_template("{spinner} {msg}")?);
    progress.set_message("Building");
    progress.enable_steady_tick(Duration::from_millis(100));

    let program = match &args.file {
        Some(file) => Program::from_file(file, args.problem, args.memory_limit)?,
        None => Program::from_command(args.command.as_deref().unwrap_or_default(), args.problem)?,
    };
    let limits = Limits {
        time: args.time_limit.unwrap_or(program.time_limit),
        memory_mb: args.memory_limit,
    };
    let (suite, length) = args.boards.suite(program.problem);
    progress.set_length(length as u64);
    progress.set_style(ProgressStyle::with_template(
        "{spinner} {msg:10} {bar:40} {pos}/{len} boards",
    )?);

    let mut trial = Trial {
        program: &program,
        cleanup: &cleanup,
        suite,
        length,
        limits,
        progress: &progress,
    };
    let failure = trial
        .hunt()
        .and_then(|found| found.map(|failure| trial.study(failure)).transpose());
    // Before the program's folder goes, or a stray could write it anew.
    cleanup.kill_strays();
    let failure = failure?;
    ensure!(!crate::program::interrupted());

    if let (Some(failure), Some(path)) = (&failure, &args.output.svg) {
        svg::save(&failure.case, path)?;
    }
    let report = report::Report {
        trial: &trial,
        limits,
        seed: args.boards.seed,
        failure: failure.as_ref(),
    };
    Ok((
        if args.output.json {
            report.json()
        } else {
            report.text()
        },
        u8::from(failure.is_some()),
    ))
}

fn is_right(case: &Case, outcome: &Outcome) -> bool {
    outcome.number() == Some(case.answer())
}
