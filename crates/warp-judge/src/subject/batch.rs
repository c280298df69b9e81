//! A list of inputs that several runners work through together.

use super::runner::Runner;
use super::{Program, Run};
use crate::languages::RunMode;
use anyhow::Result;
use indicatif::ProgressBar;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};
use warp_lab::check::IsEnough;
use warp_lab::{Case, Delivery};

/// A run that is no longer wanted may still finish in this time, which saves starting anew.
const GRACE: Duration = Duration::from_millis(30);

pub struct Batch<'a> {
    pub program: &'a Program,
    pub inputs: &'a [Vec<Case>],
    pub time: Duration,
    pub is_enough: IsEnough<'a>,
    pub deadline: Option<Instant>,
    pub progress: &'a ProgressBar,
    /// The first input that no runner has taken, and the first that is not wanted.
    pub next: AtomicUsize,
    pub end: AtomicUsize,
}

impl Batch<'_> {
    pub fn left(&self) -> usize {
        self.end
            .load(Relaxed)
            .saturating_sub(self.next.load(Relaxed))
    }

    /// Takes inputs in order while `goes_on`, and gives each one's place and run.
    pub fn work(
        &self,
        runner: &mut Runner,
        goes_on: impl Fn() -> bool,
    ) -> Vec<(usize, Result<Run>)> {
        let mut runs = Vec::new();
        while goes_on() && !is_past(self.deadline) {
            let index = self.next.fetch_add(1, Relaxed);
            if index >= self.end.load(Relaxed) {
                break;
            }
            let run = self.run(runner, index);
            if !run
                .as_ref()
                .is_ok_and(|run| !(self.is_enough)(index, &run.outcome))
            {
                self.end.fetch_min(index + 1, Relaxed);
            }
            self.progress.inc(1);
            runs.push((index, run));
        }
        runs
    }

    fn run(&self, runner: &mut Runner, index: usize) -> Result<Run> {
        let (input, started) = (&self.inputs[index], Instant::now());
        let is_unwanted = || index >= self.end.load(Relaxed) && started.elapsed() > GRACE;
        // Several calls are meant to show a leak, so no earlier call may have left anything.
        let mut run = if self.program.delivery == Delivery::Calls && input.len() > 1 {
            self.program
                .within(self.time)
                .run_once(input, RunMode::Quick)?
        } else {
            runner.run(input, self.time, &is_unwanted)?
        };
        // Hundreds of runs are kept, and each may have printed megabytes.
        (run.stdout, run.stderr) = Default::default();
        run.outcome.forget_long_text(input);
        Ok(run)
    }
}

pub fn is_past(deadline: Option<Instant>) -> bool {
    deadline.is_some_and(|deadline| Instant::now() > deadline)
}
