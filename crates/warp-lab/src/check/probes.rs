//! Facts about one failing board, found by changing it.

use super::{Budget, Clues, Counterexample, NearMiss, Outcome, Pattern, Score, Subject};
use crate::boards::near_boards;
use crate::problems::Feature;
use crate::topics::{ONE_LADDER, PLAIN_BOARD};
use crate::{Case, Problem};
use warp_bfs::Warp;

const NEAR_BOARDS: usize = 200;
const NUMBERING_BOARDS: usize = 1200;
/// A ladder on a lower square is two rolls away wherever it is, so answers cannot place it.
const FIRST_PLACEABLE: usize = 14;

/// A cell of a grid that the program takes for another square.
#[derive(Debug, PartialEq)]
pub struct Misnumbered {
    pub side: usize,
    pub square: usize,
    pub taken_for: usize,
}

/// `results` are what the program did on other boards.
pub fn measure(
    subject: &dyn Subject,
    example: &Counterexample,
    scores: &[Score],
    mut results: Vec<(Case, Outcome)>,
) -> Clues {
    results.push((example.case.clone(), example.outcome.clone()));
    let pattern = Pattern::of_answers(&results);
    let start_with = scores
        .iter()
        .find(|it| it.is_broken)
        .map(|it| it.topic.name);
    // A program that is wrong with no warp at all would be sent after one for nothing.
    if start_with == Some(PLAIN_BOARD) {
        return Clues::from(pattern);
    }
    let problem = example.case.problem();
    let may_misnumber = start_with == Some(ONE_LADDER) && problem.has(Feature::Grid);
    Clues {
        missed_warp: missed_warp(example),
        near_miss: near_miss(subject, &example.case),
        misnumbered: may_misnumber
            .then(|| misnumbered(subject, problem))
            .flatten(),
        pattern,
    }
}

/// The one warp, or the one snake, without which the board has the program's answer.
fn missed_warp(example: &Counterexample) -> Option<Warp> {
    let (case, got) = (&example.case, example.outcome.number()?);
    let mut fitting = case.warps();
    fitting.retain(|warp| case.answer_with(|other| other != warp) == got);
    // A route that goes down a snake needs the ladder after it too.
    if fitting.len() > 1 {
        fitting.retain(|(start, end)| end < start);
    }
    (fitting.len() == 1).then(|| fitting[0])
}

/// The first board nearby that has the same answer, and that the program gets right. A change that
/// alters the answer may only have made a ladder useless, which teaches nothing.
fn near_miss(subject: &dyn Subject, failing: &Case) -> Option<NearMiss> {
    let answer = failing.answer();
    let near = near_boards(failing).filter(|(_, case)| case.answer() == answer);
    let near: Vec<_> = near.take(NEAR_BOARDS).collect();
    let boards = near.iter().map(|(_, case)| case.clone());
    let mut budget = Budget::new(subject, NEAR_BOARDS);
    let (case, _) = budget.first(boards, |case, outcome| outcome.is_right_on(case))?;
    let &(change, _) = near.iter().find(|(_, other)| *other == case)?;
    let is_confirmed = subject.run(std::slice::from_ref(&case))?.is_right_on(&case);
    is_confirmed.then_some(NearMiss { change, case })
}

/// Puts a ladder to the top on one cell, and a first ladder to each square in turn. The answers
/// show which squares are within a roll of that cell, and so which square the program takes it for.
fn misnumbered(subject: &dyn Subject, problem: Problem) -> Option<Misnumbered> {
    let mut budget = Budget::new(subject, NUMBERING_BOARDS);
    let cells = |side: usize| (FIRST_PLACEABLE..side * side - 6).map(move |square| (side, square));
    [5, 6]
        .into_iter()
        .flat_map(cells)
        .find_map(|(side, square)| {
            let goal = side * side;
            let boards = |start: usize| -> Option<Vec<Case>> {
                let board = |first_end| problem.case(side, &[(2, first_end), (start, goal - 1)]);
                (3..goal - 1).map(board).collect()
            };
            let tried = budget.until(boards(square)?, |_, _| false);
            let got: Vec<Option<i32>> = tried.iter().map(|(_, outcome)| outcome.number()).collect();
            let fits = |&other: &usize| {
                let answers = boards(other)
                    .into_iter()
                    .flatten()
                    .map(|it| Some(it.answer()));
                answers.eq(got.iter().copied())
            };
            let fitting: Vec<usize> = (3..goal - 1).filter(fits).collect();
            let [taken_for] = fitting[..] else {
                return None;
            };
            (taken_for != square).then_some(Misnumbered {
                side,
                square,
                taken_for,
            })
        })
}
