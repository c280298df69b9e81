//! The grammar of arithmetic and of chains such as `1 <= k <= nums.length`.

use crate::model::Operator;
use winnow::ascii::{digit1, space0};
use winnow::combinator::{alt, delimited, not, opt, preceded, repeat, separated, terminated};
use winnow::error::EmptyError;
use winnow::prelude::*;
use winnow::token::{one_of, take_while};

/// What is written, before its names are looked up.
#[derive(Clone, PartialEq)]
pub enum Term {
    Number(i128),

    Path(Path),
    Binary(Operator, Box<Term>, Box<Term>),
    /// `2N` or `N(N-1)`. In a copy of LeetCode's page, `2N` is more often 2^N.
    Beside(Box<Term>, Box<Term>),
    /// `sum(x)`, or with `true`, `total(x)`, which goes over all test cases.
    Sum(Box<Term>, bool),
}

/// Such as `grid[i].length` or `A_i`.
#[derive(Clone, PartialEq)]
pub struct Path {
    pub word: String,
    pub indexes: Vec<Term>,
    /// The indexes are subscripts, and not in brackets.
    pub has_subscripts: bool,
    pub member: Option<String>,
}

/// Lists of terms, and one sign between each two lists.
#[derive(Default)]
pub struct Chain<'a> {
    pub groups: Vec<Vec<Term>>,
    pub signs: Vec<&'a str>,
}

type Parsed<T> = Result<T, EmptyError>;

pub fn parse_term(text: &str) -> Option<Term> {
    sum.parse(text).ok()
}

/// A comma joins two terms in `1 <= m, n <= 9`, but two chains in `1 <= m <= 9, 1 <= n <= 9`.
pub fn parse_chains(text: &str) -> Option<Vec<Chain<'_>>> {
    let sign = alt(("<=", "<", ">=", ">", "==", "=", "!="));
    let (first, rest): (_, Vec<_>) = (terms, repeat(1.., (sign, terms))).parse(text).ok()?;
    let (signs, groups): (Vec<_>, Vec<_>) = rest.into_iter().unzip();
    let all = [first.clone(), groups.concat()].concat();
    let is_repeated = |term: &Term| all.iter().filter(|&other| other == term).count() > 1;

    let (mut chains, mut chain) = (Vec::new(), Chain::default());
    chain.groups.push(first);
    for (position, mut group) in groups.into_iter().enumerate() {
        chain.signs.push(signs[position]);
        let is_whole_range = chain.signs.len() > 1;
        let is_end = |term: &Term| term.paths().is_empty() || is_whole_range && is_repeated(term);
        if let (Some(around), [last, next, ..]) = (signs.get(position..position + 2), &group[..])
            && (is_end(last)
                || is_end(next)
                || !around.iter().all(|sign| sign.contains(['<', '>'])))
        {
            chain.groups.push(vec![group.remove(0)]);
            chains.push(std::mem::take(&mut chain));
        }
        chain.groups.push(group);
    }
    chains.push(chain);
    Some(chains)
}

/// Paths with spaces between them, as on a line under `Input:`.
pub fn parse_paths(text: &str) -> Option<Vec<Path>> {
    let spaced = terminated(path, take_while(0.., [' ', ',']));
    repeat(1.., spaced).parse(text).ok()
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
    let divide = '/'.value(Operator::Divide);
    let operator = alt((times, divide, '%'.value(Operator::Remainder)));
    let (first, rest): (_, Vec<_>) = (power, repeat(0.., (operator, power))).parse_next(text)?;
    Ok(rest.into_iter().fold(first, binary))
}

fn power(text: &mut &str) -> Parsed<Term> {
    if preceded(space0, opt('-')).parse_next(text)?.is_some() {
        return Ok(binary(Term::Number(0), (Operator::Subtract, power(text)?)));
    }
    let base = terminated(atom, space0).parse_next(text)?;
    let exponent = opt(('^'.value(Operator::Power), power)).parse_next(text)?;
    Ok(exponent.into_iter().fold(base, binary))
}

