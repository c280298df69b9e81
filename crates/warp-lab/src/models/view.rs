//! The board as a program understands it.

use super::Model;
use crate::Case;

/// Which rows of a grid run from right to left.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Rows {
    #[default]
    OddFromBottom,
    OddFromTop,
    EvenFromTop,
    None,
}

pub struct View {
    pub start: usize,
    pub goal: usize,
    /// By square: where landing there leads, or `None` if the program loops for ever.
    pub ends: Vec<Option<usize>>,
    die: (usize, usize),
    descending: bool,
}

impl View {
    pub fn new(model: &Model, case: &Case, top_left: usize) -> Self {
        let (board, side) = (case.board(), case.side());
        let squares = board.squares();
        let mut warps: Vec<Option<usize>> = (0..=squares).map(|it| board.warp_end(it)).collect();
        for (up, row) in warps[1..].chunks_mut(side).enumerate() {
            if model.rows.runs_left(up, side) != Rows::OddFromBottom.runs_left(up, side) {
                row.reverse();
            }
        }
        let follow = |landed: usize| {
            let mut square = landed;
            for taken in 0..=model.extra_warps {
                match warps[square] {
                    Some(_) if taken > squares => return None,
                    Some(end) if end > square || !model.ignores_snakes => square = end,
                    _ => break,
                }
            }
            Some(square)
        };
        Self {
            start: usize::from(!model.starts_at_zero),
            goal: if model.goal_at_top_left {
                top_left
            } else {
                squares
            },
            ends: (0..=squares).map(follow).collect(),
            die: model.die.unwrap_or((1, 6)),
            descending: model.descending,
        }
    }

    /// The squares that one roll can land on, in the order that the program tries them.
    pub fn landings(&self, from: usize) -> impl Iterator<Item = usize> + use<> {
        let first = from + self.die.0;
        let last = (from + self.die.1).min(self.ends.len() - 1);
        let descending = self.descending;
        (first..last + 1).map(move |square| {
            if descending {
                first + last - square
            } else {
                square
            }
        })
    }

    /// `ends`, unless some square makes the program loop for ever.
    pub fn all_ends(&self) -> Option<Vec<usize>> {
        self.ends.iter().copied().collect()
    }
}

impl Rows {
    fn runs_left(self, rows_below: usize, side: usize) -> bool {
        let rows_above = side - 1 - rows_below;
        match self {
            Self::OddFromBottom => rows_below % 2 == 1,
            Self::OddFromTop => rows_above % 2 == 1,
            Self::EvenFromTop => rows_above % 2 != 1,
            Self::None => false,
        }
    }
}
