//! Guessing why a program hangs, from which boards hang it.

use crate::{Case, Mistake, Prediction, fixtures};

/// Fixtures that certainly hang a program with the mistake beside them, narrowest mistake first.
const PROBES: [(&str, &str); 5] = [
    ("cycle", "follows-chains"),
    ("snake-pit", "warp-end-queued-unchecked"),
    ("long-walk", "marked-when-popped"),
    ("unreachable", "no-seen-set"),
    ("twelve-rolls", "no-seen-set"),
];

/// The likely reason why a program runs out of time or memory on `case`, if a known one fits.
///
/// `hangs` says whether it does so on another board. A mistake fits when its own fixture hangs
/// the program, and its model runs away on every board that does.
pub fn likely_runaway(
    case: &Case,
    mut hangs: impl FnMut(&Case) -> bool,
) -> Option<&'static Mistake> {
    let mut left: Vec<_> = PROBES
        .iter()
        .filter_map(|&(probe, name)| Some((probe, Mistake::named(name)?)))
        .collect();
    left.retain(|(_, mistake)| mistake.run(case) == Prediction::Runaway);
    let mut hung = Vec::new();
    // The first fixture is a sample. A program that hangs there has some other fault.
    for (index, (name, board)) in fixtures(case.problem()).into_iter().enumerate() {
        let is_probe = index == 0 || PROBES.iter().any(|&(probe, _)| probe == name);
        if is_probe && !left.is_empty() && (board == *case || hangs(&board)) {
            left.retain(|(_, mistake)| mistake.run(&board) == Prediction::Runaway);
            hung.push(name);
        }
    }
    left.into_iter()
        .find(|(probe, _)| hung.contains(probe))
        .map(|(_, mistake)| mistake)
}
