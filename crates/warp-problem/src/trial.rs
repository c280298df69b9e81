//! Trying a program on a fixture.

use crate::run::{OUTPUT_MB, Ran, run};
use crate::{Fixture, OwnRule, Problem, Settings, compare};
use anyhow::Result;
use std::path::Path;
use std::time::Duration;
use warp_process::{Limits, stack};

/// What reading a function's arguments may cost, for each byte of their text.
const READING_NANOS: u64 = 100;
const READING_BYTES: usize = 32;

/// A problem, with all that says whether an answer is right.
pub struct Trial<'a> {
    pub problem: &'a Problem,
    pub own_rule: Option<OwnRule>,
    pub limits: Limits,
}

/// A run, and how it went.
pub struct Attempt {
    pub ran: Ran,
    /// Where no answer is known, it is enough that the program ends well.
    pub is_right: bool,
    /// What the own rule printed when it refused.
    pub objection: String,
}

impl<'a> Trial<'a> {
    /// From now on, programs get the stack of this problem's judge.
    pub fn new(problem: &'a Problem, own_rule: Option<OwnRule>) -> Self {
        let settings = &problem.settings;
        stack::resize(settings.judge().stack_mb);
        let limits = Limits {
            time: settings.time(),
            memory_mb: settings.memory_mb(),
            output_mb: OUTPUT_MB,
        };
        Self {
            problem,
            own_rule,
            limits,
        }
    }

    /// Whether several answers are right, and nothing says which.
    pub fn lacks_own_rule(&self) -> bool {
        self.problem.settings.several_answers && self.own_rule.is_none()
    }

    pub fn attempt(&self, program: &Path, fixture: &Fixture) -> Result<Attempt> {
        self.assess(fixture, self.run(program, &fixture.input, self.limits)?)
    }

    pub fn run(&self, program: &Path, input: &str, given: Limits) -> Result<Ran> {
        let mut limits = given;
        // Our reading of a function's arguments must not count against it.
        if self.problem.settings.is_function() {
            limits.time += Duration::from_nanos(READING_NANOS * input.len() as u64);
            limits.memory_mb += (READING_BYTES * input.len()) >> 20;
        }
        let ran = run(program, input, limits)?;
        Ok(Ran {
            limits: given,
            ..ran
        })
    }

    pub fn assess(&self, fixture: &Fixture, mut ran: Ran) -> Result<Attempt> {
        // A `main` of the owner's own prints the result after the function's prints.
        if self.problem.settings.is_function() && ran.result.is_none() && ran.is_success() {
            let lines = fixture
                .answer
                .as_ref()
                .map_or(1, |answer| answer.trim().lines().count());
            ran.result = Some(last_lines(&ran.stdout, lines));
        }
        let objection = match &fixture.answer {
            _ if !ran.is_success() => Some(String::new()),
            Some(expected) => self.objection(&fixture.input, expected, ran.answer())?,
            None => None,
        };
        Ok(Attempt {
            ran,
            is_right: objection.is_none(),
            objection: objection.unwrap_or_default(),
        })
    }

    /// Whether the own rule refuses even the fixture's answer. Then one of the two is at fault.
    pub fn refuses_expected(&self, fixture: &Fixture) -> bool {
        let expected = fixture
            .answer
            .as_deref()
            .filter(|_| self.own_rule.is_some());
        let objection = expected.map(|answer| self.objection(&fixture.input, answer, answer));
        matches!(objection, Some(Ok(Some(_))))
    }

    /// `None` if the answer is right. Otherwise what the own rule printed, if anything.
    pub fn objection(&self, input: &str, expected: &str, got: &str) -> Result<Option<String>> {
        let settings = &self.problem.settings;
        let Some(rule) = &self.own_rule else {
            return Ok((!compare::is_same(settings, expected, got)).then(String::new));
        };
        // The rule gets tidy texts, but in the order and the letters that they came in.
        let plain = Settings {
            template: settings.template.clone(),
            ..Settings::default()
        };
        let [expected, got] = [expected, got].map(|answer| {
            let answer = compare::normal(&plain, answer);
            answer
                .lines()
                .map(str::trim_end)
                .collect::<Vec<_>>()
                .join("\n")
        });
        rule.objection(input, &expected, &got)
    }
}

fn last_lines(text: &str, count: usize) -> String {
    let lines: Vec<&str> = text.trim_end().lines().collect();
    lines[lines.len().saturating_sub(count)..].join("\n")
}
