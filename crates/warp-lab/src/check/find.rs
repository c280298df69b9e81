//! Finding the first input that a program really fails on. Quick runs only find suspects.

use super::{Counterexample, Found, Outcome, Patience, Subject};
use crate::{Case, Delivery, Suite, fixture, samples};
use std::ops::Range;

/// Memory that takes more boards than this to pile up is no fault that a judge would see.
const JUDGES_BOARDS: usize = 200;
/// When this many boards hang in quick runs only, the shortcut or the short wait is to blame.
const FALSE_HANGS: usize = 3;

/// Tries each board alone, and then several to an input if the judge gives them so.
pub fn find(subject: &dyn Subject, suite: &Suite, length: usize) -> Option<Found> {
    let finder = Finder { subject, suite };
    (finder.failure_on_whole_sample(length))
        .or_else(|| finder.first_failure(length, |index| index..index + 1))
        .or_else(|| finder.first_plain_failure(length))
        .or_else(|| match subject.delivery() {
            Delivery::Stdin(most) if most > 1 => {
                let boards_of = |input: usize| input * most..length.min((input + 1) * most);
                finder.first_failure(length.div_ceil(most), boards_of)
            }
            _ => None,
        })
}

struct Finder<'a> {
    subject: &'a dyn Subject,
    suite: &'a Suite,
}

impl Finder<'_> {
    /// A sample of several boards is the judge's first test, so a fault that needs them all
    /// comes before any other.
    fn failure_on_whole_sample(&self, length: usize) -> Option<Found> {
        let Delivery::Stdin(2..) = self.subject.delivery() else {
            return None;
        };
        // A suite starts with them.
        let samples = samples(self.suite.problem).len().min(length);
        let alone = self.first_failure(samples, |index| index..index + 1);
        alone.or_else(|| self.confirm(0..samples))
    }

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
            if let Some(failure) = confirmed.or_else(|| self.confirm_leak(began..next, &last)) {
                return Some(failure);
            }
            // A slow run can be the machine's doing, but a wrong answer is wrong even once.
            if !last.ran_away() && !self.subject.stop_shortcuts() {
                return Some(found(suspect.end, self.input(suspect), last, false));
            }
            false_hangs += usize::from(last.ran_away());
            if false_hangs == FALSE_HANGS {
                self.subject.stop_shortcuts();
            }
            began = next;
        }
        None
    }

    /// A shortcut could be kinder to a program than the judge is. So boards of different kinds get
    /// a plain process: the samples, one with no route, and the slowest.
    fn first_plain_failure(&self, length: usize) -> Option<Found> {
        let problem = self.suite.problem;
        let others = [
            fixture(problem, "unreachable"),
            self.subject.slowest_board(),
        ];
        let mut boards = samples(problem)
            .into_iter()
            .take(length)
            .chain(others.into_iter().flatten());
        boards.find_map(|case| {
            let input = vec![case];
            let mut outcome = self.subject.run(&input)?;
            // It was fast enough in a quick run, so one slow run is the machine's doing.
            if outcome.ran_away() {
                outcome = self.subject.run(&input)?;
            }
            (!outcome.is_right(&input)).then(|| found(length, input, outcome, true))
        })
    }

    fn confirm(&self, boards: Range<usize>) -> Option<Found> {
        let input = self.input(boards.clone());
        let outcome = self.subject.run(&input)?;
        (!outcome.is_right(&input)).then(|| found(boards.end, input, outcome, true))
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
}

fn found(boards: usize, input: Vec<Case>, outcome: Outcome, is_steady: bool) -> Found {
    let example = Counterexample::new(input, outcome);
    Found {
        example,
        boards,
        is_steady,
    }
}