fn atom(text: &mut &str) -> Parsed<Term> {
    let length = |path: Path| Term::Path(path.with_member("length"));
    match text.chars().next().ok_or(EmptyError)? {
        '0'..='9' => match (number, opt(path)).parse_next(text)? {
            (number, None) => Ok(number),
            (number, Some(path)) => Ok(Term::Beside(number.into(), Term::Path(path).into())),
        },
        '(' => delimited('(', sum, ')').parse_next(text),
        '{' => delimited('{', sum, '}').parse_next(text),
        '|' => delimited('|', path, '|').map(length).parse_next(text),
        _ => (path, opt(delimited('(', terms, ')')))
            .verify_map(call)
            .parse_next(text),
    }
}

fn call((path, arguments): (Path, Option<Vec<Term>>)) -> Option<Term> {
    let Some(arguments) = arguments else {
        return Some(Term::Path(path));
    };
    match (path.is_word().then_some(&*path.word)?, &arguments[..]) {
        ("min", [left, right]) => Some(binary(left.clone(), (Operator::Min, right.clone()))),
        ("max", [left, right]) => Some(binary(left.clone(), (Operator::Max, right.clone()))),
        ("floor", [inner]) => Some(inner.clone()),
        (word @ ("sum" | "total"), [inner]) => {
            Some(Term::Sum(inner.clone().into(), word == "total"))
        }
        (_, [inner]) => Some(Term::Beside(Term::Path(path).into(), inner.clone().into())),
        _ => None,
    }
}

/// Such as `7`, `200,000` or `2e5`.
fn number(text: &mut &str) -> Parsed<Term> {
    let thousands = (one_of([',', '_']), take_while(3, '0'..='9'), not(digit1));
    let digits = (digit1, repeat::<_, _, (), _, _>(0.., thousands)).take();
    let exponent = opt(preceded('e', digit1.parse_to::<u32>()));
    let (digits, exponent) = (digits, exponent).parse_next(text)?;
    let number: i128 = digits.replace([',', '_'], "").parse().or(Err(EmptyError))?;
    let scale = 10_i128.saturating_pow(exponent.unwrap_or(0));
    Ok(Term::Number(number.saturating_mul(scale)))
}

fn letters<'a>(text: &mut &'a str) -> Parsed<&'a str> {
    take_while(1.., |letter: char| letter.is_ascii_alphanumeric()).parse_next(text)
}

/// After `_`, one letter or a number is a subscript, and anything longer belongs to the word.
fn path(text: &mut &str) -> Parsed<Path> {
    let is_word = |part: &str| part.starts_with(char::is_alphabetic);
    let more = letters.verify(|part: &str| is_word(part) && part.len() > 1);
    let word = (
        letters.verify(is_word),
        repeat::<_, _, (), _, _>(0.., ('_', more)),
    );
    let word = word.take().parse_next(text)?;
    let single = letters.verify_map(parse_term).map(|term| vec![term]);
    let subscripts =
        opt(preceded('_', alt((delimited('{', terms, '}'), single)))).parse_next(text)?;
    let brackets: Vec<Term> = repeat(0.., delimited('[', sum, ']')).parse_next(text)?;
    let member = opt(preceded('.', letters)).parse_next(text)?;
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

    /// The indexes that are words, such as `i` and `j`.
    pub fn letters(&self) -> Vec<&str> {
        self.indexes.iter().filter_map(Term::word).collect()
    }

    pub fn with_member(&self, member: &str) -> Self {
        let member = Some(member.to_owned());
        Self {
            member,
            ..self.clone()
        }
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
            Self::Binary(_, left, right) | Self::Beside(left, right) => {
                [left.paths(), right.paths()].concat()
            }
            Self::Sum(inner, _) => inner.paths(),
            _ => Vec::new(),
        }
    }
}
