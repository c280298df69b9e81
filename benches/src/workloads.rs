//! What the solvers are measured on.

use crate::{OURS, TEXTBOOK, contenders};
use fastrand::Rng;
use warp_lab::{Case, Problem, Shape, Solver, fixture};

/// The fixtures of the DP story.
const COUNTEREXAMPLES: [&str; 3] = ["snake-helps", "forced-warp", "two-snakes"];
/// The percentages of a 20 × 20 grid's squares that start a warp.
const DENSITIES: [u32; 4] = [0, 2, 10, 50];
/// The sides of the boards that show growth: about 10², 10³, … 10⁶ squares.
pub const GROWTH_SIDES: [usize; 5] = [10, 32, 100, 316, 1000];
/// Their shapes.
pub const GROWTH_SHAPES: [&str; 3] = ["empty", "random", "longest"];

/// What a workload's boards are like.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// One BOJ fixture.
    Counterexample(&'static str),
    /// BOJ boards with uniform counts and squares.
    Boj,
    /// 20 × 20 grids with this percentage of warps.
    LeetCode(u32),
    /// Grids of this shape and side.
    Growth(&'static str, usize),
}

impl Kind {
    /// Its heading in a table.
    pub fn title(self) -> String {
        match self {
            Self::Counterexample(name) => format!("BOJ, {name}"),
            Self::Boj => "BOJ, random boards".into(),
            Self::LeetCode(percent) => format!("LeetCode, 20 × 20, {percent}% warps"),
            Self::Growth(shape, side) => format!("{side} × {side}, {shape}"),
        }
    }

    fn problem(self) -> Problem {
        match self {
            Self::Counterexample(_) | Self::Boj => Problem::Boj,
            Self::LeetCode(_) | Self::Growth(..) => Problem::LeetCode,
        }
    }
}

/// A set of boards, timed as one. A branch predictor learns a single board by heart.
pub struct Workload {
    /// What a filter on the command line is compared with.
    pub name: String,
    /// What the boards are like.
    pub kind: Kind,
    /// How many there are.
    pub boards: usize,
}

/// Every workload.
pub fn workloads() -> Vec<Workload> {
    let mut all = Vec::new();
    let mut add = |name: String, kind, boards| all.push(Workload { name, kind, boards });
    for name in COUNTEREXAMPLES {
        add(name.into(), Kind::Counterexample(name), 1);
    }
    add("boj".into(), Kind::Boj, 5000);
    for percent in DENSITIES {
        let name = format!("leetcode-{percent:02}");
        add(name, Kind::LeetCode(percent), 500);
    }
    for shape in GROWTH_SHAPES {
        for (side, boards) in GROWTH_SIDES.into_iter().zip([2000, 500, 20, 50, 10]) {
            let name = format!("growth-{shape}-{side}");
            add(name, Kind::Growth(shape, side), boards);
        }
    }
    all
}

impl Workload {
    /// The boards, the same on every run.
    pub fn cases(&self) -> Vec<Case> {
        (0..self.boards as u64).map(|n| self.case(n)).collect()
    }

    /// One of the boards.
    pub fn case(&self, seed: u64) -> Case {
        match self.kind {
            Kind::Counterexample(name) => fixture(Problem::Boj, name).expect("a fixture"),
            Kind::Boj => Shape::named("uniform")
                .expect("a shape")
                .board(Problem::Boj, 10, seed),
            Kind::LeetCode(percent) => random(20, percent, seed),
            Kind::Growth("empty", side) => random(side, 0, seed),
            Kind::Growth("random", side) => random(side, 10, seed),
            Kind::Growth(_, side) => longest(side, seed),
        }
    }

    /// Who runs on it. Some solvers take quadratic time, so only two run on the largest boards.
    pub fn contenders(&self) -> Vec<Solver> {
        let mut solvers = contenders();
        solvers.retain(|solver| solver.is_timed_on(self.kind.problem()));
        if matches!(self.kind, Kind::Growth(_, 101..)) {
            solvers.retain(|solver| [OURS, TEXTBOOK].contains(&solver.name));
        }
        solvers
    }
}

/// The lab's shapes stop at the judge's 20 × 20, and do not fix a density.
fn random(side: usize, percent: u32, seed: u64) -> Case {
    let (mut rng, goal) = (Rng::with_seed(seed), side * side);
    let warp = |start| (rng.u32(..100) < percent).then(|| (start, rng.usize(1..=goal)));
    grid(side, (2..goal).filter_map(warp))
}

/// Each square slides back by five, so a roll gains one square. A few gaps make boards differ.
fn longest(side: usize, seed: u64) -> Case {
    let (mut rng, goal) = (Rng::with_seed(seed), side * side);
    let gaps = [(); 3].map(|()| rng.usize(..goal));
    grid(
        side,
        (7..goal)
            .filter(|start| !gaps.contains(start))
            .map(|start| (start, start - 5)),
    )
}

fn grid(side: usize, warps: impl Iterator<Item = (usize, usize)>) -> Case {
    Problem::LeetCode
        .case(side, &warps.collect::<Vec<_>>())
        .expect("the warps are on the board")
}
