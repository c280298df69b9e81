//! Breadth-first search for any problem. You say which states are one step from a state.
//!
//! The queue holds states in the order of their steps from the start. So the first time that we
//! meet a state, we have come by a shortest way, and we never need to queue it again.

use std::collections::{HashSet, VecDeque};
use std::hash::Hash;

/// The fewest steps from `start` to a goal, or `None` if no goal can be reached.
///
/// ```
/// // From 5 to 17, if a step adds 1, takes 1 away or doubles.
/// let steps = warp_bfs::fewest_steps(5, |&n| [n + 1, n - 1, n * 2], |&n| n == 17);
/// assert_eq!(steps, Some(4));
/// ```
pub fn fewest_steps<State, Next>(
    start: State,
    mut next: impl FnMut(&State) -> Next,
    mut is_goal: impl FnMut(&State) -> bool,
) -> Option<usize>
where
    State: Clone + Eq + Hash,
    Next: IntoIterator<Item = State>,
{
    let mut seen = HashSet::from([start.clone()]);
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((state, steps)) = queue.pop_front() {
        if is_goal(&state) {
            return Some(steps);
        }
        for neighbour in next(&state) {
            if seen.insert(neighbour.clone()) {
                queue.push_back((neighbour, steps + 1));
            }
        }
    }
    None
}

/// For each of the states `0..count`, the fewest steps from the nearest start. It is `None` for a
/// state that cannot be reached. A state of `count` or more causes a panic.
///
/// ```
/// // Five rooms in a row, with a fire in the first and in the last.
/// let beside = |room: usize| [room.saturating_sub(1), (room + 1).min(4)];
/// let steps = warp_bfs::distances(5, [0, 4], beside);
/// assert_eq!(steps, [0, 1, 2, 1, 0].map(Some));
/// ```
pub fn distances<Next: IntoIterator<Item = usize>>(
    count: usize,
    starts: impl IntoIterator<Item = usize>,
    mut next: impl FnMut(usize) -> Next,
) -> Vec<Option<usize>> {
    // A state that has a distance has been seen, so we need no set.
    let mut distance = vec![None; count];
    let mut queue = VecDeque::new();
    for start in starts {
        distance[start] = Some(0);
        queue.push_back((start, 0));
    }
    while let Some((state, steps)) = queue.pop_front() {
        for neighbour in next(state) {
            if distance[neighbour].is_none() {
                distance[neighbour] = Some(steps + 1);
                queue.push_back((neighbour, steps + 1));
            }
        }
    }
    distance
}
