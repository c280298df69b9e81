//! A program's answer, which is lines of words.

use super::is_close;
use crate::Settings;
use std::borrow::Cow;
use std::cmp::Ordering;

pub fn normal<'a>(settings: &Settings, answer: &'a str) -> Cow<'a, str> {
    let mut text = Cow::from(answer.trim_end());
    if settings.ignore_case {
        text = text.to_lowercase().into();
    }
    if settings.compare_words {
        let words = text.split_whitespace().flat_map(|word| [word, "\n"]);
        text = words.collect::<String>().into();
    }
    if settings.any_order > 0 {
        let mut lines: Vec<Vec<&str>> = text
            .lines()
            .map(|line| line.split_whitespace().collect())
            .collect();
        if settings.any_order > 1 {
            lines
                .iter_mut()
                .for_each(|words| words.sort_by(|a, b| order(a, b)));
        }
        lines.sort_by(|a, b| {
            let mut orders = a.iter().zip(b).map(|(a, b)| order(a, b));
            orders
                .find(|order| order.is_ne())
                .unwrap_or(a.len().cmp(&b.len()))
        });
        text = lines
            .iter()
            .map(|words| words.join(" ") + "\n")
            .collect::<String>()
            .into();
    }
    text
}

/// As on a judge, spaces at a line's end do not count.
pub fn is_same(settings: &Settings, expected: &str, got: &str) -> bool {
    let Some(tolerance) = settings.tolerance else {
        return expected.trim_end() == got.trim_end();
    };
    let is_same_word = |(expected, got): (&str, &str)| match (number(expected), number(got)) {
        (Some(expected), Some(got)) => is_close(expected, got, tolerance),
        _ => expected == got && !got.eq_ignore_ascii_case("NaN"),
    };
    let (expected, got) = (expected.split_whitespace(), got.split_whitespace());
    expected.clone().count() == got.clone().count() && expected.zip(got).all(is_same_word)
}

fn number(word: &str) -> Option<f64> {
    word.parse().ok().filter(|number: &f64| number.is_finite())
}

/// Numbers go by their value, so that close ones come to stand side by side.
fn order(a: &str, b: &str) -> Ordering {
    let by_value = number(a).partial_cmp(&number(b));
    by_value.unwrap_or(Ordering::Equal).then(a.cmp(b))
}
