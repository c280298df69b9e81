//! Finds the headings of the samples, and tells them from data that reads the same.

use crate::remarks::is_prose;
use crate::sites::{self, SITES, Site, UNKNOWN};
use crate::text::{is_blank, regex, without_blank_start};

const BUTTONS: [&str; 7] = [
    "Copy",
    "copy",
    "복사",
    "Скопировать",
    "复制运行",
    "复制",
    "コピー",
];

pub struct Heading<'a> {
    /// The index of its line.
    pub at: usize,
    pub is_input: bool,
    /// What follows its colon.
    pub value: &'a str,
    pub form: Form,
}

/// How a heading is written. A page writes all its headings in one way.
#[derive(Clone, Copy, PartialEq)]
pub struct Form {
    is_lowercase: bool,
    has_number: bool,
    has_colon: bool,
    has_button: bool,
    has_more_words: bool,
}

pub fn is_button(line: &str) -> bool {
    BUTTONS.contains(&line.trim())
}

/// The line without Markdown's marks at its start.
pub fn undecorated(line: &str) -> &str {
    line.trim_start_matches(|letter: char| letter.is_whitespace() || "#*>".contains(letter))
}

/// A title over one sample or over all of them.
pub fn is_example(line: &str) -> bool {
    let title = regex!(
        r"^(?:Examples?|EXAMPLES?|Samples?|Sample Case|Примеры?|示例|样例|输入输出样例|サンプル)",
        r"(?:[\s#\d０-９:：*]*|\s*\d+\s*[(（].*)$",
    );
    title.is_match(undecorated(line))
}

/// The site whose layout the page has, and the headings of its samples.
pub fn find<'a>(
    lines: &[&'a str],
    judge: Option<&'static Site>,
    is_function: bool,
) -> Option<(&'static Site, Vec<Heading<'a>>)> {
    let sites = judge.into_iter().chain([&UNKNOWN]).chain(SITES);
    let mut styles: Vec<_> = sites
        .flat_map(|site| site.headings.iter().map(move |words| (site, words)))
        .collect();
    // A page of an unknown site that has `Sample Input` may also have `Input`, in its statement.
    let own_count = judge.map_or(0, |site| site.headings.len());
    styles[own_count..].sort_by_key(|(_, [input, _])| !sites::names_a_sample(input));

    let mut unpaired = None;
    for (site, words) in styles {
        let is_named = sites::names_a_sample(words[0]);
        let all = (0..lines.len()).filter_map(|at| heading(lines, at, words, is_named));
        let headings = match is_named || is_function {
            true => all.collect(),
            false => past_the_statement(lines, all.collect()),
        };
        let has = |is_input| headings.iter().any(|heading| heading.is_input == is_input);
        if has(true) && has(false) {
            return Some((site, headings));
        } else if !headings.is_empty() {
            unpaired.get_or_insert((site, headings));
        }
    }
    unpaired
}

fn heading<'a>(
    lines: &[&'a str],
    at: usize,
    words: &[&str; 2],
    is_named: bool,
) -> Option<Heading<'a>> {
    let line = undecorated(lines[at]);
    let starts_line = |word: &&&str| {
        let start = line.get(..word.len()).unwrap_or_default();
        let letters = start.chars().flat_map(char::to_lowercase);
        letters.eq(word.chars())
    };
    let word = words.iter().find(starts_line)?;
    let (title, value) = match line[word.len()..].split_once([':', '：']) {
        Some((title, value)) => (title, Some(value.trim_start_matches('*').trim_start())),
        None => (&line[word.len()..], None),
    };
    let title = title.trim_end_matches(|letter: char| letter.is_whitespace() || letter == '*');
    let before_button = BUTTONS.iter().find_map(|button| title.strip_suffix(button));
    let is_numbering =
        |letter: char| letter.is_whitespace() || letter.is_numeric() || letter == '#';
    let more_words = before_button.unwrap_or(title).trim_matches(is_numbering);
    if !more_words.is_empty() && (!is_named || more_words.len() > 30 || is_prose(more_words)) {
        return None;
    }
    let next = without_blank_start(&lines[at + 1..]).first();
    Some(Heading {
        at,
        is_input: *word == words[0],
        value: value.filter(|value| !is_button(value)).unwrap_or_default(),
        form: Form {
            is_lowercase: line.starts_with(char::is_lowercase),
            has_number: title.contains(char::is_numeric),
            has_colon: value.is_some(),
            has_button: before_button.is_some() || next.is_some_and(|next| is_button(next)),
            has_more_words: !more_words.is_empty(),
        },
    })
}

/// A bare `Input` is also the title of a part of the statement, and it may be a line of a sample.
fn past_the_statement<'a>(lines: &[&str], mut headings: Vec<Heading<'a>>) -> Vec<Heading<'a>> {
    let first = |is_sample: &dyn Fn(&Heading) -> bool| {
        let starts_samples = |heading: &Heading| heading.is_input && is_sample(heading);
        headings.iter().position(starts_samples)
    };
    let follows_title = |heading: &Heading| {
        let above = lines[..heading.at].iter().rfind(|line| !is_blank(line));
        above.is_some_and(|line| is_example(line))
    };
    let title = lines.iter().position(|line| is_example(line));
    let start = first(&follows_title)
        .or_else(|| first(&|heading| heading.form.has_button))
        .or_else(|| first(&|heading| title.is_some_and(|title| title < heading.at)))
        .or_else(|| first(&|heading| heading.form.has_colon || heading.form.has_number));
    headings.drain(..start.unwrap_or(headings.len()));

    if let Some(first) = headings.first().map(|first| first.form) {
        headings.retain(|heading| {
            heading.form.is_lowercase == first.is_lowercase
                && (heading.form.has_button || !first.has_button)
                && (heading.value.is_empty() || first.has_colon)
        });
    }
    headings
}
