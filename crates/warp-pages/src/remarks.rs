//! Finds where a program's answer ends, when a remark may follow it with no heading.

use crate::sites::Remarks;
use crate::text::{is_blank, regex, without_blank_end};

/// No formula that starts a remark is broken into more lines than this.
const LONGEST_FORMULA: usize = 60;

/// What the page as a whole shows of how it was copied.
#[derive(Clone, Copy)]
pub struct Style {
    pub remarks: Remarks,
    /// Firefox puts a blank line after every part. Chrome puts one only after a paragraph.
    pub is_spaced: bool,
    /// The browser added no blank line around a sample, so one that is there is data.
    pub has_exact_blanks: bool,
    /// Chrome may copy a formula twice: first with each sign on its own line, then as it looks.
    pub has_doubled_formulas: bool,
}

/// The lines from an answer's start to the next heading.
pub struct Block<'a> {
    pub lines: &'a [&'a str],
    pub style: Style,
    /// The copy ends here, so the blank line after a paragraph may be missing.
    pub ends_the_copy: bool,
}

/// Judges' answers are ASCII, so any other letter or sign is the page's own.
pub fn is_prose(line: &str) -> bool {
    !line.is_ascii() || is_sentence(line)
}

fn word_count(line: &str) -> usize {
    let is_word = |word: &&str| word.matches(char::is_alphabetic).count() > 1;
    line.split_whitespace().filter(is_word).count()
}

fn is_sentence(line: &str) -> bool {
    let has_stop = line.trim_end().ends_with(['.', ':', '!', '?']);
    is_long_sentence(line) || has_stop && line.trim().contains(' ') && word_count(line) > 0
}

fn is_long_sentence(line: &str) -> bool {
    let common = [
        "the", "is", "are", "of", "and", "to", "for", "we", "you", "in", "be", "no",
    ];
    let words = || line.split_whitespace();
    words().count() > 3 && words().any(|word| common.contains(&word))
}

/// A formula, a list or a few words.
pub fn is_phrase(line: &str) -> bool {
    let is_formula = line.contains(['=', ',', '(', '>']) && line.contains(char::is_numeric);
    is_formula || word_count(line) > 1 && line.contains(char::is_lowercase)
}

