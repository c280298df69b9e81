//! Cuts a page into the parts that are under its samples' headings.

use crate::ends::Ends;
use crate::headings::{Heading, is_button};
use crate::text::{is_blank, quoted};
use anyhow::{Result, ensure};

/// The lines under a sample's two headings, up to the next such heading.
pub struct Parts<'a> {
    pub input: Vec<&'a str>,
    pub output: Vec<&'a str>,
}

/// A heading that lacks its partner is an error, unless the sample before it has surely ended.
pub fn cut<'a>(
    lines: &[&'a str],
    headings: &[Heading<'a>],
    ends: &Ends,
    warnings: &mut Vec<String>,
) -> Result<Vec<Parts<'a>>> {
    let headings = without_strays(headings);
    let under = |at: usize| -> Vec<&str> {
        let end = headings.get(at + 1).map_or(lines.len(), |next| next.at);
        let value = Some(headings[at].value).filter(|value| !value.is_empty());
        value
            .iter()
            .chain(&lines[headings[at].at + 1..end])
            .copied()
            .collect()
    };

    let (mut all, mut at) = (Vec::<Parts>::new(), 0);
    while let Some(heading) = headings.get(at) {
        if heading.is_input && headings.get(at + 1).is_some_and(|next| !next.is_input) {
            all.push(Parts {
                input: under(at),
                output: under(at + 1),
            });
            at += 2;
            continue;
        }
        let missing = if heading.is_input { "output" } else { "input" };
        let fault = format!(
            "{} on line {} has no {missing}",
            quoted(lines[heading.at]),
            heading.at + 1
        );
        let has_ended = |parts: &Parts| ends.length(&parts.output, true) < parts.output.len();
        ensure!(all.last().is_some_and(has_ended), fault);
        warnings.push(format!("{fault}, so it was skipped."));
        at += 1;
    }
    drop_buttons(&mut all);
    Ok(all)
}

/// A remark may start with a heading's words, but it has no partner, and it has another form.
fn without_strays<'a, 'b>(headings: &'a [Heading<'b>]) -> Vec<&'a Heading<'b>> {
    let is_real = |&at: &usize| {
        let has_partner = match headings[at].is_input {
            true => headings.get(at + 1).is_some_and(|next| !next.is_input),
            false => at > 0 && headings[at - 1].is_input,
        };
        has_partner || headings[at].form == headings[0].form
    };
    (0..headings.len())
        .filter(is_real)
        .map(|at| &headings[at])
        .collect()
}

/// `Copy` is a button only where every part starts with it. Otherwise it is data.
fn drop_buttons(all: &mut [Parts]) {
    let first = |lines: &[&str]| lines.iter().position(|line| !is_blank(line));
    let has_button = |lines: &[&str]| first(lines).is_some_and(|first| is_button(lines[first]));
    while !all.is_empty()
        && all
            .iter()
            .all(|parts| has_button(&parts.input) && has_button(&parts.output))
    {
        for lines in all
            .iter_mut()
            .flat_map(|parts| [&mut parts.input, &mut parts.output])
        {
            lines.drain(..=first(lines).unwrap_or_default());
        }
    }
}
