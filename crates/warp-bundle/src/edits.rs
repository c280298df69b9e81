//! Changing Rust source in place.

use crate::syntax::{each_token, tokens_of};
use anyhow::Result;
use proc_macro2::TokenTree;
use std::ops::Range;
use syn::spanned::Spanned;

/// Stands where something was removed, until the lines around it are tidied. No source has it.
const GAP: char = '\0';

/// Replacements for parts of one text.
#[derive(Default)]
pub struct Edits(Vec<(Range<usize>, String)>);

impl Edits {
    pub fn replace(&mut self, range: Range<usize>, new: impl Into<String>) {
        self.0.push((range, new.into()));
    }

    pub fn remove(&mut self, range: Range<usize>) {
        self.replace(range, GAP);
    }

    /// An edit within a part that is replaced as a whole is dropped.
    pub fn apply(mut self, text: &str) -> String {
        self.0
            .sort_by_key(|(range, _)| (range.start, !range.is_empty(), usize::MAX - range.end));
        let (mut edited, mut copied) = (String::new(), 0);
        for (range, new) in self.0 {
            if range.start >= copied {
                edited += &text[copied..range.start];
                edited += &new;
                copied = range.end;
            }
        }
        close_gaps(&(edited + &text[copied..]))
    }
}

/// A line that has become empty goes, and so does a blank line that no longer parts anything.
fn close_gaps(text: &str) -> String {
    let (mut lines, mut is_after_gap): (Vec<String>, bool) = (Vec::new(), false);
    for line in text.lines() {
        let (rest, last) = (
            line.replace(GAP, ""),
            lines.last().map_or("", |above| above.trim()),
        );
        if rest.trim().is_empty() && line.contains(GAP) {
            is_after_gap = true;
        } else if !(is_after_gap
            && rest.trim().is_empty()
            && (last.is_empty() || last.ends_with('{')))
        {
            if is_after_gap && last.is_empty() && rest.trim() == "}" {
                lines.pop();
            }
            lines.push(rest);
            is_after_gap = false;
        }
    }
    format!("{}\n", lines.join("\n").trim_matches('\n'))
}

/// The text as the inside of a block. A string of several lines keeps its own spaces.
pub fn in_braces(text: &str) -> String {
    let mut strings = Vec::new();
    each_token(tokens_of(text), &mut |tokens, index| {
        if let TokenTree::Literal(literal) = &tokens[index] {
            let span = literal.span();
            strings.extend((span.start().line < span.end().line).then(|| span.byte_range()));
        }
    });
    let (mut block, mut start) = (String::from("{\n"), 0);
    for line in text.split_inclusive('\n') {
        let is_in_string = strings
            .iter()
            .any(|string| string.start < start && start < string.end);
        block += if is_in_string || line == "\n" {
            ""
        } else {
            "    "
        };
        block += line;
        start += line.len();
    }
    block + "}"
}

/// Puts items at the top of a file, but below its `//!` and `#![…]`, which must come first.
pub fn insert_at_top(file: &str, items: &str) -> Result<String> {
    if items.trim().is_empty() {
        return Ok(file.into());
    }
    let attributes = syn::parse_file(file)?.attrs;
    let (head, rest) = file.split_at(
        attributes
            .last()
            .map_or(0, |last| last.span().byte_range().end),
    );
    let whole = format!(
        "{head}\n\n{}\n\n{}",
        items.trim(),
        rest.trim_start_matches('\n')
    );
    Ok(whole.trim_start_matches('\n').into())
}
