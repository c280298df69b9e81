//! Before we blame a program: did we run it as its author meant it to be run?

use super::{Options, Program, Solution, compile_error, local_files};
use crate::languages::{Excuse, Failed};
use crate::process::run_once;
use crate::text::regex;
use anyhow::{Result, bail};
use std::time::Duration;
use warp_lab::check::Outcome;
use warp_lab::{Case, Delivery, Problem, fixtures};

/// These runs only choose between readings, so they need not wait out a long limit.
const PATIENCE: Duration = Duration::from_secs(1);
const MISSING_FILE: &str =
    "FileNotFound|NoSuchFile|ENOENT|[Nn]o such file|cannot find the (file|path)";
const READS_COMMAS: &str = r#"split\(\s*(["'],["']|/,/)|scanf\w*\s*\(\s*"[^"]*%d ?, ?%d"#;

pub struct FirstFailure<'a> {
    pub input: &'a [Case],
    pub outcome: &'a Outcome,
    pub stdout: &'a str,
    /// Whether the program is known to read this problem's input.
    pub passed_samples: bool,
}

/// How well a program takes a problem's samples.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Fit {
    None,
    /// It gives one number for each board.
    Plausible,
    Right,
}

impl Program {
    /// Builds the solution for the first of the problems.
    pub fn new(solution: &Solution, problems: &[Problem], options: Options) -> Result<Self> {
        let source = match solution {
            Solution::File(source) => source,
            Solution::Command(command) => return Self::from_command(command, problems[0], options),
        };
        Self::from_source(source, problems[0], options).or_else(|error| {
            // A whole program may have a helper with the name of a judge's function.
            let others = problems[1..]
                .iter()
                .filter(|_| problems[0].rules().delivery == Delivery::Calls);
            let mut programs = others.flat_map(|&it| Self::from_source(source, it, options));
            programs
                .find(|it| fit(it).is_ok_and(|fit| fit == Fit::Right))
                .ok_or(error)
        })
    }
}

/// A fairer way to run the program, if there is one. An error means that it cannot be checked.
pub fn second_opinion(
    program: &Program,
    problems: &[Problem],
    failure: &FirstFailure,
) -> Result<Option<Program>> {
    let message = match failure.outcome {
        Outcome::Crashed(crash) => &*crash.message,
        _ => "",
    };
    if let Some(fairer) = in_other_language(program, failure, message)? {
        return Ok(Some(fairer));
    }
    if !failure.passed_samples {
        if let Some(fairer) = with_local_files(program, failure)? {
            return Ok(Some(fairer));
        }
        if let Some(fairer) = for_other_problem(program, problems)? {
            return Ok(Some(fairer));
        }
        refuse_if_no_solution_ran(program, message)?;
    }
    Ok(None)
}

fn in_other_language(
    program: &Program,
    failure: &FirstFailure,
    message: &str,
) -> Result<Option<Program>> {
    let Some(source) = &program.source else {
        return Ok(None);
    };
    let failed = Failed {
        source,
        was_called: program.delivery == Delivery::Calls,
        message,
        printed_answer: Outcome::Answered(failure.stdout.into()).is_right(failure.input),
    };
    match (source.language.excuse)(&failed) {
        Some(Excuse::Refuse(reason)) => bail!("{}: {reason}", source.name),
        Some(Excuse::Use(language)) => {
            let source = super::Source {
                language,
                ..source.clone()
            };
            Ok(Program::from_source(&source, program.problem, program.options).ok())
        }
        None => Ok(None),
    }
}

fn with_local_files(program: &Program, failure: &FirstFailure) -> Result<Option<Program>> {
    let may_read = program.delivery != Delivery::Calls && !program.uses_local_files();
    let source = program.source.as_ref().filter(|_| may_read);
    let Some(source) = source.and_then(local_files::with_our_files) else {
        return Ok(None);
    };
    let Ok(local) = Program::from_source(&source, program.problem, program.options) else {
        return Ok(None);
    };
    // The files may be behind an `#ifndef ONLINE_JUDGE`. Then they change nothing.
    let outcome = local.run(failure.input)?.outcome;
    let is_same = match (&outcome, failure.outcome) {
        (Outcome::Crashed(now), Outcome::Crashed(before)) => now.kind == before.kind,
        (now, before) => now == before || (now.ran_away() && before.ran_away()),
    };
    Ok((!is_same).then_some(local))
}

fn for_other_problem(program: &Program, problems: &[Problem]) -> Result<Option<Program>> {
    let rebuild = |problem: Problem| match &program.source {
        Some(source) => Program::from_source(source, problem, program.options),
        None => Ok(program.reading(problem)),
    };
    // Only later problems are tried, so that two never take turns.
    let later = problems
        .iter()
        .copied()
        .skip_while(|&it| it != program.problem)
        .skip(1);
    let mut own_fit = None;
    for problem in later {
        let own = match own_fit {
            Some(own) => own,
            None => *own_fit.insert(fit(program)?),
        };
        if own == Fit::Right {
            break;
        }
        let needs_build = [program.delivery, problem.rules().delivery].contains(&Delivery::Calls);
        let other = if needs_build {
            rebuild(problem)
        } else {
            Ok(program.reading(problem))
        };
        if let Ok(other) = other
            && fit(&other)? > own
        {
            return if needs_build {
                Ok(Some(other))
            } else {
                rebuild(problem).map(Some)
            };
        }
    }
    Ok(None)
}

fn fit(program: &Program) -> Result<Fit> {
    let most = match program.delivery {
        Delivery::Stdin(most) => most,
        Delivery::Calls => 1,
    };
    let all = fixtures(program.problem).into_iter();
    let samples = all
        .filter(|(name, _)| name.starts_with("sample"))
        .take(most);
    let samples: Vec<Case> = samples.map(|(_, case)| case).collect();
    let outcome = run_once(program, &samples, program.limits.time.min(PATIENCE))?.outcome;
    let words: Vec<&str> = outcome
        .text()
        .unwrap_or_default()
        .split_whitespace()
        .collect();
    Ok(if outcome.is_right(&samples) {
        Fit::Right
    } else if words.len() == samples.len() && words.iter().all(|it| it.parse::<i64>().is_ok()) {
        Fit::Plausible
    } else {
        Fit::None
    })
}

/// The program failed before its search began, and not by a fault in the solution.
fn refuse_if_no_solution_ran(program: &Program, message: &str) -> Result<()> {
    let Some(source) = &program.source else {
        return Ok(());
    };
    let name = &source.name;
    if let Some(said) = message.lines().find(|it| regex(MISSING_FILE).is_match(it)) {
        bail!(
            "{name}: it needs a file that is not here.\n{said}\nThe judge gives the board on stdin, so read that."
        );
    }
    if let Some(hint) = compile_error::prose(source)
        && program.line_in(message) == source.line_of(r"\S")
    {
        bail!("{name}: {hint}");
    }
    let commas = regex(READS_COMMAS)
        .find(&source.text)
        .map(|found| found.start());
    if let Some(offset) = commas.filter(|&it| source.code.as_bytes()[it] != b' ')
        && program.delivery != Delivery::Calls
        && fit(program)? != Fit::Right
    {
        bail!(
            "{name}: line {} reads numbers with commas between them, as in HackerRank's old format.\n\
             No judge gives that today. Read numbers with spaces between them.",
            source.line_at(offset)
        );
    }
    Ok(())
}
