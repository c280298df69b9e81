//! The results of several files: what was skipped, a row each, and the totals.

use super::layout::{file_name, heading, paragraph, printable};
use super::words::{Verdict, mistake_names};
use super::{Row, facts, report};
use crate::judge::Standing;
use crate::text::count;
use console::{Alignment, measure_text_width, pad_str, style};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use warp_lab::check::Failure;

/// A reason with more files than this gets only their number.
const MOST_LISTED: usize = 10;
/// A longer name makes only its own row wider.
const WIDEST_NAME: usize = 40;

pub const NAMES_NO_GAME: &str = "not seen to be a solution to this game; name it, or add --all";

pub struct Skipped {
    pub path: PathBuf,
    pub reason: &'static str,
}

/// Each row is printed before the next is known, so only the names decide the widths.
pub struct Table {
    name_width: usize,
}

impl Table {
    pub fn of<'a>(files: impl Iterator<Item = &'a Path>) -> Self {
        let widest = files.map(|file| measure_text_width(&file_name(file))).max();
        let name_width = widest.unwrap_or(0).clamp("File".len(), WIDEST_NAME);
        Self { name_width }
    }

    pub fn head(&self) -> String {
        let titles = self.line("File", "Problem", "Verdict", "Cause");
        format!("{}\n", style(titles.trim_end()).bold())
    }

    pub fn row(&self, (file, result): &Row) -> String {
        let file = file_name(file);
        let checked = match result {
            Ok(checked) => checked,
            Err(error) => {
                let verdict = style(Verdict::NOT_CHECKED.title).yellow().to_string();
                let reason = textwrap::indent(&printable(&super::reason(error)), "    ");
                return format!("{}{reason}\n", self.line(&file, "-", &verdict, ""));
            }
        };
        let title = style(Verdict::of_check(checked).title);
        let (verdict, cause) = match &checked.failure {
            Some(failure) => (title.red(), cause(failure)),
            None if checked.standing() == Standing::NotReady => (title.yellow(), String::new()),
            None => (title.green(), String::new()),
        };
        let problem = checked.setting.problem.to_string();
        let mut remarks = Vec::from_iter(checked.setting.warnings.iter().map(report::remark));
        if checked.setting.is_assumed {
            remarks.push("We assumed the problem. The file may be for another one.".into());
        }
        let remarks: String = remarks.iter().map(|it| paragraph("    ", it)).collect();
        self.line(&file, &problem, &verdict.to_string(), &cause) + &remarks
    }

    fn line(&self, file: &str, problem: &str, verdict: &str, cause: &str) -> String {
        let cells = [
            (file, self.name_width),
            (problem, 12),
            (verdict, 13),
            (cause, 0),
        ];
        let padded = cells.map(|(cell, width)| pad_str(cell, width, Alignment::Left, None));
        format!("{}\n", padded.join("  ").trim_end())
    }
}

/// The best that can be said of a failure in one line.
fn cause(failure: &Failure) -> String {
    let names = mistake_names(failure);
    if !names.is_empty() {
        return names.join(", ");
    } else if let Some(topic) = failure.start_with() {
        return format!("start with {}", topic.name);
    }
    let fact = facts::of_all_boards(failure).pop();
    fact.or(facts::missed_warp(failure)).unwrap_or_default()
}

/// The files by reason. Empty if there are none.
pub fn skipped(skipped: &[Skipped], lists_all: bool) -> String {
    let mut by_reason: BTreeMap<&str, Vec<&Path>> = BTreeMap::new();
    for file in skipped {
        by_reason.entry(file.reason).or_default().push(&file.path);
    }
    let mut text = String::new();
    for (reason, paths) in by_reason {
        text += &format!("Skipped {}: {reason}\n", paths.len());
        match lists_all || paths.len() <= MOST_LISTED {
            true => text.extend(paths.iter().map(|it| format!("    {}\n", file_name(it)))),
            false => text += "    (--list-skipped names them)\n",
        }
    }
    if text.is_empty() { text } else { text + "\n" }
}

/// A line about the source files that `--all` would add, after a line break. Empty if there are none.
pub fn not_run(skipped: &[Skipped]) -> String {
    let sources = skipped.iter().filter(|it| it.reason == NAMES_NO_GAME);
    match sources.count() {
        0 => String::new(),
        1 => "\n1 source file was not run. To check it, add --all".into(),
        files => format!("\n{files} source files were not run. To check them, add --all"),
    }
}

/// `reports` is a line on where the whole reports are.
pub fn totals(rows: &[Row], skipped: &[Skipped], reports: &str) -> String {
    let checked = || rows.iter().filter_map(|(_, result)| result.as_ref().ok());
    let failures = || checked().filter_map(|it| it.failure.as_ref());
    let total = |standing| {
        rows.iter()
            .filter(|it| Standing::of(&it.1) == standing)
            .count()
    };
    let mut text = format!(
        "\n{}: {} passed, {} not ready, {} wrong, {} not checked.",
        count(rows.len(), "solution"),
        total(Standing::Passed),
        total(Standing::NotReady),
        total(Standing::Wrong),
        total(Standing::NotChecked),
    );
    if !skipped.is_empty() {
        text += &format!(" Skipped {} more.", skipped.len());
    }
    text += &format!("{}\n{reports}\n", not_run(skipped));
    // A program that fails an early topic fails the later ones too, so only its first counts.
    let topics = failures().filter_map(Failure::start_with);
    let topics = topics.map(|topic| format!("{}: {}", topic.name, topic.title));
    let mistakes = failures().flat_map(|it| &it.diagnosis.findings);
    let mistakes = mistakes.map(|it| format!("{}: {}", it.mistake.name, it.mistake.summary()));
    text + &commonest("The first topic that is wrong", topics)
        + &commonest("Commonest mistakes", mistakes)
}

fn commonest(title: &str, names: impl Iterator<Item = String>) -> String {
    let mut counts = BTreeMap::new();
    for name in names {
        *counts.entry(name).or_insert(0) += 1;
    }
    let mut counts: Vec<(String, usize)> = counts.into_iter().collect();
    counts.sort_by_key(|&(_, files)| std::cmp::Reverse(files));
    let indent = " ".repeat(7);
    let line = |(name, files): &(String, _)| {
        format!("  {files:3}  {}", paragraph(&indent, name).trim_start())
    };
    let lines = counts.iter().map(line);
    match counts[..] {
        [] => String::new(),
        _ => heading(title) + &lines.collect::<String>(),
    }
}
