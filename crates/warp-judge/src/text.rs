//! Users' text on its way in and out.

use anyhow::{Context, Result};
use regex_lite::Regex;
use std::fs::File;
use std::io::Read;
use std::path::Path;

/// Reads UTF-8, or UTF-16 with a byte-order mark. Other bytes, such as a comment saved in CP949,
/// become replacement characters.
pub fn read(input: impl Read, max_mib: u64) -> Result<String> {
    Ok(encoding_rs::UTF_8
        .decode(&warp_text::read_capped(input, max_mib)?)
        .0
        .into_owned())
}

pub fn read_file(path: &Path, max_mib: u64) -> Result<String> {
    let file = File::open(path).map_err(anyhow::Error::from);
    file.and_then(|file| read(file, max_mib))
        .with_context(|| path.display().to_string())
}

/// Spells out control characters, so that a program's output cannot drive the terminal.
pub fn printable(text: &str) -> String {
    let shown = |c: char| match c {
        '\n' | '\t' => c.to_string(),
        // The two ranges turn the direction of the text round.
        _ if c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}') => {
            c.escape_default().to_string()
        }
        _ => c.to_string(),
    };
    text.replace("\r\n", "\n").chars().map(shown).collect()
}

/// The first and last `keep` lines, and both ends of a long line. Answers pass through it, so
/// every cut must leave a mark.
pub fn excerpt(text: &str, keep: usize) -> String {
    let mut lines: Vec<&str> = text.trim_end().lines().collect();
    if lines.len() > 2 * keep + 1 {
        lines.splice(keep..lines.len() - keep, ["…"]);
    }
    let cut = |line: &str| match (
        line.char_indices().nth(200),
        line.char_indices().nth_back(100),
    ) {
        (Some((head, _)), Some((tail, _))) if head < tail => {
            format!("{}…{}", &line[..head], &line[tail..])
        }
        _ => line.to_owned(),
    };
    lines.into_iter().map(cut).collect::<Vec<_>>().join("\n")
}

/// A heading after a blank line.
pub fn heading(title: &str) -> String {
    format!("\n{}\n", console::style(title).bold())
}

/// Prose that fits 80 columns.
pub fn paragraph(indent: &str, text: &str) -> String {
    let options = textwrap::Options::new(80)
        .initial_indent(indent)
        .subsequent_indent(indent);
    textwrap::fill(
        text,
        options.word_splitter(textwrap::WordSplitter::NoHyphenation),
    ) + "\n"
}

/// "1 roll", "2 rolls".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// `snakesAndLadders` as `snakes_and_ladders`.
pub fn snake_case(name: &str) -> String {
    regex("[A-Z]").replace_all(name, "_$0").to_lowercase()
}

/// One word of a command, as the user's shell needs it.
pub fn quoted(word: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "/._-+:=".contains(c);
    if word
        .chars()
        .all(|c| is_plain(c) || (cfg!(windows) && c == '\\'))
    {
        word.to_owned()
    } else if cfg!(windows) {
        format!("\"{}\"", word.replace('"', "\\\""))
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}

pub fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("patterns are our own")
}
