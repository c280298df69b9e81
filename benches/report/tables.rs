//! The figures as Markdown.

use crate::{Figure, Figures};
use warp_benches::{DENSITIES, GROWTH_SHAPES, GROWTH_SIDES, Kind, OURS, TEXTBOOK, contenders};

pub fn time(nanos: f64) -> String {
    let (value, unit) = match nanos {
        ..1e3 => return format!("{nanos:.0} ns"),
        ..1e6 => (nanos / 1e3, "µs"),
        _ => (nanos / 1e6, "ms"),
    };
    format!(
        "{value:.*} {unit}",
        if value < 10.0 {
            2
        } else {
            usize::from(value < 100.0)
        }
    )
}

pub fn wrong(figure: &Figure) -> Option<String> {
    let percent = figure.percent_wrong?;
    Some(format!(
        "{percent:.*}% wrong",
        if percent > 0.0 && percent < 1.0 { 2 } else { 0 }
    ))
}

fn table(head: Vec<String>, rows: impl Iterator<Item = Vec<String>>) -> String {
    let rule = vec!["---".to_owned(); head.len()];
    [head, rule]
        .into_iter()
        .chain(rows)
        .map(|row| format!("| {} |\n", row.join(" | ")))
        .collect()
}

fn row(first: &str, rest: impl IntoIterator<Item = String>) -> Vec<String> {
    [first.to_owned()].into_iter().chain(rest).collect()
}

/// A row for each contender and a column for each workload.
fn comparison(figures: &Figures, columns: &[(String, Kind)]) -> String {
    let cell = |name: &str, kind: Kind| {
        let Some(figure) = figures.of(kind).find(|figure| figure.name == name) else {
            return String::new();
        };
        let wrong = wrong(figure)
            .map(|wrong| format!("<br>**{wrong}**"))
            .unwrap_or_default();
        format!(
            "{} ({:.1}×){wrong}",
            time(figure.nanos),
            figures.ratio(kind, name)
        )
    };
    let rows = contenders()
        .into_iter()
        .map(|c| row(c.name, columns.iter().map(|(_, kind)| cell(c.name, *kind))));
    let rows = rows.filter(|row| row[1..].iter().any(|cell| !cell.is_empty()));
    table(
        row("", columns.iter().map(|(title, _)| title.clone())),
        rows,
    )
}

pub fn headline(figures: &Figures) -> String {
    let columns = [TEXTBOOK, "farthest-square BFS", "naive DP", "pathfinding"];
    let rows = [
        ("BOJ, uniform boards", Kind::Boj),
        ("LeetCode, 20 × 20, 10% warps", Kind::LeetCode(10)),
    ];
    let rows = rows.into_iter().map(|(title, kind)| {
        let others = columns.map(|name| {
            let wrong = wrong(figures.get(kind, name)).map(|wrong| format!(", **{wrong}**"));
            format!(
                "{:.1}× as long{}",
                figures.ratio(kind, name),
                wrong.unwrap_or_default()
            )
        });
        row(title, row(&time(figures.get(kind, OURS).nanos), others))
    });
    table(row("One board", row(OURS, columns.map(String::from))), rows)
}

pub fn judges(figures: &Figures) -> String {
    let grids = DENSITIES.map(|percent| {
        (
            format!("20 × 20, {percent}% warps"),
            Kind::LeetCode(percent),
        )
    });
    comparison(
        figures,
        &[&[("BOJ, uniform".to_owned(), Kind::Boj)], &grids[..]].concat(),
    )
}

pub fn counterexamples(figures: &Figures) -> String {
    let columns =
        warp_benches::COUNTEREXAMPLES.map(|name| (format!("`{name}`"), Kind::Counterexample(name)));
    comparison(figures, &columns)
}

pub fn growth(figures: &Figures) -> String {
    let rows = GROWTH_SHAPES.into_iter().flat_map(|shape| {
        [OURS, TEXTBOOK].map(|name| {
            let steps = GROWTH_SIDES.map(|side| figures.get(Kind::Growth(shape, side), name));
            let largest = |values: &mut dyn Iterator<Item = f64>| values.fold(0.0, f64::max);
            let step = largest(&mut steps.windows(2).map(|two| two[1].nanos / two[0].nanos));
            let bytes = largest(&mut steps.iter().map(|figure| figure.bytes_a_square));
            let times = steps.iter().map(|figure| time(figure.nanos));
            row(
                &format!("{shape}, {name}"),
                times.chain([format!("{step:.1}×"), format!("{bytes:.1}")]),
            )
        })
    });
    let head = [
        "Squares",
        "10²",
        "10³",
        "10⁴",
        "10⁵",
        "10⁶",
        "Worst step",
        "Bytes a square",
    ];
    let at_1e4 = GROWTH_SHAPES.map(|shape| (format!("{shape}, 10⁴"), Kind::Growth(shape, 100)));
    format!(
        "{}\n{}",
        table(head.map(String::from).into(), rows),
        comparison(figures, &at_1e4)
    )
}
