//! `warp-judge explain`: one board, in words and pictures.

mod art;
mod grid;
pub mod route;
pub mod svg;

use crate::args::Explain;
use crate::text::{self, count, heading, paragraph};
use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use std::io::{self, IsTerminal};
use std::path::Path;
use warp_lab::{Case, MISTAKES, Prediction};
use warp_text::Kind::{Close, Number, Open};
use warp_text::Paste;

const MAX_MIB: u64 = 32;
/// Some models take quadratic time, so larger boards go without them.
const MAX_MODELLED_SIDE: usize = 50;

pub fn run(args: &Explain) -> Result<String> {
    svg::refuse_to_replace(args.file.as_deref(), args.output.svg.as_deref())?;
    let case = match args.file.as_deref().filter(|&path| path != Path::new("-")) {
        Some(path) => {
            parse(&text::read_file(path, MAX_MIB)?).with_context(|| path.display().to_string())?
        }
        None => {
            if io::stdin().is_terminal() {
                warp_text::tell(&warp_text::waiting_for(
                    "a board in BOJ's or LeetCode's format",
                ));
            }
            parse(&text::read(io::stdin(), MAX_MIB)?)?
        }
    };
    if let Some(path) = &args.output.svg {
        svg::save(&case, path)?;
    }
    Ok(if args.output.json {
        as_json(&case)
    } else {
        as_text(&case)
    })
}

fn parse(text: &str) -> Result<Case> {
    // A title such as `[반례]` or `[1]` has brackets too, but no row of numbers in them.
    let paste = Paste::new(text)?;
    let kinds = paste
        .tokens()
        .filter(|token| token.text != "vec!")
        .map(|token| token.kind);
    let mut triples = kinds.clone().zip(kinds.clone().skip(1)).zip(kinds.skip(2));
    if !triples.any(|three| {
        matches!(
            three,
            ((Open, Open | Number), Number) | ((Open, Open), Close)
        )
    }) {
        return Ok(Case::Boj(text.parse()?));
    }
    let mut grids = leetcode_909::read_grids(text)?;
    ensure!(
        grids.len() == 1,
        "found {} boards, and explain takes one",
        grids.len()
    );
    Ok(Case::LeetCode(grids.remove(0)))
}

fn as_json(case: &Case) -> String {
    let steps = case.board().route().unwrap_or_default().into_iter();
    let route: Value = steps
        .map(|step| json!({"roll": step.roll, "landed": step.landed, "square": step.square}))
        .collect();
    let object = json!({
        "answer": case.answer(),
        "route": route,
        "problem": case.problem().name(),
        "broken_rules": case.broken_rules(),
    });
    format!("{object}\n")
}

fn as_text(case: &Case) -> String {
    let (problem, side) = (case.problem(), case.side());
    let answer = console::style(format!("Answer: {}", case.answer())).bold();
    let mut text = format!(
        "{answer} ({problem}, {side} × {side}, {})\n",
        count(case.warps().len(), "warp")
    );
    for rule in case.broken_rules() {
        text += &paragraph("", &format!("Not legal on {problem}: {rule}."));
    }
    text += &route::describe(case.board(), usize::MAX);
    text += &grid::draw(case);
    if side <= MAX_MODELLED_SIDE {
        text += &heading("Mistakes that this board exposes");
        text += &exposed(case);
    }
    text
}

fn exposed(case: &Case) -> String {
    let known = MISTAKES
        .iter()
        .filter(|mistake| mistake.problems.contains(&case.problem()));
    let lines = known.filter_map(|mistake| match mistake.run(case) {
        Prediction::Answer(rolls) if rolls == case.answer() => None,
        Prediction::Answer(rolls) => Some(format!("  {:27}answers {rolls}\n", mistake.name)),
        _ => Some(format!(
            "  {:27}may run out of time or memory\n",
            mistake.name
        )),
    });
    Some(lines.collect::<String>())
        .filter(|lines| !lines.is_empty())
        .unwrap_or("  None that we know.\n".into())
}
