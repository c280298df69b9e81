//! The result of `check` or `run`, for people: what happened, the evidence, and what to do.

use super::layout::{heading, paragraph, printable};
use super::words::{self, Verdict};
use super::{checklist, facts, route};
use crate::judge::{Checked, RunReport, Setting, Standing};
use crate::process::Limits;
use crate::source::Remark;
use crate::text::{count, excerpt};
use console::style;
use warp_lab::Case;
use warp_lab::check::{Certainty, Counterexample, Failure, Finding, Outcome, Pattern};

/// An input with more boards than this is not shown whole.
const MOST_BOARDS: usize = 10;

/// The verdict and its board.
pub fn first_lines(example: &Counterexample, limits: Limits) -> String {
    verdict(example) + &counterexample(example, None, limits)
}

fn verdict(example: &Counterexample) -> String {
    let title = style(Verdict::of_failure(&example.outcome).title).red();
    format!("{} for {}.\n", title.bold(), example.case.problem())
}

/// `shown` is what `first_lines` has printed, if anything. `commands` are what to run next.
pub fn checked(checked: &Checked, shown: Option<&Counterexample>, commands: &[String]) -> String {
    let (setting, seed) = (&checked.setting, checked.seed);
    let problem = setting.problem;
    let notes = || notes(&words::notes(checked));
    let Some(failure) = &checked.failure else {
        let tried = format!(
            "{} for {problem} (seed {seed})",
            count(checked.boards, "board")
        );
        let title = style(Verdict::of_check(checked).title).bold();
        let mut text = match checked.standing() {
            Standing::NotReady => format!(
                "{}: the answers are right, but the judge would refuse this file.\n\
                 We tried {tried}.\n",
                title.yellow()
            ),
            _ => format!("{} {tried}. No counterexample found.\n", title.green()),
        };
        let (time, limit) = (
            checked.slowest.as_secs_f64(),
            setting.limits.time.as_secs_f64(),
        );
        text += &format!("The slowest board took {time:.3} s. The limit is {limit} s.\n");
        return text + &notes() + &remarks(setting);
    };

    let example = &failure.example;
    let mut text = shown.map_or(verdict(example), |_| String::new());
    let runs_together = failure.clues.pattern == Some(Pattern::RunTogether);
    if runs_together {
        text += &paragraph("", &facts::of_all_boards(failure).concat());
    }
    text += &checklist::draw(failure);
    if shown != Some(example) {
        text += shown.map_or("", |_| "\nIt also fails on this simpler board.\n");
        text += &counterexample(example, facts::missed_warp(failure), setting.limits);
    }
    text.extend(failure.diagnosis.findings.iter().enumerate().map(finding));
    if !runs_together {
        text += &clues(failure);
    }
    text += &notes();
    text += &remarks(setting);
    if !commands.is_empty() {
        text += &heading(
            match words::mistake_names(failure).contains(&"debug-prints") {
                true => "Next: run this board again, or look at the board",
                false => "Next: add a print and run this board again, or look at the board",
            },
        );
    }
    text.extend(commands.iter().map(|it| printable(&format!("  {it}\n"))));
    text
}

pub fn ran(ran: &RunReport) -> String {
    let RunReport {
        setting,
        input,
        run,
    } = ran;
    let mut text = String::new();
    for (title, printed) in [("Stdout", &run.stdout), ("Stderr", &run.stderr)] {
        if !printed.is_empty() {
            text += &heading(title);
            text += &printable(printed);
            text += if printed.ends_with('\n') { "" } else { "\n" };
        }
    }
    let title = match run.outcome.is_right(input) {
        true => style("Right answer").green(),
        false => style(Verdict::of_run(ran).title).red(),
    };
    let (problem, time) = (setting.problem, run.time.as_secs_f64());
    text += &format!("\n{} for {problem}, after {time:.3} s.\n", title.bold());
    let mut outcome = run.outcome.clone();
    // The crash's words stand above already, unless they come from a sanitizer's run.
    if let Outcome::Crashed(crash) = &mut outcome
        && crash.message.lines().all(|line| run.stderr.contains(line))
    {
        crash.message.clear();
    }
    text += &expected_and_got(input, &outcome, setting.limits);
    text += &list("Warning", &words::broken_rules(input));
    text += &notes(&words::setting_notes(setting));
    text += &remarks(setting);
    text.trim_start_matches('\n').into()
}

