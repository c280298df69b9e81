//! Reads the text of a page, as a browser copied it.

use crate::address::Address;
use crate::ends::Ends;
use crate::headings::{self, Heading};
use crate::page::Page;
use crate::program::Layout;
use crate::sites::{self, Site};
use crate::text::{plain, regex, without_blank_start};
use crate::{function, parts, statement};
use anyhow::{Context, Result, ensure};

const MOST_MEGABYTES: usize = 1;

const CANNOT_SPLIT: &str = "this page has each input beside its output, and in a copy nothing \
    parts them. Send it with the Competitive Companion extension to `cargo listen`, or put each \
    sample under the lines `Sample Input` and `Sample Output`, or save the site's samples as \
    `sample-1.in` and `sample-1.out` among the problem's fixtures";

/// Reads a page, or the part of it that has the samples.
///
/// With `is_function`, inputs and answers are values, as on LeetCode. It is an error if there is
/// no sample and the problem is not interactive, if a sample cannot be split, or if the text is
/// over 1 MB.
pub fn read(text: &str, is_function: bool) -> Result<Page> {
    ensure!(
        text.len() <= MOST_MEGABYTES << 20,
        "the page is over {MOST_MEGABYTES} MB. Copy only the problem"
    );
    let text = plain(text);
    let lines: Vec<&str> = text.lines().collect();
    let address = without_blank_start(&lines)
        .first()
        .and_then(|line| Address::parse(line.trim()));
    let judge = address
        .as_ref()
        .and_then(Address::site)
        .or_else(|| sites::with_mark(&lines));
    let mut page = Page {
        judge: judge.map(|site| site.judge),
        address: address.map(|address| address.text.into()),
        is_interactive: !is_function && statement::is_interactive(&lines),
        ..Page::default()
    };
    let lines = if is_function {
        above_the_comments(&lines)
    } else {
        &lines
    };
    if !page.is_interactive {
        let (site, headings) = find_headings(lines, judge, is_function)?;
        add_samples(&mut page, lines, site, &headings, is_function)?;
    }
    statement::add_rules(&mut page, lines, is_function);
    Ok(page)
}

/// Below LeetCode's problem are other people's comments, and the results of the last run.
fn above_the_comments<'a>(lines: &'a [&'a str]) -> &'a [&'a str] {
    let is_below = |line: &&str| {
        line.starts_with("Seen this question") || ["Test Result", "Testcase"].contains(&line.trim())
    };
    &lines[..lines.iter().position(is_below).unwrap_or(lines.len())]
}

fn find_headings<'a>(
    lines: &[&'a str],
    judge: Option<&'static Site>,
    is_function: bool,
) -> Result<(&'static Site, Vec<Heading<'a>>)> {
    let side_by_side =
        regex!(r"(?i)^\s*(?:sample input[ #\d]*\s+sample output[ #\d]*|input *\t\s*output)\s*$");
    ensure!(
        !lines.iter().any(|line| side_by_side.is_match(line)),
        CANNOT_SPLIT
    );
    let found = headings::find(lines, judge, is_function);
    let has_table = judge.is_some_and(|site| site.headings.is_empty()) || lines.contains(&"# 1");
    ensure!(found.is_some() || !has_table, CANNOT_SPLIT);
    let (site, headings) = found.context(
        "found no sample. Copy the page's text with its headings, such as `Input:` and `Output:`, \
         `Sample Input 1` or `예제 입력 1`",
    )?;

    let (first, last) = (headings[0].at, headings[headings.len() - 1].at);
    let has_limit = |lines| statement::time_limit(lines).is_some();
    ensure!(
        !has_limit(&lines[..first]) || !has_limit(&lines[first..last]),
        "the text has several problems. Copy only one"
    );
    Ok((site, headings))
}

fn add_samples(
    page: &mut Page,
    lines: &[&str],
    site: &Site,
    headings: &[Heading],
    is_function: bool,
) -> Result<()> {
    let ends = Ends::new(page.judge);
    let all = parts::cut(lines, headings, &ends, &mut page.warnings)?;
    // Two headings in a row are a table's, unless the site is one that has no such table.
    let has_input = all
        .iter()
        .any(|parts| !without_blank_start(&parts.input).is_empty());
    ensure!(has_input || !site.judge.is_empty(), CANNOT_SPLIT);

    let layout = Layout::new(lines, &all, site, page.judge.is_some(), &ends);
    for (index, parts) in all.iter().enumerate() {
        let (sample, notes) = match is_function {
            true => function::sample(parts, &ends),
            false => layout.sample(parts, index + 1 == all.len()),
        };
        let number = page.samples.len() + 1;
        ensure!(
            !is_function || !sample.answer.is_empty(),
            "sample {number} has no output"
        );
        ensure!(
            !regex!(r"^\s*STDIN\s+Function").is_match(&sample.input),
            "sample {number} has notes beside its input, under `STDIN Function`. Delete them and that title"
        );
        // A page in two languages has each sample twice.
        if !page.samples.contains(&sample) {
            page.samples.push(sample);
            page.warnings
                .extend(notes.iter().map(|note| format!("Sample {number}: {note}")));
        }
    }
    Ok(())
}
