//! The board as a picture. It has its own background, so it reads on light and dark pages.

use super::art::{LADDER, Point, SNAKE, dot, ladder, line, snake, snake_head};
use super::route::farthest;
use crate::text::count;
use anyhow::{Context, Result, ensure};
use leetcode_909::cell_of;
use std::path::Path;
use warp_bfs::{Step, Warp};
use warp_lab::Case;

const MAX_SIDE: usize = 50;
const CELL: f64 = 56.0;
const MARGIN: f64 = 10.0;
const ROUTE: &str = "#1558d6";

/// `--svg` replaces its file, so it must not be the one that the user asked us to read.
pub fn refuse_to_replace(input: Option<&Path>, svg: Option<&Path>) -> Result<()> {
    let real = |path: Option<&Path>| path?.canonicalize().ok();
    ensure!(
        real(svg).is_none() || real(svg) != real(input),
        "--svg would replace the input file; choose another name"
    );
    Ok(())
}

pub fn save(case: &Case, path: &Path) -> Result<()> {
    ensure!(
        case.side() <= MAX_SIDE,
        "--svg draws boards up to {MAX_SIDE} × {MAX_SIDE}"
    );
    let picture = Picture {
        case,
        route: case.board().route(),
    };
    std::fs::write(path, picture.draw()).with_context(|| format!("cannot write {}", path.display()))
}

struct Picture<'a> {
    case: &'a Case,
    route: Option<Vec<Step>>,
}

impl Picture<'_> {
    fn draw(&self) -> String {
        let width = self.case.side() as f64 * CELL + 2.0 * MARGIN;
        let height = width + 24.0;
        // A tiny board is shown larger, and a large one keeps its text readable.
        let zoom = (300.0 / width).max(1.0);
        let caption = match &self.route {
            Some(route) if self.case.side() < 4 => count(route.len(), "roll"),
            Some(route) => format!("{}, numbered in blue", count(route.len(), "roll")),
            None => format!("No route past {}", farthest(self.case.board())),
        };
        format!(
            "<svg xmlns='http://www.w3.org/2000/svg' width='{:.0}' height='{:.0}' viewBox='0 0 {width} {height}' \
             font-family='sans-serif' stroke-linecap='round' stroke-linejoin='round'>\n\
             <title>Snakes and Ladders: {caption}</title>\n\
             <rect width='{width}' height='{height}' rx='10' fill='#3d4a5c'/>\n{}{}{}\
             <text x='{}' y='{}' font-size='13' font-weight='bold' text-anchor='middle' fill='#fff'>{caption}</text>\n</svg>\n",
            width * zoom,
            height * zoom,
            self.squares(),
            self.warps_and_route(),
            self.labels(),
            width / 2.0,
            height - 12.0,
        )
    }

    fn centre(&self, square: usize) -> Point {
        let (row, column) = cell_of(self.case.side(), square);
        (
            MARGIN + (column as f64 + 0.5) * CELL,
            MARGIN + (row as f64 + 0.5) * CELL,
        )
    }

    fn steps(&self) -> &[Step] {
        self.route.as_deref().unwrap_or_default()
    }

    /// The six squares that stop the piece, when there is no route.
    fn wall(&self) -> std::ops::Range<usize> {
        let first = farthest(self.case.board()) + 1;
        first..if self.route.is_some() {
            first
        } else {
            first + 6
        }
    }

    fn squares(&self) -> String {
        let (goal, wall) = (self.case.board().squares(), self.wall());
        let square = |square: usize| {
            let fill = match square {
                _ if square == goal => "#ffd966",
                _ if wall.contains(&square) => "#f6c5c0",
                _ if square >= wall.end => ["#dcdcdc", "#e9e9e9"][square % 2],
                _ => ["#f3e7cb", "#fffaf0"][square % 2],
            };
            let (x, y) = self.centre(square);
            format!(
                "<rect x='{}' y='{}' width='{CELL}' height='{CELL}' fill='{fill}'/>\n",
                x - CELL / 2.0,
                y - CELL / 2.0
            )
        };
        (1..=goal).map(square).collect()
    }

    /// The warps that tell the story go on top. The rest fade, the more so the more there are.
    fn warps_and_route(&self) -> String {
        let wall = self.wall();
        let tells = |warp: &Warp| {
            wall.contains(&warp.0) || self.steps().iter().any(|step| step.landed == warp.0)
        };
        let (main, rest): (Vec<_>, Vec<_>) = self.case.warps().into_iter().partition(tells);
        let draw = |warps: &[Warp]| -> String {
            let draw = |&(start, end): &Warp| if end > start { ladder } else { snake }(self.centre(start), self.centre(end));
            warps
                .iter()
                .filter(|(start, end)| start != end)
                .map(draw)
                .collect()
        };
        let heads = |warps: &[Warp]| -> String {
            let snakes = warps.iter().filter(|(start, end)| end < start);
            snakes
                .map(|&(start, end)| snake_head(self.centre(start), self.centre(end)))
                .collect()
        };
        let opacity = (12.0 / rest.len().max(1) as f64).clamp(0.1, 0.55);
        let (lines, badges) = self.rolls();
        let faded = format!(
            "<g opacity='{opacity:.2}'>\n{}{}</g>\n",
            draw(&rest),
            heads(&rest)
        );
        [faded, draw(&main), lines, heads(&main), badges].concat()
    }

    /// Each roll as a line along the squares, and the number at its end.
    fn rolls(&self) -> (String, String) {
        let (mut lines, mut badges) = (String::new(), String::new());
        for (step, number) in self.steps().iter().zip(1..) {
            let from = step.landed - step.roll;
            let points: Vec<Point> = (from..=step.landed)
                .map(|square| self.centre(square))
                .collect();
            lines += &line(&points, "#fff", 7.0);
            lines += &line(&points, ROUTE, 4.0);
            lines += &dot(points[0], 5.5, ROUTE);
            // Beside the centre if a warp starts there, so that a snake keeps its head.
            let (x, y) = points[step.roll];
            let (x, y) = if step.landed == step.square {
                (x, y)
            } else {
                (x + 16.0, y - 16.0)
            };
            badges += &(dot((x, y), 12.0, "#fff") + &dot((x, y), 10.5, ROUTE));
            let size = if number < 100 { 12 } else { 9 };
            badges += &format!(
                "<text x='{x}' y='{}' font-size='{size}'>{number}</text>\n",
                y + 4.0
            );
        }
        (
            lines,
            format!("<g fill='#fff' font-weight='bold' text-anchor='middle'>\n{badges}</g>\n"),
        )
    }

    /// Each square's number and each warp's end, which stay legible however dense the board is.
    fn labels(&self) -> String {
        let mut labels = String::new();
        for square in 1..=self.case.board().squares() {
            let (x, y) = self.centre(square);
            labels += &format!(
                "<text x='{}' y='{}' fill='#333'>{square}</text>\n",
                x - 25.0,
                y - 15.0
            );
            if let Some(end) = self.case.board().warp_end(square) {
                let fill = if end < square { SNAKE } else { LADDER };
                labels += &format!(
                    "<text x='{}' y='{}' text-anchor='end' font-weight='bold' fill='{fill}'>→{end}</text>\n",
                    x + 26.0,
                    y + 24.0
                );
            }
        }
        format!(
            "<g font-size='11' stroke='#fffaf0' stroke-width='2.5' paint-order='stroke'>\n{labels}</g>\n"
        )
    }
}