/// `fact` stands after the answers.
fn counterexample(example: &Counterexample, fact: Option<String>, limits: Limits) -> String {
    let (input, case) = (example.input(), &example.case);
    let mut text = match input.len() {
        1 => heading("Input") + &case.to_string(),
        boards @ ..=MOST_BOARDS => {
            heading(&format!("Input: {boards} boards for one process"))
                + &case.problem().input(&input)
        }
        boards => {
            heading(&format!(
                "Input: the last of {boards} boards for one process"
            )) + &case.to_string()
        }
    };
    text += "\n";
    text += &expected_and_got(&input, &example.outcome, limits);
    if let Some(fact) = fact {
        text = format!("{} {fact}\n", text.trim_end());
    }
    if example.earlier.is_empty() {
        // A row of sixes needs no list.
        let route = case.board().route().unwrap_or_default();
        let takes_warp = route.iter().any(|step| step.landed != step.square);
        text += route::describe(case.board(), if takes_warp { 6 } else { 2 }).trim_start();
    }
    text
}

fn expected_and_got(input: &[Case], outcome: &Outcome, limits: Limits) -> String {
    let answers: Vec<String> = input.iter().map(|case| case.answer().to_string()).collect();
    let one_line = |text: &str| excerpt(text, MOST_BOARDS / 2).replace('\n', " then ");
    let block = |text: &str| textwrap::indent(text, "  ");
    let got = match outcome {
        Outcome::Answered(text) if text.trim().is_empty() => "got nothing.".into(),
        Outcome::Answered(text) if text.lines().all(|it| it.parse::<i64>().is_ok()) => {
            format!("got {}.", one_line(text))
        }
        Outcome::Answered(text) => format!("got:\n{}", block(&excerpt(text, 4))),
        Outcome::Crashed(crash) => {
            format!(
                "but the program stopped with {}.\n{}",
                crash.status,
                block(&excerpt(&crash.message, 6))
            )
        }
        Outcome::TimeLimit => format!("got no answer in {} s.", limits.time.as_secs_f64()),
        Outcome::MemoryLimit => format!("but the program used over {} MB.", limits.memory_mb),
        Outcome::OutputLimit => format!("but the program printed over {} MB.", limits.output_mb),
    };
    printable(&format!(
        "Expected {}, {}\n",
        one_line(&answers.join("\n")),
        got.trim_end()
    ))
}

/// Only the first finding gets a fix, because a reader can act on only one at a time.
fn finding((index, finding): (usize, &Finding)) -> String {
    let title = match finding.certainty {
        Certainty::Shown => "Mistake",
        Certainty::Likely => "Likely mistake",
        Certainty::Elsewhere => "On other boards",
    };
    let mistake = finding.mistake;
    let others: String = (finding.look_alikes.iter())
        .map(|other| format!("\nOr {}: {}", other.name, other.summary()))
        .collect();
    let words = match index {
        0 => format!("{}{others}\nFix: {}", mistake.what, mistake.fix),
        _ => format!("{}{others}", mistake.summary()),
    };
    heading(&format!("{title}: {}", mistake.name)) + &paragraph("  ", &words)
}

/// Facts about wrong answers would only distract from a name that explains them all.
fn clues(failure: &Failure) -> String {
    let mut facts = facts::of_all_boards(failure);
    facts.extend(failure.clues.near_miss.as_ref().map(facts::near_miss));
    if facts.is_empty()
        || (failure.has_finding(Certainty::Shown) && !failure.diagnosis.more_is_wrong)
    {
        return String::new();
    }
    heading("What we measured") + &paragraph("  ", &facts.join("\n"))
}

fn notes(notes: &[String]) -> String {
    match notes {
        [] => String::new(),
        _ => format!("\n{}", paragraph("", &printable(&notes.join(" ")))),
    }
}

fn remarks(setting: &Setting) -> String {
    list("The compiler warns", &setting.compiler_warnings)
        + &list("Before you submit", &setting.warnings)
}

pub(super) fn remark(remark: &Remark) -> String {
    let place = remark.line.map(|line| format!("Line {line}: "));
    printable(&(place.unwrap_or_default() + &remark.text))
}

fn list(title: &str, remarks: &[Remark]) -> String {
    let item = |it: &Remark| paragraph("  ", &remark(it));
    match remarks {
        [] => String::new(),
        _ => heading(title) + &remarks.iter().map(item).collect::<String>(),
    }
}
