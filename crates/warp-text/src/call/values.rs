//! The JSON values in a text, as LeetCode's page or its console shows them.

use serde::de::DeserializeOwned;
use serde_json::{Deserializer, Value};

/// Each may have a label before it, as in `Input: n = 3, k = 2`.
pub fn values(text: &str) -> Result<Vec<Value>, String> {
    let text = tidy(text);
    let (mut values, mut rest) = (Vec::new(), text.as_str());
    loop {
        rest = rest.trim_start_matches([' ', '\n', ',']);
        if rest.is_empty() || rest.starts_with("Explanation") {
            return Ok(values);
        }
        if let Some(after) = after_label(rest) {
            rest = after;
            continue;
        }
        let mut stream = Deserializer::from_str(rest).into_iter();
        match stream.next().expect("the rest is not blank") {
            Ok(value) => values.push(value),
            Err(error) => {
                let line = text[..text.len() - rest.len()].matches('\n').count() + error.line();
                let words = error.to_string();
                let cause = words.split(" at line").next().unwrap_or_default();
                return Err(format!("line {line} is not JSON: {cause}"));
            }
        }
        rest = &rest[stream.byte_offset()..];
    }
}

/// LeetCode's test text as a Rust value, for a rule of your own. Several values make a tuple.
///
/// ```
/// let (list, k): (Vec<i32>, usize) = warp_text::parse("nums = [3,1], k = 2");
/// assert_eq!((list, k), (vec![3, 1], 2));
/// assert_eq!(warp_text::parse::<Vec<u8>>("[7]"), [7]);
/// ```
///
/// # Panics
///
/// If the text does not hold a `T`.
#[track_caller]
pub fn parse<T: DeserializeOwned>(text: &str) -> T {
    let parsed = values(text).and_then(|mut values| {
        let value = if values.len() == 1 {
            values.remove(0)
        } else {
            values.into()
        };
        serde_json::from_value(value).map_err(|error| error.to_string())
    });
    parsed.expect("the text must hold this type")
}

fn after_label(text: &str) -> Option<&str> {
    let end = text.find(|c: char| !(c.is_alphanumeric() || c == '_' || c == ' '))?;
    let (label, rest) = (text[..end].trim_end(), &text[end..]);
    let is_value = ["true", "false", "null"].contains(&label.split(' ').next()?);
    if is_value || !label.starts_with(char::is_alphabetic) {
        return None;
    }
    let is_heading = label == "Input" || label == "Output";
    rest.strip_prefix(['=', ':']).or(is_heading.then_some(rest))
}

/// Outside strings, it puts right what a page has and JSON has not: odd spaces, a typographic
/// minus, and a comma or a `_` at the end of a list.
fn tidy(text: &str) -> String {
    let mut tidy = String::with_capacity(text.len());
    let (mut is_in_string, mut is_escaped) = (false, false);
    for c in text.replace("\r\n", "\n").chars() {
        match c {
            _ if is_in_string => tidy.push(c),
            '\n' | '\r' => tidy.push('\n'),
            '\u{feff}' | '\u{200b}' => {}
            '−' => tidy.push('-'),
            ']' => {
                let end = tidy.split_off(tidy.trim_end_matches([',', '_', ' ', '\n']).len());
                tidy.extend(end.matches('\n').chain(["]"]));
            }
            _ => tidy.push(if c.is_whitespace() { ' ' } else { c }),
        }
        is_in_string ^= c == '"' && !is_escaped;
        is_escaped = c == '\\' && !is_escaped;
    }
    tidy
}
