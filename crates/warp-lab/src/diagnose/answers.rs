//! Finding the fewest mistakes that explain all of a program's answers.

use super::{FIRST_BOARDS, Theory};
use crate::problems::Feature;
use crate::{Case, MISTAKES, Mistake, Problem, Shape, Suite};
use std::cmp::Reverse;
use std::collections::HashSet;

const MOST_COMBINED: usize = 3;
/// A mistake is named only if it changes the answer on this many of the answered boards.
const WITNESSES: usize = 6;
/// Nothing is named unless the model gives the program's own number on this many boards.
const FEWEST_MATCHES: usize = 15;
/// Nor unless the program gave this many different numbers. Almost any wreck can always answer 0.
const FEWEST_NUMBERS: usize = 4;
/// How many boards of the suite are searched for witnesses, and for boards that settle a dispute.
const SEARCHED: usize = 1000;

/// A board, and the program's answer.
type Answer = (Case, i32);

pub struct Fit {
    pub theory: Theory,
    /// Those of its mistakes that every other fitting theory has too.
    pub mistakes: Vec<&'static Mistake>,
    /// Other mistakes that the answers cannot tell from one of those.
    pub look_alikes: Vec<&'static Mistake>,
    /// On how many boards the theory gives the program's own answer.
    pub boards: usize,
}

/// `ask` gets the program's answer on one more board.
pub fn best_fit(
    suite: &Suite,
    mut answers: Vec<Answer>,
    mut ask: impl FnMut(&Case) -> Option<i32>,
) -> Option<Fit> {
    // Wrong answers on simple boards refute a theory soonest.
    let rolls = |case: &Case| case.board().fewest_rolls().unwrap_or(u32::MAX);
    answers.sort_by_cached_key(|answer| (!is_evidence(answer), answer.0.side(), rolls(&answer.0)));
    let problem = answers.first()?.0.problem();
    // Three mistakes together would show on many boards, and looking for them takes seconds.
    let most_combined = match answers.iter().filter(|it| is_evidence(it)).count() {
        0 => return None,
        1..WITNESSES => MOST_COMBINED - 1,
        _ => MOST_COMBINED,
    };
    let numbers: HashSet<i32> = answers.iter().map(|&(_, got)| got).collect();
    if numbers.len() < FEWEST_NUMBERS {
        return None;
    }
    (1..=most_combined).find_map(|size| {
        let mut theories = Theory::all(problem, size, |theory| fits(theory, &answers));
        theories.retain(|theory| matches(theory, &answers) >= FEWEST_MATCHES);
        theories.sort_by_cached_key(|theory| Reverse(matches(theory, &answers)));
        question(&mut theories, &mut answers, suite, &mut ask);
        theories.retain(|theory| lacking_witnesses(theory, &answers, WITNESSES).is_empty());
        let most = theories.iter().map(|it| matches(it, &answers)).max()?;
        theories.retain(|theory| matches(theory, &answers) == most);
        agree(&theories, &answers)
    })
}

/// Whether the answer shows a fault in the search. A 0, or n² or more, for "no route" does not.
fn is_evidence((case, got): &Answer) -> bool {
    match case.answer() {
        -1 => (1..case.board().squares() as i32).contains(got),
        rolls => rolls != *got,
    }
}

/// A model that runs away on a board says nothing there. That must not be most of what it says.
fn fits(theory: &Theory, answers: &[Answer]) -> bool {
    let mut runaways_left = 1;
    answers.iter().all(|(case, got)| {
        let agrees = theory.agrees(case, *got);
        runaways_left += if agrees.is_some() { 3 } else { -1 };
        agrees != Some(false) && runaways_left >= 0
    })
}

