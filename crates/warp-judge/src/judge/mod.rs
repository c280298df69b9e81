//! Checking or running one solution, from its source to a result that is plain data.

mod check;
mod prepare;
mod refusals;
mod run;
mod samples;
mod sanitizers;
#[cfg(test)]
mod tests;

pub use check::{Checked, Standing};
pub use run::RunReport;

use crate::process::Limits;
use crate::source::Remark;
use crate::subject::{Options, Program};
use indicatif::ProgressBar;
use warp_lab::Problem;

pub struct Judge {
    /// The problem, if the user chose it.
    pub problem: Option<Problem>,
    pub options: Options,
    pub cores: usize,
    pub progress: ProgressBar,
}

/// How a solution was run, and what was noticed on the side.
pub struct Setting {
    pub problem: Problem,
    /// Whether it failed, and nothing showed that it is for this problem.
    pub is_assumed: bool,
    pub limits: Limits,
    /// What must change before it is submitted.
    pub warnings: Vec<Remark>,
    /// Lines that the compiler or a sanitizer points at. Empty unless the solution failed.
    pub compiler_warnings: Vec<Remark>,
    pub notes: Vec<String>,
}

impl Setting {
    fn of(program: &Program, has_odd_layout: bool) -> Self {
        let mut warnings = program.warnings();
        if has_odd_layout {
            let advice = "Print each answer on a line of its own, with no space or empty line \
                before it. The judge may refuse other layouts.";
            warnings.push(Remark::new(None, advice));
        }
        Self {
            problem: program.problem,
            is_assumed: false,
            limits: program.limits,
            warnings,
            compiler_warnings: Vec::new(),
            notes: program.built.notes.clone(),
        }
    }
}
