//! The shapes that both judges allow.

use super::Draft;
use crate::Problem;
use boj_16928::MAX_PER_KIND;

/// Any number of warps, anywhere.
pub fn uniform(d: &mut Draft) {
    if d.problem == Problem::Boj {
        let (ladders, snakes) = (d.rng.usize(1..=MAX_PER_KIND), d.rng.usize(1..=MAX_PER_KIND));
        d.fill(ladders, snakes, |_| true);
    } else {
        let most = d.rng.usize(1..=d.goal);
        let count = d.rng.usize(..=most);
        d.scatter(count, d.goal);
    }
}

/// At most three warps, and often none beyond what the judge demands.
pub fn sparse(d: &mut Draft) {
    let count = d.rng.usize(..=3);
    d.scatter(count, d.goal);
}

/// As many warps as the judge allows, around a route whose own warps matter.
pub fn full(d: &mut Draft) {
    if d.problem == Problem::Boj {
        snake_route(d);
        let key: Vec<_> = d
            .warps
            .iter()
            .copied()
            .filter(|&warp| d.matters(warp))
            .collect();
        d.fill(MAX_PER_KIND, MAX_PER_KIND, |d| {
            key.iter().all(|&warp| d.matters(warp))
        });
    } else {
        let reach = d.rng.usize(1..=d.goal);
        for start in 2..d.goal {
            d.add_into(start, start.saturating_sub(reach), start + reach);
        }
    }
}

/// A ladder, up to four snakes in a row, and a ladder, all of which the best route takes.
pub fn snake_route(d: &mut Draft) {
    let snakes = d.rng.usize(1..=4);
    let plant = |d: &mut Draft| {
        d.warps.clear();
        let mut stops: Vec<usize> = (0..=snakes)
            .map(|_| d.rng.usize(1..=d.goal * 3 / 4))
            .collect();
        stops.sort_by(|a, b| b.cmp(a));
        stops.push(d.goal - d.rng.usize(..6.min(d.goal)));
        let mut at = 1;
        for stop in stops {
            let roll = d.rng.usize(1..=6);
            d.add(at + roll, stop);
            at = stop;
        }
    };
    d.climb(30, plant, |d| {
        d.warps
            .iter()
            .filter(|&&w| w.1 < w.0 && d.matters(w))
            .count()
    });
}

/// The only route takes from one to as many snakes as fit, each lower than the last.
///
/// Six ladders throw the piece over the exit, six snakes keep it from the goal, and each stair is
/// a snake that can be reached only from the end of the one above.
pub fn staircase(d: &mut Draft) {
    let Some(room) = d.goal.checked_sub(28) else {
        return snake_route(d);
    };
    let most = if d.problem == Problem::Boj {
        MAX_PER_KIND - 6
    } else {
        room / 2
    };
    let stairs = if d.rng.bool() {
        most
    } else {
        d.rng.usize(..=most)
    };
    let exit = 9 + d.rng.usize(..=(room - 2 * stairs).min(20) / 2);
    // The wall's first snake leads to `top - 1`, the only way onto the stairs.
    let top = exit + 2 * stairs;
    let wall = d.rng.usize(top + 12..=d.goal - 7);
    d.add_into(exit, wall + 6, d.goal - 1);
    for stair in 0..stairs {
        d.add(exit + 2 * stair + 2, exit + 2 * stair - 1);
    }
    d.add(wall, top - 1);
    for step in 0..6 {
        d.add(2 + step, top + 1 + step);
        d.add_into(wall + step, top + 7, wall - 1);
    }
}

/// Runs of five or six warps, at the start, before the goal or anywhere.
pub fn walls(d: &mut Draft) {
    let ladders = d.rng.usize(..=3);
    d.fill(ladders, 0, |_| true);
    for _ in 0..d.rng.usize(1..=3) {
        let places = [2, d.goal.saturating_sub(6), d.square(), d.square()];
        let first = places[d.rng.usize(..4)];
        let (gap, ladders) = (d.rng.usize(..7), first == 2 || d.rng.u8(..4) == 0);
        for start in (first..first + 6).filter(|start| start - first != gap) {
            let (low, high) = if ladders {
                (start + 1, start + 20)
            } else {
                (1, first.saturating_sub(1))
            };
            d.add_into(start, low, high);
        }
    }
}

/// Clusters of snakes so short that a piece can land on them again at once.
pub fn short_snakes(d: &mut Draft) {
    for _ in 0..d.rng.usize(1..=3) {
        let (first, length) = (d.square(), d.rng.usize(2..=5));
        for start in first..first + length {
            d.add(start, start.saturating_sub(length));
        }
    }
}

/// The longest answers that adding one obstacle after another finds.
pub fn longest(d: &mut Draft) {
    if d.rng.bool() {
        staircase(d);
    }
    let obstruct = |d: &mut Draft| {
        let first = d.square();
        for start in first..first + d.rng.usize(1..=5) {
            d.add_into(start, first.saturating_sub(30), first - 1);
        }
    };
    d.climb(30, obstruct, Draft::rolls);
}

/// Short warps that each shorten the route, which then has no roll to spare.
pub fn tight_route(d: &mut Draft) {
    let reach = d.rng.usize(1..=25);
    d.climb(
        60,
        |d| d.scatter(2, reach),
        |d| d.warps.iter().filter(|&&w| d.matters(w)).count(),
    );
}

/// A warp that matters and starts or ends next to the first or the last square.
pub fn edges(d: &mut Draft) {
    let inset = if d.rng.bool() { 1 } else { d.rng.usize(..=7) };
    let edge = if d.rng.bool() {
        1 + inset
    } else {
        d.goal.saturating_sub(inset)
    };
    let starts_there = d.rng.bool();
    let redraw = |d: &mut Draft| {
        d.warps.clear();
        let other = d.square();
        if if starts_there {
            d.add(edge, other)
        } else {
            d.add(other, edge)
        } {
            if d.rng.bool() { walls(d) } else { sparse(d) }
        }
    };
    d.climb(30, redraw, |d| d.warps.first().map(|&warp| d.matters(warp)));
}

/// Ladders of a square or two, each a full six after the last, so that their gains add up.
pub fn short_ladders(d: &mut Draft) {
    let (longest, mut at) = (d.rng.usize(1..=2), 1);
    while at < d.goal {
        let (start, gain) = (at + 6, d.rng.usize(..=longest));
        at = if gain > 0 && d.add(start, start + gain) {
            start + gain
        } else {
            start
        };
    }
}

/// A ladder to the top lies one square out of reach, behind five warps. Any slip that leaves the
/// piece a square too far gets there a roll early.
pub fn near_miss(d: &mut Draft) {
    let last_plain = if d.rng.bool() {
        2
    } else {
        2 + 6 * d.rng.usize(..=d.goal / 12)
    };
    let (prize, snake) = (last_plain + 7, last_plain + d.rng.usize(1..=5));
    d.add_into(prize, d.goal.saturating_sub(6), d.goal);
    d.add(snake, last_plain);
    for start in last_plain + 1..=last_plain + 5 {
        d.add_into(start, prize + 1, prize + 12);
    }
}
