//! `cargo judge`: finding an input on which the solution and `brute` disagree, and saving it.

mod search;

use crate::files::workspace;
use crate::fixtures::find_fixtures;
use crate::new_problem::positive;
use crate::rivals::{self, BRUTE, Rivals};
use crate::{Fixture, Problem};
use anyhow::{Result, ensure};
use search::{Failure, PATIENCE, Searcher};
use std::path::Path;
use std::time::Duration;

#[derive(clap::Args)]
pub struct Search {
    /// Another seed gives other inputs
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How long to search
    #[arg(long, default_value_t = 3.0, value_parser = positive)]
    seconds: f64,
}

/// Gives the exit code.
pub fn judge(problem: &Problem, flags: &Search) -> Result<u8> {
    let name = problem.name;
    ensure!(
        rivals::names(name).iter().any(|it| it == BRUTE),
        "{name} has no rival named {BRUTE}. We need it for the right answers. To make one, run: \
         cargo rival {name} {BRUTE}"
    );
    let rivals = Rivals::build(name, &[BRUTE.into()])?;
    let brute = &rivals.programs[0].1;
    let mut fixtures = find_fixtures(name)?;
    fixtures.sort_by_key(|fixture| fixture.input.len());
    require_right_brute(problem, brute, &fixtures)?;

    let mut searcher = Searcher::new(
        problem,
        &rivals,
        brute,
        Duration::from_secs_f64(flags.seconds),
    );
    searcher.run(flags.seed)?;
    let (agreed, size) = (searcher.agreed, searcher.agreed_up_to);
    if report_failure(problem, &fixtures, searcher.shortest)? {
        return Ok(1);
    }
    ensure!(
        agreed > 0,
        "the fault is in {BRUTE}: it did not finish the smallest inputs within a second"
    );
    println!(
        "Passed: {name} agrees with {BRUTE} on {agreed} inputs, up to size {size} (seed {}).",
        flags.seed
    );
    Ok(0)
}

fn require_right_brute(problem: &Problem, brute: &Path, fixtures: &[Fixture]) -> Result<()> {
    for fixture in fixtures {
        let attempt = problem.attempt(brute, fixture, PATIENCE)?;
        ensure!(
            attempt.is_right || attempt.ran.ending.is_out_of_reach(),
            "the fault is in crates/{}/rivals/{BRUTE}.rs, which fails a fixture. Nothing was saved.\n\n{}",
            problem.name,
            problem.failure(fixture, &attempt.ran)
        );
    }
    Ok(())
}

/// Shows what was found, or else a fixture that fails, and says whether there was one.
fn report_failure(problem: &Problem, fixtures: &[Fixture], found: Option<Failure>) -> Result<bool> {
    // An earlier find that still fails is as good as a new one.
    let is_as_good = |fixture: &&Fixture| match &found {
        Some((new, _)) => {
            new.input.trim() == fixture.input.trim()
                || (fixture.name.starts_with("found-") && fixture.input.len() <= new.input.len())
        }
        None => true,
    };
    for fixture in fixtures.iter().filter(is_as_good) {
        let attempt = problem.attempt(problem.binary, fixture, problem.time_limit)?;
        if !attempt.is_right {
            println!(
                "{}\nThis is a fixture already, so nothing was saved.",
                problem.failure(fixture, &attempt.ran)
            );
            return Ok(true);
        }
    }
    let Some((mut fixture, ran)) = found else {
        return Ok(false);
    };
    if let Some(same) = fixtures
        .iter()
        .find(|it| it.input.trim() == fixture.input.trim())
    {
        println!(
            "{}\nIt does not fail this fixture on every run.",
            problem.failure(same, &ran)
        );
        return Ok(true);
    }
    for number in 1.. {
        fixture.name = format!("found-{number}");
        if ["in", "out"].iter().all(|end| {
            workspace(&fixture.path(problem.name, end))
                .symlink_metadata()
                .is_err()
        }) {
            break;
        }
    }
    fixture.save(problem.name)?;
    println!(
        "{}\nSaved with the answer of {BRUTE}. To run it again: cargo test -p {} {}",
        problem.failure(&fixture, &ran),
        problem.name,
        fixture.name
    );
    Ok(true)
}
