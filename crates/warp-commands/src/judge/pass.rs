//! Saying how much a pass is worth.

use super::largest::{NOTICEABLE, Worst};
use super::plan::Plan;
use super::search::Tally;
use anyhow::{Result, ensure};
use warp_problem::BRUTE;
use warp_testkit::table;

/// It fails if too little was tried to call that a pass.
pub fn report(plan: &Plan, small: &Tally, worst: &Worst) -> Result<()> {
    let (problem, inputs, has_brute) = (
        plan.examiner.trial.problem,
        plan.inputs,
        plan.examiner.has_brute(),
    );
    let (name, file, seed) = (&problem.name, &inputs.file, plan.seed);
    ensure!(
        small.tried > 1 || inputs.limits().is_some(),
        "the fault is in {file}: it gives the same input every time"
    );
    ensure!(
        small.compared > 0 || !has_brute,
        "the fault is in {}, or else in {file}: {BRUTE} answered none of the inputs in time",
        problem.path("rivals/brute.rs")
    );

    if has_brute {
        let count = small.compared + worst.compared;
        let size = if worst.are_all_compared {
            plan.largest_size
        } else {
            small.compared_up_to.max(1)
        };
        println!(
            "Passed: {name} agrees with {BRUTE} on {count} inputs, up to size {size} (seed {seed})."
        );
    } else {
        let count = small.tried;
        println!("Passed: {name} ran on {count} small inputs and on the largest (seed {seed}).");
    }
    println!("{}", cost(plan, worst));
    if inputs.is_capped() {
        println!("The limits allow larger inputs than we make.");
    }
    if let Some(lines) = inputs.doubts() {
        print!("The judge's inputs may differ from ours. See {file}:\n{lines}");
    }
    if plan.examiner.trial.lacks_own_rule() && !has_brute {
        println!(
            "Its answers were not checked, not even on the fixtures. Several are right: say which, with `.accepts(…)` in {}.",
            problem.path("tests/judge.rs")
        );
    } else if !has_brute {
        println!(
            "Its answers were not checked. For that, write a slow but sure solution: cargo rival {name} {BRUTE}"
        );
    }
    Ok(())
}

/// The worst time and memory, beside the limits.
fn cost(plan: &Plan, worst: &Worst) -> String {
    let (size, limits) = (plan.largest_size, plan.examiner.trial.limits);
    let Some(shape) = worst.slowest_shape else {
        return format!(
            "But {} cannot make an input of size {size}.",
            plan.inputs.file
        );
    };
    let mut text = format!(
        "At size {size} it took at most {} of {} s, and {} MB of {} MB.",
        table::duration(worst.time),
        limits.time.as_secs_f64(),
        worst.memory_mb,
        limits.memory_mb,
    );
    if worst.time > NOTICEABLE && plan.inputs.limits().is_some() {
        text += &format!(" Slowest: {shape}.");
    }
    text
}
