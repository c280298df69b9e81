//! A function's sample, whose answer ends with its value.

use crate::ends::Ends;
use crate::page::Sample;
use crate::parts::Parts;
use crate::text::{fenced, is_blank, is_fence, join, quoted, regex, without_blank_start};
use serde_json::{Deserializer, Value};

/// The sample, and what the owner should know of it.
pub fn sample(parts: &Parts, ends: &Ends) -> (Sample, Vec<String>) {
    let input = parts.input.iter().map(|line| line.trim_end());
    let input: Vec<_> = input
        .filter(|line| !is_blank(line) && !is_fence(line))
        .collect();
    let output = fenced(&parts.output).unwrap_or(without_blank_start(&parts.output));
    let output = &output[..ends.length(output, true)];

    let (text, mut notes) = (join(output), Vec::new());
    let length = value_length(&text).unwrap_or_else(|| {
        notes.push("its answer is no value that we know, so its end is in doubt.".into());
        let line_count = if text.starts_with('[') {
            output.len()
        } else {
            1
        };
        let lines = output
            .iter()
            .take(line_count)
            .take_while(|line| !is_blank(line));
        lines.map(|line| line.len() + 1).sum()
    });
    let (answer, rest) = text.split_at(length);
    if let Some(remark) = rest.lines().take(2).find(|line| !is_blank(line)) {
        notes.push(format!(
            "we took {} for a remark, and left it out.",
            quoted(remark)
        ));
    }
    let answer: Vec<_> = answer.trim().lines().map(str::trim_end).collect();
    (
        Sample {
            input: join(&input),
            answer: join(&answer),
        },
        notes,
    )
}

fn value_length(text: &str) -> Option<usize> {
    let mut values = Deserializer::from_str(text).into_iter::<Value>();
    values.next()?.ok()?;
    let end = values.byte_offset();
    // A length comes with the changed list, as in `2, nums = [1,2,_]`.
    let list = regex!(r"^\s*,\s*\w+\s*=\s*\[[^\]]*\]").find(&text[end..]);
    Some(end + list.map_or(0, |list| list.end()))
}
