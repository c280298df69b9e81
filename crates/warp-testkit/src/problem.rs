//! What a problem's `tests/judge.rs` says about it, and trying a program on one of its fixtures.

use crate::compare::Comparison;
use crate::runner::{Ran, run_command};
use crate::samples::bare_input;
use crate::{Fixture, checker, failure, template};
use anyhow::{Result, ensure};
use std::path::Path;
use std::process::{Command, ExitCode};
use std::sync::Arc;
use std::time::Duration;

/// The [`Problem`] whose test file this is in.
#[macro_export]
macro_rules! problem {
    () => {
        $crate::Problem::new(
            env!("CARGO_PKG_NAME"),
            env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME"))),
        )
    };
}

/// A crate in `crates/`, with a binary and a folder of fixtures of the same name.
#[derive(Clone)]
pub struct Problem {
    pub(crate) name: &'static str,
    pub(crate) binary: &'static Path,
    pub(crate) comparison: Comparison,
    pub(crate) time_limit: Duration,
    /// The files at the top level of `submission.rs`.
    pub(crate) parts: &'static [&'static str],
    pub(crate) judge_adds: Option<&'static str>,
    pub(crate) on_old_rustc: bool,
}

/// A run, and whether its answer is right.
pub(crate) struct Attempt {
    pub ran: Ran,
    pub is_right: bool,
}

impl Problem {
    #[doc(hidden)]
    pub fn new(name: &'static str, binary: &'static str) -> Self {
        let is_json = template::is_called(name);
        Self {
            name,
            binary: Path::new(binary),
            comparison: Comparison {
                is_json,
                ..Comparison::default()
            },
            time_limit: Duration::from_secs(5),
            parts: if is_json {
                &[template::SOLVE]
            } else {
                &["src/main.rs"]
            },
            judge_adds: None,
            on_old_rustc: false,
        }
    }

    /// Numbers may differ by this much, absolutely or relatively.
    pub fn tolerance(mut self, tolerance: f64) -> Self {
        self.comparison.tolerance = Some(tolerance);
        self
    }

    /// With 1, the outer list or the lines may come in any order. With 2, so may what is in each.
    pub fn any_order(mut self, depth: usize) -> Self {
        self.comparison.any_order = depth;
        self
    }

    /// For a problem with several right answers. The rule gets the input, the expected answer and
    /// the solution's, and says whether that is right.
    pub fn accepts(
        mut self,
        rule: impl Fn(&str, &str, &str) -> bool + Send + Sync + 'static,
    ) -> Self {
        self.comparison.own_rule = Some(Arc::new(rule));
        self
    }

    /// The seconds for each input, if not 5.
    pub fn time_limit(self, seconds: impl Into<f64>) -> Self {
        Self {
            time_limit: Duration::from_secs_f64(seconds.into()),
            ..self
        }
    }

    /// The files that make `submission.rs`, if not the usual one. What they use comes with them.
    pub fn paste(self, parts: &'static [&'static str]) -> Self {
        Self { parts, ..self }
    }

    /// The code that the judge puts after a function, if the fixtures are not JSON.
    pub fn judge_adds(self, code: &'static str) -> Self {
        Self {
            judge_adds: Some(code),
            ..self
        }
    }

    /// Adds an ignored test with rustc 1.63 and no warnings, as judges can be years behind.
    pub fn also_on_old_rustc(self) -> Self {
        Self {
            on_old_rustc: true,
            ..self
        }
    }

    /// Runs the tests. The other commands need the comparison too, so they also start here.
    pub fn test(self) -> ExitCode {
        crate::commands::for_problem(&self)
    }

    pub(crate) fn run(&self, program: &Path, input: &str, time: Duration) -> Result<Ran> {
        let command = &mut Command::new(program);
        match self.comparison.is_json {
            true => run_command(command, input, time),
            false => run_command(command, &bare_input(input), time),
        }
    }

    pub(crate) fn attempt(
        &self,
        program: &Path,
        fixture: &Fixture,
        time: Duration,
    ) -> Result<Attempt> {
        let ran = self.run(program, &fixture.input, time)?;
        let accepts = |got: &str| {
            self.comparison
                .accepts(&fixture.input, &fixture.output, got)
        };
        let mut is_right = ran.ending.is_success() && accepts(ran.answer());
        // A `main` that is not ours prints the result after the function's own prints.
        if !is_right && self.comparison.is_json && ran.result.is_none() && ran.ending.is_success() {
            is_right = ran.stdout.lines().last().is_some_and(accepts);
        }
        Ok(Attempt { ran, is_right })
    }

    /// The run's time, or as an error the whole report on the failed fixture.
    pub(crate) fn require_right(&self, program: &Path, fixture: &Fixture) -> Result<Duration> {
        let Attempt { ran, is_right } = self.attempt(program, fixture, self.time_limit)?;
        ensure!(
            is_right,
            "{}{}",
            self.failure(fixture, &ran),
            checker::advice(self.name)
        );
        Ok(ran.time)
    }

    pub(crate) fn failure(&self, fixture: &Fixture, ran: &Ran) -> String {
        self.failure_under(&fixture.path(self.name, "in"), fixture, ran)
    }

    pub(crate) fn failure_under(&self, title: &str, fixture: &Fixture, ran: &Ran) -> String {
        failure::describe(self.name, title, fixture, ran, &self.comparison)
    }
}
