//! A board that goes wrong only after earlier ones.

use super::{Certainty, Clues, Counterexample, Diagnosis, Failure, Finding, Found};
use super::{Outcome, Patience, Pattern, Subject, checklist};
use crate::mistakes::STATE_LEAKS;
use crate::{Case, Delivery, shrink};

/// How many inputs each step may try. Each needs a new process.
const INPUTS: usize = 16;

pub fn explain(subject: &dyn Subject, found: Found) -> Failure {
    let first = found.example;
    let pattern = match found.is_steady {
        true => first
            .outcome
            .runs_together(&first.input())
            .then_some(Pattern::RunTogether),
        false => Some(Pattern::Unsteady),
    };
    // Ten boards may simply take ten times as long as one.
    let may_leak = pattern.is_none() && !first.outcome.ran_away();
    let example = may_leak
        .then(|| smallest(subject, &first))
        .flatten()
        .unwrap_or(first);
    // On stdin, a crash or a wrong count of answers may be a fault in reading or printing.
    let is_leak = match example.outcome.text() {
        Some(text) => text.split_whitespace().count() == example.earlier.len() + 1,
        None => subject.delivery() == Delivery::Calls && example.outcome.crash_kind().is_some(),
    };
    let finding = (may_leak && is_leak).then(|| Finding {
        mistake: &STATE_LEAKS,
        certainty: Certainty::Shown,
        look_alikes: Vec::new(),
    });
    Failure {
        scores: checklist::empty(example.case.problem()),
        diagnosis: Diagnosis {
            findings: Vec::from_iter(finding),
            ..Diagnosis::default()
        },
        clues: Clues::from(pattern),
        example,
    }
}

fn smallest(subject: &dyn Subject, first: &Counterexample) -> Option<Counterexample> {
    let input = shrink_boards(subject, fewest_boards(subject, first.input()));
    let outcome = subject.run(&input).filter(|it| is_wrong(it, &input))?;
    Some(Counterexample::new(input, outcome))
}

fn is_wrong(outcome: &Outcome, input: &[Case]) -> bool {
    !outcome.is_right(input) && !outcome.ran_away()
}

fn first_wrong(subject: &dyn Subject, mut inputs: Vec<Vec<Case>>) -> Option<Vec<Case>> {
    let is_enough = |index: usize, outcome: &Outcome| !outcome.is_right(&inputs[index]);
    let outcomes = subject.try_quickly(&inputs, Patience::Brief, &is_enough);
    let last = outcomes.len().checked_sub(1)?;
    is_wrong(&outcomes[last], &inputs[last]).then(|| inputs.swap_remove(last))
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
                && subject
                    .run(std::slice::from_ref(case))
                    .is_some_and(|it| it.is_right_on(case))
        });
    }
    input
}
