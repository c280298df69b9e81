//! Finding the first input that a program really fails on. Quick runs only find suspects.

use super::{Outcome, Patience, Subject};
use crate::{Case, Delivery, Suite};
use std::ops::Range;

/// Memory that takes more boards than this to pile up is no fault that a judge would see.
const JUDGES_BOARDS: usize = 200;
/// When this many boards hang in quick runs only, the shortcut or the short wait is to blame.
const FALSE_HANGS: usize = 3;

/// An input that failed in a fresh process.
pub struct Found {
    /// The place of its last board in the suite.
    pub index: usize,
    pub input: Vec<Case>,
    pub outcome: Outcome,
    /// Whether it failed again when it was run again.
    pub is_steady: bool,
}

/// Tries each board alone, and then several to an input if the judge gives them so.
pub fn find(subject: &dyn Subject, suite: &Suite, length: usize) -> Option<Found> {
    let search = Search { subject, suite };
    let alone = search.first_failure(length, |index| index..index + 1);
    alone
        .or_else(|| search.sample_in_fresh_process())
        .or_else(|| match subject.delivery() {
            Delivery::Stdin(most) if most > 1 => {
                let boards_of = |input: usize| input * most..length.min((input + 1) * most);
                search.first_failure(length.div_ceil(most), boards_of)
            }
            _ => None,
        })
}

struct Search<'a> {
    subject: &'a dyn Subject,
    suite: &'a Suite,
}

impl Search<'_> {
    /// `boards_of` gives the boards of each of the `count` inputs.
    fn first_failure(
        &self,
        count: usize,
        boards_of: impl Fn(usize) -> Range<usize>,
    ) -> Option<Found> {
        // The input where the present run of quick tries began, and the next to try.
        let (mut began, mut next) = (0, 0);
        let mut false_hangs = 0;
        while next < count && !self.subject.has_given_up() {
            // Boards take time to make, and most wrong programs fail early.
            let batch = next..count.min(next + (next - began).clamp(32, 512));
            let inputs: Vec<_> = batch.map(|input| self.input(boards_of(input))).collect();
            let is_wrong = |index: usize, outcome: &Outcome| !outcome.is_right(&inputs[index]);
            let patience = match false_hangs {
                ..FALSE_HANGS => Patience::Brief,
                _ => Patience::Long,
            };
            let mut outcomes = self.subject.try_quickly(&inputs, patience, &is_wrong);
            next += outcomes.len();
            let last = outcomes.pop()?;
            if !is_wrong(outcomes.len(), &last) {
                continue;
            }

            let suspect = boards_of(next - 1);
            let confirmed = self.confirm(suspect.clone());
            if let Some(found) = confirmed.or_else(|| self.confirm_leak(began..next, &last)) {
                return Some(found);
            }
            // A slow run can be the machine's doing, but a wrong answer is wrong even once.
            if !last.ran_away() && !self.subject.stop_shortcuts() {
                return Some(self.found(suspect, last, false));
            }
            false_hangs += usize::from(last.ran_away());
            if false_hangs == FALSE_HANGS {
                self.subject.stop_shortcuts();
            }
            began = next;
        }
        None
    }

    /// A shortcut could be kinder to a program than the judge is.
    fn sample_in_fresh_process(&self) -> Option<Found> {
        let found = self.confirm(0..1)?;
        if found.outcome.ran_away() {
            self.confirm(0..1)
        } else {
            Some(found)
        }
    }

    fn confirm(&self, boards: Range<usize>) -> Option<Found> {
        let input = self.input(boards.clone());
        let outcome = self.subject.run(&input);
        (!outcome.is_right(&input)).then(|| self.found(boards, outcome, true))
    }

    /// Where one process answers call after call, the earlier boards may be to blame.
    fn confirm_leak(&self, boards: Range<usize>, suspect: &Outcome) -> Option<Found> {
        let piled_up = *suspect == Outcome::MemoryLimit && boards.len() > JUDGES_BOARDS;
        let may_leak = self.subject.delivery() == Delivery::Calls && boards.len() > 1;
        (may_leak && !piled_up).then(|| self.confirm(boards))?
    }

    fn input(&self, boards: Range<usize>) -> Vec<Case> {
        boards.map(|index| self.suite.board(index).1).collect()
    }

    fn found(&self, boards: Range<usize>, outcome: Outcome, is_steady: bool) -> Found {
        Found {
            index: boards.end - 1,
            input: self.input(boards),
            outcome,
            is_steady,
        }
    }
}
