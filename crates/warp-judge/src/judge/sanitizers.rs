//! What the second build of a C or C++ program can tell.

use crate::source::Remark;
use crate::subject::{Pool, Program};
use anyhow::Result;
use indicatif::ProgressBar;
use warp_lab::check::{Outcome, find};
use warp_lab::{Case, Suite};

/// The fixtures, and a board or two of each shape.
const BOARDS: usize = 40;
const BY_LUCK: &str = "The answers are right here only by luck.";
const NO_FIRST_VALUE: &str = "A build whose new memory is not empty gives another answer. \
    Look for a variable or an array with no first value.";

/// A fault in a program whose answers are right.
pub fn hidden_fault(
    program: &Program,
    suite: &Suite,
    length: usize,
    cores: usize,
) -> Option<Remark> {
    let sanitized = program.sanitized()?;
    let pool = Pool::new(&sanitized, cores, ProgressBar::hidden());
    let outcome = find(&pool, suite, length.min(BOARDS))?.example.outcome;
    let fault = fault_in(program, &outcome)?;
    Some(Remark::new(fault.line, format!("{BY_LUCK} {}", fault.text)))
}

/// Where the compiler and the sanitizers point, in a program that failed with this outcome.
pub fn suspect_lines(program: &Program, input: &[Case], outcome: &Outcome) -> Result<Vec<Remark>> {
    let mut remarks = program.built.compiler_warnings.clone();
    // A crash has been through the sanitizers already, and a hang would only hang again.
    if let Some(sanitized) = program.sanitized().filter(|_| outcome.text().is_some()) {
        let other = sanitized.run(input)?.outcome;
        remarks.extend(fault_in(program, &other).filter(|_| other != *outcome));
    }
    Ok(remarks)
}

/// What it means that the sanitized build has this outcome, and the usual build another.
fn fault_in(program: &Program, outcome: &Outcome) -> Option<Remark> {
    match outcome {
        Outcome::Answered(_) => Some(Remark::new(None, NO_FIRST_VALUE)),
        Outcome::Crashed(crash) => {
            let line = program.line_in(&crash.message)?;
            let fault = crash.message.lines().rfind(|it| !it.starts_with("  at "))?;
            let text = format!("A sanitizer stops at this line: {fault}.");
            Some(Remark::new(Some(line), text))
        }
        _ => None,
    }
}
