//! Making a counterexample small enough to follow by hand.

use crate::Case;
use std::collections::HashSet;
use warp_bfs::Warp;

/// A board no larger than `case`, with fewer warps and a smaller side where that still fails.
///
/// `still_fails` sees only legal boards, none twice, and at most `budget` of them.
pub fn shrink(case: Case, budget: usize, mut still_fails: impl FnMut(&Case) -> bool) -> Case {
    let mut tried = HashSet::new();
    let mut adopt = |best: &mut Case, side: usize, warps: &[Warp]| {
        let Some(smaller) = best.problem().legal_case(side, warps) else {
            return false;
        };
        let fresh = tried.len() < budget && tried.insert(smaller.clone());
        let adopted = fresh && still_fails(&smaller);
        if adopted {
            *best = smaller;
        }
        adopted
    };
    let mut best = case;
    loop {
        let before = best.clone();
        drop_squares(&mut best, &mut adopt);
        drop_warps(&mut best, &mut adopt);
        if best == before {
            return best;
        }
    }
}

/// Drops runs of warps: all of them, then halves, quarters and so on.
fn drop_warps(best: &mut Case, adopt: &mut impl FnMut(&mut Case, usize, &[Warp]) -> bool) {
    let mut run = best.warps().len().next_power_of_two();
    while run > 0 {
        let mut at = 0;
        while at < best.warps().len() {
            let mut warps = best.warps();
            warps.drain(at..warps.len().min(at + run));
            if !adopt(best, best.side(), &warps) {
                at += run;
            }
        }
        run /= 2;
    }
}

/// Cuts out a stretch of squares and closes the gap, trying the smallest side first.
fn drop_squares(best: &mut Case, adopt: &mut impl FnMut(&mut Case, usize, &[Warp]) -> bool) {
    let (warps, goal) = (best.warps(), best.board().squares());
    for side in *best.problem().sides().start()..best.side() {
        let cut = goal - side * side;
        let few = warps
            .iter()
            .filter(|_| warps.len() <= 6)
            .flat_map(|&(start, end)| [start, end]);
        for kept in [side * side - 1, 1]
            .into_iter()
            .chain(few)
            .filter(|&kept| kept < side * side)
        {
            let moved = |square: usize| match square {
                _ if square <= kept => Some(square),
                _ => square.checked_sub(cut).filter(|&square| square > kept),
            };
            // A warp goes with its start, and one that ended in the stretch ends just below it.
            let left = warps
                .iter()
                .filter_map(|&(start, end)| Some((moved(start)?, moved(end).unwrap_or(kept))));
            if adopt(best, side, &left.collect::<Vec<_>>()) {
                return;
            }
        }
    }
}
