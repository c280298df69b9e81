use crate::{BoardError, crossing_out_search};

/// The most squares that a [`Board`] may have.
pub const MAX_SQUARES: usize = 10_000_000;

/// A snake or a ladder, as `(start, end)`.
pub type Warp = (usize, usize);

/// Squares numbered from 1, and the warps between them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    /// By square: where its warp leads, or 0 if it has none.
    ends: Vec<u32>,
}

impl Board {
    /// Builds a board. Warps may share an end, form chains or lead to their own square.
    ///
    /// # Errors
    ///
    /// When `squares` is 0 or above [`MAX_SQUARES`], or a warp leaves the board, starts on the
    /// first or the last square, or starts where another does.
    ///
    /// ```
    /// # use warp_bfs::{Board, BoardError};
    /// assert!(Board::new(30, [(2, 30)]).is_ok());
    /// assert_eq!(Board::new(30, [(2, 9), (2, 7)]), Err(BoardError::SharedStart((2, 7))));
    /// ```
    pub fn new(squares: usize, warps: impl IntoIterator<Item = Warp>) -> Result<Self, BoardError> {
        if !(1..=MAX_SQUARES).contains(&squares) {
            return Err(BoardError::Size(squares));
        }
        let mut ends = vec![0; squares + 1];
        for warp @ (start, end) in warps {
            if start.min(end) == 0 || start.max(end) > squares {
                return Err(BoardError::OffBoard(warp, squares));
            } else if start == 1 || start == squares {
                return Err(BoardError::StartsOnFirstOrLast(warp));
            } else if ends[start] != 0 {
                return Err(BoardError::SharedStart(warp));
            }
            ends[start] = end as u32;
        }
        Ok(Self { ends })
    }

    /// The number of squares, which is also the goal.
    pub fn squares(&self) -> usize {
        self.ends.len() - 1
    }

    /// Where the warp that starts on `square` leads, if there is one.
    pub fn warp_end(&self, square: usize) -> Option<usize> {
        let end = *self.ends.get(square)?;
        (end != 0).then_some(end as usize)
    }

    /// Every warp, lowest start first.
    pub fn warps(&self) -> impl Iterator<Item = Warp> + '_ {
        (1..self.squares()).filter_map(|start| Some((start, self.warp_end(start)?)))
    }

    /// The fewest rolls from the first square to the last, or `None` if no route exists.
    ///
    /// ```
    /// # use warp_bfs::Board;
    /// assert_eq!(Board::new(100, [])?.fewest_rolls(), Some(17));
    ///
    /// let six_snakes_in_a_row = (10..16).map(|start| (start, 1));
    /// assert_eq!(Board::new(100, six_snakes_in_a_row)?.fewest_rolls(), None);
    /// # Ok::<(), warp_bfs::BoardError>(())
    /// ```
    pub fn fewest_rolls(&self) -> Option<u32> {
        let cell = |&end: &u32| if end == 0 { -1 } else { end as i32 };
        crossing_out_search(self.ends[1..].iter().map(cell).collect())
    }
}
