//! Cuts the samples out from between their headings.

use crate::headings::{Heading, is_button, is_example, undecorated};
use crate::page::{Page, Sample};
use crate::remarks::{Block, is_formula, is_prose, value_length};
use crate::sites::{Remarks, SITES, Site};
use crate::text::{is_blank, join, quoted, regex, without_blank_end, without_blank_start};
use anyhow::{Result, bail, ensure};
use regex_lite::Regex;

pub const CANNOT_SPLIT: &str = "this page has each input beside its output, and in a copy nothing \
    parts them. Send it with the Competitive Companion extension to `cargo listen`, or put each \
    sample under the lines `Sample Input` and `Sample Output`, or save the site's samples as \
    `sample-1.in` and `sample-1.out` among the problem's fixtures";

/// The lines under a sample's two headings.
struct Parts<'a> {
    input: Vec<&'a str>,
    output: Vec<&'a str>,
}

/// Knows the lines that end a sample.
struct Ends(Regex);

impl Ends {
    fn new(site: &Site, page: &Page) -> Ends {
        // A part of a page does not show its site, and several sites have the same headings.
        let may_be_its_site = |other: &&Site| match page.judge {
            Some(judge) => other.judge == judge || other.judge == site.judge,
            None => true,
        };
        let own = SITES.iter().filter(may_be_its_site).map(|site| site.ends);
        let own: Vec<_> = own.filter(|ends| !ends.is_empty()).collect();
        let common = r"Constraints|Notes?|NOTES?|Hints?|HINT|Source|Scoring|Grading|Subtask.*|Follow.?[Uu]p|```";
        let pattern = format!(r"^(?:{common}|{})[\s\d*]*(?:[:：].*)?$", own.join("|"));
        Ends(Regex::new(&pattern).expect("the pattern is our own"))
    }

    fn is_title(&self, line: &str) -> bool {
        let explanation =
            regex!(r"^(?:(?:Sample|Output)[\w #]* )?(?:Expla[a-z]*n|EXPLANATION|explanation:)");
        is_example(line) || explanation.is_match(undecorated(line))
    }

    /// The index of the first line that is past the sample.
    fn find(&self, lines: &[&str], is_last: bool) -> Option<usize> {
        // Between two samples, a word such as `Note` is data unless some prose follows it.
        let prose = lines
            .iter()
            .rposition(|line| is_prose(line) || line.starts_with("```"));
        (0..lines.len()).find(|&at| {
            let may_end = is_last || prose.is_some_and(|prose| at <= prose);
            self.is_title(lines[at]) || may_end && self.0.is_match(undecorated(lines[at]))
        })
    }
}

/// Adds the samples to the page, with a warning for each guess.
pub fn add(
    page: &mut Page,
    lines: &[&str],
    site: &Site,
    headings: &[Heading],
    is_function: bool,
) -> Result<()> {
    let ends = Ends::new(site, page);
    let mut all = pair(page, lines, headings, &ends)?;
    drop_buttons(&mut all);
    let has_no_input = all.iter().all(|parts| parts.input.is_empty());
    ensure!(
        !has_no_input || !site.judge.is_empty() || page.judge.is_some(),
        CANNOT_SPLIT
    );

    let ends_with_blank = |parts: &Parts| parts.input.last().is_some_and(|line| is_blank(line));
    let starts_at_once = |parts: &Parts| parts.input.first().is_some_and(|line| !is_blank(line));
    let is_spaced = all.iter().all(ends_with_blank);
    let layout = Layout {
        remarks: site.remarks,
        is_spaced,
        has_exact_blanks: page.judge.is_some() && !is_spaced && all.iter().any(starts_at_once),
        ends,
    };
    for (index, parts) in all.iter().enumerate() {
        let mut notes = Vec::new();
        let sample = match is_function {
            true => layout.function_sample(parts, &mut notes),
            false => layout.program_sample(parts, index + 1 == all.len(), &mut notes),
        };
        let number = page.samples.len() + 1;
        ensure!(
            !is_function || !sample.answer.is_empty(),
            "sample {number} has no output"
        );
        if regex!(r"^STDIN\s+Function").is_match(sample.input.trim_start()) {
            bail!(
                "sample {number} has notes beside its input, under `STDIN Function`. Delete them and that title"
            );
        }
        // A page in two languages has each sample twice.
        if !page.samples.contains(&sample) {
            page.samples.push(sample);
            page.warnings
                .extend(notes.iter().map(|note| format!("Sample {number}: {note}")));
        }
    }
    Ok(())
}

