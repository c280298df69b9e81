//! Trying boards quickly, but only so many.

use super::{CrashKind, Outcome, Patience, Subject};
use crate::Case;

/// A hang costs the whole wait, and a crash may cost a new process, so fewer of these are allowed.
const HANGS: usize = 3;
const CRASHES: usize = 30;
/// Filling a judge's stack takes as long as this many other crashes.
const OVERFLOW_COST: usize = 5;

pub struct Budget<'a> {
    subject: &'a dyn Subject,
    boards: usize,
    hangs: usize,
    crashes: usize,
}

impl<'a> Budget<'a> {
    /// A costly subject gets a quarter of the `boards`.
    pub fn new(subject: &'a dyn Subject, boards: usize) -> Self {
        let share = if subject.is_costly() { 4 } else { 1 };
        Self::exactly(subject, boards / share)
    }

    pub fn exactly(subject: &'a dyn Subject, boards: usize) -> Self {
        Self {
            subject,
            boards,
            hangs: HANGS,
            crashes: CRASHES,
        }
    }

    /// For all the boards of one topic. Ten crashes tell as much as thirty.
    pub fn for_a_topic(subject: &'a dyn Subject) -> Self {
        Self {
            hangs: 1,
            crashes: 10,
            ..Self::exactly(subject, usize::MAX)
        }
    }

    pub fn is_spent(&self) -> bool {
        self.boards == 0 || self.hangs == 0 || self.crashes == 0 || self.subject.has_given_up()
    }

    /// Each board with its outcome, up to the first that is wanted or the end of the budget.
    pub fn until(
        &mut self,
        boards: impl IntoIterator<Item = Case>,
        is_wanted: impl Fn(&Case, &Outcome) -> bool + Sync,
    ) -> Vec<(Case, Outcome)> {
        let boards = boards.into_iter().take(self.boards);
        let inputs: Vec<Vec<Case>> = boards.map(|case| vec![case]).collect();
        let mut tried: Vec<(Case, Outcome)> = Vec::new();
        while tried.len() < inputs.len() && !self.is_spent() {
            let rest = &inputs[tried.len()..];
            let is_enough = |index: usize, outcome: &Outcome| {
                outcome.text().is_none() || is_wanted(&rest[index][0], outcome)
            };
            let outcomes = self.subject.try_quickly(rest, Patience::Brief, &is_enough);
            self.boards -= outcomes.len();
            tried.extend(rest.iter().map(|input| input[0].clone()).zip(outcomes));
            match tried.last() {
                Some((_, Outcome::Answered(_))) | None => {}
                Some((_, Outcome::Crashed(crash))) => {
                    let is_slow = crash.kind == CrashKind::StackOverflow;
                    let cost = if is_slow { OVERFLOW_COST } else { 1 };
                    self.crashes = self.crashes.saturating_sub(cost);
                }
                Some(_) => self.hangs -= 1,
            }
            if tried
                .last()
                .is_some_and(|(case, outcome)| is_wanted(case, outcome))
            {
                break;
            }
        }
        tried
    }

    /// The first board that is wanted.
    pub fn first(
        &mut self,
        boards: impl IntoIterator<Item = Case>,
        is_wanted: impl Fn(&Case, &Outcome) -> bool + Sync,
    ) -> Option<(Case, Outcome)> {
        let last = self.until(boards, &is_wanted).pop();
        last.filter(|(case, outcome)| is_wanted(case, outcome))
    }

    pub fn ask(&mut self, case: &Case) -> Option<Outcome> {
        Some(self.first([case.clone()], |_, _| true)?.1)
    }
}
