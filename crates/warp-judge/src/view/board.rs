//! One board in words.

use super::layout::{heading, paragraph};
use super::{grid, route};
use crate::text::count;
use warp_lab::{Case, MISTAKES, Mistake, Prediction};

/// Some models take quadratic time, so larger boards go without them.
const MAX_MODELLED_SIDE: usize = 50;

/// The known mistakes take long to try, so they are only for a board that `is_alone`.
pub fn explain(case: &Case, is_alone: bool) -> String {
    let (problem, side) = (case.problem(), case.side());
    let answer = console::style(format!("Answer: {}", case.answer())).bold();
    let warps = || case.board().warps();
    let ladders = count(warps().filter(|(start, end)| start < end).count(), "ladder");
    let snakes = count(warps().filter(|(start, end)| start > end).count(), "snake");
    let mut text = format!("{answer} ({problem}, {side} × {side}, {ladders}, {snakes})\n");
    for rule in case.broken_rules() {
        text += &paragraph("", &format!("Not legal on {problem}: {rule}."));
    }
    text += &route::describe(case.board(), usize::MAX);
    text += &grid::draw(case);
    if is_alone && side <= MAX_MODELLED_SIDE {
        text += &heading("How some well-known wrong programs fail on this board");
        text += "  This is not about your program. For that, run: warp-judge check FILE\n";
        text += &exposed(case);
    }
    text
}

fn exposed(case: &Case) -> String {
    let line = |mistake: &Mistake| {
        let result = match mistake.run(case) {
            Prediction::Answer(rolls) if rolls == case.answer() => return None,
            Prediction::Answer(rolls) => format!("answers {rolls}"),
            _ => "may run out of time or memory".into(),
        };
        Some(format!("  {:27}{result}\n", mistake.name))
    };
    let possible = MISTAKES
        .iter()
        .filter(|it| it.problems.contains(&case.problem()));
    let lines: String = possible.filter_map(line).collect();
    if lines.is_empty() {
        "  All of them get this board right.\n".into()
    } else {
        lines
    }
}
