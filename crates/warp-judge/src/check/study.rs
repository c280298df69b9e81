//! From a failure to a small one with a name.

use super::{Failure, Trial, is_right};
use crate::program::{Limits, Outcome, Runner, regex};
use anyhow::Result;
use std::time::{Duration, Instant};
use warp_lab::{Case, Diagnosis, diagnose, likely_runaway, shrink};

const SHRINK_CALLS: usize = 3000;
/// Shrinking starts no new run after about this long.
const SHRINK_TIME: Duration = Duration::from_millis(2200);

impl Trial<'_> {
    pub(super) fn study(&self, mut failure: Failure) -> Result<Failure> {
        if !failure.repeats {
            return Ok(failure);
        }
        self.progress.set_message("Shrinking");
        if failure.earlier.is_empty() {
            self.shrink_alone(&mut failure)?;
            self.progress.set_message("Diagnosing");
            self.diagnose(&mut failure)?;
        } else {
            self.shrink_leak(&mut failure);
        }
        Ok(failure)
    }

    /// Limits for boards where only a quick answer is of use, so that one that hangs costs little.
    fn hurried(&self, failure: &Failure) -> Limits {
        let quick = 4 * failure.took + Duration::from_millis(50);
        Limits {
            time: if failure.outcome.ran_away() {
                self.limits.time
            } else {
                quick.min(self.limits.time)
            },
            ..self.limits
        }
    }

    fn shrink_alone(&self, failure: &mut Failure) -> Result<()> {
        let limits = self.hurried(failure);
        let mut runner = Runner::new(self.program)?;
        let (mut case, mut outcome) = shrunk(failure, |case| runner.ask(case, limits).ok());
        // A kept process is fast, but its state may have had a hand in the result.
        let doubtful = self.program.shares_process() && case != failure.case && !outcome.ran_away();
        if doubtful && self.run_after(&[], &case)?.number() != outcome.number() {
            (case, outcome) = shrunk(failure, |case| self.run_after(&[], case).ok());
        }
        (failure.case, failure.outcome) = (case, outcome);
        Ok(())
    }

    fn shrink_leak(&self, failure: &mut Failure) {
        let started = Instant::now();
        let enough = |earlier: &Case| {
            let outcome = self
                .run_after(std::slice::from_ref(earlier), &failure.case)
                .ok()?;
            fails_alike(failure, &failure.case, &outcome).then(|| (vec![earlier.clone()], outcome))
        };
        let mut in_time = failure
            .earlier
            .iter()
            .rev()
            .take_while(|_| started.elapsed() < SHRINK_TIME);
        if let Some(found) = in_time.find_map(enough) {
            (failure.earlier, failure.outcome) = found;
        }
        (failure.case, failure.outcome) = shrunk(failure, |case| {
            self.run_after(&[], case)
                .ok()
                .filter(|alone| is_right(case, alone))?;
            self.run_after(&failure.earlier, case).ok()
        });
    }

    fn diagnose(&self, failure: &mut Failure) -> Result<()> {
        let mut runner = Runner::new(self.program)?;
        if let Some(got) = failure.outcome.number() {
            let limits = self.hurried(failure);
            let patience =
                (Duration::from_secs(4) + 60 * failure.took).min(Duration::from_secs(15));
            let started = Instant::now();
            failure.diagnosis = diagnose(&failure.case, got, |case| {
                (started.elapsed() < patience).then(|| runner.ask(case, limits).ok()?.number())?
            });
            if failure.diagnosis.snakes_never_help() && self.program.pops_a_queue() {
                (failure.diagnosis, failure.wastes_snakes) = (Diagnosis::default(), true);
            }
        } else if failure.outcome.ran_away() {
            // The probes either take no time or never end, so a third of the limit will do.
            let limits = Limits {
                time: self.limits.time / 3,
                ..self.limits
            };
            let hangs = |case: &Case| {
                runner
                    .ask(case, limits)
                    .is_ok_and(|outcome| outcome.ran_away())
            };
            failure
                .diagnosis
                .mistakes
                .extend(likely_runaway(&failure.case, hangs));
        } else if let Outcome::Crashed(status, message) = &mut failure.outcome
            && !status.success()
        {
            *message += &self.crash_site(&failure.case).unwrap_or_default();
        }
        Ok(())
    }

    /// The lines of the user's file where a build with AddressSanitizer stops.
    fn crash_site(&self, case: &Case) -> Option<String> {
        let program = self.program.instrumented()?;
        let limits = Limits {
            time: 3 * self.limits.time,
            memory_mb: 2 * self.limits.memory_mb + 512,
        };
        let Outcome::Crashed(_, report) = Runner::new(&program).ok()?.ask(case, limits).ok()?
        else {
            return None;
        };
        let (_, report) = report.split_once("ERROR: AddressSanitizer: ")?;
        let file = format!("{}:", program.name()?);
        let stack = report.lines().take_while(|line| !line.is_empty());
        let sites = stack.filter_map(|line| Some(format!("\n  at {}", &line[line.find(&file)?..])));
        Some(format!(
            "\nRebuilt with AddressSanitizer: {}{}",
            report.split_whitespace().next()?,
            sites.collect::<String>()
        ))
    }
}

/// The smallest board found that fails alike, and what the program did with it.
fn shrunk(failure: &Failure, mut run: impl FnMut(&Case) -> Option<Outcome>) -> (Case, Outcome) {
    // Each step of a runaway costs a whole time limit, while a slow runtime deserves more time.
    let patience = if failure.outcome.ran_away() {
        SHRINK_TIME * 2 / 3
    } else {
        (40 * failure.took).clamp(SHRINK_TIME, 2 * SHRINK_TIME)
    };
    let started = Instant::now();
    let mut last = failure.outcome.clone();
    let case = shrink(failure.case.clone(), SHRINK_CALLS, |case| {
        let outcome = (started.elapsed() < patience).then(|| run(case)).flatten();
        outcome
            .filter(|outcome| fails_alike(failure, case, outcome))
            .map(|outcome| last = outcome)
            .is_some()
    });
    (case, last)
}

/// Whether this is the same failure: an answer off in the same way, or the same kind of error.
fn fails_alike(failure: &Failure, case: &Case, outcome: &Outcome) -> bool {
    let how = |case: &Case, outcome: &Outcome| {
        outcome
            .number()
            .map(|got| (got.cmp(&case.answer()), got == -1))
    };
    let error = |message: &str| {
        regex(r"\w+(Error|Exception)\b")
            .find(message)
            .map(|name| name.as_str().to_owned())
    };
    match (&failure.outcome, outcome) {
        (Outcome::Answered(_), Outcome::Answered(_)) => {
            how(&failure.case, &failure.outcome) == how(case, outcome)
        }
        (Outcome::Crashed(was, said), Outcome::Crashed(is, says)) => {
            was == is && error(said) == error(says)
        }
        (was, is) => std::mem::discriminant(was) == std::mem::discriminant(is),
    }
}
