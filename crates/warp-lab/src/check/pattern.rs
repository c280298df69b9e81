//! What all of a program's failures share. Each fact is exactly true of the boards that were tried.

use super::Outcome;
use crate::Case;

/// Fewer wrong answers than this share nothing but by chance.
const FEWEST: usize = 4;

#[derive(Debug, PartialEq)]
pub enum Pattern {
    /// One board gives different results from run to run.
    Unsteady,
    /// The right answers to several boards are printed with nothing between them.
    RunTogether,
    /// Every answer is the one for a board with no warps.
    NoWarps,
    /// Every answer is the one for the board without its ladders.
    NoLadders,
    /// Every answer, right or wrong, is this number.
    Constant(i32),
    /// It is wrong on every board with no route, and only there.
    NeverMinusOne,
    /// Every wrong answer is this number.
    SameWhenWrong(i32),
    /// Every wrong answer is this much too high.
    OffBy(i32),
    /// Every wrong answer is a number that its board could not have, such as this one.
    Impossible(i32),
    Hangs(Hangs),
}

#[derive(Debug, PartialEq)]
pub struct Hangs {
    /// On how many boards it finished, if it was right on all of them.
    pub right_on: Option<usize>,
    /// Of the boards on which it was slow. `None` if none of them has a route.
    pub shortest_route: Option<u32>,
    pub memory_grew: bool,
}

impl Hangs {
    pub(super) fn of(results: &[(Case, Outcome)], memory_grew: bool) -> Self {
        let (slow, finished): (Vec<_>, Vec<_>) = results.iter().partition(|it| it.1.ran_away());
        let is_right = finished
            .iter()
            .all(|(case, outcome)| outcome.is_right_on(case));
        Self {
            right_on: is_right.then_some(finished.len()),
            shortest_route: slow.iter().flat_map(|it| it.0.board().fewest_rolls()).min(),
            memory_grew,
        }
    }
}

impl Pattern {
    /// `None` unless every result is a number.
    pub(super) fn of_answers(results: &[(Case, Outcome)]) -> Option<Self> {
        let numbers = results.iter().map(|(case, it)| Some((case, it.number()?)));
        let all: Vec<(&Case, i32)> = numbers.collect::<Option<_>>()?;
        let mut wrong = all.clone();
        wrong.retain(|(case, got)| case.answer() != *got);
        let &(first_case, first) = wrong.first().filter(|_| wrong.len() >= FEWEST)?;
        let error = |case: &Case, got: i32| got.saturating_sub(case.answer());
        let first_error = error(first_case, first);

        let always = |is_so: &dyn Fn(&Case, i32) -> bool| all.iter().all(|it| is_so(it.0, it.1));
        let when_wrong =
            |is_so: &dyn Fn(&Case, i32) -> bool| wrong.iter().all(|it| is_so(it.0, it.1));
        Some(if always(&|case, got| got == case.answer_with(|_| false)) {
            Self::NoWarps
        } else if always(&|_, got| got == first) {
            Self::Constant(first)
        } else if always(&|case, got| got == case.answer_with(|(start, end)| end < start)) {
            Self::NoLadders
        } else if always(&|_, got| got != -1) && when_wrong(&|case, _| case.answer() == -1) {
            Self::NeverMinusOne
        } else if when_wrong(&|_, got| got == first) {
            Self::SameWhenWrong(first)
        } else if when_wrong(&|case, got| !(-1..=case.board().squares() as i32).contains(&got)) {
            Self::Impossible(first)
        } else if when_wrong(&|case, got| error(case, got) == first_error) {
            Self::OffBy(first_error)
        } else {
            return None;
        })
    }
}
