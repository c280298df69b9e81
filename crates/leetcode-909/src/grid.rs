use crate::GridError;
use std::fmt;
use warp_bfs::{Board, Warp};

/// The `(row, column)` of a square, from 1 to `side`², in a grid whose row 0 is the top one.
///
/// ```
/// # use leetcode_909::cell_of;
/// assert_eq!(cell_of(3, 1), (2, 0));
/// assert_eq!(cell_of(3, 9), (0, 2)); // with an odd side, the goal is at the top right
/// assert_eq!(cell_of(4, 16), (0, 0));
/// ```
#[inline]
pub fn cell_of(side: usize, square: usize) -> (usize, usize) {
    let (up, along) = ((square - 1) / side, (square - 1) % side);
    (
        side - 1 - up,
        if up % 2 == 0 { along } else { side - 1 - along },
    )
}

/// A well-formed grid. It prints as LeetCode's `[[…]]`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    rows: Vec<Vec<i32>>,
    board: Board,
}

impl Grid {
    /// Checks the rows; [`Grid::broken_rules`] asks the judge's rules.
    ///
    /// # Errors
    ///
    /// When the rows are not a square, a cell is neither -1 nor a square, a warp starts on the
    /// first or the last square, or there are no cells or over [`warp_bfs::MAX_SQUARES`].
    pub fn new(rows: Vec<Vec<i32>>) -> Result<Self, GridError> {
        let side = rows.len();
        if let Some(row) = rows.iter().position(|row| row.len() != side) {
            return Err(GridError::NotSquare {
                row,
                cells: rows[row].len(),
                rows: side,
            });
        }
        let mut warps = Vec::new();
        for square in 1..=side * side {
            let (row, column) = cell_of(side, square);
            match rows[row][column] {
                -1 => {}
                end if end > 0 && end as usize <= side * side => warps.push((square, end as usize)),
                value => return Err(GridError::OffBoard { row, column, value }),
            }
        }
        let board = Board::new(side * side, warps).map_err(GridError::Board)?;
        Ok(Self { rows, board })
    }

    /// The `side` × `side` grid with these warps.
    ///
    /// # Errors
    ///
    /// Those of [`Board::new`].
    pub fn from_warps(side: usize, warps: &[Warp]) -> Result<Self, GridError> {
        let board = Board::new(side.saturating_mul(side), warps.iter().copied());
        let board = board.map_err(GridError::Board)?;
        let mut rows = vec![vec![-1; side]; side];
        for &(start, end) in warps {
            let (row, column) = cell_of(side, start);
            rows[row][column] = end as i32;
        }
        Ok(Self { rows, board })
    }

    /// The rows, top one first.
    pub fn rows(&self) -> &[Vec<i32>] {
        &self.rows
    }

    /// The rows, as `snakes_and_ladders` takes them.
    pub fn into_rows(self) -> Vec<Vec<i32>> {
        self.rows
    }

    /// The board, for its route and its rolls to each square.
    pub fn board(&self) -> &Board {
        &self.board
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&format!("{:?}", self.rows).replace(' ', ""))
    }
}