impl Block<'_> {
    /// The index of the remark's first line.
    pub fn remark_start(&self) -> Option<usize> {
        let first = self.lines.iter().position(|line| !is_blank(line))?;
        let opening = self.lines[first];
        let is_no_answer =
            !opening.is_ascii() || is_long_sentence(opening) && self.has_blank_after(first);
        if self.style.remarks == Remarks::AfterData && is_no_answer {
            return Some(first);
        }
        let foreign = self.find(first, |at| opening.is_ascii() && !self.lines[at].is_ascii());
        if self.style.remarks == Remarks::Headed {
            return foreign;
        }
        let starts = [
            foreign,
            self.sentence(first),
            self.broken_line(first),
            self.phrase(first),
        ];
        let start = starts.into_iter().flatten().min()?;
        Some(self.doubled_formula(first, start).unwrap_or(start))
    }

    /// Whether the lines that we kept may still hold a remark, or a part of one.
    pub fn is_in_doubt(&self, answer: &[&str], remark: Option<usize>) -> bool {
        let is_like_remark = |line: &&str| {
            is_prose(line) || is_phrase(line) && (is_prose(answer[0]) || !is_phrase(answer[0]))
        };
        let starts_midway = remark.is_some_and(|at| self.lines[at].starts_with(' '));
        let has_gap = answer.iter().any(|line| is_blank(line));
        self.style.remarks != Remarks::Headed
            && answer.len() > 1
            && (answer[1..].iter().any(is_like_remark)
                || starts_midway
                || has_gap && (self.style.is_spaced || remark.is_some())
                || !self.style.is_spaced && self.ends_with_blank() && remark.is_none())
    }

    fn find(&self, first: usize, is_start: impl Fn(usize) -> bool) -> Option<usize> {
        (first + 1..self.lines.len()).find(|&at| is_start(at))
    }

    fn ends_with_blank(&self) -> bool {
        self.lines.last().is_some_and(|line| is_blank(line))
    }

    fn has_blank_after(&self, at: usize) -> bool {
        self.lines[at..].iter().any(|line| is_blank(line))
    }

    /// Whether the blank lines are as they would be for a paragraph that has only this line.
    fn is_paragraph(&self, at: usize) -> bool {
        match self.style.is_spaced {
            true => is_blank(self.lines[at - 1]),
            false => self.lines.get(at + 1).is_some_and(|line| is_blank(line)),
        }
    }

    /// Whether the blank lines allow a remark to start here.
    fn may_be_remark(&self, at: usize) -> bool {
        self.style.remarks == Remarks::AfterData
            || is_blank(self.lines[at - 1]) && !self.style.has_exact_blanks
            || self.lines[at].ends_with(':') && self.is_paragraph(at)
            || !self.style.is_spaced && (self.ends_the_copy || self.ends_with_blank())
    }

    /// An answer such as `Case #1:` goes on in words.
    fn starts_with_case(&self, first: usize) -> bool {
        regex!(r"^[A-Za-z][A-Za-z ]+(?:#1\b|1:|1$)").is_match(self.lines[first])
    }

    /// The first sentence, unless the answer itself has sentences.
    fn sentence(&self, first: usize) -> Option<usize> {
        let at = self.find(first, |at| is_sentence(self.lines[at]))?;
        let is_short_answer = self.style.remarks == Remarks::AfterData && self.has_blank_after(at);
        let has_sentences = is_prose(self.lines[first]) && !is_short_answer;
        (self.may_be_remark(at) && !has_sentences && !self.starts_with_case(first)).then_some(at)
    }

    /// A paragraph that is only a phrase, after an answer that has none.
    fn phrase(&self, first: usize) -> Option<usize> {
        let at = self.find(first, |at| is_phrase(self.lines[at]))?;
        let has_phrases = is_phrase(self.lines[first]) || self.starts_with_case(first);
        (self.is_paragraph(at) && self.may_be_remark(at) && !has_phrases).then_some(at)
    }

    /// Chrome starts a new line at each formula and power, and leaves a space before the break.
    fn broken_line(&self, first: usize) -> Option<usize> {
        let lines = without_blank_end(self.lines);
        let is_numbers = |at: usize| lines[at].chars().all(|sign| "0123456789 .-".contains(sign));
        let is_power = |at: usize| {
            lines
                .get(at + 2)
                .is_some_and(|line| line.starts_with(' ') || line.is_empty())
        };
        let is_broken = |&at: &usize| match lines[first].ends_with(' ') {
            true => is_numbers(first) && !is_numbers(at),
            false => is_power(at) || is_blank(lines[at]) || !is_numbers(at),
        };
        let at = (first + 1..lines.len())
            .filter(|&at| lines[at].ends_with(' '))
            .find(is_broken)?;
        let goes_on = |line: &&str| is_prose(line) || is_phrase(line) || line.ends_with('.');
        (self.may_be_remark(at) && lines[at + 1..].iter().any(goes_on)).then_some(at)
    }

    /// The start of a doubled formula that opens the remark, as in `3`, `+`, `4`, `3+4 is odd`.
    fn doubled_formula(&self, first: usize, remark: usize) -> Option<usize> {
        let is_number = |line: &str| {
            !line.is_empty()
                && line
                    .chars()
                    .all(|sign| sign.is_ascii_digit() || sign == '.')
        };
        let is_sign = |line: &str| line.chars().count() == 1 && !is_blank(line);
        let earliest = remark.saturating_sub(LONGEST_FORMULA).max(first + 1);
        (earliest..remark).find(|&start| {
            let pieces = self.lines[start..].iter().take(LONGEST_FORMULA);
            let most = pieces
                .take_while(|line| is_number(line) || is_sign(line))
                .count();
            (1..=most).any(|count| {
                let (pieces, rest) = self.lines[start..].split_at(count);
                // A lone number may as well be the answer's last line, which the remark repeats.
                let is_sure =
                    self.style.has_doubled_formulas || !pieces.iter().all(|line| is_number(line));
                is_sure && is_shown_again(pieces, rest)
            })
        })
    }
}

/// Whether a sentence opens with the signs of these pieces. A fraction has them in another order.
fn is_shown_again(pieces: &[&str], sentence: &[&str]) -> bool {
    let mut signs: Vec<char> = pieces.concat().chars().collect();
    for (at, line) in sentence.iter().enumerate() {
        for sign in line.chars().filter(|sign| !sign.is_whitespace()) {
            match signs.iter().position(|&wanted| wanted == sign) {
                Some(found) => signs.swap_remove(found),
                None => return signs.is_empty(),
            };
        }
        if signs.is_empty() {
            let next = sentence.get(at + 1);
            let goes_on = next.is_some_and(|next| next.is_empty() || next.starts_with(' '));
            return goes_on || line.ends_with(' ');
        }
    }
    false
}
