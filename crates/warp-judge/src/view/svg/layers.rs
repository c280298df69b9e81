//! What is drawn on the board, one layer a function.

use super::art::{LADDER, Point, SNAKE, dot, hop, ladder, line, snake, snake_head};
use crate::view::route::farthest;
use leetcode_909::cell_of;
use std::cmp::Ordering;
use std::ops::Range;
use warp_bfs::{Step, Warp};
use warp_lab::Case;

pub const CELL: f64 = 56.0;
const BLAME: &str = "#ffe600";
const ROUTE: &str = "#1558d6";

pub struct Layers<'a> {
    case: &'a Case,
    /// The warp that the report points at.
    blamed: Option<Warp>,
    route: Vec<Step>,
    /// The six squares that stop the piece. If there is a route, they lie past the goal.
    wall: Range<usize>,
}

impl<'a> Layers<'a> {
    pub fn of(case: &'a Case, blamed: Option<Warp>) -> Self {
        let first = farthest(case.board()) + 1;
        Self {
            case,
            blamed,
            route: case.board().route().unwrap_or_default(),
            wall: first..first + 6,
        }
    }

    /// From the bottom up. The warps that tell the story lie on top, and the others fade.
    pub fn draw(&self) -> String {
        let matters = |&warp @ (start, _): &Warp| {
            self.blamed == Some(warp)
                || self.wall.contains(&start)
                || self.route.iter().any(|step| step.landed == start)
        };
        let (main, others): (Vec<Warp>, Vec<Warp>) =
            self.case.warps().into_iter().partition(matters);
        let opacity = (12.0 / others.len().max(1) as f64).clamp(0.1, 0.55);
        [
            self.squares(),
            self.blame(),
            format!(
                "<g opacity='{opacity:.2}'>\n{}{}</g>\n",
                self.bodies(&others),
                self.heads(&others)
            ),
            self.bodies(&main),
            self.hops(),
            self.heads(&main),
            self.roll_numbers(),
            self.labels(),
            self.indices(),
        ]
        .concat()
    }

    fn centre(&self, square: usize) -> Point {
        let (row, column) = cell_of(self.case.side(), square);
        ((column as f64 + 0.5) * CELL, (row as f64 + 0.5) * CELL)
    }

    fn squares(&self) -> String {
        let goal = self.case.board().squares();
        let square = |square: usize| {
            let fill = match square {
                _ if square == goal => "#ffd966",
                _ if self.wall.contains(&square) => "#f6c5c0",
                _ if square >= self.wall.end => ["#dcdcdc", "#e9e9e9"][square % 2],
                _ => ["#f3e7cb", "#fffaf0"][square % 2],
            };
            let (x, y) = self.centre(square);
            let (left, top) = (x - CELL / 2.0, y - CELL / 2.0);
            format!("<rect x='{left}' y='{top}' width='{CELL}' height='{CELL}' fill='{fill}'/>\n")
        };
        (1..=goal).map(square).collect()
    }

    fn bodies(&self, warps: &[Warp]) -> String {
        let body = |&(start, end): &Warp| match end.cmp(&start) {
            Ordering::Greater => ladder(self.centre(start), self.centre(end)),
            Ordering::Less => snake(self.centre(start), self.centre(end)),
            Ordering::Equal => String::new(),
        };
        warps.iter().map(body).collect()
    }

    fn heads(&self, warps: &[Warp]) -> String {
        let snakes = warps.iter().filter(|(start, end)| end < start);
        let head = |&(start, end): &Warp| snake_head(self.centre(start), self.centre(end));
        snakes.map(head).collect()
    }

    fn blame(&self) -> String {
        let glow = |(start, end): Warp| line(&[self.centre(start), self.centre(end)], BLAME, 34.0);
        self.blamed.map(glow).unwrap_or_default()
    }

    fn hops(&self) -> String {
        let roll = |step: &Step| {
            let (from, to) = (
                self.centre(step.landed - step.roll),
                self.centre(step.landed),
            );
            hop(from, to, "#fff", 6.0) + &hop(from, to, ROUTE, 3.0) + &dot(from, 5.5, ROUTE)
        };
        self.route.iter().map(roll).collect()
    }

    /// The numbers of the rows and columns, where a program gets the board as a grid.
    fn indices(&self) -> String {
        if !matches!(self.case, Case::LeetCode(_)) {
            return String::new();
        }
        let pair = |index: usize| {
            let middle = (index as f64 + 0.5) * CELL;
            format!(
                "<text x='{middle}' y='-6'>{index}</text><text x='-11' y='{}'>{index}</text>\n",
                middle + 4.0
            )
        };
        let texts: String = (0..self.case.side()).map(pair).collect();
        format!("<g font-size='11' fill='#fff' text-anchor='middle'>\n{texts}</g>\n")
    }

    fn roll_numbers(&self) -> String {
        let badge = |(step, number): (&Step, u32)| {
            // Beside the centre if a warp starts there, so that a snake keeps its head.
            let aside = if step.landed == step.square {
                0.0
            } else {
                16.0
            };
            let (x, y) = self.centre(step.landed);
            let (x, y) = (x + aside, y - aside);
            let size = if number < 100 { 12 } else { 9 };
            let text = format!(
                "<text x='{x}' y='{}' font-size='{size}'>{number}</text>\n",
                y + 4.0
            );
            dot((x, y), 12.0, "#fff") + &dot((x, y), 10.5, ROUTE) + &text
        };
        let badges: String = self.route.iter().zip(1..).map(badge).collect();
        format!("<g fill='#fff' font-weight='bold' text-anchor='middle'>\n{badges}</g>\n")
    }

    /// Each square's number and each warp's end, which stay legible however dense the board is.
    fn labels(&self) -> String {
        let mut labels = String::new();
        for square in 1..=self.case.board().squares() {
            let (x, y) = self.centre(square);
            let (left, top, right, bottom) = (x - 25.0, y - 15.0, x + 26.0, y + 24.0);
            labels += &format!("<text x='{left}' y='{top}' fill='#333'>{square}</text>\n");
            if let Some(end) = self.case.board().warp_end(square) {
                let fill = if end < square { SNAKE } else { LADDER };
                labels += &format!(
                    "<text x='{right}' y='{bottom}' text-anchor='end' font-weight='bold' fill='{fill}'>→{end}</text>\n"
                );
            }
        }
        format!(
            "<g font-size='11' stroke='#fffaf0' stroke-width='2.5' paint-order='stroke'>\n{labels}</g>\n"
        )
    }
}
