//! Mistakes in where the squares are.

use super::{Mistake, USUAL};
use crate::models::Rows;
use crate::problems::Feature::Grid;

pub const STARTS_AT_ZERO: Mistake = Mistake {
    name: "starts-at-zero",
    what: "The piece starts on square 0, one step before the board.",
    fix: "Start on square 1. If you count from 0, do that for the snakes, the ladders and the \
        goal too.",
    fixture: "first-roll",
    forms: &[
        |m| m.starts_at_zero = true,
        |m| (m.starts_at_zero, m.queue.marks_square_one) = (true, true),
    ],
    ..USUAL
};

pub const GOAL_AT_TOP_LEFT: Mistake = Mistake {
    name: "goal-at-top-left",
    what: "The program takes the top left cell for the goal, but when n is odd, the goal is at \
        the top right.",
    fix: "Use square numbers: the goal is n². The top left cell needs no test of its own.",
    problems: Grid.problems(),
    fixture: "odd-side",
    forms: &[|m| m.goal_at_top_left = true, |m| m.guards_top_left = true],
    ..USUAL
};

pub const ROWS_COUNTED_FROM_TOP: Mistake = Mistake {
    name: "rows-counted-from-top",
    what: "A row's direction comes from its index from the top, which is right only for odd n, or \
        only for even n.",
    fix: "Count from the bottom: square s is in row (s - 1) / n, and odd rows run right to left.",
    problems: Grid.problems(),
    fixture: "bottom-row",
    forms: &[
        |m| m.rows = Rows::EvenFromTop,
        |m| m.rows = Rows::OddFromTop,
    ],
    ..USUAL
};

pub const ROWS_ALL_LEFT_TO_RIGHT: Mistake = Mistake {
    name: "rows-all-left-to-right",
    what: "The squares of every row are numbered from left to right.",
    fix: "Reverse every second row, counting from the bottom.",
    problems: Grid.problems(),
    fixture: "second-row",
    forms: &[|m| m.rows = Rows::None],
    ..USUAL
};
