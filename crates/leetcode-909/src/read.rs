//! LeetCode's text as people paste it. Brackets mark out each grid, so the words around it can
//! be anything.

use crate::{Grid, GridError, ReadError, cell_of};
use warp_text::Kind::{Close, Number, Open, Word};
use warp_text::{Paste, Token};

const MAX_SIDE: usize = 1000;

/// Every `[[…]]` in a text: at least one, each with n up to 1,000.
///
/// ```
/// let grids = leetcode_909::read_grids("Input: board = [[-1,-1],[-1,3]]\nOutput: 1")?;
/// assert_eq!(grids[0].rows(), [[-1, -1], [-1, 3]]);
/// # Ok::<(), leetcode_909::ReadError>(())
/// ```
///
/// # Errors
///
/// When there is no grid, one is malformed, or a row of numbers belongs to none.
pub fn read_grids(text: &str) -> Result<Vec<Grid>, ReadError> {
    let paste = Paste::new(text)?;
    let mut tokens = paste.tokens().filter(|token| token.text != "vec!");
    let mut grids = Vec::new();
    let (mut line, mut in_prose) = (0, false);
    while let Some(token) = tokens.next() {
        let starts_line = std::mem::replace(&mut line, token.line) != token.line;
        in_prose = token.kind == Word || (in_prose && !starts_line);
        let mut ahead = tokens.clone().map(|token| token.kind);
        match (token.kind, ahead.next(), ahead.next(), ahead.next()) {
            // A title such as `[[반례]]`, or a list of grids.
            (Open, Some(Open), Some(Word), Some(Close)) | (Open, Some(Open), Some(Open), _) => {}
            (Open, Some(Open), ..) => {
                grids.push(read_grid(token, &mut tokens)?);
                in_prose = false;
            }
            (Open, Some(Close), ..) if starts_line => return Err(token.error("the grid is empty")),
            (Open, Some(Number), Some(Number), _)
                if !in_prose || holds_plain_cell(tokens.clone()) =>
            {
                return Err(token.error("this row is outside any grid; a grid starts with `[[`"));
            }
            (Number, Some(Number), ..) if !in_prose && is_row(token, tokens.clone()) => {
                return Err(token.error("these numbers are outside any grid, which is `[[…]]`"));
            }
            _ => {}
        }
    }
    if grids.is_empty() {
        return Err(ReadError::new(
            "no board found: expected a grid such as [[-1,-1],[-1,3]]",
        ));
    }
    Ok(grids)
}

/// Tells the top row of a grid, which holds the goal's -1, from a route that prose lists.
fn holds_plain_cell<'a>(row: impl Iterator<Item = Token<'a>>) -> bool {
    row.take_while(|token| token.kind == Number)
        .any(|token| token.text == "-1")
}

/// Two whole numbers on one line are more than a stated answer.
fn is_row<'a>(first: Token, mut rest: impl Iterator<Item = Token<'a>>) -> bool {
    rest.next()
        .is_some_and(|next| next.line == first.line && next.number().is_ok())
}

/// Reads from just after the grid's opening bracket to its closing one.
fn read_grid<'a>(
    open: Token,
    tokens: &mut impl Iterator<Item = Token<'a>>,
) -> Result<Grid, ReadError> {
    let mut next = || {
        tokens
            .next()
            .ok_or_else(|| open.error("this grid is never closed"))
    };
    let too_large = |token: Token| token.error(format!("n is above the limit of {MAX_SIDE}"));
    let (mut rows, mut row_starts) = (Vec::new(), Vec::new());
    loop {
        match next()? {
            token if token.kind == Close => break,
            token if token.kind != Open => {
                return Err(token.error(format!("expected a row or `]`, found {token}")));
            }
            token if rows.len() == MAX_SIDE => return Err(too_large(token)),
            token => row_starts.push(token),
        }
        let mut row = Vec::new();
        loop {
            match next()? {
                token if token.kind == Close => break,
                token if token.kind == Open => return Err(token.error("a row opens inside a row")),
                token if row.len() == MAX_SIDE => return Err(too_large(token)),
                token => row.push(token.number()?),
            }
        }
        rows.push(row);
    }
    Grid::new(rows).map_err(|error| {
        let row = match error {
            GridError::NotSquare { row, .. } | GridError::OffBoard { row, .. } => Some(row),
            GridError::Board(error) => error.warp().map(|warp| cell_of(row_starts.len(), warp.0).0),
        };
        row.map_or(open, |row| row_starts[row]).error(error)
    })
}
