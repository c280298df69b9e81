//! The figures in the READMEs.

use crate::words::{percent, time};
use crate::workloads::{GROWTH_SHAPES, GROWTH_SIDES};
use crate::{Figure, Kind, OURS, Race, TEXTBOOK, chart, contenders};
use std::error::Error;
use std::process::Command;
use warp_testkit::{read, with_section, workspace};

/// The workloads on the front page and in the chart.
const HEADLINES: [Kind; 2] = [Kind::Boj, Kind::LeetCode(10)];

/// Rewrites the tables and the chart. It needs a race for every workload.
pub fn write(races: &[Race]) -> Result<(), Box<dyn Error>> {
    let those = |wanted: fn(Kind) -> bool| -> Vec<&Race> {
        races.iter().filter(|race| wanted(race.kind)).collect()
    };
    let headlines = those(|kind| HEADLINES.contains(&kind));
    let judges = those(|kind| matches!(kind, Kind::Boj | Kind::LeetCode(_)));
    let counterexamples = those(|kind| matches!(kind, Kind::Counterexample(_)));
    let large = those(|kind| matches!(kind, Kind::Growth(_, 100)));

    write_section("README.md", "headline", &headline(&headlines))?;
    for (section, text) in [
        ("machine", machine()?),
        ("judges", comparison(&judges)),
        ("counterexamples", comparison(&counterexamples)),
        ("growth", growth(races)),
        ("large", comparison(&large)),
    ] {
        write_section("benches/README.md", section, &text)?;
    }
    std::fs::write(workspace("benches/chart.svg"), chart::draw(&headlines))?;
    Ok(())
}

fn write_section(page: &str, section: &str, text: &str) -> std::io::Result<()> {
    std::fs::write(workspace(page), with_section(&read(page), section, text))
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
    let cell = |figure: &Figure| match figure.name {
        OURS => time(figure.nanos),
        _ => format!("{:.1}× as long{}", figure.ratio, wrong(figure)),
    };
    let mut text = head("One board", names.map(String::from).into());
    for race in races {
        let figures = names.iter().filter_map(|name| race.figure(name));
        text += &row(&race.kind.title(), figures.map(cell));
    }
    text
}

/// A row for each solver, and a column for each workload.
fn comparison(races: &[&Race]) -> String {
    let cell = |figure: &Figure| {
        let time = time(figure.nanos);
        format!("{time} ({:.1}×){}", figure.ratio, wrong(figure))
    };
    let mut text = head("", races.iter().map(|race| race.kind.title()).collect());
    for solver in contenders() {
        let figures: Vec<_> = races.iter().map(|race| race.figure(solver.name)).collect();
        if figures.iter().any(Option::is_some) {
            let cells = figures.iter().map(|it| it.map(cell).unwrap_or_default());
            text += &row(solver.name, cells);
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