/// Asks about the boards that tell the theories apart, or that show a mistake of the first.
fn question(
    theories: &mut Vec<Theory>,
    answers: &mut Vec<Answer>,
    suite: &Suite,
    ask: &mut impl FnMut(&Case) -> Option<i32>,
) {
    let mut boards = more_boards(suite, answers[0].0.problem());
    // These foresaw a board with no answer, so they know which others to spare the program.
    let mut guides: Vec<Theory> = Vec::new();
    while let Some(leader) = theories.first() {
        let lacking = lacking_witnesses(leader, answers, 2 * WITNESSES);
        let mut rivals: Vec<&Theory> = theories.iter().collect();
        rivals.retain(|rival| rival.names() != leader.names());
        rivals.sort_by_key(|rival| rival.names());
        rivals.dedup_by_key(|rival| rival.names());
        if lacking.is_empty() && rivals.is_empty() {
            return;
        }
        let is_telling = |case: &Case| {
            let Some(rolls) = leader.predict(case) else {
                return false;
            };
            lacking
                .iter()
                .any(|mistake| leader.is_shown_by(case, mistake))
                || rivals
                    .iter()
                    .flat_map(|rival| rival.predict(case))
                    .any(|other| other != rolls)
        };
        let is_safe = |case: &Case| guides.iter().all(|guide| guide.predict(case).is_some());
        let Some(case) = boards.find(|case| is_telling(case) && is_safe(case)) else {
            return;
        };
        if let Some(got) = ask(&case) {
            theories.retain(|theory| theory.allows(&case, got));
            answers.push((case, got));
        } else {
            guides.extend(
                theories
                    .iter()
                    .find(|it| it.predict(&case).is_none())
                    .cloned(),
            );
        }
    }
}

/// On small grids with many snakes, warps meet often, and a queue has no time to explode.
fn more_boards(suite: &Suite, problem: Problem) -> impl Iterator<Item = Case> {
    let shapes = [
        ("conveyor", 4),
        ("longest", 4),
        ("short-snakes", 4),
        ("full", 6),
    ];
    let board = move |seed: usize| {
        let (name, side) = shapes[seed / 2 % shapes.len()];
        Some(Shape::named(name)?.board(problem, side + seed % 2, seed as u64))
    };
    let seeds = (0..8 * SEARCHED).filter(move |_| problem.has(Feature::Grid));
    (FIRST_BOARDS..SEARCHED)
        .map(|index| suite.board(index).1)
        .chain(seeds.filter_map(board))
}

fn lacking_witnesses(theory: &Theory, answers: &[Answer], wanted: usize) -> Vec<&'static Mistake> {
    let lacks = |mistake: &&Mistake| {
        let mut witnesses = answers
            .iter()
            .filter(|(case, _)| theory.is_shown_by(case, mistake));
        witnesses.nth(wanted - 1).is_none()
    };
    theory.mistakes().filter(lacks).collect()
}

fn matches(theory: &Theory, answers: &[Answer]) -> usize {
    let is_match = |(case, got): &&Answer| theory.predict(case) == Some(*got);
    answers.iter().filter(is_match).count()
}

/// What the theories that are left have in common.
fn agree(theories: &[Theory], answers: &[Answer]) -> Option<Fit> {
    let is_held = |name: &str| theories.iter().any(|theory| theory.names().contains(&name));
    let is_look_alike = |mistake: &Mistake| mistake.looks_like.is_some_and(is_held);
    let main: Vec<&Theory> = (theories.iter())
        .filter(|theory| !theory.mistakes().any(is_look_alike))
        .collect();
    let leader = *main.first()?;

    let is_agreed = |mistake: &&Mistake| main.iter().all(|it| it.names().contains(&mistake.name));
    let mistakes: Vec<_> = leader.mistakes().filter(is_agreed).collect();
    // Look-alikes are tried only alone, so beside another mistake they were never ruled out.
    let is_open = |other: &&Mistake| leader.names().len() > 1 || is_held(other.name);
    let is_alike = |other: &&Mistake| mistakes.iter().any(|it| other.looks_like == Some(it.name));
    Some(Fit {
        look_alikes: MISTAKES.iter().filter(is_alike).filter(is_open).collect(),
        mistakes,
        boards: matches(leader, answers),
        theory: leader.clone(),
    })
}
