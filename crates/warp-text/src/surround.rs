//! What people paste around a list of numbers: titles above, and answers and explanations below.

use crate::{Error, Kind, Token};

/// A line that has one of these states an answer.
const ANSWER_WORDS: [&str; 7] = ["ans", "output", "expected", "result", "답", "출력", "결과"];

fn lines<'t, 'a>(tokens: &'t [Token<'a>]) -> impl Iterator<Item = &'t [Token<'a>]> {
    tokens.chunk_by(|a, b| a.line == b.line)
}

/// Skips titles. They may hold numbers (`예제 입력 1`, `2번 반례`), and a label may share the
/// board's line (`Input: 3 1 …`).
pub fn after_titles<'t, 'a>(tokens: &'t [Token<'a>]) -> &'t [Token<'a>] {
    let is_pair = |tokens: &[Token]| matches!(tokens, [a, b, ..] if a.is_whole() && b.is_whole());
    let is_label = |token: &Token| token.text.ends_with([':', '=', '>', ']', ')']);
    let mut rest = tokens;
    for line in lines(tokens) {
        let below = &rest[line.len()..];
        if is_pair(line) || !is_title(line, below) {
            break;
        }
        let starts_board = |&at: &usize| is_label(&line[at - 1]) && is_pair(&line[at..]);
        if let Some(at) = (1..line.len()).find(starts_board) {
            return &rest[at..];
        }
        rest = below;
    }
    rest
}

fn is_title(line: &[Token], below: &[Token]) -> bool {
    let is_ordinal = matches!(line, [only] if only.text.ends_with(['.', ')', ':']));
    let is_heading = matches!((line, below), ([only], [next, ..]) if only.marked && !next.marked);
    // One letter is a typo in a number; more are a title.
    let characters = line.iter().flat_map(|token| token.text.chars());
    let letters = characters.filter(|&c| c.is_alphabetic() || !c.is_ascii());
    line[0].kind != Kind::Number || is_ordinal || is_heading || letters.count() >= 2
}

/// The first token after the boards that may belong to one more warp, and not to a stated answer.
pub fn surplus<'a>(after: &[Token<'a>], answers: usize) -> Result<Option<Token<'a>>, Error> {
    if let Some(unlabelled) = after.first().filter(|token| token.kind == Kind::Number) {
        unlabelled.number()?;
        if lines(after).filter(|line| states_answer(line)).count() > answers {
            return Ok(Some(*unlabelled));
        }
    }

    // A label may end in a number of its own, as `예제 출력 1` does.
    let is_data = |run: &&[Token]| run.len() > answers + 1 || lines(run).any(|line| line.len() > 1);
    if let Some(run) = after.split(|token| !token.is_whole()).find(is_data) {
        return Ok(Some(run[0]));
    }

    // An explanation comes after the answer. Before it, two squares are a warp in words.
    let before_answer = lines(after).take_while(|line| !states_answer(line));
    let mut squares = before_answer.flatten().flat_map(|token| {
        let numbers = token.text.split(|c: char| !c.is_ascii_digit());
        let on_board = numbers.filter(|digits| matches!(digits.parse(), Ok(1..=100)));
        on_board.map(|_| *token)
    });
    Ok(squares.next().filter(|_| squares.next().is_some()))
}

fn states_answer(line: &[Token]) -> bool {
    let is_answer_word = |token: &Token| {
        let text = token.text.to_lowercase();
        let word = text.trim_start_matches(|c: char| !c.is_alphabetic());
        // Korean words take prefixes, as in 정답.
        let is_in =
            |part: &&str| word.starts_with(part) || (!part.is_ascii() && word.contains(part));
        ANSWER_WORDS.iter().any(is_in)
    };
    matches!(line, [only] if only.is_whole()) || line.iter().any(is_answer_word)
}
