//! Shapes that put something in the piece's way.

use super::Draft;
use super::routes::staircase;
use super::scattered::uniform;

/// Runs of five or six warps, at the start, before the goal or anywhere.
pub fn walls(draft: &mut Draft) {
    let ladders = draft.rng.usize(..=3);
    draft.fill(ladders, 0, |_| true);
    for _ in 0..draft.rng.usize(1..=3) {
        let anywhere = draft.square();
        let first = draft.one_of([2, draft.goal.saturating_sub(6), anywhere, anywhere]);
        let gap = first + draft.rng.usize(..7);
        let goes_up = first == 2 || draft.rng.u8(..4) == 0;
        for start in (first..first + 6).filter(|&start| start != gap) {
            if goes_up {
                draft.add_into(start, start + 1, start + 20);
            } else {
                draft.add_into(start, 1, first.saturating_sub(1));
            }
        }
    }
}

/// Clusters of snakes so short that a piece can land on them again at once.
pub fn short_snakes(draft: &mut Draft) {
    for _ in 0..draft.rng.usize(1..=3) {
        let (first, length) = (draft.square(), draft.rng.usize(2..=5));
        for start in first..first + length {
            draft.add(start, start.saturating_sub(length));
        }
    }
}

/// The longest answers that adding one obstacle after another finds.
pub fn longest(draft: &mut Draft) {
    if draft.rng.bool() {
        staircase(draft);
    }
    let obstruct = |draft: &mut Draft| {
        let first = draft.square();
        for start in first..first + draft.rng.usize(1..=5) {
            draft.add_into(start, first.saturating_sub(30), first - 1);
        }
    };
    draft.climb(30, obstruct, Draft::rolls);
}

/// Six snakes in a row, and no ladder over them.
pub fn no_way_through(draft: &mut Draft) {
    uniform(draft);
    let Some(room) = draft.goal.checked_sub(8) else {
        return;
    };
    let wall = 2 + draft.rng.usize(..=room);
    // The wall goes in first, so that it is never the wall that the judge has no room for.
    let others = std::mem::take(&mut draft.warps);
    for start in wall..wall + 6 {
        draft.add_into(start, 1, wall - 1);
    }
    for (start, end) in others {
        if start > wall + 5 || end < wall {
            draft.add(start, end);
        }
    }
}

/// Six snakes in a row, mostly just before the goal. The only way past them is a ladder to the goal.
pub fn over_the_wall(draft: &mut Draft) {
    let Some(room) = draft.goal.checked_sub(9) else {
        return;
    };
    let anywhere = draft.rng.usize(..=room);
    let wall = 3 + draft.one_of([room, room, anywhere]);
    let foot = draft.rng.usize(2..wall);
    draft.add(foot, draft.goal);
    for start in wall..wall + 6 {
        draft.add_into(start, 1, wall - 1);
    }
}
