//! Generators. Uniform boards hide most faults, because most of their warps change nothing, so
//! each shape here makes one thing matter.

mod both;
mod draft;
mod leetcode;

use crate::Case;
use crate::Problem::{self, Boj, LeetCode};
use draft::Draft;

/// A generator of legal boards, named for what it makes.
pub struct Shape {
    /// Its name, fit for a file.
    pub name: &'static str,
    /// The problems whose rules allow it.
    pub problems: &'static [Problem],
    draw: fn(&mut Draft),
}

const fn shape(name: &'static str, problems: &'static [Problem], draw: fn(&mut Draft)) -> Shape {
    Shape {
        name,
        problems,
        draw,
    }
}

/// Every shape.
pub static SHAPES: &[Shape] = &[
    shape("uniform", &[Boj, LeetCode], both::uniform),
    shape("snake-route", &[Boj, LeetCode], both::snake_route),
    shape("longest", &[Boj, LeetCode], both::longest),
    shape("full", &[Boj, LeetCode], both::full),
    shape("staircase", &[Boj, LeetCode], both::staircase),
    shape("edges", &[Boj, LeetCode], both::edges),
    shape("walls", &[Boj, LeetCode], both::walls),
    shape("tight-route", &[Boj, LeetCode], both::tight_route),
    shape("short-snakes", &[Boj, LeetCode], both::short_snakes),
    shape("short-ladders", &[Boj, LeetCode], both::short_ladders),
    shape("near-miss", &[Boj, LeetCode], both::near_miss),
    shape("sparse", &[Boj, LeetCode], both::sparse),
    shape("conveyor", &[LeetCode], leetcode::conveyor),
    shape("chains", &[LeetCode], leetcode::chains),
    shape("cycles", &[LeetCode], leetcode::cycles),
    shape("own-square", &[LeetCode], leetcode::own_square),
    shape("to-first", &[LeetCode], leetcode::to_first),
    shape("to-last", &[LeetCode], leetcode::to_last),
    shape("no-way-through", &[LeetCode], leetcode::no_way_through),
];

impl Shape {
    /// The shape of that name.
    pub fn named(name: &str) -> Option<&'static Self> {
        SHAPES.iter().find(|shape| shape.name == name)
    }

    /// A legal board, the same for the same arguments. A `side` that the judge does not allow
    /// becomes the nearest that it does, and a shape holds as much of itself as fits.
    pub fn board(&self, problem: Problem, side: usize, seed: u64) -> Case {
        let side = side.clamp(*problem.sides().start(), *problem.sides().end());
        let rng = &mut fastrand::Rng::with_seed(seed);
        loop {
            let mut draft = Draft {
                problem,
                goal: side * side,
                warps: Vec::new(),
                rng,
            };
            (self.draw)(&mut draft);
            if let Some(case) = draft.finish() {
                return case;
            }
        }
    }
}
