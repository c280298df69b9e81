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
    /// This warp is new.
    Add(Warp),
}

impl Change {
    fn apply(self, case: &Case) -> Option<Case> {
        let mut warps = case.warps();
        match self {
            Self::Remove(old) => warps.retain(|&warp| warp != old),
            Self::Move(old, new) => *warps.iter_mut().find(|warp| **warp == old)? = new,
            Self::Add(new) => warps.push(new),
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

/// The boards whose route is shorter because one end of a warp has moved, or a ladder is new.
pub fn simpler_boards(case: &Case) -> Vec<Case> {
    let Some(route) = case.board().route() else {
        return Vec::new();
    };
    let goal = case.board().squares();
    // Only the start and the end of a long route are tried, which bounds the work.
    let stops = [1].into_iter().chain(route.iter().map(|step| step.square));
    let starts: Vec<usize> = stops.take(5).flat_map(|stop| stop + 1..=stop + 6).collect();
    let landings = route.iter().rev().filter(|step| step.landed != step.square);
    let targets = [goal].into_iter().chain(landings.map(|step| step.landed));
    let ends: Vec<usize> = (targets.take(4))
        .flat_map(|target| target.saturating_sub(12)..=target)
        .collect();

    let mut changes = Vec::new();
    for old in case.warps().into_iter().take(8) {
        changes.extend(
            starts
                .iter()
                .map(|&start| Change::Move(old, (start, old.1))),
        );
        changes.extend(ends.iter().map(|&end| Change::Move(old, (old.0, end))));
    }
    for &start in &starts {
        changes.extend(ends.iter().map(|&end| Change::Add((start, end))));
    }
    let now = effort(case);
    let boards = changes.into_iter().filter_map(|change| change.apply(case));
    boards.filter(|board| effort(board) < now).collect()
}
