//! The figures in the READMEs.

use crate::workloads::{GROWTH_SHAPES, GROWTH_SIDES};
use crate::{Figure, Kind, OURS, Race, TEXTBOOK, chart, contenders};
use std::error::Error;
use std::process::Command;
use warp_testkit::table::{percent, time};

const PAGE: &str = "benches/README.md";
/// The workloads on the front page and in the chart.
const HEADLINES: [Kind; 2] = [Kind::Boj, Kind::LeetCode(10)];

/// A page, the name of one of its sections, and that section's text.
type Section = (&'static str, &'static str, String);

/// The generated parts of the pages. It needs a race for every workload.
pub fn sections(races: &[Race]) -> Result<[Section; 6], Box<dyn Error>> {
    let of = |wanted| comparison(&those(races, wanted));
    let judges = of(|kind| matches!(kind, Kind::Boj | Kind::LeetCode(_)));
    let counterexamples = of(|kind| matches!(kind, Kind::Counterexample(_)));
    let large = of(|kind| matches!(kind, Kind::Growth(_, 100)));
    Ok([
        ("README.md", "headline", headline(&headlines(races))),
        (PAGE, "machine", machine()?),
        (PAGE, "judges", judges),
        (PAGE, "counterexamples", counterexamples),
        (PAGE, "growth", growth(races)),
        (PAGE, "large", large),
    ])
}

/// The text of `chart.svg`.
pub fn chart(races: &[Race]) -> String {
    chart::draw(&headlines(races))
}

fn headlines(races: &[Race]) -> Vec<&Race> {
    those(races, |kind| HEADLINES.contains(&kind))
}

fn those(races: &[Race], wanted: fn(Kind) -> bool) -> Vec<&Race> {
    races.iter().filter(|race| wanted(race.kind)).collect()
}

fn machine() -> Result<String, Box<dyn Error>> {
    let cpuinfo = std::fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let model = cpuinfo
        .lines()
        .find_map(|line| line.strip_prefix("model name")?.split_once(": "));
    let rustc = String::from_utf8(Command::new("rustc").arg("-V").output()?.stdout)?;
    Ok(format!(
        "Measured on {} cores of {} ({} {}), with {} and default flags.\n",
        std::thread::available_parallelism()?,
        model.map_or("an unnamed processor", |(_, model)| model),
        std::env::consts::ARCH,
        std::env::consts::OS,
        rustc.split(" (").next().unwrap_or_default(),
    ))
}

fn row(first: &str, rest: impl IntoIterator<Item = String>) -> String {
    let rest: String = rest.into_iter().map(|cell| format!(" {cell} |")).collect();
    format!("| {first} |{rest}\n")
}

fn head(first: &str, rest: Vec<String>) -> String {
    let rule = row("---", vec!["---".into(); rest.len()]);
    row(first, rest) + &rule
}

/// ", **7% wrong**", or nothing.
fn wrong(figure: &Figure) -> String {
    match figure.wrong {
        Some(share) if share > 0.0 => format!(", **{} wrong**", percent(share)),
        _ => String::new(),
    }
}

/// A row for each workload, and a column for a few solvers.
fn headline(races: &[&Race]) -> String {
    let names = [OURS, TEXTBOOK, "farthest-square BFS", "naive DP"];
    let mut text = head("One board", names.map(String::from).into());
    for race in races {
        let cell = |figure: &Figure| match figure.name {
            OURS => time(figure.nanos),
            _ => format!("{} as long{}", race.ratio(figure), wrong(figure)),
        };
        let figures = names.iter().filter_map(|name| race.figure(name));
        text += &row(&race.kind.title(), figures.map(cell));
    }
    text
}

/// A row for each solver, and a column for each workload.
fn comparison(races: &[&Race]) -> String {
    let mut text = head("", races.iter().map(|race| race.kind.title()).collect());
    for solver in contenders() {
        let cell = |race: &&Race| {
            let figure = race.figure(solver.name)?;
            let (time, ratio) = (time(figure.nanos), race.ratio(figure));
            Some(format!("{time} ({ratio}){}", wrong(figure)))
        };
        let cells: Vec<Option<String>> = races.iter().map(cell).collect();
        if cells.iter().any(Option::is_some) {
            text += &row(
                solver.name,
                cells.into_iter().map(Option::unwrap_or_default),
            );
        }
    }
    text
}

/// The time for one square, which stays level if growth is linear.
fn growth(races: &[Race]) -> String {
    let sides = GROWTH_SIDES.map(|side| format!("n = {side}"));
    let mut text = head("Time for one square", sides.into());
    for shape in GROWTH_SHAPES {
        for name in [OURS, TEXTBOOK] {
            let cell = |race: &Race| match race.kind {
                Kind::Growth(its_shape, side) if its_shape == shape => {
                    let nanos = race.figure(name)?.nanos / (side * side) as f64;
                    Some(format!("{nanos:.1} ns"))
                }
                _ => None,
            };
            text += &row(&format!("{shape}, {name}"), races.iter().filter_map(cell));
        }
    }
    text
}
