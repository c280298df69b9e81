//! A board that goes wrong only after earlier ones.

use super::{Certainty, Failure, Finding, Outcome, Patience, Subject};
use crate::mistakes::STATE_LEAKS;
use crate::{Case, shrink};

/// How many inputs each step may try. Each needs a new process.
const INPUTS: usize = 16;

pub fn explain(subject: &dyn Subject, failure: &mut Failure) {
    if !failure.is_steady {
        return;
    }
    let input = shrink_boards(subject, fewest_boards(subject, failure.input()));
    let outcome = subject.run(&input);
    if !outcome.is_right(&input) && !subject.has_given_up() {
        let (case, earlier) = input.split_last().expect("an input has a board");
        failure.is_simplified = input != failure.input();
        (failure.earlier, failure.case, failure.outcome) =
            (earlier.to_vec(), case.clone(), outcome);
    }
    // Too few answers, or too many, are a fault in reading or printing.
    let answers = failure
        .outcome
        .text()
        .map(|text| text.split_whitespace().count());
    if answers.is_none_or(|answers| answers == failure.earlier.len() + 1) {
        failure.findings = vec![Finding::new(&STATE_LEAKS, Certainty::Shown)];
    }
}

fn first_wrong(subject: &dyn Subject, mut inputs: Vec<Vec<Case>>) -> Option<Vec<Case>> {
    let is_wrong = |index: usize, outcome: &Outcome| !outcome.is_right(&inputs[index]);
    let outcomes = subject.try_quickly(&inputs, Patience::Brief, &is_wrong);
    let last = outcomes.len().checked_sub(1)?;
    is_wrong(last, &outcomes[last]).then(|| inputs.swap_remove(last))
}

/// Two boards if two will do. Otherwise, as many are left out as can be.
fn fewest_boards(subject: &dyn Subject, mut input: Vec<Case>) -> Vec<Case> {
    let pairs = (1..input.len())
        .rev()
        .flat_map(|last| (0..last).rev().map(move |first| [first, last]));
    let pairs = pairs.map(|pair| pair.map(|index| input[index].clone()).to_vec());
    if let Some(pair) = first_wrong(subject, pairs.take(3 * INPUTS).collect()) {
        return pair;
    }
    let mut gap = input.len() / 2;
    for _ in 0..INPUTS {
        if gap == 0 || input.len() < gap + 2 {
            break;
        }
        let without = |at: usize| [&input[..at], &input[at + gap..]].concat();
        let shorter = (0..=input.len() - gap).step_by(gap).map(without);
        match first_wrong(subject, shorter.take(INPUTS).collect()) {
            Some(shorter) => (gap, input) = (gap.min(shorter.len() / 2), shorter),
            None => gap /= 2,
        }
    }
    input
}

/// Makes the last two boards smaller, while each is still answered rightly alone.
fn shrink_boards(subject: &dyn Subject, mut input: Vec<Case>) -> Vec<Case> {
    for index in input.len() - 2..input.len() {
        input[index] = shrink(input[index].clone(), INPUTS, |case| {
            let mut changed = input.clone();
            changed[index] = case.clone();
            first_wrong(subject, vec![changed]).is_some()
                && subject.run(std::slice::from_ref(case)).is_right_on(case)
        });
    }
    input
}
