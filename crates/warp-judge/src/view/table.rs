//! The results of several files, a row each.

use super::Row;
use super::layout::{heading, printable};
use super::words::{Verdict, mistake_names};
use crate::text::count;
use console::{Alignment, measure_text_width, pad_str, style};
use std::collections::BTreeMap;

const COMMONEST: usize = 5;

/// `skipped` files were no solutions.
pub fn draw(rows: &[Row], skipped: usize) -> String {
    let titles = ["File", "Problem", "Verdict", "Mistakes"].map(|it| style(it).bold().to_string());
    let lines: Vec<[String; 4]> = [titles].into_iter().chain(rows.iter().map(cells)).collect();
    let width = |column: usize| lines.iter().map(|it| measure_text_width(&it[column])).max();
    let widths = [0, 1, 2, 3].map(|column| width(column).unwrap_or(0));

    let mut text = String::new();
    for line in &lines {
        let padded = (line.iter().zip(widths))
            .map(|(cell, width)| pad_str(cell, width, Alignment::Left, None));
        text += padded.collect::<Vec<_>>().join("  ").trim_end();
        text += "\n";
    }
    text += &reasons(rows);
    text += &totals(rows, skipped);
    text + &commonest_mistakes(rows)
}

fn cells((file, result): &Row) -> [String; 4] {
    let file = printable(&file.display().to_string())
        .replace('\n', "\\n")
        .replace('\t', "\\t");
    let Ok(checked) = result else {
        let verdict = style(Verdict::NOT_CHECKED.title).yellow().to_string();
        return [file, "-".into(), verdict, String::new()];
    };
    let title = Verdict::of_check(checked).title;
    let (verdict, mistakes) = match (&checked.report.failure, checked.setting.warnings.len()) {
        (Some(failure), _) => (style(title.into()).red(), mistake_names(failure).join(", ")),
        (None, 0) => (style(title.into()).green(), String::new()),
        (None, warnings) => (
            style(format!("{title}, {}", count(warnings, "warning"))).green(),
            String::new(),
        ),
    };
    [
        file,
        checked.setting.problem.to_string(),
        verdict.to_string(),
        mistakes,
    ]
}

fn reasons(rows: &[Row]) -> String {
    let errors = rows.iter().filter_map(|(_, result)| result.as_ref().err());
    let reason = |error| textwrap::indent(&printable(&(super::reason(error) + "\n")), "  ");
    match errors.map(reason).collect::<String>() {
        reasons if reasons.is_empty() => reasons,
        reasons => heading(Verdict::NOT_CHECKED.title) + &reasons,
    }
}

fn totals(rows: &[Row], skipped: usize) -> String {
    let checked = || rows.iter().filter_map(|(_, result)| result.as_ref().ok());
    let wrong = checked().filter(|it| it.report.failure.is_some()).count();
    let (passed, refused) = (checked().count() - wrong, rows.len() - checked().count());
    let solutions = count(rows.len(), "solution");
    let mut text = format!("\n{solutions}: {passed} passed, {wrong} wrong, {refused} not checked.");
    if skipped > 0 {
        text += &format!(" Skipped {}.", count(skipped, "other file"));
    }
    text + "\nFor a whole report, check one file: warp-judge check FILE\n"
}

fn commonest_mistakes(rows: &[Row]) -> String {
    let mut counts = BTreeMap::new();
    let failures = rows
        .iter()
        .filter_map(|(_, result)| result.as_ref().ok()?.report.failure.as_ref());
    for name in failures.flat_map(mistake_names) {
        *counts.entry(name).or_insert(0) += 1;
    }
    let mut counts: Vec<(&str, usize)> = counts.into_iter().collect();
    counts.sort_by_key(|&(_, files)| std::cmp::Reverse(files));
    let lines = counts
        .iter()
        .take(COMMONEST)
        .map(|(name, files)| format!("  {files:3}  {name}\n"));
    match counts[..] {
        [] => String::new(),
        _ => heading("Commonest mistakes") + &lines.collect::<String>(),
    }
}