fn pair<'a>(
    page: &mut Page,
    lines: &[&'a str],
    headings: &[Heading<'a>],
    ends: &Ends,
) -> Result<Vec<Parts<'a>>> {
    let starts_pair = |pair: &[Heading]| pair[0].is_input && !pair[1].is_input;
    let is_paired = |at: usize| {
        headings[at.saturating_sub(1)..]
            .windows(2)
            .take(at.min(1) + 1)
            .any(starts_pair)
    };
    // A remark may start with a heading's words, but it is not written in the same way.
    let is_heading = |at: &usize| is_paired(*at) || headings[*at].form == headings[0].form;
    let headings: Vec<_> = (0..headings.len())
        .filter(is_heading)
        .map(|at| &headings[at])
        .collect();
    let under = |at: usize| -> Vec<&str> {
        let end = headings.get(at + 1).map_or(lines.len(), |next| next.at);
        let value = Some(headings[at].value).filter(|value| !value.is_empty());
        value
            .into_iter()
            .chain(lines[headings[at].at + 1..end].iter().copied())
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
        let is_past_a_sample = all
            .last()
            .is_some_and(|parts| ends.find(&parts.output, true).is_some());
        ensure!(is_past_a_sample, fault);
        page.warnings.push(format!("{fault}, so it was skipped."));
        at += 1;
    }
    Ok(all)
}

/// `Copy` is a button only where every part has it. Otherwise it is data.
fn drop_buttons(all: &mut [Parts]) {
    let button = |lines: &[&str]| {
        let first = lines.iter().position(|line| !is_blank(line));
        first.filter(|&first| is_button(lines[first]))
    };
    while all
        .iter()
        .all(|parts| button(&parts.input).and(button(&parts.output)).is_some())
    {
        for lines in all
            .iter_mut()
            .flat_map(|parts| [&mut parts.input, &mut parts.output])
        {
            lines.drain(..=button(lines).unwrap_or_default());
        }
    }
}

