//! One piece that never thinks again.

use super::View;

/// How the piece picks its roll.
#[derive(Clone, Copy, PartialEq)]
pub enum Greedy {
    /// The roll that leaves it highest.
    Farthest,
    /// The ladder that ends highest, or else the farthest square that has no snake.
    BestLadder,
    /// The first ladder that it sees, or else the farthest square that has no snake.
    FirstLadder,
}

impl Greedy {
    /// The program's answer, or `None` if the piece goes round in a circle.
    pub(super) fn run(self, view: &View) -> Option<i32> {
        let ends = view.all_ends()?;
        let mut square = view.start;
        for rolls in 0..ends.len() as i32 {
            if square == view.goal {
                return Some(rolls);
            }
            let farthest = view.landings(square).map(|landed| ends[landed]).max();
            let climbs = view
                .landings(square)
                .filter(|&landed| ends[landed] > landed);
            let mut tops = climbs.map(|landed| ends[landed]);
            square = match self {
                _ if farthest == Some(view.goal) => farthest,
                Self::Farthest => farthest,
                Self::BestLadder => tops.max().or(farthest),
                Self::FirstLadder => tops.next().or(farthest),
            }?;
        }
        None
    }
}
