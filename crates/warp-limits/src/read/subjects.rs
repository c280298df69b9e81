//! Finds what a sentence speaks of, as `nums` in "All the values of nums are unique".

use super::grammar::{Term, parse_term};
use super::names::Names;
use crate::model::Place;
use crate::pattern::pattern;

pub struct Subjects {
    /// As a comparison would name them.
    pub words: Vec<String>,
    /// The word before "of" or "in", such as "values". It is empty if there is none.
    pub things: String,
}

impl Subjects {
    pub fn of(text: &str) -> Self {
        let parts = pattern!(concat!(
            r"(?i)^(?:(?:all|each|every|both) )?(?:of )?(?:the )?(?:given |input )?",
            r"(?:(?P<things>values?|integers?|elements?|numbers?|strings?|words?|pairs?|characters?|letters?|digits?|nodes?|points) (?:of|in) )?",
            r"(?:(?:each|both|all) )?(?:of )?(?:the )?(?:two )?(?:given |input |original )?(?:binary |linked[- ])?",
            r"(?:(?:arrays?|strings?|pairs?|values?|tuples?|points?|tree|list) )?(?P<rest>.+?)(?: (?:values?|both|array|tree))?$"
        ));
        let Some(parts) = parts.captures(text) else {
            return Self {
                words: Vec::new(),
                things: String::new(),
            };
        };
        let things = parts
            .name("things")
            .map_or("", |things| things.as_str())
            .to_lowercase();
        // A later subject may have its own article, as in "s and all the strings of words".
        let words =
            split_list(&parts["rest"])
                .into_iter()
                .enumerate()
                .flat_map(|(position, word)| match position {
                    1.. if word.contains(' ') => Self::of(&word).words,
                    _ => vec![word],
                });
        Self {
            words: words.collect(),
            things,
        }
    }

    /// `None` unless each word is known.
    pub fn places(&self, names: &Names) -> Option<Vec<Place>> {
        let mut places = Vec::new();
        for word in &self.words {
            let Term::Path(path) = parse_term(word)? else {
                return None;
            };
            let is_length = path
                .member
                .as_ref()
                .is_some_and(|member| !member.starts_with("val"));
            places
                .extend(Some(names.places(&path)).filter(|found| !found.is_empty() && !is_length)?);
        }
        (!places.is_empty()).then_some(places)
    }
}

/// Splits "a, b and c", but not inside brackets or quotes.
pub fn split_list(text: &str) -> Vec<String> {
    let (mut parts, mut start, mut depth) = (Vec::new(), 0, 0);
    for found in pattern!(r#"'.'|"[^"]*"|[\[({]|[\])}]|,? (?:and|or) |,"#).find_iter(text) {
        match found.as_str() {
            "[" | "(" | "{" => depth += 1,
            "]" | ")" | "}" => depth -= 1,
            separator if depth == 0 && separator.starts_with([',', ' ']) => {
                parts.push(text[start..found.start()].trim().to_owned());
                start = found.end();
            }
            _ => {}
        }
    }
    parts.push(text[start..].trim().to_owned());
    parts
}
