//! `cargo judge`: finding an input on which the solution crashes, is too slow, or differs from
//! `brute`.

mod checker;
mod examiner;
mod largest;
mod pass;
mod plan;
mod search;
mod shrink;
mod verdict;

use crate::positive;
use crate::which::Which;
use anyhow::{Result, bail, ensure};
use examiner::Examiner;
use plan::Plan;
use std::num::NonZeroUsize;
use std::process::ExitCode;
use std::time::Duration;
use verdict::Verdict;
use warp_problem::cargo::{Built, Workspace};
use warp_problem::inputs::{Inputs, legal_fixtures};
use warp_problem::programs::{Builder, CHECKS};
use warp_process::Cleanup;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    problem: Which,
    /// Another seed gives other inputs [default: 1]
    #[arg(long)]
    seed: Option<u64>,
    /// How long to try small inputs [default: 2, and 1 with no brute]
    #[arg(long, value_parser = positive)]
    seconds: Option<f64>,
    /// The largest size [default: that of limits.txt, or 1000 for inputs.rs]
    #[arg(long)]
    size: Option<NonZeroUsize>,
    /// For a problem with a checker: flags of `warp-judge check`
    #[arg(allow_hyphen_values = true)]
    checker_flags: Vec<String>,
}

pub fn run(arguments: Arguments) -> Result<ExitCode> {
    let problem = arguments.problem.find()?;
    if problem.settings.checker {
        ensure!(
            arguments.seconds.is_none() && arguments.size.is_none(),
            "{} has a checker, which takes `--boards` in place of `--seconds` and `--size`",
            problem.name
        );
        return checker::check(&problem.name, arguments.seed, &arguments.checker_flags);
    }
    if let Some(flag) = arguments.checker_flags.first() {
        bail!("unexpected argument {flag:?}. See `cargo judge --help`");
    }
    ensure!(
        !problem.settings.interactive,
        "an interactive problem cannot be tried here"
    );

    let _cleanup = Cleanup::start()?;
    let (workspace, built) = (Workspace::read()?, Built::test_of(&problem.name)?);
    let builder = Builder::new(&problem, &workspace, &built, &CHECKS)?;
    let mut fixtures = legal_fixtures(&problem)?;
    let inputs = Inputs::of(&problem, &fixtures, || builder.generator())?;
    inputs.require_legal_samples(&problem, &fixtures)?;
    let examiner = Examiner::new(&problem, &workspace, &built, &builder)?;
    // With no rule to say which answers are right, a fixture can only show a crash or a time-out.
    if examiner.trial.lacks_own_rule() {
        fixtures
            .iter_mut()
            .for_each(|fixture| fixture.answer = None);
    }
    examiner.require_right_brute(&fixtures)?;

    let usual_seconds = if examiner.has_brute() { 2.0 } else { 1.0 };
    let plan = Plan {
        examiner: &examiner,
        inputs: &inputs,
        seed: arguments.seed.unwrap_or(1),
        time: Duration::from_secs_f64(arguments.seconds.unwrap_or(usual_seconds)),
        largest_size: match (arguments.size, inputs.limits()) {
            (Some(size), None) => size.get(),
            (size, _) => inputs
                .largest_size()
                .min(size.map_or(usize::MAX, usize::from)),
        },
    };
    let verdict = Verdict::new(&plan, examiner.failures(&fixtures)?);
    let small = match search::try_small(&plan)? {
        Ok(small) => small,
        Err(find) => return verdict.on_find(*find),
    };
    match largest::try_largest(&plan)? {
        Ok(_) if verdict.has_failing_fixture() => Ok(verdict.on_failing_fixture()),
        Ok(worst) => pass::report(&plan, &small, &worst).map(|()| ExitCode::SUCCESS),
        Err(find) => verdict.on_find(*find),
    }
}
