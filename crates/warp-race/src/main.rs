//! `cargo bench -p NAME`: Criterion times the solution and its rivals on generated inputs.
//!
//! It is a program of its own, so that the other commands do not wait for Criterion to build.
//! Cargo runs a benchmark in its crate's folder, which tells us the problem.

mod race;
mod timing;

use anyhow::Result;
use criterion::{Criterion, SamplingMode};
use race::{Race, SOLUTION};
use std::process::ExitCode;
use std::time::Duration;
use warp_limits::Shape;
use warp_problem::cargo::{Built, Workspace};
use warp_problem::inputs::Inputs;
use warp_problem::programs::Builder;
use warp_problem::{BRUTE, Problem, fixtures};
use warp_process::Cleanup;
use warp_testkit::{BENCH_PROFILE, table};

/// The owner's generator is asked for this size at most.
const GENERATORS_LARGEST: usize = 10_000;

fn main() -> ExitCode {
    match compare() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        }
    }
}

fn compare() -> Result<()> {
    let mut criterion = Criterion::default()
        .sample_size(10)
        .nresamples(2000)
        .warm_up_time(Duration::from_millis(100))
        .measurement_time(Duration::from_millis(500))
        .configure_from_args();
    let (problem, _cleanup) = (Problem::find(None)?, Cleanup::start()?);
    let (name, profile) = (&problem.name, std::env::var(BENCH_PROFILE)?);
    let built = Built::by(&[
        "build",
        "-p",
        name,
        "--bench",
        "rivals",
        "--profile",
        &profile,
    ])?;
    let workspace = Workspace::read()?;
    let builder = Builder::new(&problem, &workspace, &built, &[])?;
    let inputs = Inputs::of(&problem, &fixtures::read(&problem)?, || builder.generator())?;
    let mut race = Race::new(&problem, &workspace, &builder)?;

    let mut text = String::new();
    let largest = inputs
        .limits()
        .map_or(GENERATORS_LARGEST, |limits| limits.largest_size());
    for size in sizes(largest) {
        let cases = inputs.make(size, Shape::Random, 1, (10_000 / size).clamp(3, 50))?;
        if cases.is_empty() {
            text +=
                &format!("\nThe inputs of size {size} take too long to make, or are too large.\n");
            break;
        }
        let mut group = criterion.benchmark_group(format!("{name}-size-{size}"));
        group.sampling_mode(SamplingMode::Flat);
        let rows = race.rows(&cases, &mut group)?;
        if rows.iter().any(|row| row.nanos.is_ok()) || (!text.is_empty() && !rows.is_empty()) {
            let title = format!("{name}, size {size}");
            text += &table::block([&title, "one input", "time ÷ yours"], SOLUTION, &rows);
        }
    }
    criterion.final_summary();
    if text.is_empty() || std::env::args().any(|flag| flag == "--test") {
        return Ok(());
    }
    println!(
        "{text}\nAn answer is wrong if it differs from that of {BRUTE}, on these inputs only."
    );
    if let Some(lines) = inputs.doubts() {
        print!("They may not be legal. See {}:\n{}", inputs.file, lines);
    }
    Ok(())
}

/// Some powers of 10, and then the largest size.
fn sizes(largest: usize) -> Vec<usize> {
    let powers = (1..=largest.saturating_sub(1).max(1).ilog10()).map(|power| 10_usize.pow(power));
    // A plain number can have 18 digits, which would make too many tables.
    let step = powers.clone().count() / 6 + 1;
    powers.step_by(step).chain([largest]).collect()
}
