use std::fmt;
use warp_bfs::BoardError;

/// Why rows of numbers are not a [`Grid`](crate::Grid). Rows and columns count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GridError {
    /// The grid is ragged, or not as wide as it is high.
    NotSquare {
        /// The first row of the wrong length.
        row: usize,
        /// Its length.
        cells: usize,
        /// The number of rows.
        rows: usize,
    },
    /// A cell is neither -1 nor a square.
    OffBoard {
        /// The cell's row.
        row: usize,
        /// The cell's column.
        column: usize,
        /// What it holds.
        value: i32,
    },
    /// The size or the warps make no board.
    Board(BoardError),
}

impl fmt::Display for GridError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotSquare { row, cells, rows } => write!(
                f,
                "the grid is not square: board has length {rows}, board[{row}] has length {cells}"
            ),
            Self::OffBoard { row, column, value } => write!(
                f,
                "board[{row}][{column}] is {value}, which is off the board: a cell is -1 or 1 to n²"
            ),
            Self::Board(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for GridError {}
