use std::fmt;
use warp_bfs::{Board, BoardError, Warp};

/// The size of every board in this problem.
pub const SQUARES: usize = 100;

/// A board as BOJ lists it: ladders, then snakes, each in the order given.
///
/// It parses from the judge's text, also as pasted out of a blog, and prints as that text.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Input {
    warps: Vec<Warp>,
    ladders: usize,
    board: Board,
}

impl Input {
    /// Takes any lists that make a [`Board`]; [`Input::broken_rules`] asks the judge's rules.
    pub fn new(ladders: &[Warp], snakes: &[Warp]) -> Result<Self, BoardError> {
        let warps = [ladders, snakes].concat();
        let board = Board::new(SQUARES, warps.iter().copied())?;
        Ok(Self {
            warps,
            ladders: ladders.len(),
            board,
        })
    }

    /// The fewest rolls to square 100, or `None` if no route exists.
    #[cfg(feature = "solve")]
    pub fn fewest_rolls(&self) -> Option<u32> {
        crate::solve::fewest_rolls(&self.warps)
    }

    /// Every warp, in line order.
    pub fn warps(&self) -> &[Warp] {
        &self.warps
    }

    /// The warps listed as ladders.
    pub fn ladders(&self) -> &[Warp] {
        &self.warps[..self.ladders]
    }

    /// The warps listed as snakes.
    pub fn snakes(&self) -> &[Warp] {
        &self.warps[self.ladders..]
    }

    /// The board, for its route and its rolls to each square.
    pub fn board(&self) -> &Board {
        &self.board
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {}", self.ladders().len(), self.snakes().len())?;
        self.warps
            .iter()
            .try_for_each(|(start, end)| writeln!(f, "{start} {end}"))
    }
}
