//! When an answer is right.

use crate::samples::bare_output;
use serde_json::Value;
use std::cmp::Ordering;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

/// LeetCode's usual allowance for a real number.
const FUNCTIONS_TOLERANCE: f64 = 1e-5;

/// From the input, the expected answer and the solution's: whether that is right.
pub type Rule = Arc<dyn Fn(&str, &str, &str) -> bool + Send + Sync>;

#[derive(Clone, Default)]
pub struct Comparison {
    /// Whether answers are JSON values, and not lines of text.
    pub is_json: bool,
    pub tolerance: Option<f64>,
    /// In this many levels of lists, the order does not count.
    pub any_order: usize,
    pub own_rule: Option<Rule>,
}

/// An answer or a part of one. A program's output is a list of lines, and a line a list of words.
#[derive(PartialEq, PartialOrd)]
enum Item {
    /// With its text, because an `f64` loses the last digits of a long one.
    Number(f64, String),
    Word(String),
    List(Vec<Item>),
}

impl Comparison {
    pub fn accepts(&self, input: &str, expected: &str, got: &str) -> bool {
        let (bare, got) = (self.bare(expected), self.tidy(got));
        match &self.own_rule {
            // A rule that cannot read the answer has not accepted it.
            Some(rule) => {
                catch_unwind(AssertUnwindSafe(|| rule(input, &bare, &got))).unwrap_or(false)
            }
            // What looks like a label may be a part of the answer.
            None => self.is_same(&bare, &got) || (!self.is_json && self.is_same(expected, &got)),
        }
    }

    /// The line for `tests/judge.rs` under which this wrong answer would be right, if there is one.
    pub fn line_that_would_accept(&self, expected: &str, got: &str) -> Option<String> {
        let (expected, got) = (self.bare(expected), self.tidy(got));
        let accepts = |tolerance, any_order| {
            Self {
                tolerance,
                any_order,
                ..self.clone()
            }
            .is_same(&expected, &got)
        };
        let differs_only_in_layout = expected.split_whitespace().eq(got.split_whitespace());
        if self.own_rule.is_some() || differs_only_in_layout {
            return None;
        }
        if let Some(depth) = (self.any_order + 1..=2).find(|&it| accepts(self.tolerance, it)) {
            return Some(format!(".any_order({depth})"));
        }
        let has_reals = expected.contains('.') || got.contains('.');
        let mut usual = [1e-9, 1e-6, 1e-4].into_iter().filter(|_| has_reals);
        let tolerance = usual.find(|&it| accepts(Some(it), self.any_order))?;
        Some(format!(".tolerance({tolerance:e})"))
    }

    /// The two answers as lines to show side by side, sorted if the order does not count, and the
    /// index of the first line that differs.
    pub fn lines(&self, expected: &str, got: &str) -> ([Vec<String>; 2], usize) {
        let lines = [self.bare(expected), self.tidy(got)].map(|text| match self.items(&text) {
            item if self.any_order == 0 || matches!(item, Item::Word(_)) => {
                text.lines().map(String::from).collect::<Vec<_>>()
            }
            Item::List(lines) if !self.is_json => lines.iter().map(|it| self.show(it)).collect(),
            item => vec![self.show(&item)],
        });
        let pairs = lines[0].iter().zip(&lines[1]);
        let same = pairs.take_while(|(a, b)| self.is_same(a, b)).count();
        (lines, same)
    }

    /// A `.out` file's text without its label.
    fn bare(&self, expected: &str) -> String {
        match self.is_json {
            true => self.tidy(expected),
            false => self.tidy(&bare_output(expected)),
        }
    }

    /// As on a judge, spaces at a line's end do not count, and nor does the layout of JSON.
    fn tidy(&self, answer: &str) -> String {
        if let Some(value) = self.json(answer) {
            return value.to_string();
        }
        let lines: Vec<&str> = answer.trim_end().lines().map(str::trim_end).collect();
        lines.join("\n")
    }

    fn json(&self, answer: &str) -> Option<Value> {
        let values = self.is_json.then(|| warp_text::values(answer))?.ok()?;
        match &values[..] {
            [value] => Some(value.clone()),
            // As in `2, nums = [1,2,_]`: the length, and that many values.
            [Value::Number(length), Value::Array(list)] => {
                Some(list.get(..length.as_u64()? as usize)?.into())
            }
            _ => None,
        }
    }

    fn is_same(&self, expected: &str, got: &str) -> bool {
        if !self.is_json && self.tolerance.is_none() && self.any_order == 0 {
            return self.tidy(expected) == self.tidy(got);
        }
        self.is_close(&self.items(expected), &self.items(got))
    }

    fn items(&self, answer: &str) -> Item {
        let line = |line: &str| Item::List(line.split_whitespace().map(Item::word).collect());
        let mut item = match self.json(answer) {
            Some(value) => Item::from_json(&value),
            None if self.is_json => Item::Word(answer.into()),
            None => Item::List(answer.trim_end().lines().map(line).collect()),
        };
        item.sort(self.any_order);
        item
    }

    fn is_close(&self, expected: &Item, got: &Item) -> bool {
        match (expected, got) {
            (Item::List(a), Item::List(b)) => {
                a.len() == b.len() && a.iter().zip(b).all(|(a, b)| self.is_close(a, b))
            }
            (Item::Number(a, a_text), Item::Number(b, b_text)) => {
                let has_real = [a_text, b_text].iter().any(|it| it.contains(['.', 'e']));
                match self.tolerance {
                    Some(tolerance) => (a - b).abs() <= tolerance * a.abs().max(1.0),
                    None if self.is_json && has_real => (a - b).abs() <= FUNCTIONS_TOLERANCE,
                    None => a_text == b_text,
                }
            }
            (Item::Word(word), _) if word == "NaN" && self.tolerance.is_some() => false,
            _ => expected == got,
        }
    }

    fn show(&self, item: &Item) -> String {
        match item {
            Item::Number(_, text) | Item::Word(text) => text.clone(),
            Item::List(items) => {
                let items: Vec<String> = items.iter().map(|it| self.show(it)).collect();
                match self.is_json {
                    true => format!("[{}]", items.join(",")),
                    false => items.join(" "),
                }
            }
        }
    }
}

impl Item {
    fn word(word: &str) -> Self {
        match word.parse::<f64>() {
            Ok(number) if number.is_finite() => Self::Number(number, word.into()),
            _ => Self::Word(word.into()),
        }
    }

    fn from_json(value: &Value) -> Self {
        match value {
            Value::Array(items) => Self::List(items.iter().map(Self::from_json).collect()),
            _ => Self::word(&value.to_string()),
        }
    }

    fn sort(&mut self, depth: usize) {
        if let Self::List(items) = self
            && depth > 0
        {
            items.iter_mut().for_each(|item| item.sort(depth - 1));
            items.sort_by(|a, b| a.partial_cmp(b).unwrap_or(Ordering::Equal));
        }
    }
}

#[cfg(test)]
mod tests;
