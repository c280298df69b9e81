//! When two answers are the same, under a problem's settings.

mod lines;
#[cfg(test)]
mod tests;
mod values;

use crate::Settings;
use std::borrow::Cow;

/// The answer in a form that shows only what counts: sorted if its order is free, and so on.
pub fn normal<'a>(settings: &Settings, answer: &'a str) -> Cow<'a, str> {
    match settings.is_function() {
        true => values::normal(settings, answer).into(),
        false => lines::normal(settings, answer),
    }
}

pub fn is_same(settings: &Settings, expected: &str, got: &str) -> bool {
    first_difference(
        settings,
        &normal(settings, expected),
        &normal(settings, got),
    )
    .is_none()
}

/// The index of the first line that differs, in two answers that have their normal form.
pub fn first_difference(settings: &Settings, expected: &str, got: &str) -> Option<usize> {
    let (mut expected, mut got, mut index) = (expected.lines(), got.lines(), 0);
    loop {
        match (expected.next(), got.next()) {
            (None, None) => return None,
            (Some(a), Some(b)) if settings.is_function() && values::is_same(settings, a, b) => {}
            (Some(a), Some(b)) if !settings.is_function() && lines::is_same(settings, a, b) => {}
            _ => return Some(index),
        }
        index += 1;
    }
}

/// Absolutely or relatively.
fn is_close(expected: f64, got: f64, tolerance: f64) -> bool {
    (expected - got).abs() <= tolerance * expected.abs().max(1.0)
}
