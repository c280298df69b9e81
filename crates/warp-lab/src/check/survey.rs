//! What a failing program does on many boards. Names come from this.

use super::{Budget, Counterexample, CrashKind, Outcome, Subject};
use crate::diagnose::FIRST_BOARDS;
use crate::{Case, Suite};
use std::collections::HashSet;

pub struct Survey(pub Vec<(Case, Outcome)>);

impl Survey {
    pub fn take(subject: &dyn Subject, suite: &Suite, found: &Counterexample) -> Self {
        let mut boards: Vec<Case> = (0..FIRST_BOARDS)
            .map(|index| suite.board(index).1)
            .collect();
        boards.retain(|case| *case != found.case);

        let mut budget = Budget::exactly(subject, FIRST_BOARDS);
        let mut tried = budget.until(boards.clone(), |_, outcome| outcome.ran_away());
        // Only a few hangs can be waited for, and short routes are the least likely to cause one.
        let mut rest = boards.split_off(tried.len());
        rest.sort_by_cached_key(|case| case.board().fewest_rolls().unwrap_or(u32::MAX));
        tried.extend(budget.until(rest, |_, _| false));

        tried.push((found.case.clone(), found.outcome.clone()));
        Self(tried)
    }

    /// Then the program has not got as far as the board, and no topic can tell anything.
    pub fn always_crashes_alike(&self) -> bool {
        let is_early = |outcome: &Outcome| {
            outcome
                .crash_kind()
                .is_some_and(|it| *it != CrashKind::StackOverflow)
        };
        self.0
            .iter()
            .all(|(_, it)| is_early(it) && it.crash_kind() == self.0[0].1.crash_kind())
    }

    /// The results and our own, each board once.
    pub fn joined_with(&self, mut results: Vec<(Case, Outcome)>) -> Vec<(Case, Outcome)> {
        let known: HashSet<Case> = results.iter().map(|it| it.0.clone()).collect();
        results.extend(self.0.iter().filter(|it| !known.contains(&it.0)).cloned());
        results
    }

    pub fn wrong(&self) -> impl Iterator<Item = &(Case, Outcome)> {
        let all = self.0.iter();
        all.filter(|(case, outcome)| !outcome.is_right_on(case))
    }
}
