//! Finding the first input that a program really fails on. Quick runs only find suspects.

use super::{Failure, Outcome, Patience, Subject};
use crate::{Case, Delivery, Suite, fixtures};
use std::ops::Range;

/// Memory that takes more boards than this to pile up is no fault that a judge would see.
const JUDGES_BOARDS: usize = 200;
/// When this many boards hang in quick runs only, the shortcut or the short wait is to blame.
const FALSE_HANGS: usize = 3;

/// Tries each board alone, and then several to an input if the judge gives them so.
pub fn find(subject: &dyn Subject, suite: &Suite, length: usize) -> Option<Failure> {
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
    fn failure_on_whole_sample(&self, length: usize) -> Option<Failure> {
        let Delivery::Stdin(2..) = self.subject.delivery() else {
            return None;
        };
        let samples = self.suite.board(0).1.problem().rules().samples.min(length);
        let alone = self.first_failure(samples, |index| index..index + 1);
        alone.or_else(|| self.confirm(0..samples))
    }

    /// `boards_of` gives the boards of each of the `count` inputs.
    fn first_failure(
        &self,
        count: usize,
        boards_of: impl Fn(usize) -> Range<usize>,
    ) -> Option<Failure> {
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
                let mut failure = self.failure(suspect, last);
                failure.is_steady = false;
                return Some(failure);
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
    fn first_plain_failure(&self, length: usize) -> Option<Failure> {
        let problem = self.suite.board(0).1.problem();
        let samples = problem.rules().samples.min(length);
        let mut fixtures = fixtures(problem).into_iter().take(length);
        let no_route = fixtures.position(|(_, case)| case.answer() == -1);
        let inputs = (0..samples).chain(no_route);
        let inputs = inputs.map(|it| (it + 1, self.input(it..it + 1)));
        let slowest = self.subject.slowest_board().map(|it| (length, vec![it]));
        inputs.chain(slowest).find_map(|(number, input)| {
            let mut outcome = self.subject.run(&input)?;
            // It was fast enough in a quick run, so one slow run is the machine's doing.
            if outcome.ran_away() {
                outcome = self.subject.run(&input)?;
            }
            (!outcome.is_right(&input)).then(|| Failure::new(number, input, outcome))
        })
    }

    fn confirm(&self, boards: Range<usize>) -> Option<Failure> {
        let input = self.input(boards.clone());
        let outcome = self.subject.run(&input)?;
        (!outcome.is_right(&input)).then(|| self.failure(boards, outcome))
    }

    /// Where one process answers call after call, the earlier boards may be to blame.
    fn confirm_leak(&self, boards: Range<usize>, suspect: &Outcome) -> Option<Failure> {
        let piled_up = *suspect == Outcome::MemoryLimit && boards.len() > JUDGES_BOARDS;
        let may_leak = self.subject.delivery() == Delivery::Calls && boards.len() > 1;
        (may_leak && !piled_up).then(|| self.confirm(boards))?
    }

    fn input(&self, boards: Range<usize>) -> Vec<Case> {
        boards.map(|index| self.suite.board(index).1).collect()
    }

    fn failure(&self, boards: Range<usize>, outcome: Outcome) -> Failure {
        Failure::new(boards.end, self.input(boards), outcome)
    }
}
