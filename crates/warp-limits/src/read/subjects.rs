//! Finds what a sentence speaks of, as `nums` in "All the values of nums are unique".

use super::grammar::{Term, parse_term};
use super::reader::Reader;
use crate::model::SlotId;
use crate::pattern::pattern;

#[derive(Default)]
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
            return Self::default();
        };
        let things = parts.name("things").map_or("", |things| things.as_str());
        Self {
            words: split_list(&parts["rest"]),
            things: things.to_lowercase(),
        }
    }
}

impl Reader {
    /// `None` unless each word is known.
    pub fn subjects(&self, text: &str) -> Option<Vec<SlotId>> {
        let mut slots = Vec::new();
        for word in Subjects::of(text).words {
            let Term::Path(path) = parse_term(&word)? else {
                return None;
            };
            let found = self.slots(&path);
            (!found.is_empty() && path.member.as_deref() != Some("length")).then_some(())?;
            slots.extend(found);
        }
        (!slots.is_empty()).then_some(slots)
    }
}

/// Splits "a, b and c".
pub fn split_list(text: &str) -> Vec<String> {
    let parts = pattern!(",? (?:and|or) |,").split(text);
    parts.map(|part| part.trim().to_owned()).collect()
}
