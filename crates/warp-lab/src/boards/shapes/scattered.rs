//! Shapes whose warps lie anywhere.

use super::Draft;
use super::obstacles::walls;
use super::routes::snake_route;

/// Any number of warps, anywhere.
pub fn uniform(draft: &mut Draft) {
    if let Some(most) = draft.most_per_kind() {
        let (ladders, snakes) = (draft.rng.usize(1..=most), draft.rng.usize(1..=most));
        draft.fill(ladders, snakes, |_| true);
    } else {
        let most = draft.rng.usize(1..=draft.goal);
        let count = draft.rng.usize(..=most);
        draft.scatter(count, draft.goal);
    }
}

/// At most three warps, and often none beyond what the judge demands.
pub fn sparse(draft: &mut Draft) {
    let count = draft.rng.usize(..=3);
    draft.scatter(count, draft.goal);
}

/// As many warps as the judge allows, around a route whose own warps matter.
pub fn full(draft: &mut Draft) {
    if let Some(most) = draft.most_per_kind() {
        snake_route(draft);
        let needed = draft.warps_that_matter();
        let keeps_route = |draft: &Draft| needed.iter().all(|&warp| draft.matters(warp));
        draft.fill(most, most, keeps_route);
    } else {
        let reach = draft.rng.usize(1..=draft.goal);
        for start in 2..draft.goal {
            draft.add_into(start, start.saturating_sub(reach), start + reach);
        }
    }
}

/// A warp that matters and starts or ends next to the first or the last square.
pub fn edges(draft: &mut Draft) {
    let inset = if draft.rng.bool() {
        1
    } else {
        draft.rng.usize(..=7)
    };
    let edge = draft.one_of([1 + inset, draft.goal.saturating_sub(inset)]);
    let starts_there = draft.rng.bool();
    let redraw = |draft: &mut Draft| {
        draft.warps.clear();
        let other = draft.square();
        let (start, end) = if starts_there {
            (edge, other)
        } else {
            (other, edge)
        };
        if draft.add(start, end) {
            let more: [fn(&mut Draft); 2] = [walls, sparse];
            draft.one_of(more)(draft);
        }
    };
    draft.climb(30, redraw, |draft| {
        draft.warps.first().map(|&warp| draft.matters(warp))
    });
}

/// Warps that lead nowhere, up to a whole board of them.
pub fn own_square(draft: &mut Draft) {
    sparse(draft);
    all_into(draft, 100, |start| start);
}

/// Snakes back to square 1.
pub fn to_first(draft: &mut Draft) {
    sparse(draft);
    all_into(draft, 70, |_| 1);
}

/// Ladders straight to the goal.
pub fn to_last(draft: &mut Draft) {
    let (start, goal) = (draft.square(), draft.goal);
    draft.add(start, goal);
    sparse(draft);
    all_into(draft, 5, |_| goal);
}

fn all_into(draft: &mut Draft, most_percent: u8, end: impl Fn(usize) -> usize) {
    let percent = draft.rng.u8(1..=most_percent);
    for start in 2..draft.goal {
        if draft.rng.u8(..100) < percent {
            draft.add(start, end(start));
        }
    }
}
