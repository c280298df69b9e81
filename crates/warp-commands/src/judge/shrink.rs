//! Making a failing input smaller, while it stays legal and fails in the same way.

use super::examiner::{Culprit, Demand, Failure};
use super::plan::{Find, Plan, progress_bar, sizes_up_to};
use anyhow::Result;
use indicatif::ProgressBar;
use std::collections::HashSet;
use std::time::{Duration, Instant};
use warp_limits::Shape;

/// Shrinking by the limits comes to an end by itself, nearly always much sooner.
const WITH_LIMITS: Duration = Duration::from_secs(10);
/// The owner's generator can only be asked again, which has no end.
const WITH_GENERATOR: Duration = Duration::from_secs(1);
const INPUTS_A_SIZE: usize = 20;
const SMALL_SIZE: usize = 12;

struct Shrinker<'a> {
    plan: &'a Plan<'a>,
    /// Its input is the smallest so far.
    find: Find,
    tried: HashSet<String>,
    deadline: Instant,
    bar: ProgressBar,
}

/// A time-out stays as it is. Each try would cost a whole time limit, and would lead to an input
/// that fails only sometimes.
pub fn shrink(plan: &Plan, find: Find) -> Result<Failure> {
    if find.failure.attempt.ran.is_out_of_reach() || find.failure.by == Culprit::Brute {
        return Ok(find.failure);
    }
    let time = plan.inputs.limits().map_or(WITH_GENERATOR, |_| WITH_LIMITS);
    let mut shrinker = Shrinker {
        plan,
        find,
        tried: HashSet::new(),
        deadline: Instant::now() + time,
        bar: progress_bar(time.as_millis() as u64).with_message("shrinking"),
    };
    if let Some(limits) = plan.inputs.limits() {
        limits.shrink(&shrinker.input(), &mut |input| shrinker.fails(input));
        // Small steps can get stuck where a new small input fails at once.
        if shrinker.generate_again(SMALL_SIZE, Shape::Small, plan.seed)? {
            limits.shrink(&shrinker.input(), &mut |input| shrinker.fails(input));
        }
    } else {
        for seed in (0..).map(|round| plan.seed.wrapping_add(round)) {
            shrinker.generate_again(shrinker.find.size, Shape::Random, seed)?;
            if shrinker.is_late() {
                break;
            }
        }
    }
    // A crash was shrunk without `brute`, which may know the answer now.
    let again = plan.examiner.examine(&shrinker.input(), Demand::Try)?;
    Ok(again
        .err()
        .map_or(shrinker.find.failure, |failure| *failure))
}

impl Shrinker<'_> {
    fn input(&self) -> String {
        self.find.failure.fixture.input.clone()
    }

    fn is_late(&self) -> bool {
        Instant::now() > self.deadline
    }

    /// Whether it fails in the same way. It is then kept as the smallest.
    fn fails(&mut self, input: &str) -> bool {
        if self.is_late() {
            return false;
        }
        self.bar.set_position(self.bar.elapsed().as_millis() as u64);
        let ran = &self.find.failure.attempt.ran;
        let demand = if ran.is_success() {
            Demand::Try
        } else {
            Demand::Nothing
        };
        match self.plan.examiner.examine(input, demand) {
            Ok(Err(failure)) if failure.attempt.ran.fault() == ran.fault() => {
                self.find.failure = *failure;
                true
            }
            _ => false,
        }
    }

    /// Goes up through the sizes, and says whether a shorter input fails.
    fn generate_again(&mut self, largest: usize, shape: Shape, seed: u64) -> Result<bool> {
        let length = self.find.failure.fixture.input.len();
        for size in sizes_up_to(largest) {
            if self.is_late() {
                break;
            }
            let mut inputs = self.plan.inputs.make(size, shape, seed, INPUTS_A_SIZE)?;
            inputs.retain(|input| input.len() < length && self.tried.insert(input.clone()));
            inputs.sort_by_key(String::len);
            if inputs.iter().any(|input| self.fails(input)) {
                self.find.size = size;
                return Ok(true);
            }
        }
        Ok(false)
    }
}
