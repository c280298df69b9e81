//! How well a program takes a problem's samples. That is evidence of what it was written for.

use crate::languages::RunMode;
use crate::subject::{Program, Run};
use anyhow::Result;
use std::time::Duration;
use warp_lab::check::{CrashKind, Outcome};
use warp_lab::{Case, Delivery};

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Grade {
    Nothing,
    /// It gives one number for each board.
    Plausible,
    /// It prints the right answers, but among other things, or with nothing between them.
    Wordy,
    Right,
}

/// A program, and what it did with its problem's samples.
pub struct Trial {
    pub program: Program,
    pub grade: Grade,
    /// The input that it did worst on, and that run.
    pub input: Vec<Case>,
    pub run: Run,
}

impl Trial {
    /// No run is waited for longer than `patience`.
    pub fn of(program: &Program, patience: Duration) -> Result<Self> {
        let hurried = program.within(patience);
        let samples = warp_lab::samples(program.problem);
        let second = match program.delivery {
            Delivery::Stdin(2..) => &samples[..],
            _ => &samples[1..],
        };
        let try_on = |input: &[Case]| -> Result<Self> {
            let run = hurried.run_once(input, RunMode::Plain)?;
            Ok(Self {
                program: program.clone(),
                grade: grade(input, &run.outcome),
                input: input.to_vec(),
                run,
            })
        };
        let first = try_on(&samples[..1])?;
        if first.grade == Grade::Nothing {
            return Ok(first);
        }
        let second = try_on(second)?;
        Ok(match (first.grade, second.grade) {
            // The same two numbers for one board and for two.
            (Grade::Wordy, Grade::Plausible) => Self {
                grade: Grade::Nothing,
                ..first
            },
            (better, worse) if worse < better => second,
            _ => first,
        })
    }

    /// How strongly it speaks for the problem. A right answer to one board can be chance, so an
    /// input of several boards counts double.
    pub fn weight(&self) -> i32 {
        let weight = match self.grade {
            Grade::Nothing => 0,
            Grade::Plausible => 1,
            Grade::Wordy => 2,
            Grade::Right => 5,
        };
        match self.program.delivery {
            Delivery::Stdin(2..) => 2 * weight,
            _ => weight,
        }
    }

    pub fn crash_kind(&self) -> Option<&CrashKind> {
        self.run.outcome.crash_kind()
    }
}

pub(super) fn grade(input: &[Case], outcome: &Outcome) -> Grade {
    let words = || outcome.text().unwrap_or_default().split_whitespace();
    let mut numbers = outcome.numbers_from_the_end();
    let is_printed = |case: &Case| numbers.any(|number| number == case.answer());
    let ends_right = outcome.last_number() == input.last().map(Case::answer);
    if outcome.is_right(input) {
        Grade::Right
    } else if outcome.runs_together(input) || (ends_right && input.iter().rev().all(is_printed)) {
        Grade::Wordy
    } else if words().count() == input.len() && words().all(|it| it.parse::<i64>().is_ok()) {
        Grade::Plausible
    } else {
        Grade::Nothing
    }
}
