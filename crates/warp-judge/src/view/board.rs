//! One board in words.

use super::layout::paragraph;
use super::{grid, route};
use crate::text::count;
use warp_lab::Case;

pub fn explain(case: &Case) -> String {
    let (problem, side) = (case.problem(), case.side());
    let answer = console::style(format!("Answer: {}", case.answer())).bold();
    let warps = || case.board().warps();
    let ladders = count(warps().filter(|(start, end)| start < end).count(), "ladder");
    let snakes = count(warps().filter(|(start, end)| start > end).count(), "snake");
    let mut text = format!("{answer} ({problem}, {side} × {side}, {ladders}, {snakes})\n");
    for rule in case.broken_rules() {
        text += &paragraph("", &format!("Not legal on {problem}: {rule}."));
    }
    text + &route::describe(case.board(), usize::MAX) + &grid::draw(case)
}
