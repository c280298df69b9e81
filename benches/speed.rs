//! `cargo bench`: Criterion times each solver on each workload, and a table sums that up.

use criterion::{Criterion, SamplingMode};
use std::cell::LazyCell;
use std::error::Error;
use std::time::Duration;
use warp_benches::{Boards, Kind, Race, Workload, YOURS, pages, terminal, workloads};
use warp_testkit::{read, with_section, workspace};

/// Criterion's flags that take no value. A word after any other flag is not the filter.
const SWITCHES: &str = "--bench --discard-baseline --exact --list --nocapture --noplot --quick \
    --quiet --test --verbose -n -v";

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().collect();
    let has = |flag: &str| arguments.iter().any(|argument| argument == flag);
    if has("--write") {
        if arguments[1..]
            .iter()
            .any(|it| it != "--write" && it != "--bench")
        {
            return Err("--write measures everything, and takes no other argument".into());
        }
        return write();
    }

    // Short, because there are nearly a hundred entries. Criterion's flags can ask for more.
    let criterion = Criterion::default()
        .sample_size(10)
        .nresamples(2000)
        .warm_up_time(Duration::from_millis(50))
        .measurement_time(Duration::from_millis(400));
    let mut chosen = workloads();
    chosen.retain(|workload| is_wanted(workload, filter(&arguments)));
    let races = run(criterion.configure_from_args(), &chosen);
    // These two flags time nothing.
    if has("--list") || arguments.iter().any(|it| it.starts_with("--load-baseline")) {
        return Ok(());
    } else if races.is_empty() {
        return Err("nothing has that name; `cargo bench -- --list` shows the names".into());
    }
    // Without `--bench`, this is `cargo test`.
    if has("--bench") && !has("--test") {
        print!("{}", terminal::table(&races));
    }
    Ok(())
}

/// Criterion applies the filter, but does not tell what it is.
fn filter(arguments: &[String]) -> Option<&str> {
    let takes_value = |word: &str| {
        word.starts_with('-') && !word.contains('=') && !SWITCHES.split(' ').any(|it| it == word)
    };
    let mut pairs = arguments.windows(2);
    let pair = pairs.find(|pair| !takes_value(&pair[0]) && !pair[1].starts_with('-'))?;
    Some(&pair[1])
}

/// The large boards take minutes, so they run only when the filter names them.
fn is_wanted(workload: &Workload, filter: Option<&str>) -> bool {
    let names_it = |filter: &str| {
        let (group, _solver) = filter.split_once('/').unwrap_or((filter, ""));
        filter.contains("growth") || (!group.is_empty() && workload.name.contains(group))
    };
    !matches!(workload.kind, Kind::Growth(..)) || filter.is_some_and(names_it)
}

fn run(mut criterion: Criterion, workloads: &[Workload]) -> Vec<Race> {
    let race = |workload| race(&mut criterion, workload);
    let mut races: Vec<Race> = workloads.iter().map(race).collect();
    races.retain(|race| !race.figures.is_empty());
    criterion.final_summary();
    races
}

/// One group of Criterion's. A figure is the median of the samples that Criterion took.
fn race(criterion: &mut Criterion, workload: &Workload) -> Race {
    // Lazy, so that a filter also skips the making of the boards.
    let boards = LazyCell::new(|| Boards::new(workload));
    let mut group = criterion.benchmark_group(&workload.name);
    group.sampling_mode(SamplingMode::Flat);
    let mut figures = Vec::new();
    for solver in workload.contenders() {
        let mut samples = Vec::new();
        group.bench_function(solver.name, |bencher| {
            let boards = &*boards;
            bencher.iter_custom(|rounds| {
                let time = boards.time(&solver, rounds);
                samples.push(time.as_nanos() as f64 / rounds as f64);
                time
            });
        });
        if !samples.is_empty() {
            figures.push(boards.figure(&solver, samples));
        }
    }
    let kind = workload.kind;
    Race { kind, figures }
}

/// Measures everything, and rewrites the figures in the READMEs.
fn write() -> Result<(), Box<dyn Error>> {
    let race = |workload: &Workload| {
        eprintln!("Timing {}", workload.name);
        let boards = Boards::new(workload);
        let mut solvers = workload.contenders();
        // As we ship it, it only repeats our search.
        solvers.retain(|solver| solver.name != YOURS);
        let figures = boards.take_turns(&solvers, Duration::from_secs(5));
        let kind = workload.kind;
        Race { kind, figures }
    };
    let races: Vec<Race> = workloads().iter().map(race).collect();
    print!("{}", terminal::table(&races));
    for (page, section, text) in pages::sections(&races)? {
        std::fs::write(workspace(page), with_section(&read(page), section, &text))?;
    }
    std::fs::write(workspace("benches/chart.svg"), pages::chart(&races))?;
    Ok(())
}
