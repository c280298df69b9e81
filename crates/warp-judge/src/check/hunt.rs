//! Finding the first board that the program really fails on.

use super::{Failure, Trial, is_right};
use crate::program::{Outcome, Runner, regex};
use anyhow::{Result, bail};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};
use warp_lab::{Case, Diagnosis};

/// Memory that takes more boards than this to pile up is no fault that a judge would see.
const JUDGE_CASES: usize = 200;
/// The judge may well have the library, so this is not the program's fault.
const MISSING_LIBRARY: &str =
    r"No module named .*|Cannot find (module|package) '.*'|\b(_|\w*Queue|Deque) is not defined";

impl Trial<'_> {
    pub(super) fn hunt(&mut self) -> Result<Option<Failure>> {
        self.progress.set_message("Testing");
        let (time_limit, mut from) = (self.limits.time, 0);
        while let Some((index, outcome)) = self.first_suspect(from)? {
            if let Outcome::TimeLimit = outcome {
                self.cleanup.kill_strays();
                self.limits.time = time_limit.mul_f64(1.2 * crowding());
            }
            if let Some(failure) = self.confirm(from, index, outcome)? {
                return Ok(Some(failure));
            }
            from = index + 1;
        }
        Ok(None)
    }

    /// The lowest board from `from` on that goes wrong, however the threads are scheduled.
    fn first_suspect(&self, from: usize) -> Result<Option<(usize, Outcome)>> {
        let (next, end) = (AtomicUsize::new(from), AtomicUsize::new(self.length));
        self.progress.set_position(from as u64);
        let work = || {
            let mut runner = Runner::new(self.program)?;
            loop {
                let index = next.fetch_add(1, Relaxed);
                let moot = || index >= end.load(Relaxed);
                if moot() {
                    return Ok(None);
                }
                let case = self.suite.board(index).1;
                let outcome = runner.ask_unless(&case, self.limits, moot)?;
                if !is_right(&case, &outcome) {
                    end.fetch_min(index, Relaxed);
                    return Ok(Some((index, outcome)));
                }
                self.progress.inc(1);
            }
        };
        let threads = if self.program.shares_process() {
            1
        } else {
            thread::available_parallelism().map_or(1, usize::from)
        };
        let found: Result<Vec<_>> = thread::scope(|scope| {
            let workers: Vec<_> = (0..threads).map(|_| scope.spawn(work)).collect();
            workers
                .into_iter()
                .map(|worker| worker.join().expect("no worker panics"))
                .collect()
        });
        Ok(found?.into_iter().flatten().min_by_key(|&(index, _)| index))
    }

    /// Runs a suspect again with the machine to itself. `None` clears it.
    fn confirm(&self, from: usize, index: usize, first: Outcome) -> Result<Option<Failure>> {
        if let Outcome::Crashed(_, message) = &first
            && let Some(words) = regex(MISSING_LIBRARY).find(message)
        {
            bail!(
                "cannot check a program that needs a library which is not here: {}",
                words.as_str()
            );
        }
        let case = self.suite.board(index).1;
        let started = Instant::now();
        let alone = self.run_after(&[], &case)?;
        let took = started.elapsed();
        let failure = |outcome, earlier, repeats| {
            Some(Failure {
                index,
                case: case.clone(),
                outcome,
                earlier,
                repeats,
                took,
                diagnosis: Diagnosis::default(),
                wastes_snakes: false,
            })
        };
        if !is_right(&case, &alone) {
            return Ok(failure(alone, Vec::new(), true));
        }
        let piled_up = matches!(first, Outcome::MemoryLimit) && index - from > JUDGE_CASES;
        if self.program.shares_process() && index > from && !piled_up {
            let earlier: Vec<Case> = (from..index)
                .map(|index| self.suite.board(index).1)
                .collect();
            let again = self.run_after(&earlier, &case)?;
            if !is_right(&case, &again) {
                return Ok(failure(again, earlier, true));
            }
        }
        // A wrong answer is wrong even once; a slow run can be the machine's doing.
        Ok(if first.ran_away() {
            None
        } else {
            failure(first, Vec::new(), false)
        })
    }

    /// What a new process does with `case` after the `earlier` boards.
    pub(super) fn run_after(&self, earlier: &[Case], case: &Case) -> Result<Outcome> {
        let mut runner = Runner::new(self.program)?;
        for case in earlier {
            runner.ask(case, self.limits)?;
        }
        runner.ask(case, self.limits)
    }
}

/// How many times longer work takes now than on an idle machine: spin, and see how much of the
/// time went to others.
fn crowding() -> f64 {
    let started = Instant::now();
    let (mut ours, mut last) = (Duration::ZERO, started);
    while ours < Duration::from_millis(100) {
        let now = Instant::now();
        ours += (now - last).min(Duration::from_micros(100));
        last = now;
    }
    started.elapsed().div_duration_f64(ours)
}
