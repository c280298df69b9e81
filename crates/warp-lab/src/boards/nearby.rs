//! The legal boards that are one change away from a board.

use crate::Case;
use warp_bfs::Warp;

/// How much work it is to follow a board by hand. A warp counts as two rolls.
pub fn effort(case: &Case) -> usize {
    2 * case.warps().len() + case.answer().max(0) as usize + case.side()
}

/// The boards on which one end of one warp has moved, the shortest moves first. Each comes with the
/// old warp and the new one.
pub fn near_boards(case: &Case) -> impl Iterator<Item = ([Warp; 2], Case)> {
    let mut changes = Vec::new();
    for distance in 1..=6 {
        let both_ways = |square: usize| [square.wrapping_sub(distance), square + distance];
        for old @ (start, end) in case.warps() {
            changes.extend(both_ways(start).map(|start| [old, (start, end)]));
            changes.extend(both_ways(end).map(|end| [old, (start, end)]));
        }
    }
    changes.retain(|[old, new]| old.0.cmp(&old.1) == new.0.cmp(&new.1));
    changes.into_iter().filter_map(move |[old, new]| {
        let mut warps = case.warps();
        *warps.iter_mut().find(|warp| **warp == old)? = new;
        Some(([old, new], case.problem().legal_case(case.side(), &warps)?))
    })
}
