//! The words that the text and the JSON share.

use crate::judge::{Checked, RunReport, Setting, Standing};
use crate::source::Remark;
use warp_lab::check::{Certainty, Failure, Outcome};
use warp_lab::{Case, Delivery};

#[derive(Clone, Copy)]
pub struct Verdict {
    /// For programs. These never change.
    pub id: &'static str,
    pub title: &'static str,
}

impl Verdict {
    pub const PASS: Self = Self::new("pass", "Passed");
    pub const NOT_READY: Self = Self::new("not-ready", "Not ready");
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
        match &checked.failure {
            Some(failure) => Self::of_failure(&failure.example.outcome),
            None if checked.standing() == Standing::NotReady => Self::NOT_READY,
            None => Self::PASS,
        }
    }

    pub fn of_run(ran: &RunReport) -> Self {
        match ran.run.outcome.is_right(&ran.input) {
            true => Self::PASS,
            false => Self::of_failure(&ran.run.outcome),
        }
    }
}

pub fn mistake_names(failure: &Failure) -> Vec<&'static str> {
    let findings = &failure.diagnosis.findings;
    findings.iter().map(|it| it.mistake.name).collect()
}

/// What the names rest on, and what else the reader must know.
pub fn notes(checked: &Checked) -> Vec<String> {
    let of_failure = checked.failure.iter().flat_map(evidence);
    of_failure.chain(setting_notes(&checked.setting)).collect()
}

pub fn setting_notes(setting: &Setting) -> Vec<String> {
    let doubt = format!(
        "We assumed that this is for {}, but the file does not say so. It may be for another \
         judge or another problem. To choose, add --problem boj, leetcode or hackerrank.",
        setting.problem
    );
    let doubt = setting.is_assumed.then_some(doubt);
    doubt.into_iter().chain(setting.notes.clone()).collect()
}

fn evidence(failure: &Failure) -> Vec<String> {
    let mut notes = Vec::new();
    if failure.diagnosis.matching_boards > 0 {
        let boards = failure.diagnosis.matching_boards;
        notes.push(format!(
            "Why we think so: such a program gives the same answer as yours on {boards} boards."
        ));
    }
    if failure.has_finding(Certainty::Likely) {
        notes.push(
            "A program that hangs gives no answer to compare, so the cause is a guess \
            from which boards hang it."
                .into(),
        );
    }
    if failure.diagnosis.more_is_wrong {
        notes.push(
            "This does not explain every failure, so more may be wrong. Fix it, and check again."
                .into(),
        );
    }
    let has_cause = !failure.diagnosis.findings.is_empty() || failure.clues.pattern.is_some();
    if !has_cause && !failure.example.earlier.is_empty() {
        notes.push(match failure.example.outcome.ran_away() {
            true => "Each board is right alone. Together they need too much time or memory.".into(),
            false => "Each board is right alone, but not in one input. Look at the loop over the \
                boards. It must read one board, start with new variables, and print one line."
                .into(),
        });
    }
    notes
}

/// The rules that the boards break, each once.
pub fn broken_rules(input: &[Case]) -> Vec<Remark> {
    let mut rules: Vec<String> = input.iter().flat_map(Case::broken_rules).collect();
    rules.sort();
    rules.dedup();
    let warning = |rule| format!("The judge would never give this board: {rule}.");
    let warnings = rules.into_iter().map(warning).chain(too_many_boards(input));
    warnings.map(|text| Remark::new(None, text)).collect()
}

pub fn too_many_boards(input: &[Case]) -> Option<String> {
    let (problem, count) = (input[0].problem(), input.len());
    let Delivery::Stdin(most @ 2..) = problem.rules().delivery else {
        return None;
    };
    (count > most).then(|| format!("There are {count} boards, and {problem} gives {most} at most."))
}
