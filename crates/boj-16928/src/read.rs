//! BOJ's text as people paste it: titles, then `N M` and the pairs, then perhaps an answer.

use crate::{Input, ReadError, SQUARES};
use std::str::FromStr;
use warp_bfs::Warp;
use warp_text::{Kind, Paste, Token};

/// Every square but the first and the last can start one warp.
const MAX_WARPS: usize = SQUARES - 2;
/// Far more than any board with its titles needs.
const MAX_TOKENS: usize = 100_000;

impl FromStr for Input {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let paste = Paste::new(text)?;
        let tokens: Vec<Token> = paste.tokens().take(MAX_TOKENS + 1).collect();
        if let Some(extra) = tokens.get(MAX_TOKENS) {
            return Err(extra.error(format!("the input has more than {MAX_TOKENS} words")));
        }
        let (n, m, rest) = match after_titles(&tokens) {
            [n, m, rest @ ..] => (n, m, rest),
            [n] => return Err(n.error("expected `N M`, the numbers of ladders and snakes")),
            [] => return Err(ReadError::new("no board found: no line starts with `N M`")),
        };
        let ladders = count(n)?;
        let pairs = ladders + count(m)?;
        let announced = format!(
            "`{} {}` on line {} announces {pairs}",
            n.text, m.text, n.line
        );

        let (numbers, after) = rest.split_at(rest.len().min(2 * pairs));
        if let Some(word) = numbers.iter().find(|token| token.kind != Kind::Number) {
            let cause = format!("{word} is not a whole number, and more pairs are due");
            return Err(word.error(format!("{cause}: {announced}")));
        }
        let squares: Vec<usize> = numbers.iter().map(square).collect::<Result<_, _>>()?;
        if squares.len() < 2 * pairs {
            let found = format!("fewer pairs than announced: found {}", squares.len() / 2);
            return Err(numbers
                .last()
                .unwrap_or(m)
                .error(format!("{found}, but {announced}")));
        }
        if let Some(extra) = surplus(after)? {
            return Err(extra.error(format!("more pairs than announced: {announced}")));
        }
        if let Some(half) = half_pair(m, numbers, after) {
            return Err(half.error(format!("{half} has no partner on its line")));
        }

        let warps: Vec<Warp> = squares.chunks(2).map(|pair| (pair[0], pair[1])).collect();
        Input::new(&warps[..ladders], &warps[ladders..]).map_err(|error| {
            let culprit = warps.iter().rposition(|&warp| Some(warp) == error.warp());
            culprit.map_or(n, |index| &numbers[2 * index]).error(error)
        })
    }
}

/// Skips titles. They may hold numbers (`예제 입력 1`, `2번 반례`), and a label may share the
/// board's line (`Input: 3 1 …`).
fn after_titles<'a>(tokens: &'a [Token<'a>]) -> &'a [Token<'a>] {
    let is_number = |token: &Token| token.number().is_ok();
    let is_pair = |tokens: &[Token]| matches!(tokens, [a, b, ..] if is_number(a) && is_number(b));
    let is_label = |token: &Token| token.text.ends_with([':', '=', '>', ']', ')']);
    let mut skipped = 0;
    for line in tokens.chunk_by(|a, b| a.line == b.line) {
        // One letter is a typo in a number; more are a title.
        let letters = line.iter().flat_map(|token| token.text.chars());
        let letters = letters
            .filter(|&c| c.is_alphabetic() || !c.is_ascii())
            .count();
        let is_ordinal = matches!(line, [only] if only.text.ends_with(['.', ')', ':']));
        if is_pair(line) || (line[0].kind == Kind::Number && letters < 2 && !is_ordinal) {
            break;
        }
        if let Some(at) =
            (1..line.len()).find(|&at| is_label(&line[at - 1]) && is_pair(&line[at..]))
        {
            return &tokens[skipped + at..];
        }
        skipped += line.len();
    }
    &tokens[skipped..]
}

fn count(token: &Token) -> Result<usize, ReadError> {
    let count = usize::try_from(token.number()?)
        .ok()
        .filter(|&count| count <= MAX_WARPS);
    count.ok_or_else(|| {
        token.error(format!(
            "{token} is no count of warps: 0 to {MAX_WARPS} fit"
        ))
    })
}

fn square(token: &Token) -> Result<usize, ReadError> {
    let cause = || format!("{token} is off the board, whose squares are 1 to {SQUARES}");
    usize::try_from(token.number()?).map_err(|_| token.error(cause()))
}

/// The first token after the pairs that cannot belong to a stated answer or its label.
fn surplus<'a>(after: &'a [Token<'a>]) -> Result<Option<&'a Token<'a>>, ReadError> {
    let is_number = |token: &&Token| token.kind == Kind::Number;
    if let Some(unlabelled) = after.first().filter(is_number) {
        unlabelled.number()?;
        return Ok(after[1..].iter().find(is_number).map(|_| unlabelled));
    }
    // A label may end in a number of its own, as `예제 출력 1` does.
    let mut runs = after.split(|token| !is_number(&token));
    Ok(runs
        .find(|run| matches!(run, [a, b, more @ ..] if a.line == b.line || !more.is_empty()))
        .map(|run| &run[0]))
}

/// In text set out a pair to a line, a stray number or a lost one shifts the stated answer into
/// the board or a square out of it. The counts still add up, so only the lines give it away.
fn half_pair<'a>(m: &Token, numbers: &'a [Token<'a>], after: &[Token]) -> Option<&'a Token<'a>> {
    let broken = numbers
        .chunks(2)
        .position(|pair| pair[0].line != pair[1].line)?;
    let in_lines =
        m.line != numbers[0].line && numbers.windows(2).any(|two| two[0].line == two[1].line);
    let one_over = after
        .first()
        .is_some_and(|token| token.kind == Kind::Number);
    (in_lines && (one_over || 2 * broken + 2 == numbers.len())).then_some(&numbers[2 * broken])
}
