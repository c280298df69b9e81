//! Reading text, and small helpers for words and patterns.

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

/// The first and last `keep` lines, and both ends of a long line. Every cut leaves a mark.
pub fn excerpt(text: &str, keep: usize) -> String {
    let mut lines: Vec<&str> = text.trim_end().lines().collect();
    if lines.len() > 2 * keep + 1 {
        lines.splice(keep..lines.len() - keep, ["…"]);
    }
    let cut = |line: &str| match (
        line.char_indices().nth(300),
        line.char_indices().nth_back(200),
    ) {
        (Some((head, _)), Some((tail, _))) if head < tail => {
            format!("{}…{}", &line[..head], &line[tail..])
        }
        _ => line.to_owned(),
    };
    lines.into_iter().map(cut).collect::<Vec<_>>().join("\n")
}

pub fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("patterns are our own")
}
