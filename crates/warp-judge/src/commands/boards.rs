//! Reading pasted boards with the problems' own readers.

use crate::text;
use anyhow::{Context, Result, bail, ensure};
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use warp_lab::{Case, Problem};

const MOST_BOARDS: usize = 10_000;

/// The boards in a file, or on stdin. There is at least one.
pub fn read(file: Option<&PathBuf>) -> Result<Vec<Case>> {
    let limits = Problem::ALL.iter().map(|it| it.rules().max_input_mib);
    let max_mib = limits.max().unwrap_or_default();
    if let Some(path) = file.filter(|&path| path != Path::new("-")) {
        let text = text::read_file(path, max_mib)?;
        return parse_and_warn(&text).with_context(|| path.display().to_string());
    }
    if io::stdin().is_terminal() {
        warp_text::tell(&warp_text::waiting_for("a board in any judge's format"));
    }
    parse_and_warn(&text::read(io::stdin(), max_mib)?)
}

fn parse_and_warn(text: &str) -> Result<Vec<Case>> {
    let boards = parse(text)?;
    let is_list = boards[0].problem() != Problem::LeetCode;
    if is_list && let Some(warning) = warp_text::commented_pair(text) {
        warp_text::tell(&format!("warning: {warning}"));
    }
    Ok(boards)
}

pub fn parse(text: &str) -> Result<Vec<Case>> {
    let mut likeliest_error = None;
    for &problem in Problem::ALL {
        match parse_as(problem, text) {
            Ok(boards) => return Ok(boards),
            Err(error) if (problem.rules().resembles)(text) => likeliest_error = Some(error),
            Err(_) => {}
        }
    }
    match likeliest_error {
        Some(error) => Err(error),
        None => bail!("this is not a board"),
    }
}

fn parse_as(problem: Problem, text: &str) -> Result<Vec<Case>> {
    let max_mib = problem.rules().max_input_mib;
    ensure!(
        text.len() as u64 <= max_mib << 20,
        "the input is larger than the limit of {max_mib} MiB"
    );
    let (mut boards, mut count) = (Vec::new(), 0);
    (problem.rules().read)(text, &mut |board| {
        count += 1;
        if count <= MOST_BOARDS {
            boards.push(board);
        }
    })?;
    ensure!(
        count <= MOST_BOARDS,
        "found {count} boards, and the limit is {MOST_BOARDS}"
    );
    Ok(boards)
}
