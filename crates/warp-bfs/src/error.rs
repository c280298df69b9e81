use crate::{MAX_SQUARES, Warp};
use std::fmt;

/// Why squares and warps do not make a [`Board`](crate::Board).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BoardError {
    /// This number of squares is 0 or above [`MAX_SQUARES`].
    Size(usize),
    /// The warp starts or ends off a board of this many squares.
    OffBoard(Warp, usize),
    /// The warp starts where the game starts or ends.
    StartsOnFirstOrLast(Warp),
    /// The warp starts on the same square as an earlier one.
    SharedStart(Warp),
}

impl BoardError {
    /// The warp at fault, if one is.
    pub fn warp(self) -> Option<Warp> {
        match self {
            Self::Size(_) => None,
            Self::OffBoard(warp, _) | Self::StartsOnFirstOrLast(warp) | Self::SharedStart(warp) => {
                Some(warp)
            }
        }
    }
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Size(squares) => {
                write!(f, "a board has 1 to {MAX_SQUARES} squares, not {squares}")
            }
            Self::OffBoard((start, end), squares) => {
                write!(
                    f,
                    "the warp {start}→{end} is off the board, whose squares are 1 to {squares}"
                )
            }
            Self::StartsOnFirstOrLast((start, end)) => {
                let which = if start == 1 { "first" } else { "last" };
                write!(f, "the warp {start}→{end} starts on the {which} square")
            }
            Self::SharedStart((start, _)) => write!(f, "two warps start on square {start}"),
        }
    }
}

impl std::error::Error for BoardError {}
