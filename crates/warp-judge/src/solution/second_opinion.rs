//! Before we blame a program: did we run it as its author meant it to be run?

use super::samples::{for_other_problem, is_right};
use super::{Program, compile_error, local_files};
use crate::languages::{Excuse, Failed};
use crate::text::regex;
use anyhow::{Result, bail};
use warp_lab::check::Outcome;
use warp_lab::{Case, Delivery, Problem};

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

/// The program failed before its search began, and not by a fault in the solution.
fn refuse_if_no_solution_ran(program: &Program, message: &str) -> Result<()> {
    let Some(source) = &program.source else {
        return Ok(());
    };
    let name = &source.name;
    if let Some(said) = message.lines().find(|it| regex(MISSING_FILE).is_match(it)) {
        bail!(
            "{name}: it needs a file that is not here.\n{said}\n\
             The judge gives the board on stdin, so read that."
        );
    }
    // A title of one word is valid code in a script, until its name is looked up.
    if let Some(hint) = compile_error::prose(source)
        && message.contains("is not defined")
        && program.line_in(message) == source.line_of(r"\S")
    {
        bail!("{name}: {hint}");
    }
    let commas = regex(READS_COMMAS)
        .find(&source.text)
        .map(|found| found.start());
    if let Some(offset) = commas.filter(|&it| source.code.as_bytes()[it] != b' ')
        && program.delivery != Delivery::Calls
        && !is_right(program)
    {
        bail!(
            "{name}: line {} reads numbers with commas between them, as in HackerRank's old format.\n\
             No judge gives that today. Read numbers with spaces between them.",
            source.line_at(offset)
        );
    }
    Ok(())
}
