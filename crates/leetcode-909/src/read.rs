//! LeetCode's text as people paste it. The top row of every grid holds the goal's -1, which tells
//! a grid from the words and numbers around it.

use crate::{Grid, GridError, ReadError, cell_of};
use warp_text::Kind::{Close, Number, Open, Word};
use warp_text::{Paste, Token};

const MAX_SIDE: usize = 1000;

/// The cells of a row, and the token that starts it.
type Row<'a> = (Vec<i32>, Token<'a>);

/// Every grid in a text: at least one, each with n up to 1,000. A grid is `[[…]]` as any language
/// writes it, or n lines of n numbers.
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
    let mut grids = Vec::new();
    for_each_grid(text, |grid| grids.push(grid))?;
    Ok(grids)
}

/// [`read_grids`] that keeps no grid, for texts with millions of them.
#[doc(hidden)]
pub fn for_each_grid(text: &str, mut take: impl FnMut(Grid)) -> Result<(), ReadError> {
    let paste = Paste::new(text)?;
    let mut tokens = paste.tokens_of_code().peekable();
    let (mut line, mut in_prose, mut found) = (0, false, false);
    while let Some(token) = tokens.next() {
        let starts_line = std::mem::replace(&mut line, token.line) != token.line;
        let is_plain_bracket = matches!(token.text, "[" | "{");
        let is_prose = token.kind == Word || (token.kind == Open && !is_plain_bracket);
        in_prose = is_prose || (in_prose && !starts_line);

        let next = tokens.peek().map(|next| next.kind);
        let rows = if token.kind == Open && next == Some(Open) && opens_grid(token, tokens.clone())
        {
            rows_in_brackets(token, &mut tokens)?
        } else if starts_line && is_top_line(token, tokens.clone()) {
            rows_in_lines(token, &mut tokens)?
        } else if starts_line && is_plain_bracket && next == Some(Close) {
            return Err(token.error("the grid is empty"));
        } else if next == Some(Number) && is_stray_row(token, tokens.clone(), in_prose) {
            return Err(token.error(match token.kind {
                Open => "this row is outside any grid; a grid starts with `[[`",
                _ => "these numbers are outside any grid, which is `[[…]]` or n lines of n cells",
            }));
        } else {
            continue;
        };
        take(grid_of(rows, token)?);
        (in_prose, found) = (false, true);
    }
    if !found {
        return Err(ReadError::new(
            "no board found: expected a grid such as [[-1,-1],[-1,3]]",
        ));
    }
    Ok(())
}

/// Whether a bracket, with another after it, starts a grid.
fn opens_grid<'a>(outer: Token, mut rest: impl Iterator<Item = Token<'a>> + Clone) -> bool {
    let is_plain = rest
        .next()
        .is_some_and(|inner| inner.text.len() == 1 && inner.text != "(");
    let mut kinds = rest.clone().map(|token| token.kind);
    match kinds.next() {
        // A list of grids, or a title such as `[[반례]]`.
        Some(Open) => false,
        Some(Word) if kinds.next() == Some(Close) => false,
        // Prose has round brackets too, and names before brackets.
        _ => (is_plain && !outer.text.ends_with('(')) || holds_plain_cell(rest),
    }
}

fn holds_plain_cell<'a>(row: impl Iterator<Item = Token<'a>>) -> bool {
    row.take(MAX_SIDE)
        .take_while(|token| token.kind == Number)
        .any(|token| token.text == "-1")
}

/// Whether a line holds two or more cells, a -1 among them, and at most a bracket at each end.
fn is_top_line<'a>(first: Token<'a>, rest: impl Iterator<Item = Token<'a>>) -> bool {
    let rest = rest.take_while(|token| token.line == first.line);
    let line: Vec<Token> = [first].into_iter().chain(rest.take(MAX_SIDE + 2)).collect();
    let cells = without_brackets(&line);
    cells.len() > 1
        && cells.iter().all(|cell| cell.kind == Number)
        && holds_plain_cell(cells.iter().copied())
}

fn without_brackets<'t, 'a>(line: &'t [Token<'a>]) -> &'t [Token<'a>] {
    match line {
        [open, cells @ .., close] if open.kind == Open && close.kind == Close => cells,
        _ => line,
    }
}

/// Two numbers together are more than a stated answer. Prose may list a route, which has no -1.
fn is_stray_row<'a>(first: Token, rest: impl Iterator<Item = Token<'a>>, in_prose: bool) -> bool {
    let mut numbers = rest.take_while(Token::is_whole);
    let pair = match first.kind {
        Open => numbers.next().zip(numbers.next()),
        Number => numbers.next().map(|next| (first, next)),
        Close | Word => None,
    };
    pair.is_some_and(|(a, b)| {
        let together = first.kind == Open || a.line == b.line;
        together && (!in_prose || a.text == "-1" || b.text == "-1")
    })
}

/// Reads from just after the grid's opening bracket to its closing one.
fn rows_in_brackets<'a>(
    open: Token,
    tokens: &mut impl Iterator<Item = Token<'a>>,
) -> Result<Vec<Row<'a>>, ReadError> {
    let mut next = || {
        tokens
            .next()
            .ok_or_else(|| open.error("this grid is never closed"))
    };
    let mut rows = Vec::new();
    loop {
        let start = match next()? {
            token if token.kind == Close => return Ok(rows),
            token if token.kind != Open => {
                return Err(token.error(format!("expected a row or `]`, found {token}")));
            }
            token if rows.len() == MAX_SIDE => return Err(too_large(token)),
            token => token,
        };
        let mut cells = Vec::new();
        loop {
            match next()? {
                token if token.kind == Close => break,
                token if token.kind == Open => return Err(token.error("a row opens inside a row")),
                token if cells.len() == MAX_SIDE => return Err(too_large(token)),
                token => cells.push(token.number()?),
            }
        }
        rows.push((cells, start));
    }
}

/// Reads as many lines as the first one has cells.
fn rows_in_lines<'a>(
    first: Token<'a>,
    tokens: &mut std::iter::Peekable<impl Iterator<Item = Token<'a>>>,
) -> Result<Vec<Row<'a>>, ReadError> {
    let mut rows: Vec<Row> = Vec::new();
    let mut next_start = Some(first);
    while let Some(start) = next_start {
        let rest = std::iter::from_fn(|| tokens.next_if(|token| token.line == start.line));
        let line: Vec<Token> = [start].into_iter().chain(rest.take(MAX_SIDE + 2)).collect();
        let cells = without_brackets(&line);
        if cells.len() > MAX_SIDE {
            return Err(too_large(cells[MAX_SIDE]));
        }
        let cells: Result<_, _> = cells.iter().map(Token::number).collect();
        rows.push((cells?, start));
        next_start = tokens.next_if(|next| rows.len() < rows[0].0.len() && next.kind != Word);
    }
    Ok(rows)
}

fn too_large(token: Token) -> ReadError {
    token.error(format!("n is above the limit of {MAX_SIDE}"))
}

/// Puts an error at the row that has it.
fn grid_of(rows: Vec<Row>, first: Token) -> Result<Grid, ReadError> {
    let (rows, starts): (Vec<_>, Vec<_>) = rows.into_iter().unzip();
    Grid::new(rows).map_err(|error| {
        let row = match error {
            GridError::NotSquare { row, .. } | GridError::OffBoard { row, .. } => Some(row),
            GridError::Board(error) => error.warp().map(|warp| cell_of(starts.len(), warp.0).0),
        };
        row.map_or(first, |row| starts[row]).error(error)
    })
}
