//! Generators. Uniform boards hide most faults, because most of their warps change nothing, so
//! each shape here makes one thing matter.

mod chains;
mod draft;
mod obstacles;
mod routes;
mod scattered;

use crate::problems::Feature::{EndsOnFirstOrLast, NoRoute, SharedSquares};
use crate::{Case, Problem};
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

const ALL: &[Problem] = Problem::ALL;

/// Every shape.
pub static SHAPES: &[Shape] = &[
    shape("uniform", ALL, scattered::uniform),
    shape("snake-route", ALL, routes::snake_route),
    shape("longest", ALL, obstacles::longest),
    shape("full", ALL, scattered::full),
    shape("staircase", ALL, routes::staircase),
    shape("edges", ALL, scattered::edges),
    shape("walls", ALL, obstacles::walls),
    shape("tight-route", ALL, routes::tight_route),
    shape("short-snakes", ALL, obstacles::short_snakes),
    shape("short-ladders", ALL, routes::short_ladders),
    shape("near-miss", ALL, routes::near_miss),
    shape("sparse", ALL, scattered::sparse),
    shape("short-route", ALL, routes::short_route),
    shape("conveyor", SharedSquares.problems(), chains::conveyor),
    shape("chains", SharedSquares.problems(), chains::chains),
    shape("cycles", SharedSquares.problems(), chains::cycles),
    shape(
        "own-square",
        SharedSquares.problems(),
        scattered::own_square,
    ),
    shape(
        "to-first",
        EndsOnFirstOrLast.problems(),
        scattered::to_first,
    ),
    shape("to-last", EndsOnFirstOrLast.problems(), scattered::to_last),
    shape(
        "no-way-through",
        NoRoute.problems(),
        obstacles::no_way_through,
    ),
    shape("alternating", SharedSquares.problems(), chains::alternating),
    shape("widest", ALL, routes::widest),
    shape(
        "over-the-wall",
        NoRoute.problems(),
        obstacles::over_the_wall,
    ),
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
