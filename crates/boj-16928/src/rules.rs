//! Which boards BOJ may give.

use crate::{Input, SQUARES};
use std::fmt;
use warp_bfs::Warp;

/// The most ladders on a legal board, and the most snakes.
pub const MAX_PER_KIND: usize = 15;

/// A rule of BOJ's that a board breaks, although it still has one meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BrokenRule {
    /// This many ladders, where 1 to 15 are allowed.
    LadderCount(usize),
    /// This many snakes, where 1 to 15 are allowed.
    SnakeCount(usize),
    /// A warp listed as a ladder does not go up.
    NotALadder(Warp),
    /// A warp listed as a snake does not go down.
    NotASnake(Warp),
    /// A warp ends on square 1 or 100.
    EndsOnFirstOrLast(Warp),
    /// Two warps touch this square, as in a chain.
    ///
    /// The statement only gives a square at most one snake or ladder. We read that as "all end
    /// points differ", as HackerRank's wording of the problem and testcase.ac's validator do, so
    /// that no program is blamed for what it does with a chain.
    SharedSquare(usize),
    /// No route reaches square 100.
    Unreachable,
}

impl Input {
    /// Each rule that this board breaks, by its first offender. Empty for a legal board.
    pub fn broken_rules(&self) -> Vec<BrokenRule> {
        use BrokenRule::*;
        let bad_count =
            |warps: &[Warp]| Some(warps.len()).filter(|n| !(1..=MAX_PER_KIND).contains(n));
        let find = |warps: &[Warp], bad: fn(Warp) -> bool| warps.iter().copied().find(|&w| bad(w));
        [
            bad_count(self.ladders()).map(LadderCount),
            bad_count(self.snakes()).map(SnakeCount),
            find(self.ladders(), |(start, end)| end <= start).map(NotALadder),
            find(self.snakes(), |(start, end)| end >= start).map(NotASnake),
            find(self.warps(), |(_, end)| end == 1 || end == SQUARES).map(EndsOnFirstOrLast),
            self.shared_square().map(SharedSquare),
            self.board().fewest_rolls().is_none().then_some(Unreachable),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    fn shared_square(&self) -> Option<usize> {
        let mut touched = [false; SQUARES + 1];
        let moving = self.warps().iter().filter(|(start, end)| start != end);
        let mut squares = moving.flat_map(|&(start, end)| [start, end]);
        squares.find(|&square| std::mem::replace(&mut touched[square], true))
    }
}

impl fmt::Display for BrokenRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::LadderCount(n) => write!(f, "there must be 1 to {MAX_PER_KIND} ladders, not {n}"),
            Self::SnakeCount(n) => write!(f, "there must be 1 to {MAX_PER_KIND} snakes, not {n}"),
            Self::NotALadder((x, y)) => write!(f, "a ladder must go up, and {x}→{y} does not"),
            Self::NotASnake((u, v)) => write!(f, "a snake must go down, and {u}→{v} does not"),
            Self::EndsOnFirstOrLast((start, end)) => {
                write!(f, "no warp may end on square {end}, as {start}→{end} does")
            }
            Self::SharedSquare(square) => {
                write!(
                    f,
                    "warps may not chain or share a square, as two do on {square}"
                )
            }
            Self::Unreachable => write!(f, "square {SQUARES} must be reachable"),
        }
    }
}
