//! A real program as the subject of a check: its runs, spread over the cores.

use super::batch::{Batch, is_past};
use super::runner::Runner;
use super::{Program, Run};
use crate::languages::RunMode;
use anyhow::{Error, Result};
use indicatif::ProgressBar;
use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};
use warp_lab::check::{Crash, CrashKind, IsEnough, Outcome, Patience, Subject};
use warp_lab::{Case, Delivery, Runtime};

/// A quick run gets this, and three times what the first board took.
const BRIEF: Duration = Duration::from_millis(200);
const LONG: Duration = Duration::from_millis(1200);
/// A second runtime takes time to start, so it joins in only when there is this much work.
const ALONE: Duration = Duration::from_millis(300);

pub struct Pool<'a> {
    program: &'a Program,
    cores: usize,
    progress: ProgressBar,
    mode: Cell<RunMode>,
    runners: RefCell<Vec<Runner<'a>>>,
    deadline: Cell<Option<Instant>>,
    /// The first thing that went wrong on our side.
    error: RefCell<Option<Error>>,
    /// The time of the first run that finished.
    first_time: Cell<Option<Duration>>,
    /// By exit status: what the sanitized build said of such a crash.
    crash_kinds: RefCell<HashMap<String, CrashKind>>,
    pub observed: RefCell<Observed>,
}

/// What the runs showed beside their outcomes.
#[derive(Default)]
pub struct Observed {
    /// Of the boards that were answered rightly.
    slowest: Option<(Duration, Case)>,
    pub has_odd_layout: bool,
    pub last_plain_run: Option<Run>,
    /// Of those that answered one board rightly.
    pub longest_plain_run: Duration,
}

impl<'a> Pool<'a> {
    pub fn new(program: &'a Program, cores: usize, progress: ProgressBar) -> Self {
        let has_driver = program.built.many.is_some();
        Self {
            program,
            // A judge makes all calls in one process, and a leak shows only there.
            cores: if program.delivery == Delivery::Calls {
                1
            } else {
                cores
            },
            progress,
            mode: Cell::new(if has_driver {
                RunMode::Many
            } else {
                RunMode::Quick
            }),
            runners: RefCell::default(),
            deadline: Cell::default(),
            error: RefCell::default(),
            first_time: Cell::default(),
            crash_kinds: RefCell::default(),
            observed: RefCell::default(),
        }
    }

    pub fn give_up_after(&self, time: Duration) {
        self.deadline.set(Some(Instant::now() + time));
    }

    /// If this is an error, the check was cut short, and its result means nothing.
    pub fn status(&self) -> Result<()> {
        self.error.take().map_or(Ok(()), Err)
    }

    fn time_for(&self, patience: Patience) -> Duration {
        let least = match patience {
            Patience::Brief => BRIEF,
            Patience::Long => LONG,
        };
        (least + 3 * self.first_time.get().unwrap_or_default()).min(self.program.limits.time)
    }

    /// An error of ours is kept for `status`, and gives no outcome.
    fn note(&self, input: &[Case], run: Result<Run>) -> Option<Outcome> {
        let keep = |error| _ = self.error.borrow_mut().get_or_insert(error);
        let mut run = run.map_err(keep).ok()?;
        if self.first_time.get().is_none() && !run.outcome.ran_away() {
            self.first_time.set(Some(run.time - run.start_up));
        }
        let (mut observed, time) = (self.observed.borrow_mut(), run.time - run.start_up);
        if run.outcome.is_right(input) {
            observed.has_odd_layout |= run.has_odd_layout;
            if let [case] = input
                && observed.slowest.as_ref().is_none_or(|it| time > it.0)
            {
                observed.slowest = Some((time, case.clone()));
            }
        }
        if let Outcome::Crashed(Crash { kind, status, .. }) = &mut run.outcome
            && let Some(known) = self.crash_kinds.borrow().get(status)
        {
            *kind = known.clone();
        }
        Some(run.outcome)
    }

    fn run_batch(&self, batch: &Batch) -> Result<Vec<(usize, Result<Run>)>> {
        let mut runners = self.runners.borrow_mut();
        while runners.len() < self.cores {
            runners.push(Runner::new(self.program, self.mode.get())?);
        }
        let (first, others) = runners.split_first_mut().expect("there is a core");
        let alone = if self.mode.get() == RunMode::Many {
            ALONE
        } else {
            Duration::ZERO
        };
        let started = Instant::now();
        let mut runs = batch.work(first, || started.elapsed() < alone);
        std::thread::scope(|scope| {
            let helpers: Vec<_> = (others.iter_mut().take(batch.left().saturating_sub(1)))
                .map(|runner| scope.spawn(|| batch.work(runner, || true)))
                .collect();
            runs.extend(batch.work(first, || true));
            for helper in helpers {
                runs.extend(helper.join().expect("a run does not panic"));
            }
        });
        runs.retain(|&(index, _)| index < batch.end.load(Relaxed));
        runs.sort_by_key(|&(index, _)| index);
        Ok(runs)
    }
}

impl Subject for Pool<'_> {
    fn delivery(&self) -> Delivery {
        self.program.delivery
    }

    fn run(&self, input: &[Case]) -> Option<Outcome> {
        if self.has_given_up() {
            return None;
        }
        let run = self.program.run(input);
        if let Ok(run) = &run {
            if let Outcome::Crashed(crash) = &run.outcome
                && self.program.built.sanitized.is_some()
            {
                let mut kinds = self.crash_kinds.borrow_mut();
                kinds.insert(crash.status.clone(), crash.kind.clone());
            }
            let mut observed = self.observed.borrow_mut();
            if input.len() == 1 && run.outcome.is_right(input) {
                observed.longest_plain_run = observed.longest_plain_run.max(run.time);
            }
            observed.last_plain_run = Some(run.clone());
        }
        self.note(input, run)
    }

    fn try_quickly(
        &self,
        inputs: &[Vec<Case>],
        patience: Patience,
        is_enough: IsEnough,
    ) -> Vec<Outcome> {
        let batch = Batch {
            program: self.program,
            inputs,
            time: self.time_for(patience),
            is_enough,
            deadline: self.deadline.get(),
            progress: &self.progress,
            next: AtomicUsize::new(0),
            end: AtomicUsize::new(inputs.len()),
        };
        let runs = self.run_batch(&batch);
        let runs = runs.unwrap_or_else(|error| vec![(0, Err(error))]);
        let note = |(index, run): (usize, _)| self.note(&inputs[index], run);
        runs.into_iter().map_while(note).collect()
    }

    fn slowest_board(&self) -> Option<Case> {
        Some(self.observed.borrow().slowest.clone()?.1)
    }

    fn memory_grew(&self) -> bool {
        let observed = self.observed.borrow();
        observed
            .last_plain_run
            .as_ref()
            .is_some_and(|run| run.memory_grew)
    }

    fn stop_shortcuts(&self) -> bool {
        let was_in_use = self.mode.replace(RunMode::Quick) == RunMode::Many;
        if was_in_use {
            self.runners.take();
        }
        was_in_use
    }

    fn is_costly(&self) -> bool {
        let shares_process = self.mode.get() == RunMode::Many || self.delivery() == Delivery::Calls;
        let solution = &self.program.solution;
        !shares_process && (solution.is_command() || solution.language.runtime != Runtime::Native)
    }

    fn has_given_up(&self) -> bool {
        self.error.borrow().is_some() || is_past(self.deadline.get())
    }
}
