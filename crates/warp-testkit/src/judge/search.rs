//! Trying the solution against `brute` on generated inputs.
//!
//! It goes up from size 1 and tries the shortest inputs first. So a counterexample is short and legal
//! as it is found, and needs no shrinking.

use crate::failure::has_unreadable_input;
use crate::rivals::Rivals;
use crate::runner::Ran;
use crate::{Fixture, Problem};
use anyhow::{Result, bail};
use indicatif::{ProgressBar, ProgressStyle};
use std::collections::{BTreeMap, HashSet};
use std::hash::{BuildHasher, RandomState};
use std::path::Path;
use std::sync::Mutex;
use std::time::{Duration, Instant};

const LARGEST_SIZE: usize = 1000;
const INPUTS_A_SIZE: usize = 40;
/// `brute` gets this long for an input.
pub const PATIENCE: Duration = Duration::from_secs(1);
/// Once it takes this long, the sizes grow no further.
const SLOW: Duration = Duration::from_millis(50);
/// After a failure, a shorter one is looked for in this many sizes' worth of inputs, or this long.
const SHORTENING: (u64, Duration) = (150, Duration::from_secs(1));

/// An input with the answer of `brute`, and what the solution did with it.
pub type Failure = (Fixture, Ran);

enum Finding {
    Agreed { is_brute_slow: bool },
    TooHardForBrute,
    Failed(Box<Failure>),
}

pub struct Searcher<'a> {
    problem: &'a Problem,
    rivals: &'a Rivals,
    brute: &'a Path,
    deadline: Instant,
    largest_size: usize,
    /// The hashes of the inputs that were made.
    seen: HashSet<u64>,
    hasher: RandomState,
    pub agreed: usize,
    pub agreed_up_to: usize,
    pub shortest: Option<Failure>,
}

impl<'a> Searcher<'a> {
    pub fn new(problem: &'a Problem, rivals: &'a Rivals, brute: &'a Path, time: Duration) -> Self {
        Self {
            problem,
            rivals,
            brute,
            deadline: Instant::now() + time,
            largest_size: LARGEST_SIZE,
            seen: HashSet::new(),
            hasher: RandomState::new(),
            agreed: 0,
            agreed_up_to: 0,
            shortest: None,
        }
    }

    /// Goes up through the sizes, again and again, until the time is over.
    pub fn run(&mut self, seed: u64) -> Result<()> {
        let started = Instant::now();
        let bar = ProgressBar::new((self.deadline - started).as_millis() as u64);
        bar.set_style(ProgressStyle::with_template("{bar:40} {msg}")?);
        let (mut size, mut batches_since_failure) = (1, 0);
        for batch in 0.. {
            batches_since_failure += u64::from(self.shortest.is_some());
            if Instant::now() > self.deadline || batches_since_failure > SHORTENING.0 {
                break;
            }
            self.try_size(size, (seed << 32).wrapping_add(batch))?;
            bar.set_position(started.elapsed().as_millis() as u64);
            bar.set_message(format!("{} inputs, size {size}", self.agreed));
            size = if size < self.largest_size {
                (size + 1).max(size * 4 / 3).min(self.largest_size)
            } else {
                1
            };
        }
        bar.finish_and_clear();
        Ok(())
    }

    fn try_size(&mut self, size: usize, seed: u64) -> Result<()> {
        let Some(mut inputs) = self.rivals.inputs(size, seed, INPUTS_A_SIZE)? else {
            self.largest_size = size / 2;
            return Ok(());
        };
        let longest = self
            .shortest
            .as_ref()
            .map_or(usize::MAX, |it| it.0.input.len());
        inputs
            .retain(|input| input.len() < longest && self.seen.insert(self.hasher.hash_one(input)));
        inputs.sort_by_key(String::len);
        for finding in self.try_on_all_cores(&inputs) {
            match finding? {
                Finding::Agreed { is_brute_slow } => {
                    (self.agreed, self.agreed_up_to) =
                        (self.agreed + 1, self.agreed_up_to.max(size));
                    if is_brute_slow {
                        self.largest_size = self.largest_size.min(size);
                    }
                }
                Finding::TooHardForBrute => self.largest_size = self.largest_size.min(size * 3 / 4),
                Finding::Failed(failure) => self.note(*failure, size),
            }
        }
        Ok(())
    }

    fn note(&mut self, failure: Failure, size: usize) {
        self.largest_size = size;
        if self.shortest.is_none() {
            // Each further hang would cost a whole time limit, so the first has used up this time.
            self.deadline = Instant::now() - failure.1.time + SHORTENING.1;
        }
        if self
            .shortest
            .as_ref()
            .is_none_or(|it| failure.0.input.len() < it.0.input.len())
        {
            self.shortest = Some(failure);
        }
    }

    /// The findings in the order of the inputs, up to the first that is not a quick agreement.
    fn try_on_all_cores(&self, inputs: &[String]) -> Vec<Result<Finding>> {
        let is_usual = |it: &Result<_>| {
            matches!(
                it,
                Ok(Finding::Agreed {
                    is_brute_slow: false
                })
            )
        };
        let (waiting, findings) = (
            Mutex::new(inputs.iter().enumerate()),
            Mutex::new(BTreeMap::new()),
        );
        let next = || waiting.lock().expect("no panic").next();
        let work = || {
            while let Some((index, input)) = next() {
                let finding = self.try_input(input);
                if !is_usual(&finding) || Instant::now() > self.deadline {
                    while next().is_some() {}
                }
                findings.lock().expect("no panic").insert(index, finding);
            }
        };
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        std::thread::scope(|scope| (0..cores).for_each(|_| _ = scope.spawn(work)));
        let mut findings: Vec<_> = findings
            .into_inner()
            .expect("no panic")
            .into_values()
            .collect();
        findings.truncate(findings.iter().take_while(|it| is_usual(it)).count() + 1);
        findings
    }

    fn try_input(&self, input: &str) -> Result<Finding> {
        let problem = self.problem;
        let by_brute = problem.run(self.brute, input, PATIENCE)?;
        let output = format!("{}\n", by_brute.answer().trim_end());
        let fixture = Fixture {
            name: String::new(),
            input: input.into(),
            output,
        };
        if by_brute.ending.is_out_of_reach() {
            return Ok(Finding::TooHardForBrute);
        } else if !by_brute.ending.is_success() {
            let fault = match has_unreadable_input(&by_brute) {
                true => "the fault is in inputs.rs, whose text is not the function's arguments",
                false => {
                    "the fault is in brute, or else inputs.rs breaks the problem's format or limits"
                }
            };
            let failure = problem.failure_under("brute, on a generated input", &fixture, &by_brute);
            bail!("{fault}. Nothing was saved.\n\n{failure}");
        }
        let attempt = problem.attempt(problem.binary, &fixture, problem.time_limit)?;
        Ok(match attempt.is_right {
            // One slow run may be the machine's doing.
            true => Finding::Agreed {
                is_brute_slow: by_brute.time > SLOW
                    && problem.run(self.brute, input, PATIENCE)?.time > SLOW,
            },
            false => Finding::Failed(Box::new((fixture, attempt.ran))),
        })
    }
}
