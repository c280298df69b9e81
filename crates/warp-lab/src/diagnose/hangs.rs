//! Guessing why a program hangs, from which fixtures hang it.

use crate::mistakes::{Form, Patience};
use crate::models::{Model, Stop};
use crate::{Case, MISTAKES, Mistake, Problem, fixture, samples};
use std::collections::HashMap;

/// No language takes long over this many pops.
const POPS: usize = 20_000;

/// The mistakes whose own fixtures hang the program. `hangs` is asked nothing twice.
pub fn suspected_hangs(
    problem: Problem,
    memory_grew: bool,
    mut hangs: impl FnMut(&Case, Patience) -> bool,
) -> Vec<(&'static Mistake, Form)> {
    // A program that hangs even on a sample has some other fault.
    if hangs(&samples(problem)[0], Patience::Brief) {
        return Vec::new();
    }
    let mut known = HashMap::new();
    let mut hangs_on = |name: &'static str, patience: Patience| {
        let ask = || fixture(problem, name).is_some_and(|case| hangs(&case, patience));
        *known.entry((name, patience)).or_insert_with(ask)
    };
    let mut suspects = Vec::new();
    for mistake in MISTAKES {
        // The wider mistakes are ruled out first, because each hang costs time.
        let found = mistake.hangs.iter().find(|hang| {
            (memory_grew || !hang.fills_memory)
                && !hang
                    .unless
                    .iter()
                    .any(|&(name, patience)| hangs_on(name, patience))
                && hangs_on(hang.on.0, hang.on.1)
        });
        suspects.extend(found.map(|hang| (mistake, hang.form)));
    }
    suspects
}

/// Whether a program with all of these mistakes would run away on the board.
pub fn explains_hang(suspects: &[(&Mistake, Form)], case: &Case) -> bool {
    let mut model = Model::default();
    model.queue.stop = Stop::OnPop;
    suspects.iter().for_each(|(_, form)| form(&mut model));
    model.run(case, POPS).is_none()
}
