//! `cargo new-problem`: a crate and a folder of fixtures for one more problem.

mod draft;
mod summary;

pub use draft::Draft;

use crate::positive;
use anyhow::{Context, Result};
use std::io::{IsTerminal, Read};
use std::num::{NonZeroU8, NonZeroU32};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use warp_leetcode::Template;
use warp_pages::Page;
use warp_problem::{Settings, files, judges};

/// No problem's page is longer.
const MAX_PAGE_MIB: u64 = 4;

#[derive(clap::Args)]
pub struct Arguments {
    /// The crate's name, such as boj-1697
    name: String,
    /// LeetCode's Rust template, or only its line, such as 'pub fn fib(n: i32) -> i32'
    #[arg(long, value_name = "TEMPLATE", allow_hyphen_values = true)]
    function: Option<String>,
    /// Take the samples, limits and settings from the problem's page, as copied. `-` is stdin
    #[arg(long, value_name = "FILE")]
    samples: Option<PathBuf>,
    /// The site, if the page does not show it
    #[arg(long, value_parser = judges::ALL.map(|judge| judge.name))]
    judge: Option<String>,
    /// The time for each input [default: the page's, or 5]
    #[arg(long, value_name = "SECONDS", value_parser = positive)]
    time_limit: Option<f64>,
    /// The memory for each input [default: the page's, or 1024]
    #[arg(long, value_name = "MB")]
    memory_limit: Option<NonZeroU32>,
    /// Numbers may differ by this much, absolutely or relatively
    #[arg(long, value_name = "ERROR", value_parser = positive)]
    tolerance: Option<f64>,
    /// The outer list, or the lines, may come in any order. With =2, so may what is in each
    #[arg(long, value_name = "DEPTH", num_args = 0..=1, require_equals = true, default_missing_value = "1")]
    any_order: Option<NonZeroU8>,
}

pub fn run(arguments: Arguments) -> Result<ExitCode> {
    draft::check_name(&arguments.name)?;
    let template = arguments
        .function
        .as_deref()
        .map(Template::parse)
        .transpose()?;
    template.iter().try_for_each(Template::require_testable)?;
    let text = arguments.samples.as_deref().map(read_page).transpose()?;
    let page = match &text {
        Some(text) => warp_pages::read(text, template.is_some()).context("nothing was made")?,
        None => Page::default(),
    };

    let mut draft = Draft::new(&arguments.name, template, page, &text.unwrap_or_default());
    let from_page = draft.problem.settings;
    draft.problem.settings = Settings {
        judge: arguments.judge.or(from_page.judge),
        time_limit: arguments.time_limit.or(from_page.time_limit),
        memory_limit: arguments.memory_limit.or(from_page.memory_limit),
        tolerance: arguments.tolerance.or(from_page.tolerance),
        any_order: arguments.any_order.map_or(from_page.any_order, u8::from),
        ..from_page
    };
    draft.create()?;
    Ok(ExitCode::SUCCESS)
}

fn read_page(path: &Path) -> Result<String> {
    let is_stdin = path == Path::new("-");
    if is_stdin && std::io::stdin().is_terminal() {
        eprintln!("Paste the page, and then press Ctrl-D (on Windows, Ctrl-Z and Enter).");
    }
    let page: Box<dyn Read> = match is_stdin {
        true => Box::new(std::io::stdin()),
        false => Box::new(std::fs::File::open(path).with_context(|| path.display().to_string())?),
    };
    Ok(files::decode(&warp_text::read_capped(page, MAX_PAGE_MIB)?))
}
