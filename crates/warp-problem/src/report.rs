//! A failure in words: short, however large the input and the output are.

use crate::compare::{first_difference, normal};
use crate::{Attempt, Fixture, Settings, Trial, advice, panic};
use pretty_assertions::StrComparison;
use std::io::IsTerminal;

/// A text of up to this many lines and bytes is shown whole.
const SHORT: (usize, usize) = (20, 1000);
/// Of a longer one, this many lines in one place, and this much of each.
const FEW_LINES: usize = 5;
const WIDTH: usize = 100;

/// The report on a fixture that is stored.
pub fn failure(trial: &Trial, fixture: &Fixture, attempt: &Attempt) -> String {
    let path = fixture.path(&trial.problem.name, "in");
    failure_under(&path.escape_debug().to_string(), trial, fixture, attempt)
}

/// `title` says where the input is from.
pub fn failure_under(title: &str, trial: &Trial, fixture: &Fixture, attempt: &Attempt) -> String {
    let (problem, ran) = (trial.problem, &attempt.ran);
    let mut text = format!("{title}: {}\n", ran.fault());
    text += &section("Input", &fixture.input);
    let expected = fixture.answer.as_deref().filter(|_| ran.is_success());
    let advice = match expected {
        Some(expected) if trial.own_rule.is_some() => {
            text += &section("One right answer", expected);
            text += "\nYour `.accepts` rule refuses this answer\n";
            text += &excerpt(ran.answer());
            text += &section("The rule printed", &attempt.objection);
            let doubt = "The rule also refuses the first answer, so the fault may be in the rule.";
            trial.refuses_expected(fixture).then(|| doubt.into())
        }
        Some(expected) => {
            text += &difference(&problem.settings, expected, ran.answer());
            advice::on_answer(problem, fixture, expected, ran.answer())
        }
        None => advice::on_crash(problem, ran),
    };
    if ran.answer() != ran.stdout && ran.answer() != ran.stdout.trim_end() || !ran.is_success() {
        text += &section("Stdout", &ran.stdout);
    }
    text += &section("Stderr", &panic::stderr_of(ran, &fixture.input));
    text.extend(advice.map(|advice| format!("\n{advice}\n")));
    if problem.settings.checker {
        text += &format!("\nTo find out why, run: cargo judge {}\n", problem.name);
    }
    text
}

fn difference(settings: &Settings, expected: &str, got: &str) -> String {
    let answers = [expected, got].map(|answer| normal(settings, answer));
    let starts = first_difference(settings, &answers[0], &answers[1]).unwrap_or_default();
    let halves = [0, 1].map(|side| answers[side].split_at(starts[side]));
    let index = halves[0].0.lines().count();
    let [expected, got] = halves.map(|(_, rest)| rest.lines().next().unwrap_or(""));
    let pairs = expected.chars().zip(got.chars());
    let column = pairs.take_while(|(a, b)| a == b).count();

    let is_whole = |answer: &str| is_short(answer) && answer.lines().count() <= 2 * FEW_LINES;
    let [expected, got] = match answers.iter().all(|answer| is_whole(answer)) {
        true => answers
            .each_ref()
            .map(|answer| joined(answer.lines(), 0, usize::MAX)),
        false => halves.map(|(before, rest)| {
            let near = before.lines().next_back().into_iter().chain(rest.lines());
            // In a long line, only the part around the difference is shown.
            let skipped = if column < WIDTH * 3 / 4 {
                0
            } else {
                column - WIDTH / 2
            };
            joined(near.take(FEW_LINES), skipped, WIDTH)
        }),
    };

    let unit = if settings.compare_words {
        "Word"
    } else {
        "Line"
    };
    let mut place = format!("{unit} {} is the first that differs", index + 1);
    if column >= WIDTH * 3 / 4 {
        place += &format!(", from character {}", column + 1);
    }
    if settings.ignore_case {
        place += ", in small letters";
    }
    if settings.any_order > 0 {
        place += ", after sorting";
    }
    format!("\n{place} (< expected, > yours)\n{}", diff(&expected, &got))
}

fn joined<'a>(lines: impl Iterator<Item = &'a str>, skipped: usize, width: usize) -> String {
    let lines = lines.map(|line| shown(line.trim_end(), skipped, width));
    lines.collect::<Vec<_>>().join("\n")
}

fn diff(expected: &str, got: &str) -> String {
    let diff = StrComparison::new(expected, got).to_string();
    let diff = match std::io::stderr().is_terminal() && console::colors_enabled_stderr() {
        true => diff,
        false => console::strip_ansi_codes(&diff).into(),
    };
    // Its first line is a heading.
    diff.lines()
        .skip(1)
        .map(|line| format!("  {line}\n"))
        .collect()
}

fn is_short(text: &str) -> bool {
    text.len() <= SHORT.1 && text.lines().count() <= SHORT.0
}

/// Empty if the text is.
pub fn section(title: &str, text: &str) -> String {
    match excerpt(text) {
        lines if lines.is_empty() => lines,
        lines => format!("\n{title}\n{lines}"),
    }
}

/// A short text whole, and of a long one the first and the last lines, indented.
pub fn excerpt(text: &str) -> String {
    let text = text.trim_matches('\n');
    let (hidden, width) = match is_short(text) {
        true => (0..0, usize::MAX),
        false => (
            FEW_LINES..text.lines().count().saturating_sub(FEW_LINES),
            WIDTH,
        ),
    };
    let show = |(index, line): (usize, &str)| match hidden.contains(&index) {
        // The place of a panic stands at the end of its line, and must not be cut off.
        false if line.contains(" panicked at ") => {
            Some(format!("  {}\n", shown(line, 0, 4 * WIDTH)))
        }
        false => Some(format!("  {}\n", shown(line, 0, width))),
        true => (index == hidden.start).then(|| format!("  … ({} more)\n", hidden.len())),
    };
    text.lines().enumerate().filter_map(show).collect()
}

/// A part of a line, in characters that cannot drive a terminal.
pub fn shown(line: &str, skipped: usize, width: usize) -> String {
    let spelt = |c: char| match c.is_control() && c != '\t' {
        true => c.escape_default().to_string(),
        false => c.to_string(),
    };
    let mut rest = line.chars().skip(skipped);
    let part: String = rest.by_ref().take(width).map(spelt).collect();
    let mark = |is_cut: bool| if is_cut { "…" } else { "" };
    format!("{}{part}{}", mark(skipped > 0), mark(rest.next().is_some()))
}
