//! The grammar of arithmetic and of chains such as `1 <= k <= nums.length`.

use crate::model::{Operator, REAL_UNIT};
use winnow::ascii::{digit1, space0};
use winnow::combinator::{alt, delimited, not, opt, preceded, repeat, separated, terminated};
use winnow::error::EmptyError;
use winnow::prelude::*;
use winnow::token::{any, one_of, take_till, take_while};

/// What is written, before its names are looked up.
#[derive(Clone, Debug, PartialEq)]
pub enum Term {
    Number(i128),
    /// In parts of `REAL_UNIT`.
    Decimal(i128),
    Char(char),
    Text(String),
    Path(Path),
    Call(String, Vec<Term>),
    Binary(Operator, Box<Term>, Box<Term>),
    /// `|x|`: an absolute value or a length.
    Bars(Box<Term>),
}

/// Such as `grid[i].length` or `A_i`.
#[derive(Clone, Debug, PartialEq)]
pub struct Path {
    pub word: String,
    pub indexes: Vec<Term>,
    /// The indexes are subscripts, which count from 1, and not in brackets.
    pub has_subscripts: bool,
    pub member: Option<String>,
}

/// Lists of terms, and one sign between each two lists.
pub struct Chain {
    pub groups: Vec<Vec<Term>>,
    pub signs: Vec<&'static str>,
}

/// The function that `2N` calls. In a copy of LeetCode's page, that is more often 2^N.
pub const BESIDE: &str = "beside";

type Parsed<T> = Result<T, EmptyError>;

pub fn parse_term(text: &str) -> Option<Term> {
    sum.parse(text).ok()
}

/// Terms with commas between them.
pub fn parse_terms(text: &str) -> Option<Vec<Term>> {
    terms.parse(text).ok()
}

pub fn parse_chain(text: &str) -> Option<Chain> {
    let mut chain = (terms, repeat(1.., (sign, terms)));
    let (first, rest): (_, Vec<_>) = chain.parse(text).ok()?;
    let (signs, mut groups): (_, Vec<_>) = rest.into_iter().unzip();
    groups.insert(0, first);
    Some(Chain { groups, signs })
}

/// Paths with spaces between them, as on a line under `Input:`.
pub fn parse_paths(text: &str) -> Option<Vec<Path>> {
    repeat(1.., terminated(path, take_while(0.., [' ', ','])))
        .parse(text)
        .ok()
}

fn sign(text: &mut &str) -> Parsed<&'static str> {
    let written = take_while(1..=2, ['<', '>', '=', '!']).parse_next(text)?;
    let known = ["<=", "<", ">=", ">", "==", "=", "!="]
        .into_iter()
        .find(|&sign| sign == written);
    known.ok_or(EmptyError)
}

fn terms(text: &mut &str) -> Parsed<Vec<Term>> {
    separated(1.., sum, ',').parse_next(text)
}

fn binary(left: Term, (operator, right): (Operator, Term)) -> Term {
    Term::Binary(operator, Box::new(left), Box::new(right))
}

fn sum(text: &mut &str) -> Parsed<Term> {
    let operator = alt(('+'.value(Operator::Add), '-'.value(Operator::Subtract)));
    let (first, rest): (_, Vec<_>) =
        (product, repeat(0.., (operator, product))).parse_next(text)?;
    Ok(rest.into_iter().fold(first, binary))
}

fn product(text: &mut &str) -> Parsed<Term> {
    let times = alt(("*", "x ")).value(Operator::Multiply);
    let operator = alt((
        times,
        '/'.value(Operator::Divide),
        '%'.value(Operator::Remainder),
    ));
    let (first, rest): (_, Vec<_>) = (power, repeat(0.., (operator, power))).parse_next(text)?;
    Ok(rest.into_iter().fold(first, binary))
}

fn power(text: &mut &str) -> Parsed<Term> {
    if preceded(space0, opt('-')).parse_next(text)?.is_some() {
        return Ok(binary(Term::Number(0), (Operator::Subtract, power(text)?)));
    }
    let base = terminated(atom, space0).parse_next(text)?;
    let exponent = opt(preceded(alt(("^", "**")), power)).parse_next(text)?;
    Ok(exponent.into_iter().fold(base, |base, exponent| {
        binary(base, (Operator::Power, exponent))
    }))
}