/// The lines in Markdown's fence, if the part starts with one.
fn fenced<'a>(lines: &'a [&'a str]) -> Option<&'a [&'a str]> {
    let is_fence = |line: &&str| line.trim_start().starts_with("```");
    let (first, rest) = without_blank_start(lines).split_first()?;
    let length = rest.iter().position(is_fence).unwrap_or(rest.len());
    is_fence(first).then_some(&rest[..length])
}

struct Layout {
    remarks: Remarks,
    is_spaced: bool,
    /// The browser added no blank line around a sample, so one that is there is data.
    has_exact_blanks: bool,
    ends: Ends,
}

impl Layout {
    fn function_sample(&self, parts: &Parts, notes: &mut Vec<String>) -> Sample {
        let is_value = |line: &&str| !is_blank(line) && !line.trim_start().starts_with("```");
        let input: Vec<_> = parts
            .input
            .iter()
            .map(|line| line.trim_end())
            .filter(is_value)
            .collect();
        let output = fenced(&parts.output).unwrap_or(without_blank_start(&parts.output));
        let output = &output[..self.ends.find(output, true).unwrap_or(output.len())];
        let text = join(output);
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
        notes.extend(
            rest.lines()
                .take(2)
                .find(|line| !is_blank(line))
                .map(left_out),
        );
        let answer: Vec<_> = answer.trim().lines().map(str::trim_end).collect();
        Sample {
            input: join(&input),
            answer: join(&answer),
        }
    }

    fn program_sample(&self, parts: &Parts, is_last: bool, notes: &mut Vec<String>) -> Sample {
        let input = fenced(&parts.input).unwrap_or_else(|| self.input(&parts.input, notes));
        let answer =
            fenced(&parts.output).unwrap_or_else(|| self.answer(&parts.output, is_last, notes));
        let starts_with_prose = |lines: &[&str]| lines.first().is_some_and(|line| is_prose(line));
        if answer.is_empty() {
            notes.push("its answer is empty. Check that the page says so.".into());
        } else if self.remarks != Remarks::Headed
            && starts_with_prose(input)
            && starts_with_prose(answer)
        {
            notes.push("it reads like prose. Check that it is a sample.".into());
        }
        Sample {
            input: join(input),
            answer: join(answer),
        }
    }

    fn start<'a>(&self, lines: &'a [&'a str]) -> &'a [&'a str] {
        if self.has_exact_blanks {
            lines
        } else {
            without_blank_start(lines)
        }
    }

    fn block<'a>(&self, lines: &'a [&'a str], is_last: bool) -> Block<'a> {
        Block {
            lines,
            remarks: self.remarks,
            is_spaced: self.is_spaced,
            is_last,
        }
    }

    fn input<'a>(&self, lines: &'a [&'a str], notes: &mut Vec<String>) -> &'a [&'a str] {
        let lines = self.start(lines);
        // A remark after an input is rare, so it takes both prose and a paragraph's blank line.
        let is_remark = |&at: &usize| {
            let is_set_apart =
                !self.is_spaced || at > 0 && is_blank(lines[at - 1]) || !lines[at].is_ascii();
            at > 0
                && is_set_apart
                && lines[at..].iter().any(|line| is_prose(line))
                && lines[at..].contains(&"")
        };
        let remark = self.block(lines, false).remark_start().filter(is_remark);
        match remark.filter(|_| self.remarks == Remarks::AfterData) {
            Some(at) => {
                notes.push(left_out(lines[at]));
                without_blank_end(&lines[..at])
            }
            None if self.has_exact_blanks => lines,
            None => without_blank_end(lines),
        }
    }

    fn answer<'a>(
        &self,
        lines: &'a [&'a str],
        is_last: bool,
        notes: &mut Vec<String>,
    ) -> &'a [&'a str] {
        let lines = self.start(lines);
        let end = self.ends.find(lines, is_last);
        let block = self.block(&lines[..end.unwrap_or(lines.len())], is_last);
        let remark = block.remark_start();
        let answer = without_blank_end(&block.lines[..remark.unwrap_or(block.lines.len())]);
        notes.extend(remark.map(|at| left_out(lines[at])));

        let rest = &lines[block.lines.len()..];
        if remark.is_none() && may_be_data(rest) {
            notes.push(left_out(rest[0]));
        }
        // A footer or a side bar that we do not know has words, where the answer starts with none.
        let has_word = |line: &&str| regex!("[A-Za-z][a-z]{2}").is_match(line);
        let may_have_footer = is_last
            && answer.first().is_some_and(|first| {
                !has_word(first) && answer.iter().any(has_word)
                    || end.is_none() && answer.contains(&"")
            });
        if let Some(last) = answer.last()
            && (may_have_footer || block.is_in_doubt(answer, remark.is_some()))
        {
            notes.push(format!(
                "the end of its answer is in doubt. We kept {} lines, up to {}. Delete any that are the page's own text.",
                answer.len(),
                quoted(last)
            ));
        }
        answer
    }
}

fn left_out(line: &str) -> String {
    format!(
        "we took {} for the start of a remark, and left it out.",
        quoted(line)
    )
}

/// The lines start with a heading that may be a line of the answer: it has a value, or no prose
/// follows it.
fn may_be_data(lines: &[&str]) -> bool {
    let [heading, rest @ ..] = without_blank_end(lines) else {
        return false;
    };
    let is_over_next_sample = is_example(heading) && rest.is_empty();
    let has_prose = rest.iter().any(|line| is_prose(line) || is_formula(line));
    let is_word = regex!(r"^[A-Za-z]+[ #\d]*:?$").is_match(heading);
    let has_value = regex!(r"^[A-Za-z]+[ #\d]*: *\S").is_match(heading);
    !heading.starts_with("Expla") && (has_value || is_word && !has_prose && !is_over_next_sample)
}
