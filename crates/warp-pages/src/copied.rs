//! Reads the text of a page, as a browser copied it.

use crate::address::Address;
use crate::page::Page;
use crate::samples::CANNOT_SPLIT;
use crate::text::{plain, regex, without_blank_start};
use crate::{headings, samples, sites, statement};
use anyhow::{Context, Result, bail, ensure};

const MOST_MEGABYTES: usize = 1;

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
        ..Page::default()
    };

    // Below LeetCode's problem are other people's comments, and the results of the last run.
    let is_below = |line: &&str| {
        line.starts_with("Seen this question") || ["Test Result", "Testcase"].contains(&line.trim())
    };
    let length = lines.iter().position(|line| is_function && is_below(line));
    let lines = &lines[..length.unwrap_or(lines.len())];

    page.is_interactive = !is_function && statement::is_interactive(lines);
    if !page.is_interactive {
        add_samples(&mut page, lines, judge, is_function)?;
    }
    statement::add_rules(&mut page, lines, is_function);
    Ok(page)
}

fn add_samples(
    page: &mut Page,
    lines: &[&str],
    judge: Option<&'static sites::Site>,
    is_function: bool,
) -> Result<()> {
    let side_by_side =
        regex!(r"(?i)^\s*(?:sample input[ #\d]*\s+sample output[ #\d]*|input *\t\s*output)\s*$");
    ensure!(
        !lines.iter().any(|line| side_by_side.is_match(line)),
        CANNOT_SPLIT
    );
    let found = headings::find(lines, judge, is_function);
    let is_numbered_table = lines.iter().any(|line| line.trim() == "# 1");
    if found.is_none() && (is_numbered_table || judge.is_some_and(|site| site.headings.is_empty()))
    {
        bail!(CANNOT_SPLIT);
    }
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
    samples::add(page, lines, site, &headings, is_function)
}
