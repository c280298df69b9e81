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

/// Where the first line that differs starts, in two answers that have their normal form.
pub fn first_difference(settings: &Settings, expected: &str, got: &str) -> Option<[usize; 2]> {
    let is_same_line = if settings.is_function() {
        values::is_same
    } else {
        lines::is_same
    };
    // Under a tolerance even equal lines can be wrong, since NaN is.
    let start = if settings.tolerance.is_none() {
        equal_lines(expected, got)
    } else {
        0
    };
    let mut starts = [start; 2];
    let [mut expected, mut got] =
        [expected, got].map(|answer| answer[start..].split_inclusive('\n'));
    loop {
        match (expected.next(), got.next()) {
            (None, None) => return None,
            (Some(a), Some(b)) if is_same_line(settings, a, b) => {
                starts = [starts[0] + a.len(), starts[1] + b.len()]
            }
            _ => return Some(starts),
        }
    }
}

/// A length of whole lines that both start with. Blocks compare much faster than lines.
fn equal_lines(a: &str, b: &str) -> usize {
    const BLOCK: usize = 4096;
    let blocks = a
        .as_bytes()
        .chunks_exact(BLOCK)
        .zip(b.as_bytes().chunks_exact(BLOCK));
    let equal = &a.as_bytes()[..BLOCK * blocks.take_while(|(a, b)| a == b).count()];
    equal
        .iter()
        .rposition(|&byte| byte == b'\n')
        .map_or(0, |end| end + 1)
}

/// Absolutely or relatively.
fn is_close(expected: f64, got: f64, tolerance: f64) -> bool {
    (expected - got).abs() <= tolerance * expected.abs().max(1.0)
}
