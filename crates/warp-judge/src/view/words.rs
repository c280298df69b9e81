//! The words that the text and the JSON share.

use crate::judge::{Checked, Ran, Setting};
use crate::source::Remark;
use warp_bfs::Warp;
use warp_lab::Case;
use warp_lab::check::{Certainty, Change, Failure, NearMiss, Outcome};

#[derive(Clone, Copy)]
pub struct Verdict {
    /// For programs. These never change.
    pub id: &'static str,
    pub title: &'static str,
}

impl Verdict {
    pub const PASS: Self = Self::new("pass", "Passed");
    pub const NOT_CHECKED: Self = Self::new("not-checked", "Not checked");

    const fn new(id: &'static str, title: &'static str) -> Self {
        Self { id, title }
    }

    pub fn of_failure(outcome: &Outcome) -> Self {
        match outcome {
            Outcome::Answered(_) => Self::new("wrong-answer", "Wrong answer"),
            Outcome::Crashed(_) => Self::new("runtime-error", "Runtime error"),
            Outcome::TimeLimit => Self::new("time-limit", "Time limit"),
            Outcome::MemoryLimit => Self::new("memory-limit", "Memory limit"),
            Outcome::OutputLimit => Self::new("output-limit", "Output limit"),
        }
    }

    pub fn of_check(checked: &Checked) -> Self {
        let failure = checked.report.failure.as_ref();
        failure.map_or(Self::PASS, |failure| Self::of_failure(&failure.outcome))
    }

    pub fn of_run(ran: &Ran) -> Self {
        match ran.run.outcome.is_right(&ran.input) {
            true => Self::PASS,
            false => Self::of_failure(&ran.run.outcome),
        }
    }
}

pub fn mistake_names(failure: &Failure) -> Vec<&'static str> {
    failure.findings.iter().map(|it| it.mistake.name).collect()
}

/// What the names rest on, and what else the reader must know.
pub fn notes(checked: &Checked) -> Vec<String> {
    let mut notes = checked
        .report
        .failure
        .as_ref()
        .map(evidence)
        .unwrap_or_default();
    if checked.report.stopped_early {
        notes.push(
            "The program is slow, so we stopped looking early. There may be a smaller \
            board, or more to say."
                .into(),
        );
    }
    notes.extend(setting_notes(&checked.setting));
    notes
}

pub fn setting_notes(setting: &Setting) -> Vec<String> {
    let doubt = format!(
        "We assumed that this is for {}, but nothing shows that. It may be for another judge or \
         another problem. To choose, add --problem boj, leetcode or hackerrank.",
        setting.problem
    );
    let doubt = setting.is_assumed.then_some(doubt);
    doubt.into_iter().chain(setting.notes.clone()).collect()
}

fn evidence(failure: &Failure) -> Vec<String> {
    let mut notes = Vec::new();
    if failure.matching_boards > 0 && !failure.findings.is_empty() {
        let these = if failure.findings.len() == 1 {
            "this mistake"
        } else {
            "these mistakes"
        };
        let boards = failure.matching_boards;
        notes.push(format!(
            "A program with {these} gives the same answer as yours on {boards} boards."
        ));
    }
    if failure
        .findings
        .iter()
        .any(|it| it.certainty == Certainty::Likely)
    {
        notes.push(
            "A program that hangs gives no answer to compare, so the cause is a guess \
            from which boards hang it."
                .into(),
        );
    }
    if failure.more_is_wrong {
        notes.push(
            "This does not explain every failure, so more may be wrong. Fix it, and check again."
                .into(),
        );
    }
    if failure.findings.is_empty() {
        notes.push(if !failure.is_steady {
            "This board does not give the same result on every run.".into()
        } else if failure.earlier.is_empty() {
            "No known mistake fits.".into()
        } else if failure.outcome.ran_away() {
            "Each board is right alone. Together they need too much time or memory.".into()
        } else {
            "Each board is right alone, but not in one input. Look at the loop over the boards. It \
                must read one board, start with new variables, and print one line."
                .into()
        });
    }
    notes
}

pub fn near_miss(near: &NearMiss) -> String {
    let name = |(start, end): Warp| match end.cmp(&start) {
        std::cmp::Ordering::Greater => format!("ladder {start}→{end}"),
        std::cmp::Ordering::Less => format!("snake {start}→{end}"),
        std::cmp::Ordering::Equal => format!("move {start}→{end}"),
    };
    let change = match near.change {
        Change::Remove(old) => format!("Take away the {}", name(old)),
        Change::Add(new) => format!("Add a {}", name(new)),
        Change::Move(old, (start, end)) => format!("Change the {} to {start}→{end}", name(old)),
    };
    format!(
        "{change}, and your answer is right: {}.",
        near.case.answer()
    )
}

/// The rules that the boards break, each once.
pub fn broken_rules(input: &[Case]) -> Vec<Remark> {
    let mut rules: Vec<String> = input.iter().flat_map(Case::broken_rules).collect();
    rules.sort();
    rules.dedup();
    let warning = |rule| format!("The judge would never give this board: {rule}.");
    rules
        .into_iter()
        .map(|rule| Remark::new(None, warning(rule)))
        .collect()
}
