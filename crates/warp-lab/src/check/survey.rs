//! What a failing program does on many boards. Names come from this.

use super::{Budget, Failure, Outcome, Subject};
use crate::diagnose::FIRST_BOARDS;
use crate::{Case, Suite};

pub struct Survey(pub Vec<(Case, Outcome)>);

impl Survey {
    pub fn take(subject: &dyn Subject, suite: &Suite, failure: &Failure) -> Self {
        let mut boards: Vec<Case> = (0..FIRST_BOARDS)
            .map(|index| suite.board(index).1)
            .collect();
        boards.retain(|case| *case != failure.case);

        let mut budget = Budget::exactly(subject, FIRST_BOARDS);
        let mut tried = budget.until(boards.clone(), |_, outcome| outcome.ran_away());
        // Only a few hangs can be waited for, and short routes are the least likely to cause one.
        let mut rest = boards.split_off(tried.len());
        rest.sort_by_cached_key(|case| case.board().fewest_rolls().unwrap_or(u32::MAX));
        tried.extend(budget.until(rest, |_, _| false));

        tried.push((failure.case.clone(), failure.outcome.clone()));
        Self(tried)
    }

    pub fn wrong(&self) -> impl Iterator<Item = &(Case, Outcome)> {
        let all = self.0.iter();
        all.filter(|(case, outcome)| !outcome.is_right_on(case))
    }
}
