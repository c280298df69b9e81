use boj_16928::Input;
use std::fmt;
use warp_bfs::{BoardError, Warp};

/// One board of an input. It prints as its part of the judge's text: the number of ladders, the
/// ladders, the number of snakes, and the snakes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Game(Input);

impl Game {
    /// Takes any lists that make a board; [`Game::broken_rules`] asks the judge's rules.
    pub fn new(ladders: &[Warp], snakes: &[Warp]) -> Result<Self, BoardError> {
        Input::new(ladders, snakes).map(Self)
    }

    /// The fewest rolls to square 100, or `None` if no route exists.
    #[cfg(feature = "solve")]
    pub fn fewest_rolls(&self) -> Option<u32> {
        crate::solve::fewest_rolls(self.0.warps())
    }

    /// The ladders, the snakes and the board. They are the same two lists that BOJ has.
    pub fn lists(&self) -> &Input {
        &self.0
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for warps in [self.0.ladders(), self.0.snakes()] {
            writeln!(f, "{}", warps.len())?;
            for (start, end) in warps {
                writeln!(f, "{start} {end}")?;
            }
        }
        Ok(())
    }
}
