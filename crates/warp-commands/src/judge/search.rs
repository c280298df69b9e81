//! Trying many small inputs: first a few of every size, and then more until the time is over.

use super::examiner::{Demand, Finding, Pass};
use super::plan::{Find, Outcome, Plan, progress_bar, sizes_up_to};
use anyhow::Result;
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};
use warp_limits::Shape;

/// With `limits.txt`, a larger size is left to the step that tries the largest.
const LARGEST_SMALL_SIZE: usize = 1000;
/// Up to this size, `brute` may have to answer.
const TINY_SIZE: usize = 3;
/// A shape grows no further once an input takes this much longer than twice the quickest.
const SLOW: Duration = Duration::from_millis(100);

/// What the search has seen.
#[derive(Default)]
pub struct Tally {
    pub tried: usize,
    /// How many of them `brute` answered.
    pub compared: usize,
    /// The largest size of a random one among those. Another shape can be much easier for `brute`.
    pub compared_up_to: usize,
}

struct Case {
    input: String,
    size: usize,
    shape: Shape,
}

struct Search<'a> {
    plan: &'a Plan<'a>,
    /// Each shape, and the largest size that is still worth trying with it.
    shapes: Vec<(Shape, usize)>,
    seed: u64,
    /// The hashes of the inputs that were tried.
    seen: HashSet<u64>,
    hasher: RandomState,
    quickest: Duration,
    tally: Tally,
}

pub fn try_small(plan: &Plan) -> Outcome<Tally> {
    let largest = match plan.inputs.limits() {
        Some(_) => plan.largest_size.clamp(TINY_SIZE, LARGEST_SMALL_SIZE),
        None => plan.largest_size,
    };
    let mut search = Search {
        plan,
        shapes: plan
            .inputs
            .shapes()
            .into_iter()
            .map(|shape| (shape, largest))
            .collect(),
        seed: plan.seed << 32,
        seen: HashSet::new(),
        hasher: RandomState::new(),
        quickest: Duration::MAX / 4,
        tally: Tally::default(),
    };
    // All sizes are visited early, so that a short search has seen the large ones too.
    let is_visited_early =
        |&(index, size): &(usize, usize)| size <= TINY_SIZE || index % 2 == 0 || size == largest;
    let first_round = sizes_up_to(largest).enumerate().filter(is_visited_early);
    let first_round = first_round.map(|(_, size)| (size, true));
    let later_rounds = sizes_up_to(largest).cycle().map(|size| (size, false));

    let bar = progress_bar(plan.time.as_millis() as u64);
    let started = Instant::now();
    let mut deadline = started + plan.time;
    for (size, is_first_round) in first_round.chain(later_rounds) {
        let count = match (is_first_round, Instant::now() > deadline) {
            (false, true) => break,
            (true, _) if size > TINY_SIZE && started.elapsed() > plan.time => 1,
            (true, _) if size > TINY_SIZE => 4,
            _ => 12,
        };
        if let Err(find) = search.try_size(size, count)? {
            return Ok(Err(find));
        }
        // Finding out where `brute` gets too slow must not take all of the time.
        if is_first_round {
            deadline = deadline.max(Instant::now() + plan.time / 2);
        }
        bar.set_position(started.elapsed().as_millis() as u64);
        bar.set_message(format!("{} inputs, size {size}", search.tally.tried));
    }
    Ok(Ok(search.tally))
}

impl Search<'_> {
    /// About `count` inputs, and at least one of each shape.
    fn try_size(&mut self, size: usize, count: usize) -> Outcome<()> {
        let cases = self.new_cases(size, count)?;
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        for batch in cases.chunks(cores) {
            for (case, finding) in batch.iter().zip(examine_together(self.plan, batch)) {
                match finding? {
                    Ok(pass) => self.note(case, &pass),
                    Err(failure) => return Find::outcome(*failure, size, case.shape),
                }
            }
        }
        Ok(Ok(()))
    }

    /// The shortest come first.
    fn new_cases(&mut self, size: usize, count: usize) -> Result<Vec<Case>> {
        let mut cases = Vec::new();
        for &(shape, _) in self.shapes.iter().filter(|(_, largest)| size <= *largest) {
            // Small values that repeat find the most wrong answers.
            let share = if shape == Shape::Small {
                count / 2
            } else {
                count / self.shapes.len()
            };
            self.seed = self.seed.wrapping_add(1);
            let inputs = self
                .plan
                .inputs
                .make(size, shape, self.seed, share.max(1))?;
            cases.extend(inputs.into_iter().map(|input| Case { input, size, shape }));
        }
        cases.retain(|case| self.seen.insert(self.hasher.hash_one(&case.input)));
        cases.sort_by_key(|case| case.input.len());
        Ok(cases)
    }

    fn note(&mut self, case: &Case, pass: &Pass) {
        self.tally.tried += 1;
        self.tally.compared += usize::from(pass.brute_time.is_some());
        if case.shape == Shape::Random && pass.brute_time.is_some() {
            self.tally.compared_up_to = self.tally.compared_up_to.max(case.size);
        }
        let time = pass.ran.time + pass.brute_time.unwrap_or_default();
        self.quickest = self.quickest.min(time);
        let is_too_hard = self.plan.examiner.has_brute() && pass.brute_time.is_none();
        for (_, largest) in self
            .shapes
            .iter_mut()
            .filter(|(shape, _)| *shape == case.shape)
        {
            if is_too_hard {
                *largest = (case.size * 3 / 4).min(*largest);
            } else if time > SLOW + 2 * self.quickest {
                // At the smallest sizes, a slow run is more likely the machine's doing.
                *largest = case.size.max(10).min(*largest);
            }
        }
    }
}

fn examine_together(plan: &Plan, cases: &[Case]) -> Vec<Result<Finding>> {
    std::thread::scope(|scope| {
        let start = |case| scope.spawn(move || examine(plan, case));
        let threads: Vec<_> = cases.iter().map(start).collect();
        threads
            .into_iter()
            .map(|thread| thread.join().expect("running does not panic"))
            .collect()
    })
}

fn examine(plan: &Plan, case: &Case) -> Result<Finding> {
    let mut numbers = case.input.split(|c: char| !c.is_ascii_digit());
    let is_tiny =
        case.size <= TINY_SIZE && case.input.len() <= 60 && numbers.all(|digits| digits.len() <= 1);
    let has_small_values =
        plan.inputs.limits().is_none() || (case.shape == Shape::Small && case.size <= 10);
    let demand = match (is_tiny, has_small_values) {
        (true, _) => Demand::Answer,
        (false, true) => Demand::NoCrash,
        (false, false) => Demand::Try,
    };
    plan.examiner.examine(&case.input, demand)
}
