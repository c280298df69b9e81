//! The shapes that only LeetCode allows.

use super::Draft;
use super::both::{sparse, uniform};

/// Nearly every square slides back by up to five, so the answer can be close to n².
pub fn conveyor(d: &mut Draft) {
    let (first, down) = if d.rng.bool() {
        (3, 5)
    } else {
        (d.square(), d.rng.usize(3..=5))
    };
    for start in first..d.goal {
        d.add(start, start.saturating_sub(down).max(1));
    }
}

/// Warps that end where another starts.
pub fn chains(d: &mut Draft) {
    for _ in 0..d.rng.usize(1..=4) {
        chain(d);
    }
}

/// Chains that lead back to their first warp.
pub fn cycles(d: &mut Draft) {
    for _ in 0..d.rng.usize(1..=3) {
        let (first, last) = chain(d);
        d.add(last, first);
    }
}

/// Returns the chain's first and last square.
fn chain(d: &mut Draft) -> (usize, usize) {
    let first = if d.rng.bool() {
        d.rng.usize(2..=7)
    } else {
        d.square()
    };
    let mut last = first;
    for _ in 0..d.rng.usize(1..=4) {
        let next = if d.rng.bool() {
            last + d.rng.usize(1..=6)
        } else {
            d.square()
        };
        if d.add(last, next) {
            last = next;
        }
    }
    (first, last)
}

/// Warps that lead nowhere, up to a whole board of them.
pub fn own_square(d: &mut Draft) {
    sparse(d);
    all_into(d, 100, |start| start);
}

/// Snakes back to square 1.
pub fn to_first(d: &mut Draft) {
    sparse(d);
    all_into(d, 70, |_| 1);
}

/// Ladders straight to the goal.
pub fn to_last(d: &mut Draft) {
    let (start, goal) = (d.square(), d.goal);
    d.add(start, goal);
    sparse(d);
    all_into(d, 5, |_| goal);
}

fn all_into(d: &mut Draft, most_percent: u8, end: impl Fn(usize) -> usize) {
    let percent = d.rng.u8(1..=most_percent);
    for start in 2..d.goal {
        if d.rng.u8(..100) < percent {
            d.add(start, end(start));
        }
    }
}

/// Six snakes in a row, and no ladder over them.
pub fn no_way_through(d: &mut Draft) {
    uniform(d);
    let Some(room) = d.goal.checked_sub(8) else {
        return;
    };
    let wall = 2 + d.rng.usize(..=room);
    d.warps
        .retain(|&(start, end)| start > wall + 5 || (start < wall && end < wall));
    for start in wall..wall + 6 {
        d.add_into(start, 1, wall - 1);
    }
}
