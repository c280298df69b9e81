//! The headings and footers that end a sample.

use crate::headings::{is_example, undecorated};
use crate::remarks::{is_phrase, is_prose};
use crate::sites::{SITES, Site};
use crate::text::{regex, without_blank_end};
use regex_lite::Regex;

const ON_ANY_SITE: &str =
    "Constraints|Notes?|NOTES?|Hints?|HINT|Source|Scoring|Grading|Subtask.*|Follow.?[Uu]p|```";

pub struct Ends(Regex);

impl Ends {
    /// A part of a page does not show its judge, and then any site's ends count.
    pub fn new(judge: Option<&str>) -> Ends {
        let may_be_its_own =
            |site: &&Site| !site.ends.is_empty() && judge.is_none_or(|judge| judge == site.judge);
        let mut ends: Vec<_> = SITES
            .iter()
            .filter(may_be_its_own)
            .map(|site| site.ends)
            .collect();
        ends.push(ON_ANY_SITE);
        let pattern = format!(r"^(?:{})[\s\d*]*(?:[:：].*)?$", ends.join("|"));
        Ends(Regex::new(&pattern).expect("the pattern is our own"))
    }

    /// How many of the lines come before the first end.
    pub fn length(&self, lines: &[&str], is_last: bool) -> usize {
        // Between two samples, a word such as `Note` is data unless some prose follows it.
        let prose = lines
            .iter()
            .rposition(|line| is_prose(line) || line.starts_with("```"));
        let is_end = |&at: &usize| {
            let may_end = is_last || prose.is_some_and(|prose| at <= prose);
            is_example(lines[at])
                || is_explanation(lines[at])
                || may_end && self.0.is_match(undecorated(lines[at]))
        };
        (0..lines.len()).find(is_end).unwrap_or(lines.len())
    }
}

/// Pages misspell this word in many ways.
fn is_explanation(line: &str) -> bool {
    let title = regex!(
        r"^(?:(?:Sample|Output)[\w #]* )?(?:Expla[a-z]*on|Explain:|EXPLANATION|explanation:)"
    );
    title.is_match(undecorated(line))
}

/// Whether the end that these lines start with may be a line of the answer: it has a value, or no
/// prose follows it.
pub fn may_be_data(lines: &[&str]) -> bool {
    let [heading, rest @ ..] = without_blank_end(lines) else {
        return false;
    };
    let is_over_next_sample = is_example(heading) && rest.is_empty();
    let has_prose = rest.iter().any(|line| is_prose(line) || is_phrase(line));
    let is_word = regex!(r"^[A-Za-z]+[ #\d]*:?$").is_match(heading);
    let has_value = regex!(r"^[A-Za-z]+[ #\d]*: *\S").is_match(heading);
    !is_explanation(heading) && (has_value || is_word && !has_prose && !is_over_next_sample)
}
