//! The time for one input, over some rounds of all the inputs.

use anyhow::{Result, ensure};
use criterion::{BenchmarkGroup, measurement::WallTime};
use std::io::{Seek, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use warp_problem::run::{generous, run_command};
use warp_testkit::table;

/// The median of Criterion's samples, in nanoseconds. `None` if its filter leaves this entry out.
pub fn median(
    group: &mut BenchmarkGroup<WallTime>,
    name: &str,
    time: impl Fn(u64) -> Result<Duration>,
) -> Option<f64> {
    let mut samples = Vec::new();
    group.bench_function(name, |bencher| {
        bencher.iter_custom(|rounds| {
            // Criterion has no way to take an error.
            let time = time(rounds).unwrap_or_else(|error| panic!("{name}: {error:#}"));
            samples.push(time.as_nanos() as f64 / rounds as f64);
            time.max(Duration::from_nanos(1))
        });
    });
    (!samples.is_empty()).then(|| table::median(samples))
}

/// The program times the calls itself, without the reading of their arguments.
pub fn of_function(program: &Path, inputs: &[String], rounds: u64) -> Result<Duration> {
    let mut command = Command::new(program);
    command.env(warp_text::ROUNDS, rounds.to_string());
    let mut limits = generous(Duration::from_secs(120));
    // A print that was left in is made again in each round.
    limits.output_mb = 4096;
    let ran = run_command(command, &inputs.join("\0"), limits)?;
    ensure!(
        ran.is_success(),
        "it fails when one process calls it many times"
    );
    Ok(ran.time / inputs.len() as u32)
}

/// It only waits for the process, since a watch on the limits would blur a short run.
pub fn of_program(program: &Path, inputs: &[String], rounds: u64) -> Result<Duration> {
    let mut total = Duration::ZERO;
    for input in (0..rounds).flat_map(|_| inputs) {
        let mut stdin = tempfile::tempfile()?;
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;
        let mut command = Command::new(program);
        command
            .stdin(stdin)
            .stdout(Stdio::null())
            .stderr(Stdio::null());
        let started = Instant::now();
        command.status()?;
        total += started.elapsed();
    }
    Ok(total / inputs.len() as u32)
}
