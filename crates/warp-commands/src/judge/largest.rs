//! Trying the largest inputs, where time-outs and overflows are, and seeing how the time grows.

use super::examiner::{Demand, Examiner};
use super::plan::{Find, Outcome, Plan, progress_bar};
use anyhow::Result;
use std::time::Duration;
use warp_limits::Shape;
use warp_testkit::table::duration;

/// A shorter time says more of the machine than of the solution.
pub const NOTICEABLE: Duration = Duration::from_millis(20);

/// The most that the paste file took.
#[derive(Default)]
pub struct Worst {
    pub time: Duration,
    pub slowest_shape: Option<Shape>,
    pub memory_mb: u64,
    /// How many of the inputs `brute` answered.
    pub compared: usize,
    pub are_all_compared: bool,
}

pub fn try_largest(plan: &Plan) -> Outcome<Worst> {
    let (shapes, size) = (plan.inputs.shapes(), plan.largest_size);
    let (mut worst, mut demand) = (Worst::default(), Demand::Try);
    let bar = progress_bar(shapes.len() as u64);
    for shape in bar.wrap_iter(shapes.into_iter()) {
        bar.set_message(format!("size {size}, {shape}"));
        for input in plan.inputs.make(size, shape, plan.seed, 1)? {
            let pass = match plan.examiner.examine(&input, demand)? {
                Ok(pass) => pass,
                Err(failure) => return Find::outcome(*failure, size, shape),
            };
            match pass.brute_time {
                Some(_) => worst.compared += 1,
                None => demand = Demand::Nothing,
            }
            worst.memory_mb = worst.memory_mb.max(pass.ran.memory_mb);
            if pass.ran.time >= worst.time {
                (worst.time, worst.slowest_shape) = (pass.ran.time, Some(shape));
            }
        }
    }
    worst.are_all_compared = worst.compared > 0 && demand == Demand::Try;
    Ok(Ok(worst))
}

/// For a time-out: a sentence on how the time grew at smaller sizes, if that can be measured.
pub fn growth(plan: &Plan, find: &Find) -> Result<Option<String>> {
    let Examiner { trial, pasted, .. } = plan.examiner;
    let mut limits = trial.limits;
    limits.time = limits.time.min(Duration::from_secs(1));
    let time_at = |size: usize| -> Result<Option<Duration>> {
        let input = plan.inputs.make(size, find.shape, plan.seed, 1)?.pop();
        let ran = trial.run(&pasted.path, &input.unwrap_or_default(), limits)?;
        Ok(ran.is_success().then_some(ran.time))
    };
    // The longest run that ends soon is the least blurred by the time to start a program.
    let (mut longest, mut size) = (None, 10);
    while size < find.size && longest.is_none_or(|(_, time)| time < limits.time / 4) {
        let Some(time) = time_at(size)? else { break };
        longest = Some((size, time));
        size = size.saturating_add(size / 2).next_multiple_of(10);
    }
    let Some((size, time)) = longest.filter(|&(_, time)| time > NOTICEABLE) else {
        return Ok(None);
    };
    Ok(time_at(size / 10)?.map(|before| {
        format!(
            "10 × the input took {:.0} × as long: {} at size {}, and {} at size {size}.",
            time.div_duration_f64(before),
            duration(before),
            size / 10,
            duration(time)
        )
    }))
}
