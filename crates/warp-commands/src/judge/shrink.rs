//! Making a failing input smaller, while it stays legal and fails in the same way.

use super::examiner::{Culprit, Demand, Failure};
use super::plan::{Find, Plan, progress_bar};
use anyhow::Result;
use std::time::{Duration, Instant};

const WITH_LIMITS: Duration = Duration::from_secs(4);
/// The owner's generator can only be asked again, which has no natural end.
const WITH_GENERATOR: Duration = Duration::from_secs(1);
const INPUTS_A_SIZE: usize = 40;

/// A time-out stays as it is. Each try would cost a whole time limit, and would lead to an input
/// that fails only sometimes.
pub fn shrink(plan: &Plan, find: Find) -> Result<Failure> {
    let (mut smallest, ran) = (None, &find.failure.attempt.ran);
    if ran.is_out_of_reach() || find.failure.by == Culprit::Brute {
        return Ok(find.failure);
    }
    let demand = if ran.is_success() {
        Demand::Try
    } else {
        Demand::Nothing
    };
    let time = if plan.inputs.limits().is_some() {
        WITH_LIMITS
    } else {
        WITH_GENERATOR
    };
    let (started, bar) = (Instant::now(), progress_bar(time.as_millis() as u64));
    bar.set_message("shrinking");
    let mut fails = |input: &str| {
        bar.set_position(started.elapsed().as_millis() as u64);
        let finding = (started.elapsed() < time).then(|| plan.examiner.examine(input, demand));
        let Some(Ok(Err(failure))) = finding else {
            return false;
        };
        let is_alike = failure.attempt.ran.fault() == ran.fault();
        if is_alike {
            smallest = Some(*failure);
        }
        is_alike
    };

    let input = &find.failure.fixture.input;
    if let Some(limits) = plan.inputs.limits() {
        limits.shrink(input, &mut fails);
    } else {
        let (mut length, mut largest, mut size, mut seed) = (input.len(), find.size, 1, plan.seed);
        let mut tried = std::collections::HashSet::new();
        while started.elapsed() < time {
            let mut inputs = plan.inputs.make(size, find.shape, seed, INPUTS_A_SIZE)?;
            inputs.retain(|input| input.len() < length && tried.insert(input.clone()));
            inputs.sort_by_key(String::len);
            if let Some(shorter) = inputs.iter().find(|input| fails(input)) {
                (length, largest) = (shorter.len(), size);
            }
            size = if size < largest {
                (size * 4 / 3).clamp(size + 1, largest)
            } else {
                1
            };
            seed = seed.wrapping_add(1);
        }
    }

    let Some(smallest) = smallest else {
        return Ok(find.failure);
    };
    // A crash was shrunk without `brute`, which may know the answer now.
    let again = plan
        .examiner
        .examine(&smallest.fixture.input, Demand::Try)?;
    Ok(again.err().map_or(smallest, |failure| *failure))
}
