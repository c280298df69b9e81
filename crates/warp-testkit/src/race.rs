//! `cargo bench -p NAME`: Criterion times the solution and its rivals on generated inputs.

use crate::rivals::{self, BRUTE, Rivals};
use crate::runner::{Ran, input_file};
use crate::table::{self, Row};
use crate::{Problem, workspace};
use anyhow::{Result, ensure};
use criterion::{BenchmarkGroup, Criterion, SamplingMode, measurement::WallTime};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System, UpdateKind};

/// Each size, and how many inputs it has.
const SIZES: [(usize, usize); 4] = [(10, 50), (100, 30), (1000, 10), (10_000, 3)];
/// Who needs longer for a size's inputs is left out. Criterion goes through them a dozen times.
const TOO_SLOW: Duration = Duration::from_millis(400);
const SOLUTION: &str = "solution";
const START: &str = "only starting";

struct Contender {
    name: String,
    program: PathBuf,
    /// Who is too slow for one size is too slow for the larger ones.
    is_too_slow: bool,
}

pub fn race(problem: &Problem) -> Result<()> {
    if !is_asked_for(problem.name) {
        eprintln!(
            "To time {0} and its rivals, run: cargo bench -p {0}",
            problem.name
        );
        return Ok(());
    }
    let rivals = Rivals::build(problem.name, &rivals::names(problem.name))?;
    let own = (SOLUTION.to_owned(), problem.binary.to_owned());
    let contender = |(name, program)| Contender {
        name,
        program,
        is_too_slow: false,
    };
    let mut contenders: Vec<Contender> = [own]
        .into_iter()
        .chain(rivals.programs.clone())
        .map(contender)
        .collect();
    let mut criterion = Criterion::default()
        .sample_size(10)
        .nresamples(2000)
        .warm_up_time(Duration::from_millis(100))
        .measurement_time(Duration::from_millis(500))
        .configure_from_args();

    let mut text = String::new();
    for (size, count) in SIZES {
        let Some(inputs) = rivals.inputs(size, 1, count)? else {
            text +=
                &format!("\nThe inputs of size {size} take too long to make, or are too large.\n");
            break;
        };
        let mut group = criterion.benchmark_group(format!("{}-size-{size}", problem.name));
        group.sampling_mode(SamplingMode::Flat);
        let rows = rows(
            problem,
            &mut contenders,
            &rivals.generator,
            &inputs,
            &mut group,
        )?;
        if rows.iter().any(|row| row.nanos.is_ok()) || (!text.is_empty() && !rows.is_empty()) {
            let title = format!("{}, size {size}", problem.name);
            text += &table::block([&title, "one input", "time ÷ yours"], SOLUTION, &rows);
        }
    }
    criterion.final_summary();
    if !text.is_empty() && !std::env::args().any(|it| it == "--test") {
        println!(
            "{text}\nAn answer is wrong if it differs from that of {BRUTE}, on these inputs only."
        );
    }
    Ok(())
}

/// A plain `cargo bench` would otherwise take another minute for each problem. Cargo does not say
/// which crates were named, so we look at its command line.
fn is_asked_for(problem: &str) -> bool {
    let mut system = System::new();
    let details = ProcessRefreshKind::nothing()
        .with_cmd(UpdateKind::Always)
        .with_cwd(UpdateKind::Always);
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, details);
    let parent = || system.process(system.process(sysinfo::get_current_pid().ok()?)?.parent()?);
    let Some(cargo) = parent().filter(|it| it.cmd().iter().any(|word| word == "bench")) else {
        return true;
    };
    let mut own_flags = cargo
        .cmd()
        .iter()
        .map(|it| it.to_string_lossy())
        .take_while(|it| it != "--");
    own_flags.any(|it| it.contains(problem) || it == "--workspace")
        || cargo
            .cwd()
            .is_some_and(|it| it.starts_with(workspace("crates")))
}

