//! A whole check of one solution.

use super::sanitizers::{hidden_fault, suspect_lines};
use super::{Judge, Setting};
use crate::process::Pool;
use crate::solution::{FirstFailure, Program, Solution, possible_problems, second_opinion};
use anyhow::Result;
use std::time::Duration;
use warp_lab::check::{Report, explain, find};
use warp_lab::{Problem, Suite};

/// A failure is explained for this long at most. Only a very slow program needs more.
const MOST_EXPLAINING: Duration = Duration::from_secs(90);

pub struct Checked {
    pub setting: Setting,
    pub seed: u64,
    pub report: Report,
    /// After a pass: what a fresh process takes for the slowest board.
    pub slowest: Option<Duration>,
}

impl Judge {
    pub fn check(&self, solution: &Solution, seed: u64, boards: Option<usize>) -> Result<Checked> {
        let problems = possible_problems(solution, self.problem)?;
        self.progress.set_message("Building");
        let program = Program::new(solution, &problems, self.options)?;
        self.check_program(&program, &problems, seed, boards)
    }

    fn check_program(
        &self,
        program: &Program,
        problems: &[Problem],
        seed: u64,
        boards: Option<usize>,
    ) -> Result<Checked> {
        let suite = Suite::new(program.problem, seed);
        let length = boards.unwrap_or(suite.usual_length());
        let pool = Pool::new(program, self.cores, self.progress.clone());
        self.progress.set_message("Trying boards");
        let found = find(&pool, &suite, length);
        pool.status()?;

        if let Some(found) = &found {
            let failure = FirstFailure {
                input: &found.input,
                outcome: &found.outcome,
                stdout: &pool.seen.borrow().stdout.clone(),
                passed_samples: !suite.board(found.index).0.starts_with("sample"),
            };
            if let Some(fairer) = second_opinion(program, problems, &failure)? {
                return self.check_program(&fairer, problems, seed, boards);
            }
            self.progress.set_message("Looking for the cause");
            pool.give_up_after(MOST_EXPLAINING);
        }
        let report = explain(&pool, &suite, length, found);
        pool.status()?;

        let seen = pool.seen.take();
        let mut setting = Setting::of(program, seen.odd_layout);
        let mut slowest = None;
        if let Some(failure) = &report.failure {
            setting.compiler_warnings = suspect_lines(program, &failure.input(), &failure.outcome)?;
        } else {
            setting
                .warnings
                .extend(hidden_fault(program, &suite, length, self.cores));
            slowest = Some(program.run(&seen.slowest.1)?.time);
        }
        Ok(Checked {
            setting,
            seed,
            report,
            slowest,
        })
    }
}
