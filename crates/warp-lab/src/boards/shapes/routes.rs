//! Shapes that are built around their best route.

use super::Draft;

/// A ladder, up to four snakes in a row, and a ladder, all of which the best route takes.
pub fn snake_route(draft: &mut Draft) {
    let snakes = draft.rng.usize(1..=4);
    let plant = |draft: &mut Draft| {
        draft.warps.clear();
        let mut stops: Vec<usize> = (0..=snakes)
            .map(|_| draft.rng.usize(1..=draft.goal * 3 / 4))
            .collect();
        stops.sort_by(|a, b| b.cmp(a));
        stops.push(draft.goal - draft.rng.usize(..6.min(draft.goal)));
        let mut at = 1;
        for stop in stops {
            let roll = draft.rng.usize(1..=6);
            draft.add(at + roll, stop);
            at = stop;
        }
    };
    let needed_snakes = |draft: &Draft| {
        let needed = draft.warps_that_matter().into_iter();
        needed.filter(|(start, end)| end < start).count()
    };
    draft.climb(30, plant, needed_snakes);
}

/// The only route takes from one to as many snakes as fit, each lower than the last.
///
/// Six ladders throw the piece over the exit, six snakes keep it from the goal, and each stair is
/// a snake that can be reached only from the end of the one above.
pub fn staircase(draft: &mut Draft) {
    let Some(room) = draft.goal.checked_sub(28) else {
        return snake_route(draft);
    };
    let most = draft.most_per_kind().map_or(room / 2, |most| most - 6);
    let some = draft.rng.usize(..=most);
    let stairs = draft.one_of([most, some]);
    let exit = 9 + draft.rng.usize(..=(room - 2 * stairs).min(20) / 2);
    // The wall's first snake leads to `top - 1`, the only way onto the stairs.
    let top = exit + 2 * stairs;
    let wall = draft.rng.usize(top + 12..=draft.goal - 7);
    draft.add_into(exit, wall + 6, draft.goal - 1);
    for stair in 0..stairs {
        draft.add(exit + 2 * stair + 2, exit + 2 * stair - 1);
    }
    draft.add(wall, top - 1);
    for step in 0..6 {
        draft.add(2 + step, top + 1 + step);
        draft.add_into(wall + step, top + 7, wall - 1);
    }
}

/// Short warps that each shorten the route, which then has no roll to spare.
pub fn tight_route(draft: &mut Draft) {
    let reach = draft.rng.usize(1..=25);
    let add_two = |draft: &mut Draft| draft.scatter(2, reach);
    draft.climb(60, add_two, |draft| draft.warps_that_matter().len());
}

/// Ladders of a square or two, each a full six after the last, so that their gains add up.
pub fn short_ladders(draft: &mut Draft) {
    let (longest, mut at) = (draft.rng.usize(1..=2), 1);
    while at < draft.goal {
        let (start, gain) = (at + 6, draft.rng.usize(..=longest));
        at = if gain > 0 && draft.add(start, start + gain) {
            start + gain
        } else {
            start
        };
    }
}

/// A ladder to the top lies one square out of reach, behind five warps. Any slip that leaves the
/// piece a square too far gets there a roll early.
pub fn near_miss(draft: &mut Draft) {
    let sixes = draft.rng.usize(..=draft.goal / 12);
    let last_plain = draft.one_of([2, 2 + 6 * sixes]);
    let (prize, snake) = (last_plain + 7, last_plain + draft.rng.usize(1..=5));
    draft.add_into(prize, draft.goal.saturating_sub(6), draft.goal);
    draft.add(snake, last_plain);
    for start in last_plain + 1..=last_plain + 5 {
        draft.add_into(start, prize + 1, prize + 12);
    }
}

/// Up to three warps, each a roll or two from square 1 or from another's end. A person can follow
/// the whole search on such a board.
pub fn short_route(draft: &mut Draft) {
    let mut stops = vec![1];
    for _ in 0..draft.rng.usize(1..=3) {
        let from = stops[draft.rng.usize(..stops.len())];
        let one_roll = draft.rng.usize(1..=6);
        let start = from + draft.one_of([one_roll, one_roll, 6, 6 + one_roll]);
        let near_goal = draft.goal - draft.rng.usize(..14.min(draft.goal));
        let (anywhere, near_start) = (draft.square(), start + draft.rng.usize(..=6));
        let end = draft.one_of([near_goal, near_goal, anywhere, near_start]);
        if draft.add(start, end) {
            stops.push(end);
        }
    }
}

/// Most squares are in the queue at once. The board is cut into stretches of seven, and the first
/// rolls all take a warp to the start of another stretch, where six new squares wait.
pub fn widest(draft: &mut Draft) {
    // The last stretch is left out, so that the goal is found after the queue was widest.
    let mut ends: Vec<usize> = (8..draft.goal.saturating_sub(13)).step_by(7).collect();
    draft.rng.shuffle(&mut ends);
    let stops = [1].into_iter().chain(ends.clone());
    let starts = stops.flat_map(|stop| stop + 1..=stop + 6);
    for (start, end) in starts.zip(ends) {
        draft.add(start, end);
    }
}
