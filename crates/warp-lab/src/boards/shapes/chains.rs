//! Shapes whose warps share squares.

use super::Draft;

/// Nearly every square slides back by up to five, so the answer can be close to n².
pub fn conveyor(draft: &mut Draft) {
    let (first, down) = if draft.rng.bool() {
        (3, 5)
    } else {
        (draft.square(), draft.rng.usize(3..=5))
    };
    for start in first..draft.goal {
        draft.add(start, start.saturating_sub(down).max(1));
    }
}

/// Warps that end where another starts.
pub fn chains(draft: &mut Draft) {
    for _ in 0..draft.rng.usize(1..=4) {
        chain(draft);
    }
}

/// Chains that lead back to their first warp.
pub fn cycles(draft: &mut Draft) {
    for _ in 0..draft.rng.usize(1..=3) {
        let (first, last) = chain(draft);
        draft.add(last, first);
    }
}

/// Returns the chain's first and last square.
fn chain(draft: &mut Draft) -> (usize, usize) {
    let choices = [draft.rng.usize(2..=7), draft.square()];
    let first = draft.one_of(choices);
    let mut last = first;
    for _ in 0..draft.rng.usize(1..=4) {
        let choices = [last + draft.rng.usize(1..=6), draft.square()];
        let next = draft.one_of(choices);
        if draft.add(last, next) {
            last = next;
        }
    }
    (first, last)
}

/// No route: every roll from a stop leads to the next stop, and the last leads back. So no level of
/// a search is empty, and none equals the level before it.
pub fn alternating(draft: &mut Draft) {
    let stops = draft.rng.usize(2..=4).min((draft.goal - 1) / 7);
    let back_to = draft.rng.usize(..stops.max(2) - 1);
    for stop in 0..stops {
        let next = if stop + 1 < stops { stop + 1 } else { back_to };
        for roll in 1..=6 {
            draft.add(1 + 7 * stop + roll, 1 + 7 * next);
        }
    }
}
