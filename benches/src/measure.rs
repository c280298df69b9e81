//! Checking and timing solvers.
//!
//! The speed of a machine can change by half from one second to the next. So the solvers take
//! short turns, round after round, and each keeps its median turn. Timing them one after another
//! would put those changes into the ratios.

use crate::contenders::FLOOR;
use crate::{Kind, Workload};
use std::hint::black_box;
use std::time::{Duration, Instant};
use warp_lab::{Case, Solver};

/// A turn solves at least this many boards, so that reading the clock costs nothing beside it.
const FEWEST_SMALL_BOARDS: usize = 1000;

/// One solver on one workload.
pub struct Figure {
    /// The solver's name.
    pub name: &'static str,
    /// The time for one board.
    pub nanos: f64,
    /// That time, divided by the first solver's.
    pub ratio: f64,
    /// The share of wrong answers, from 0 to 1. `None` for the floor, which gives no answers.
    pub wrong: Option<f64>,
}

/// Every solver on one workload.
pub struct Race {
    /// What the boards are like.
    pub kind: Kind,
    /// In the order of the solvers.
    pub figures: Vec<Figure>,
}

impl Race {
    /// The figure of the solver with this name, if it ran.
    pub fn figure(&self, name: &str) -> Option<&Figure> {
        self.figures.iter().find(|figure| figure.name == name)
    }
}

/// Runs rounds for about `length`, and at least one.
///
/// # Panics
///
/// When a solver that is listed as right gives a wrong answer.
pub fn race(workload: &Workload, solvers: &[Solver], length: Duration) -> Race {
    let mut cases = workload.cases();
    let answers: Vec<i32> = cases.iter().map(oracle).collect();
    let wrong: Vec<f64> = (solvers.iter())
        .map(|solver| share_wrong(solver, &cases, &answers))
        .collect();
    if let [only] = &cases[..] {
        cases = vec![only.clone(); FEWEST_SMALL_BOARDS];
    }

    let mut turns = vec![Vec::new(); solvers.len()];
    let started = Instant::now();
    loop {
        for (solver, turns) in solvers.iter().zip(&mut turns) {
            // The first run clears away what the solver before it left in the caches.
            turn(solver, &cases);
            turns.push(turn(solver, &cases));
        }
        if started.elapsed() >= length {
            break;
        }
    }

    let times: Vec<Duration> = turns.into_iter().map(median).collect();
    let figure = |(index, solver): (usize, &Solver)| Figure {
        name: solver.name,
        nanos: times[index].as_nanos() as f64 / cases.len() as f64,
        ratio: times[index].div_duration_f64(times[0]),
        wrong: (solver.name != FLOOR).then_some(wrong[index]),
    };
    Race {
        kind: workload.kind,
        figures: solvers.iter().enumerate().map(figure).collect(),
    }
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}

fn oracle(case: &Case) -> i32 {
    let goal = case.board().squares();
    warp_testkit::oracle(goal, &case.warps())[goal].map_or(-1, |rolls| rolls as i32)
}

fn share_wrong(solver: &Solver, cases: &[Case], answers: &[i32]) -> f64 {
    let mut wrong = 0;
    for (case, &answer) in cases.iter().zip(answers) {
        if solver.solve(case) != answer {
            assert!(!solver.right, "{} is wrong on\n{case}", solver.name);
            wrong += 1;
        }
    }
    f64::from(wrong) / cases.len() as f64
}

/// The time that the solver takes for all the boards. Copying a grid for it is not counted.
fn turn(solver: &Solver, cases: &[Case]) -> Duration {
    let (mut inputs, mut grids) = (Vec::new(), Vec::new());
    for case in cases {
        match case {
            Case::Boj(input) => inputs.push(input),
            Case::LeetCode(grid) => grids.push(grid.rows().to_vec()),
            _ => unreachable!("no workload has another problem"),
        }
    }
    // The compiler cannot see through these pointers, so it inlines no solver into the loops.
    let (boj, leetcode) = black_box((solver.boj, solver.leetcode));
    let started = Instant::now();
    for &input in &inputs {
        black_box(boj(input));
    }
    for rows in grids.drain(..) {
        black_box(leetcode(rows));
    }
    started.elapsed()
}
