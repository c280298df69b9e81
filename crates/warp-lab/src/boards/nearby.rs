//! The legal boards that are one change away from a board.

use crate::Case;
use warp_bfs::Warp;

/// One change to a board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    /// This warp is gone.
    Remove(Warp),
    /// The first warp has become the second, which shares its start or its end.
    Move(Warp, Warp),
}

impl Change {
    fn apply(self, case: &Case) -> Option<Case> {
        let mut warps = case.warps();
        match self {
            Self::Remove(old) => warps.retain(|&warp| warp != old),
            Self::Move(old, new) => *warps.iter_mut().find(|warp| **warp == old)? = new,
        }
        case.problem().legal_case(case.side(), &warps)
    }
}

/// How much work it is to follow a board by hand. A warp counts as two rolls.
pub fn effort(case: &Case) -> usize {
    2 * case.warps().len() + case.answer().max(0) as usize + case.side()
}

/// The boards one small change away, the smallest changes first.
pub fn near_boards(case: &Case) -> impl Iterator<Item = (Change, Case)> {
    let warps = case.warps();
    let moves_by = |distance: usize| {
        let both_ways = move |square: usize| [square.wrapping_sub(distance), square + distance];
        warps.iter().flat_map(move |&old @ (start, end)| {
            let starts = both_ways(start).map(|start| (start, end));
            let ends = both_ways(end).map(|end| (start, end));
            let same_kind = move |new: &Warp| new.0.cmp(&new.1) == start.cmp(&end);
            let moved = starts.into_iter().chain(ends).filter(same_kind);
            moved.map(move |new| Change::Move(old, new))
        })
    };
    let mut changes: Vec<Change> = moves_by(1).collect();
    changes.extend(warps.iter().copied().map(Change::Remove));
    changes.extend((2..=6).flat_map(moves_by));
    changes
        .into_iter()
        .filter_map(move |change| Some((change, change.apply(case)?)))
}
