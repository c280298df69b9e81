//! A real program as the subject of a check: its runs, spread over the cores.

use super::Run;
use super::batch::{Batch, is_past};
use super::runner::{Runner, Way};
use crate::solution::Program;
use anyhow::{Error, Result};
use indicatif::ProgressBar;
use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};
use warp_lab::check::{Crash, CrashKind, IsEnough, Outcome, Patience, Subject};
use warp_lab::{Case, Delivery};

/// A quick run gets this, and three times what the first board took.
const BRIEF: Duration = Duration::from_millis(200);
const LONG: Duration = Duration::from_millis(1200);
/// A second runtime takes time to start, so it joins in only when there is this much work.
const ALONE: Duration = Duration::from_millis(300);

pub struct Pool<'a> {
    program: &'a Program,
    cores: usize,
    progress: ProgressBar,
    way: Cell<Way>,
    runners: RefCell<Vec<Runner<'a>>>,
    deadline: Cell<Option<Instant>>,
    /// The first thing that went wrong on our side.
    error: RefCell<Option<Error>>,
    /// The time of the first run that finished, with the start of its process.
    first_time: Cell<Option<Duration>>,
    /// By exit status: what the sanitized build said of such a crash.
    crash_kinds: RefCell<HashMap<String, CrashKind>>,
    pub seen: RefCell<Seen>,
}

/// What the runs showed beside their outcomes.
#[derive(Default)]
pub struct Seen {
    pub slowest: (Duration, Vec<Case>),
    pub odd_layout: bool,
    /// What the last fresh process printed.
    pub stdout: String,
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
            way: Cell::new(if has_driver { Way::Many } else { Way::Quick }),
            runners: RefCell::default(),
            deadline: Cell::default(),
            error: RefCell::default(),
            first_time: Cell::default(),
            crash_kinds: RefCell::default(),
            seen: RefCell::default(),
        }
    }

    pub fn give_up_after(&self, time: Duration) {
        self.deadline.set(Some(Instant::now() + time));
    }

    /// If this is an error, no outcome since the last call means anything.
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

    fn note(&self, input: &[Case], run: Result<Run>) -> Outcome {
        let mut run = match run {
            Ok(run) => run,
            Err(error) => {
                self.error.borrow_mut().get_or_insert(error);
                return Outcome::TimeLimit;
            }
        };
        if self.first_time.get().is_none() && !run.outcome.ran_away() {
            self.first_time.set(Some(run.time));
        }
        let mut seen = self.seen.borrow_mut();
        if run.outcome.is_right(input) {
            seen.odd_layout |= run.has_odd_layout;
            if input.len() == 1 && run.time - run.start_up >= seen.slowest.0 {
                seen.slowest = (run.time - run.start_up, input.to_vec());
            }
        }
        if let Outcome::Crashed(Crash { kind, status, .. }) = &mut run.outcome
            && let Some(known) = self.crash_kinds.borrow().get(status)
        {
            *kind = known.clone();
        }
        run.outcome
    }

    fn run_batch(&self, batch: &Batch) -> Result<Vec<(usize, Result<Run>)>> {
        let mut runners = self.runners.borrow_mut();
        while runners.len() < self.cores {
            runners.push(Runner::new(self.program, self.way.get())?);
        }
        let (first, others) = runners.split_first_mut().expect("there is a core");
        let alone = if self.way.get() == Way::Many {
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

    fn run(&self, input: &[Case]) -> Outcome {
        let run = self.program.run(input);
        if let Ok(run) = &run {
            if let Outcome::Crashed(crash) = &run.outcome
                && self.program.built.sanitized.is_some()
            {
                let mut kinds = self.crash_kinds.borrow_mut();
                kinds.insert(crash.status.clone(), crash.kind.clone());
            }
            self.seen.borrow_mut().stdout.clone_from(&run.stdout);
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
        runs.into_iter().map(note).collect()
    }

    fn stop_shortcuts(&self) -> bool {
        let was_in_use = self.way.replace(Way::Quick) == Way::Many;
        if was_in_use {
            self.runners.take();
        }
        was_in_use
    }

    fn is_costly(&self) -> bool {
        let shares_process = self.way.get() == Way::Many || self.delivery() == Delivery::Calls;
        !shares_process && !self.program.is_native()
    }

    fn has_given_up(&self) -> bool {
        self.error.borrow().is_some() || is_past(self.deadline.get())
    }
}
