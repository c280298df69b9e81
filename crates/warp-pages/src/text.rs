//! Small helpers for copied text.

/// A regex that is compiled when it is first used.
macro_rules! regex {
    ($($part:literal),+ $(,)?) => {{
        static REGEX: std::sync::LazyLock<regex_lite::Regex> = std::sync::LazyLock::new(|| {
            regex_lite::Regex::new(concat!($($part),+)).expect("the pattern is our own")
        });
        &*REGEX
    }};
}
pub(crate) use regex;

/// The text with plain spaces and line ends, in place of those that a browser or an editor chose.
pub fn plain(text: &str) -> String {
    text.replace("\r\n", "\n")
        .replace('\r', "\n")
        .replace(['\u{a0}', '\u{202f}'], " ")
        .replace(['\u{200b}', '\u{feff}'], "")
}

pub fn is_blank(line: &str) -> bool {
    line.trim().is_empty()
}

pub fn without_blank_start<'a, 'b>(lines: &'a [&'b str]) -> &'a [&'b str] {
    &lines[lines.iter().take_while(|line| is_blank(line)).count()..]
}

pub fn without_blank_end<'a, 'b>(lines: &'a [&'b str]) -> &'a [&'b str] {
    let last = lines.iter().rposition(|line| !is_blank(line));
    &lines[..last.map_or(0, |last| last + 1)]
}

pub fn is_fence(line: &str) -> bool {
    line.trim_start().starts_with("```")
}

/// The lines in Markdown's fence, if the text starts with one.
pub fn fenced<'a>(lines: &'a [&'a str]) -> Option<&'a [&'a str]> {
    let (first, rest) = without_blank_start(lines).split_first()?;
    let length = rest.iter().take_while(|line| !is_fence(line)).count();
    is_fence(first).then_some(&rest[..length])
}

/// The lines as a file holds them.
pub fn join(lines: &[&str]) -> String {
    lines.iter().flat_map(|line| [line, "\n"]).collect()
}

/// The start of the text in quotes, with nothing in it that a terminal would obey.
pub fn quoted(text: &str) -> String {
    let text = text.trim();
    match text.char_indices().nth(50) {
        Some((end, _)) => format!("{:?}", format!("{}…", &text[..end])),
        None => format!("{text:?}"),
    }
}