/// Checks and times each contender on one size. `idle` is a program that ends at once.
fn rows<'a>(
    problem: &Problem,
    contenders: &'a mut [Contender],
    idle: &Path,
    inputs: &[String],
    group: &mut BenchmarkGroup<WallTime>,
) -> Result<Vec<Row<'a>>> {
    let runs = contenders.iter_mut().map(|it| it.try_out(problem, inputs));
    let runs: Vec<Option<Vec<Ran>>> = runs.collect::<Result<_>>()?;
    let all_end_well = |runs: &&Vec<Ran>| runs.iter().all(|it| it.ending.is_success());
    let brute = contenders.iter().position(|it| it.name == BRUTE);
    let expected = brute
        .and_then(|index| runs[index].as_ref())
        .filter(all_end_well);

    let mut rows = Vec::new();
    for (contender, runs) in contenders.iter().zip(&runs) {
        let nanos = match runs {
            None => Err("too slow"),
            Some(runs) if !all_end_well(&runs) => Err("it crashes"),
            Some(_) => match measure(group, &contender.name, |rounds| {
                time(problem, &contender.program, inputs, rounds)
            }) {
                Some(nanos) => Ok(nanos),
                None => continue,
            },
        };
        let wrong = runs
            .as_ref()
            .zip(expected)
            .map(|(runs, expected)| share_wrong(problem, inputs, runs, expected));
        rows.push(Row {
            name: &contender.name,
            nanos,
            wrong,
        });
    }
    if !problem.comparison.is_json {
        let nanos = measure(group, START, |rounds| time(problem, idle, inputs, rounds));
        rows.extend(nanos.map(|nanos| Row {
            name: START,
            nanos: Ok(nanos),
            wrong: None,
        }));
    }
    Ok(rows)
}

impl Contender {
    /// Its runs under the usual limits, so that the timing needs none. `None` if it is too slow.
    fn try_out(&mut self, problem: &Problem, inputs: &[String]) -> Result<Option<Vec<Ran>>> {
        let (mut runs, mut left) = (Vec::new(), TOO_SLOW);
        for input in inputs {
            if !self.is_too_slow {
                let ran = problem.run(&self.program, input, left)?;
                left = left.saturating_sub(ran.time);
                self.is_too_slow = ran.ending.is_out_of_reach() || left.is_zero();
                runs.push(ran);
            }
        }
        Ok((!self.is_too_slow).then_some(runs))
    }
}

fn share_wrong(problem: &Problem, inputs: &[String], runs: &[Ran], expected: &[Ran]) -> f64 {
    let is_right = |index: &usize| {
        let (ran, expected) = (&runs[*index], expected[*index].answer());
        ran.ending.is_success()
            && problem
                .comparison
                .accepts(&inputs[*index], expected, ran.answer())
    };
    1.0 - (0..inputs.len()).filter(is_right).count() as f64 / inputs.len() as f64
}

/// The median of Criterion's samples. `None` if its filter leaves this entry out.
fn measure(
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

/// Goes through the inputs `rounds` times, and gives the time for each input.
fn time(problem: &Problem, program: &Path, inputs: &[String], rounds: u64) -> Result<Duration> {
    let mut command = Command::new(program);
    command.stdout(Stdio::null()).stderr(Stdio::null());
    let mut total = Duration::ZERO;
    if problem.comparison.is_json {
        let answer = tempfile::NamedTempFile::new()?;
        command
            .env(warp_text::ROUNDS, rounds.to_string())
            .env(warp_text::ANSWER_FILE, answer.path());
        let status = command
            .stdin(input_file(inputs.join("\0").as_bytes())?)
            .status()?;
        ensure!(
            status.success(),
            "it fails when one process calls it many times"
        );
        total = Duration::from_nanos(std::fs::read_to_string(answer.path())?.parse()?);
    } else {
        for input in (0..rounds).flat_map(|_| inputs) {
            command.stdin(input_file(input.as_bytes())?);
            let started = Instant::now();
            command.status()?;
            total += started.elapsed();
        }
    }
    Ok(total / inputs.len() as u32)
}
