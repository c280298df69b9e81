//! Finds where an answer ends, when a remark may follow it with no heading.

use crate::sites::Remarks;
use crate::text::{is_blank, regex, without_blank_end};
use serde_json::{Deserializer, Value};

/// The lines from an answer's start to the next heading.
pub struct Block<'a> {
    pub lines: &'a [&'a str],
    pub remarks: Remarks,
    /// Firefox puts a blank line after every part. Chrome puts one only after a paragraph.
    pub is_spaced: bool,
    /// No sample follows, so a blank line at its end tells nothing.
    pub is_last: bool,
}

/// Judges' answers are ASCII, so any other letter or sign is the page's own.
pub fn is_prose(line: &str) -> bool {
    !line.is_ascii() || is_sentence(line)
}

fn is_sentence(line: &str) -> bool {
    let is_word = |word: &str| word.matches(char::is_alphabetic).count() > 1;
    let words = || line.split_whitespace();
    let has_stop = line.trim_end().ends_with(['.', ':', '!', '?']);
    is_long_sentence(line) || has_stop && words().count() > 1 && words().any(is_word)
}

fn is_long_sentence(line: &str) -> bool {
    let common = [
        "the", "is", "are", "of", "and", "to", "for", "we", "you", "in", "be", "no",
    ];
    let words = || line.split_whitespace();
    words().count() > 3 && words().any(|word| common.contains(&word))
}

pub fn is_formula(line: &str) -> bool {
    line.contains(['=', ',', '(']) && line.contains(char::is_numeric)
}

impl Block<'_> {
    /// The index of the remark's first line.
    pub fn remark_start(&self) -> Option<usize> {
        let first = self.lines.iter().position(|line| !is_blank(line))?;
        let opening = self.lines[first];
        let is_paragraph = self.lines[first..].iter().any(|line| is_blank(line));
        let is_no_answer = !opening.is_ascii() || is_long_sentence(opening) && is_paragraph;
        if self.remarks == Remarks::AfterData && is_no_answer {
            return Some(first);
        }
        let is_foreign = |at: &usize| opening.is_ascii() && !self.lines[*at].is_ascii();
        let foreign = (first..self.lines.len()).find(is_foreign);
        if self.remarks == Remarks::Headed {
            return foreign;
        }
        let starts = [
            foreign,
            self.sentence(first),
            self.broken_line(first),
            self.formula(first),
        ];
        starts.into_iter().flatten().min()
    }

    /// A remark may be there even where none was found.
    pub fn is_in_doubt(&self, answer: &[&str], has_remark: bool) -> bool {
        let is_like_remark =
            |line: &&str| is_prose(line) || is_formula(line) && !is_formula(answer[0]);
        let has_gap = answer.iter().any(|line| is_blank(line));
        let ends_as_paragraph = !self.is_spaced && !self.is_last && self.ends_with_blank();
        self.remarks != Remarks::Headed
            && answer.len() > 1
            && (answer[1..].iter().any(is_like_remark)
                || has_gap && (self.is_spaced || has_remark)
                || ends_as_paragraph && !has_remark)
    }

    fn ends_with_blank(&self) -> bool {
        self.lines.last().is_some_and(|line| is_blank(line))
    }

    /// The first sentence, unless the answer itself has sentences.
    fn sentence(&self, first: usize) -> Option<usize> {
        let at = (first + 1..self.lines.len()).find(|&at| is_sentence(self.lines[at]))?;
        let case_title = regex!(r"^[A-Za-z][A-Za-z ]+(?:#1\b|1:|1$)");
        if case_title.is_match(self.lines[first]) {
            return None;
        }
        if self.remarks == Remarks::AfterData {
            let is_paragraph = self.is_last || self.lines[at..].iter().any(|line| is_blank(line));
            return (is_paragraph || !is_sentence(self.lines[first])).then_some(at);
        }
        let is_paragraph =
            self.is_last || self.ends_with_blank() || self.lines[at].ends_with([':', ' ']);
        let is_set_apart = is_blank(self.lines[at - 1]) || !self.is_spaced && is_paragraph;
        (is_set_apart && !is_prose(self.lines[first])).then_some(at)
    }

    /// Chrome starts a new line at each formula and power, and leaves a space before the break.
    fn broken_line(&self, first: usize) -> Option<usize> {
        let lines = without_blank_end(self.lines);
        let at = (first + 1..lines.len()).find(|&at| lines[at].ends_with(' '))?;
        let is_numbers = |line: &str| line.chars().all(|sign| "0123456789 .-".contains(sign));
        let is_power = lines
            .get(at + 2)
            .is_some_and(|line| line.starts_with(' ') || line.is_empty());
        let is_broken = !lines[first].ends_with(' ') && (is_power || !is_numbers(lines[at]));
        let goes_on = |line: &&str| is_prose(line) || is_formula(line) || line.ends_with('.');
        let is_likely =
            self.remarks == Remarks::AfterData || self.is_last || self.ends_with_blank();
        (is_broken && is_likely && lines[at + 1..].iter().any(goes_on)).then_some(at)
    }

    /// A paragraph that is only a formula or a list, after an answer that has none.
    fn formula(&self, first: usize) -> Option<usize> {
        let at = (first..self.lines.len()).find(|&at| is_formula(self.lines[at]))?;
        let is_paragraph = match self.is_spaced {
            true => at > first && is_blank(self.lines[at - 1]),
            false => at > first && self.lines.get(at + 1).is_some_and(|line| is_blank(line)),
        };
        is_paragraph.then_some(at)
    }
}

/// The length of the value that a function's answer starts with, if it is one that we know.
pub fn value_length(text: &str) -> Option<usize> {
    let mut values = Deserializer::from_str(text).into_iter::<Value>();
    values.next()?.ok()?;
    let end = values.byte_offset();
    // A length comes with the changed list, as in `2, nums = [1,2,_]`.
    let list = regex!(r"^\s*,\s*\w+\s*=\s*\[[^\]]*\]").find(&text[end..]);
    Some(end + list.map_or(0, |list| list.end()))
}
