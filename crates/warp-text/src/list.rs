//! Boards written as counts and pairs of squares, as BOJ and HackerRank write them.

use crate::surround::{after_titles, surplus};
use crate::{Error, Kind, Paste, Token};

const SQUARES: usize = 100;
/// Every square but the first and the last can start one warp.
const MAX_WARPS: usize = SQUARES - 2;
/// Far more than any input with its titles needs.
const MAX_TOKENS: usize = 100_000;

/// The numbers of a pasted input, taken from the front.
pub struct List<'a> {
    /// Without the titles.
    tokens: Vec<Token<'a>>,
    taken: usize,
    /// Where each pair that was taken starts.
    pairs: Vec<usize>,
}

impl<'a> List<'a> {
    pub fn new(paste: &'a Paste) -> Result<Self, Error> {
        let tokens: Vec<Token> = paste.tokens().take(MAX_TOKENS + 1).collect();
        if let Some(extra) = tokens.get(MAX_TOKENS) {
            return Err(extra.error(format!("the input has more than {MAX_TOKENS} words")));
        }
        Ok(Self {
            tokens: after_titles(&tokens).to_vec(),
            taken: 0,
            pairs: Vec::new(),
        })
    }

    /// What has not been taken.
    pub fn rest(&self) -> &[Token<'a>] {
        &self.tokens[self.taken..]
    }

    /// Takes one token. `what` completes "expected …".
    pub fn take(&mut self, what: &str) -> Result<Token<'a>, Error> {
        let token = *self
            .rest()
            .first()
            .ok_or_else(|| match self.tokens.last() {
                Some(last) => last.error(format!("expected {what}")),
                None => Error::new(format!("no board found: expected {what}")),
            })?;
        self.taken += 1;
        Ok(token)
    }

    /// Takes `count` pairs. `announced` says which line promised them.
    pub fn pairs(&mut self, count: usize, announced: &str) -> Result<Vec<(usize, usize)>, Error> {
        let numbers = &self.rest()[..self.rest().len().min(2 * count)];
        if let Some(word) = numbers.iter().find(|token| token.kind != Kind::Number) {
            let cause = format!("{word} is not a whole number, and more pairs are due");
            return Err(word.error(format!("{cause}: {announced}")));
        }
        let squares: Vec<usize> = numbers.iter().map(square).collect::<Result<_, _>>()?;
        if squares.len() < 2 * count {
            let found = format!("fewer pairs than announced: found {}", squares.len() / 2);
            let last = self.tokens[self.tokens.len() - 1];
            return Err(last.error(format!("{found}, but {announced}")));
        }
        self.pairs.extend((self.taken..).step_by(2).take(count));
        self.taken += 2 * count;
        Ok(squares.chunks(2).map(|pair| (pair[0], pair[1])).collect())
    }

    /// Checks that nothing is left but stated answers, `answers` at most, and words about them.
    pub fn finish(&self, answers: usize, announced: &str) -> Result<(), Error> {
        if let Some(extra) = surplus(self.rest(), answers)? {
            return Err(extra.error(format!("more pairs than announced: {announced}")));
        }
        match self.half_pair() {
            Some(half) => Err(half.error(format!("{half} has no partner on its line"))),
            None => Ok(()),
        }
    }

    /// An error at the last pair taken that is `warp`.
    pub fn error_at(&self, warp: Option<(usize, usize)>, cause: impl std::fmt::Display) -> Error {
        let read = |at: usize| square(&self.tokens[at]).ok();
        let is_culprit = |&&at: &&usize| read(at).zip(read(at + 1)) == warp;
        self.tokens[*self.pairs.iter().rfind(is_culprit).unwrap_or(&0)].error(cause)
    }

    /// In text set out a pair to a line, a stray number or a lost one shifts the stated answer into
    /// the board or a square out of it. The counts still add up, so only the lines give it away.
    fn half_pair(&self) -> Option<&Token<'a>> {
        let joined = |at: usize| self.tokens[at].line == self.tokens[at + 1].line;
        let broken = *self.pairs.iter().find(|&&at| !joined(at))?;
        let first = self.pairs[0];
        let in_lines = !joined(first - 1) && (first..self.taken - 1).any(joined);
        let one_over = matches!(self.rest(), [next, ..] if next.kind == Kind::Number);
        (in_lines && (one_over || broken + 2 == self.taken)).then_some(&self.tokens[broken])
    }
}

/// A warning if a pair is commented out and other lines are not. A comment mark before every line
/// means nothing, so the pair is read all the same.
pub fn commented_pair(text: &str) -> Option<String> {
    let paste = Paste::new(text).ok()?;
    let tokens = List::new(&paste).ok()?.tokens;
    let lines = || tokens.chunk_by(|a, b| a.line == b.line);
    let is_pair = |line: &&[Token]| matches!(line, [a, b] if a.is_whole() && b.is_whole());
    lines().filter(is_pair).find(|pair| !pair[0].marked)?;
    let pair = lines().filter(is_pair).find(|pair| pair[0].marked)?;
    let cause = "this pair is commented out, but we read it. To leave it out, delete its line and \
        lower the count";
    Some(pair[0].error(cause).to_string())
}

impl Token<'_> {
    /// The number of ladders or of snakes that this token is.
    pub fn count(&self) -> Result<usize, Error> {
        match usize::try_from(self.number()?) {
            Ok(count) if count <= MAX_WARPS => Ok(count),
            _ => Err(self.error(format!(
                "{self} is no count of ladders or snakes: 0 to {MAX_WARPS} fit"
            ))),
        }
    }
}

fn square(token: &Token) -> Result<usize, Error> {
    let cause = || format!("{token} is off the board, whose squares are 1 to {SQUARES}");
    usize::try_from(token.number()?).map_err(|_| token.error(cause()))
}
