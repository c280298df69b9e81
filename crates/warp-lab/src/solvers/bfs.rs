//! Breadth-first search with a queue. `end_of(s)` is where landing on `s` leaves the piece.

use std::collections::{HashMap, VecDeque};

/// A distance array, with the warp resolved before the seen check. It stops at the goal.
pub fn textbook(goal: usize, end_of: impl Fn(usize) -> usize) -> i32 {
    let mut rolls = vec![-1; goal + 1];
    rolls[1] = 0;
    let mut queue = VecDeque::from([1]);
    while let Some(from) = queue.pop_front() {
        for landed in from + 1..goal.min(from + 6) + 1 {
            let to = end_of(landed);
            if rolls[to] < 0 {
                rolls[to] = rolls[from] + 1;
                if to == goal {
                    return rolls[to];
                }
                queue.push_back(to);
            }
        }
    }
    rolls[goal]
}

/// A queue of (square, rolls) pairs and a map of warps.
pub fn pairs(goal: usize, warps: &HashMap<usize, usize>) -> i32 {
    let mut seen = vec![false; goal + 1];
    seen[1] = true;
    let mut queue = VecDeque::from([(1, 0)]);
    while let Some((from, rolls)) = queue.pop_front() {
        if from == goal {
            return rolls;
        }
        for landed in from + 1..goal.min(from + 6) + 1 {
            let to = warps.get(&landed).copied().unwrap_or(landed);
            if !std::mem::replace(&mut seen[to], true) {
                queue.push_back((to, rolls + 1));
            }
        }
    }
    -1
}

/// Queues every warp's end, but of a roll's plain squares only the farthest: whatever a nearer
/// one reaches next, either this roll or the farthest square reaches too.
pub fn farthest(goal: usize, end_of: impl Fn(usize) -> usize) -> i32 {
    let mut seen = vec![false; goal + 1];
    seen[1] = true;
    let mut queue = VecDeque::from([(1, 1)]);
    while let Some((from, rolls)) = queue.pop_front() {
        let mut found_plain = false;
        for landed in (from + 1..goal.min(from + 6) + 1).rev() {
            let to = end_of(landed);
            if to == goal {
                return rolls;
            }
            let outdone = to == landed && std::mem::replace(&mut found_plain, true);
            if !outdone && !std::mem::replace(&mut seen[to], true) {
                queue.push_back((to, rolls + 1));
            }
        }
    }
    if goal == 1 { 0 } else { -1 }
}