fn atom(text: &mut &str) -> Parsed<Term> {
    match text.chars().next().ok_or(EmptyError)? {
        '0'..='9' => match (number, opt(path)).parse_next(text)? {
            (number, None) => Ok(number),
            (number, Some(path)) => Ok(Term::Call(
                BESIDE.to_owned(),
                vec![number, Term::Path(path)],
            )),
        },
        '(' => delimited('(', sum, ')').parse_next(text),
        '{' => delimited('{', sum, '}').parse_next(text),
        '|' => delimited('|', sum, '|')
            .map(Box::new)
            .map(Term::Bars)
            .parse_next(text),
        '\'' => delimited('\'', any, '\'').map(Term::Char).parse_next(text),
        '"' => delimited('"', take_till(0.., '"'), '"')
            .map(String::from)
            .map(Term::Text)
            .parse_next(text),
        _ => {
            let path = path(text)?;
            match opt(delimited('(', terms, ')')).parse_next(text)? {
                None => Ok(Term::Path(path)),
                Some(arguments) if path.is_word() => Ok(Term::Call(path.word, arguments)),
                Some(_) => Err(EmptyError),
            }
        }
    }
}

/// Such as `7`, `200,000`, `2e5` or `0.5`.
fn number(text: &mut &str) -> Parsed<Term> {
    let thousands = (one_of([',', '_']), take_while(3, '0'..='9'), not(digit1));
    let whole = (digit1, repeat::<_, _, (), _, _>(0.., thousands)).take();
    let (whole, fraction, exponent) = (
        whole,
        opt(preceded('.', digit1)),
        opt(preceded('e', digit1.parse_to::<u32>())),
    )
        .parse_next(text)?;
    let fraction = fraction.unwrap_or("");
    let scaled = |unit: i128| {
        let digits: i128 = (whole.replace([',', '_'], "") + fraction).parse().ok()?;
        let number = digits
            .checked_mul(unit)?
            .checked_mul(10_i128.checked_pow(exponent.unwrap_or(0))?)?;
        let divisor = 10_i128.checked_pow(fraction.len() as u32)?;
        (number % divisor == 0).then_some(number / divisor)
    };
    scaled(1)
        .map(Term::Number)
        .or_else(|| scaled(REAL_UNIT).map(Term::Decimal))
        .ok_or(EmptyError)
}

fn letters<'a>(text: &mut &'a str) -> Parsed<&'a str> {
    take_while(1.., |letter: char| letter.is_ascii_alphanumeric()).parse_next(text)
}

/// After `_`, one letter or a number is a subscript, and anything longer belongs to the word.
fn path(text: &mut &str) -> Parsed<Path> {
    let is_word = |part: &str| part.starts_with(char::is_alphabetic);
    let more = (
        '_',
        letters.verify(|part: &str| is_word(part) && part.len() > 1),
    );
    let word = (letters.verify(is_word), repeat::<_, _, (), _, _>(0.., more))
        .take()
        .parse_next(text)?;
    let single = letters.verify_map(parse_term).map(|term| vec![term]);
    let subscripts =
        opt(preceded('_', alt((delimited('{', terms, '}'), single)))).parse_next(text)?;
    let brackets: Vec<Term> = repeat(0.., delimited('[', sum, ']')).parse_next(text)?;
    let member = opt(delimited('.', letters, opt("()"))).parse_next(text)?;
    Ok(Path {
        word: word.to_owned(),
        has_subscripts: subscripts.is_some(),
        indexes: [subscripts.unwrap_or_default(), brackets].concat(),
        member: member.map(str::to_ascii_lowercase),
    })
}

impl Path {
    pub fn is_word(&self) -> bool {
        self.indexes.is_empty() && self.member.is_none()
    }
}

impl Term {
    pub fn word(&self) -> Option<&str> {
        match self {
            Self::Path(path) if path.is_word() => Some(&path.word),
            _ => None,
        }
    }

    /// The paths in it, but not those in their indexes.
    pub fn paths(&self) -> Vec<&Path> {
        match self {
            Self::Path(path) => vec![path],
            Self::Call(_, arguments) => arguments.iter().flat_map(Self::paths).collect(),
            Self::Binary(_, left, right) => [left.paths(), right.paths()].concat(),
            Self::Bars(inner) => inner.paths(),
            _ => Vec::new(),
        }
    }
}
