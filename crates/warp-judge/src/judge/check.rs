//! A whole check of one solution.

use super::sanitizers::{hidden_fault, suspect_lines};
use super::{Judge, Setting, refusals};
use crate::process::Limits;
use crate::source::Remark;
use crate::subject::{Pool, Program, Solution};
use anyhow::Result;
use std::time::Duration;
use warp_lab::check::{Counterexample, Failure, Subject, explain, find};
use warp_lab::{Delivery, Suite, fixture};

/// A failure is explained for this long at most. Only a very slow program needs more.
const MOST_EXPLAINING: Duration = Duration::from_secs(90);
const STOPPED_EARLY: &str = "The program is slow, so we stopped looking early. There may be a \
    smaller board, or more to say.";

pub struct Checked {
    pub setting: Setting,
    pub seed: u64,
    /// How many were tried, up to and including the first that failed.
    pub boards: usize,
    pub failure: Option<Failure>,
    /// What a plain process takes for the slowest board. Only a pass has tried them all.
    pub slowest: Duration,
}

/// What a check comes to, from the worst to the best.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    Wrong,
    NotChecked,
    /// The answers are right, but the judge would refuse the file.
    NotReady,
    Passed,
}

impl Standing {
    pub fn of(result: &Result<Checked>) -> Self {
        result.as_ref().map_or(Self::NotChecked, Checked::standing)
    }

    pub const fn exit_code(self) -> u8 {
        match self {
            Self::Passed => 0,
            Self::Wrong => 1,
            Self::NotChecked => 2,
            Self::NotReady => 3,
        }
    }
}

impl Checked {
    pub fn standing(&self) -> Standing {
        if self.failure.is_some() {
            Standing::Wrong
        } else if self.setting.warnings.iter().any(|it| it.is_obstacle) {
            Standing::NotReady
        } else {
            Standing::Passed
        }
    }
}

impl Judge {
    /// `show` gets the first counterexample at once, as the rest can take long.
    pub fn check(
        &self,
        solution: &Solution,
        seed: u64,
        boards: Option<usize>,
        show: impl FnOnce(&Counterexample, Limits),
    ) -> Result<Checked> {
        self.progress.set_message("Building");
        let prepared = self.prepare(solution, None)?;
        let program = &prepared.program;
        let suite = Suite::new(program.problem, seed);
        let length = boards.unwrap_or(suite.usual_length());
        let pool = Pool::new(program, self.cores, self.progress.clone());

        self.progress.set_message("Trying boards");
        let found = find(&pool, &suite, length);
        pool.status()?;
        if let Some(found) = &found {
            if let Some(run) = &pool.observed.borrow().last_plain_run {
                refusals::for_its_tools(program, &found.example.input(), run)?;
            }
            self.progress
                .suspend(|| show(&found.example, program.limits));
            self.progress.set_message("Looking for the cause");
            pool.give_up_after(MOST_EXPLAINING);
        }
        let boards = found.as_ref().map_or(length, |found| found.boards);
        let failure = found.map(|found| explain(&pool, &suite, found));
        pool.status()?;

        let observed = pool.observed.take();
        let mut setting = Setting::of(program, observed.has_odd_layout);
        if let Some(Failure {
            example, diagnosis, ..
        }) = &failure
        {
            setting.compiler_warnings = suspect_lines(program, &example.input(), &example.outcome)?;
            // Answers that a model of this problem predicts leave no doubt.
            setting.is_assumed =
                prepared.is_assumed && example.earlier.is_empty() && diagnosis.matching_boards == 0;
            setting
                .notes
                .extend(pool.has_given_up().then(|| STOPPED_EARLY.into()));
        } else {
            let warnings = &mut setting.warnings;
            warnings.extend(hidden_fault(program, &suite, length, self.cores));
            warnings.extend(needs_last_newline(program)?);
        }
        let slowest = observed.longest_plain_run;
        Ok(Checked {
            setting,
            seed,
            boards,
            failure,
            slowest,
        })
    }
}

fn needs_last_newline(program: &Program) -> Result<Option<Remark>> {
    if !program.problem.rules().omits_last_newline || program.delivery == Delivery::Calls {
        return Ok(None);
    }
    let mut without = program.clone();
    without.gets_last_newline = false;
    // Its best route takes the snake on its last line.
    let input = Vec::from_iter(fixture(program.problem, "snake-helps"));
    let advice = "The program fails when the input ends with no newline, and the judge's files \
        are reported to end so. Check how you read the last line.";
    let is_right = without.run(&input)?.outcome.is_right(&input);
    Ok((!is_right).then(|| Remark::new(None, advice)))
}
