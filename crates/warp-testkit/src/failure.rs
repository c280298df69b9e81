//! A failed run in words: short, however large the input and the output are.

use crate::Fixture;
use crate::compare::Comparison;
use crate::runner::{Ending, MEMORY_MB, OUTPUT_MB, Ran};
use pretty_assertions::StrComparison;
use std::io::IsTerminal;

const INPUT_LINES: usize = 8;
/// How many lines of a diff, and of each end of the prints.
const FEW_LINES: usize = 5;
const WIDTH: usize = 100;

/// What went wrong, in a few words.
pub fn verdict(ran: &Ran) -> String {
    match ran.ending {
        Ending::TooSlow(limit) => format!("time limit: no answer in {} s", limit.as_secs_f64()),
        Ending::TooMuchMemory => format!("memory limit: it used over {MEMORY_MB} MB"),
        Ending::TooMuchOutput => format!("output limit: it printed over {OUTPUT_MB} MB"),
        Ending::Exited(status) if status.success() => "wrong answer".into(),
        Ending::Exited(_) if has_unreadable_input(ran) => "the input cannot be read".into(),
        Ending::Exited(status) => format!("it crashed ({status})"),
    }
}

/// Whether the text did not hold the function's arguments.
pub fn has_unreadable_input(ran: &Ran) -> bool {
    let is_refusal = matches!(ran.ending, Ending::Exited(status) if status.code() == Some(2));
    is_refusal
        && ran
            .stderr
            .lines()
            .last()
            .is_some_and(|it| it.starts_with("error: "))
}

/// `title` says where the input is from.
pub fn describe(
    problem: &str,
    title: &str,
    fixture: &Fixture,
    ran: &Ran,
    comparison: &Comparison,
) -> String {
    let mut text = format!("{title}: {}\n", verdict(ran));
    text += &section("Input", &fixture.input, INPUT_LINES, 0);
    if ran.ending.is_success() {
        text += &difference(comparison, &fixture.output, ran.answer());
    }
    if ran.result.is_some() || !ran.ending.is_success() {
        text += &section("Stdout", &ran.stdout, FEW_LINES, FEW_LINES);
    }
    text += &section("Stderr", &ran.stderr, FEW_LINES, FEW_LINES);

    if ran.ending.is_success()
        && let Some(line) = comparison.line_that_would_accept(&fixture.output, ran.answer())
    {
        let what = if line.contains("order") {
            "any order"
        } else {
            "a small error"
        };
        text += &format!(
            "\nIf the problem allows {what}, this answer is right. Then add this line before \
             `.test()`\nin crates/{problem}/tests/judge.rs:\n    {line}\n"
        );
    }
    if ran.stderr.contains(" with overflow") && !ran.stderr.contains("divide with overflow") {
        text += "\nThe test's build stops at an overflow. The judge's build wraps the number round \
            and goes on.\nIf you mean that, write `wrapping_add` or the like. If not, use a wider or \
            a signed type.\n";
    }
    text
}

fn difference(comparison: &Comparison, expected: &str, got: &str) -> String {
    let (lines, index) = comparison.lines(expected, got);
    let [expected_line, got_line] = lines.each_ref().map(|it| it.get(index).map_or("", |it| it));
    let pairs = expected_line.chars().zip(got_line.chars());
    let column = pairs.take_while(|(a, b)| a == b).count();
    // In a long line, only the part around the difference is shown.
    let skipped = if column < WIDTH * 3 / 4 {
        0
    } else {
        column - WIDTH / 2
    };
    let [expected, got] = lines.each_ref().map(|lines| {
        let near = lines.iter().skip(index.saturating_sub(1)).take(FEW_LINES);
        near.map(|line| shown(line, skipped))
            .collect::<Vec<_>>()
            .join("\n")
    });

    let mut place = format!("Line {} is the first that differs", index + 1);
    if skipped > 0 {
        place += &format!(", from character {}", column + 1);
    }
    if comparison.any_order > 0 {
        place += ", after sorting";
    }
    if comparison.own_rule.is_some() {
        place = format!("Your `.accepts` rule refuses the answer. {place}");
    }
    let diff = StrComparison::new(&expected, &got).to_string();
    let diff = match std::io::stderr().is_terminal() && console::colors_enabled_stderr() {
        true => diff,
        false => console::strip_ansi_codes(&diff).into(),
    };
    let (_heading, diff) = diff.split_once('\n').unwrap_or_default();
    let diff: String = diff.lines().map(|line| format!("  {line}\n")).collect();
    format!("\n{place} (< expected, > yours)\n{diff}")
}

/// The first and the last lines of a text, under a title. Empty if the text is.
fn section(title: &str, text: &str, first: usize, last: usize) -> String {
    let lines = text.trim_matches('\n').lines();
    let hidden = first..lines.clone().count().saturating_sub(last);
    let show = |(index, line): (usize, &str)| match hidden.contains(&index) {
        false => Some(format!("  {}\n", shown(line, 0))),
        true => (index == first).then(|| format!("  … ({} more)\n", hidden.len())),
    };
    let body: String = lines.enumerate().filter_map(show).collect();
    if body.is_empty() {
        body
    } else {
        format!("\n{title}\n{body}")
    }
}

/// A part of a line that fits a terminal, and cannot drive it.
fn shown(line: &str, skipped: usize) -> String {
    let spelt = |c: char| match c.is_control() && c != '\t' {
        true => c.escape_default().to_string(),
        false => c.to_string(),
    };
    // The place of a panic stands at the end of its line, and must not be cut off.
    let width = if line.contains(" panicked at ") {
        4 * WIDTH
    } else {
        WIDTH
    };
    let mut rest = line.chars().skip(skipped);
    let part: String = rest.by_ref().take(width).map(spelt).collect();
    let mark = |is_cut: bool| if is_cut { "…" } else { "" };
    format!("{}{part}{}", mark(skipped > 0), mark(rest.next().is_some()))
}
