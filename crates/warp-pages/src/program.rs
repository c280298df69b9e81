//! A program's sample, in which every line and space counts.

use crate::ends::{Ends, may_be_data};
use crate::page::Sample;
use crate::parts::Parts;
use crate::remarks::{Block, Style, is_prose};
use crate::sites::{Remarks, Site};
use crate::text::{fenced, is_blank, join, quoted, regex, without_blank_end, without_blank_start};

/// How one page lays out its samples.
pub struct Layout<'a> {
    style: Style,

    ends: &'a Ends,
}

impl<'a> Layout<'a> {
    pub fn new(
        lines: &[&str],
        all: &[Parts],
        site: &Site,
        is_whole_page: bool,
        ends: &'a Ends,
    ) -> Self {
        let ends_with_blank = |parts: &Parts| parts.input.last().is_some_and(|line| is_blank(line));
        let starts_at_once =
            |parts: &Parts| parts.input.first().is_some_and(|line| !is_blank(line));
        // The first copy of a doubled formula has its letters in italics, such as 𝑁.
        let is_italic = |line: &&str| line.starts_with(|letter| ('𝐴'..='𝑧').contains(&letter));
        let is_spaced = all.iter().all(ends_with_blank);
        let style = Style {
            remarks: site.remarks,
            is_spaced,
            has_exact_blanks: is_whole_page && !is_spaced && all.iter().any(starts_at_once),
            has_doubled_formulas: lines.iter().any(is_italic),
        };

        Layout { style, ends }
    }

    /// The sample, and what the owner should know of it.
    pub fn sample(&self, parts: &Parts, is_last: bool) -> (Sample, Vec<String>) {
        let mut notes = Vec::new();
        let input = fenced(&parts.input).unwrap_or_else(|| self.input(&parts.input, &mut notes));
        let answer = fenced(&parts.output)
            .unwrap_or_else(|| self.answer(&parts.output, is_last, &mut notes));
        let starts_with_prose = |lines: &[&str]| lines.first().is_some_and(|line| is_prose(line));
        if answer.is_empty() {
            notes.push("its answer is empty. Check that the page says so.".into());
        } else if starts_with_prose(input) && starts_with_prose(answer) {
            notes.push("it reads like prose. Check that it is a sample.".into());
        }
        (
            Sample {
                input: join(input),
                answer: join(answer),
            },
            notes,
        )
    }

    fn start<'b>(&self, lines: &'b [&'b str]) -> &'b [&'b str] {
        if self.style.has_exact_blanks {
            lines
        } else {
            without_blank_start(lines)
        }
    }

    fn input<'b>(&self, lines: &'b [&'b str], notes: &mut Vec<String>) -> &'b [&'b str] {
        let lines = self.start(lines);
        // A remark after an input is rare, so it takes both prose and a paragraph's blank line.
        let is_remark = |&at: &usize| {
            let (above, remark) = lines.split_at(at);
            let follows_blank = above.last().is_some_and(|line| is_blank(line));
            let is_set_apart = follows_blank || !self.style.is_spaced && remark.contains(&"");
            let is_foreign = above.concat().is_ascii() && !remark.concat().is_ascii();
            at > 0 && (is_foreign || is_set_apart && remark.iter().any(|line| is_prose(line)))
        };
        let block = Block {
            lines,
            style: self.style,
            ends_the_copy: false,
        };
        if self.style.remarks == Remarks::AfterData
            && let Some(at) = block.remark_start().filter(is_remark)
        {
            return before(lines, at, "input", notes);
        }
        if self.style.has_exact_blanks {
            lines
        } else {
            without_blank_end(lines)
        }
    }

    fn answer<'b>(
        &self,
        lines: &'b [&'b str],
        is_last: bool,
        notes: &mut Vec<String>,
    ) -> &'b [&'b str] {
        let lines = self.start(lines);
        let (own, rest) = lines.split_at(self.ends.length(lines, is_last));
        let block = Block {
            lines: own,
            style: self.style,
            ends_the_copy: is_last && rest.is_empty(),
        };
        let remark = block.remark_start();
        let answer = match remark {
            Some(at) => before(own, at, "answer", notes),
            None if may_be_data(rest) => before(lines, own.len(), "answer", notes),
            None => without_blank_end(own),
        };

        // A footer that we do not know comes after a gap, or has words where the answer has none.
        let has_word = |line: &&str| regex!("[A-Za-z][a-z]{2}").is_match(line);
        let turns_to_words = answer.iter().position(has_word).is_some_and(|at| at > 0);
        let may_have_footer =
            is_last && turns_to_words || block.ends_the_copy && answer.contains(&"");
        if may_have_footer || block.is_in_doubt(answer, remark) {
            notes.push(format!(
                "the end of its answer is in doubt. We kept {}. Delete any that are the page's own text.",
                extent(answer)
            ));
        }
        answer
    }
}

/// The lines before a remark, with a note on it.
fn before<'a>(
    lines: &'a [&'a str],
    at: usize,
    part: &str,
    notes: &mut Vec<String>,
) -> &'a [&'a str] {
    let kept = without_blank_end(&lines[..at]);
    let words: Vec<_> = lines[at..]
        .iter()
        .flat_map(|line| line.split_whitespace())
        .collect();
    let remark = quoted(&words.join(" "));
    notes.push(format!(
        "we took {remark} for a remark, and left it out. The {part} has {}.",
        extent(kept)
    ));
    kept
}

fn extent(lines: &[&str]) -> String {
    match lines {
        [] => "no lines".into(),
        [_] => "1 line".into(),
        [.., last] => format!("{} lines, up to {}", lines.len(), quoted(last)),
    }
}
