//! The result of `check` or `run`, for people: what happened, the evidence, and what to do.

use super::layout::{excerpt, heading, paragraph, printable};
use super::route;
use super::words::{self, Verdict};
use crate::judge::{Checked, Ran, Setting};
use crate::process::Limits;
use crate::source::Remark;
use crate::text::count;
use console::style;
use warp_lab::Case;
use warp_lab::check::{Certainty, Failure, Finding, Outcome};

/// An input with more boards than this is not shown whole.
const MOST_BOARDS: usize = 10;

/// `commands` are what to run next.
pub fn checked(checked: &Checked, commands: &[String]) -> String {
    let Checked {
        setting,
        report,
        seed,
        ..
    } = checked;
    let problem = setting.problem;
    let notes = || {
        words::notes(checked)
            .iter()
            .map(|note| format!("\n{}", paragraph("", note)))
            .collect::<String>()
    };
    let Some(failure) = &report.failure else {
        let (passed, boards) = (
            style(Verdict::PASS.title).green().bold(),
            count(report.boards, "board"),
        );
        let mut text =
            format!("{passed} {boards} for {problem} (seed {seed}). No counterexample found.\n");
        if let Some(slowest) = checked.slowest {
            let (time, limit) = (slowest.as_secs_f64(), setting.limits.time.as_secs_f64());
            text += &format!("The slowest board took {time:.3} s. The limit is {limit} s.\n");
        }
        return text + &notes() + &remarks(setting);
    };

    let title = style(Verdict::of_failure(&failure.outcome).title)
        .red()
        .bold();
    let simpler = if failure.is_simplified {
        ", made simpler"
    } else {
        ""
    };
    let (number, shape) = (report.boards, failure.shape);
    let mut text = format!("{title} for {problem} on board {number} ({shape}{simpler}).\n");
    text += &counterexample(failure, setting.limits);
    text.extend(failure.findings.iter().map(finding));
    text += &notes();
    text += &clues(failure);
    text += &remarks(setting);
    if !commands.is_empty() {
        text += &heading("Next: add a print and run this board again, or look at the board");
    }
    text.extend(commands.iter().map(|it| printable(&format!("  {it}\n"))));
    text
}

pub fn ran(ran: &Ran) -> String {
    let Ran {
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
    text.extend(
        words::setting_notes(setting)
            .iter()
            .map(|note| format!("\n{}", paragraph("", note))),
    );
    text += &remarks(setting);
    text.trim_start_matches('\n').into()
}

fn counterexample(failure: &Failure, limits: Limits) -> String {
    let (input, case) = (failure.input(), &failure.case);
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
    text += &expected_and_got(&input, &failure.outcome, limits);
    if failure.earlier.is_empty() {
        text += &route::describe(case.board(), 6);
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
        Outcome::OutputLimit => format!("but the program printed over {} MB.", Limits::OUTPUT_MB),
    };
    printable(&format!(
        "Expected {}, {}\n",
        one_line(&answers.join("\n")),
        got.trim_end()
    ))
}

fn finding(finding: &Finding) -> String {
    let causes = [&[finding.mistake], &finding.look_alikes[..]].concat();
    let names: Vec<&str> = causes.iter().map(|mistake| mistake.name).collect();
    let names = names.join(" or ");
    let mut text = heading(&match finding.certainty {
        Certainty::Shown => format!("Mistake: {names}"),
        Certainty::Likely => format!("Likely mistake: {names}"),
        Certainty::Elsewhere => format!("Mistake on other boards: {names}"),
    });
    if causes.len() > 1 {
        text += &paragraph(
            "  ",
            "These give the same results. See which one fits your code.",
        );
    }
    for mistake in &causes {
        let mut what = mistake.what.to_owned();
        if causes.len() > 1 {
            text += "\n";
            what = format!("{}: {what}", mistake.name);
        }
        text += &paragraph("  ", &what);
        text += &paragraph("  ", &format!("Fix: {}", mistake.mend));
    }
    text
}

/// The pattern would only distract from a name that explains everything.
fn clues(failure: &Failure) -> String {
    let mut text = String::new();
    if let Some(near) = &failure.near_miss {
        text += &heading("Near miss");
        text += &paragraph("  ", &words::near_miss(near));
    }
    if let Some(pattern) = &failure.pattern
        && (failure.findings.is_empty() || failure.more_is_wrong)
    {
        text += &heading("Pattern");
        text += &paragraph("  ", &pattern.to_string());
    }
    text
}

fn remarks(setting: &Setting) -> String {
    list("The compiler warns", &setting.compiler_warnings)
        + &list("Before you submit", &setting.warnings)
}

fn list(title: &str, remarks: &[Remark]) -> String {
    let item = |remark: &Remark| {
        let place = remark.line.map(|line| format!("Line {line}: "));
        paragraph(
            "  ",
            &printable(&(place.unwrap_or_default() + &remark.text)),
        )
    };
    match remarks {
        [] => String::new(),
        _ => heading(title) + &remarks.iter().map(item).collect::<String>(),
    }
}
