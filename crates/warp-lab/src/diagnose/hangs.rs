//! Guessing why a program hangs, from which fixtures hang it.

use crate::mistakes::Form;
use crate::models::{Model, Stop};
use crate::{Case, MISTAKES, Mistake, Prediction, Problem, fixtures};
use std::collections::HashMap;

/// No language takes long over this many pops.
const PATIENCE: usize = 20_000;

/// The mistakes whose own fixtures hang the program. `hangs` sees no board twice.
pub fn suspected_hangs(
    problem: Problem,
    mut hangs: impl FnMut(&Case) -> bool,
) -> Vec<(&'static Mistake, Form)> {
    let fixtures = fixtures(problem);
    let mut known = HashMap::new();
    let mut hangs_on = |name: &'static str| {
        let fixture = fixtures.iter().find(|fixture| fixture.0 == name);
        *known
            .entry(name)
            .or_insert_with(|| fixture.is_some_and(|(_, case)| hangs(case)))
    };
    // A program that hangs even on a sample has some other fault.
    if hangs_on(fixtures[0].0) {
        return Vec::new();
    }
    let mut suspects = Vec::new();
    for mistake in MISTAKES {
        // The wider mistakes are ruled out first, because each hang costs time.
        let found = mistake
            .hangs
            .iter()
            .find(|hang| !hang.unless.iter().any(|&name| hangs_on(name)) && hangs_on(hang.on));
        suspects.extend(found.map(|hang| (mistake, hang.form)));
    }
    suspects
}

/// Whether a program with all of these mistakes would run away on the board.
pub fn explains_hang(suspects: &[(&Mistake, Form)], case: &Case) -> bool {
    let mut model = Model::default();
    model.queue.stop = Stop::OnPop;
    suspects.iter().for_each(|(_, form)| form(&mut model));
    model.run(case, PATIENCE) == Prediction::Runaway
}
