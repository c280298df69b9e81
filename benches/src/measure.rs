//! Checking a solver's answers, and timing it.

use crate::contenders::{FLOOR, OURS};
use crate::{Kind, Workload};
use std::hint::black_box;
use std::time::{Duration, Instant};
use warp_lab::{Case, Solver};
use warp_oracle::oracle;
use warp_testkit::table;

/// A lone board is solved this many times in a row, so that reading the clock costs nothing.
const REPEATS: usize = 1000;

/// One solver on one workload.
pub struct Figure {
    /// The solver's name.
    pub name: &'static str,
    /// The time for one board.
    pub nanos: f64,
    /// The share of wrong answers, from 0 to 1. `None` for the floor, which gives no answers.
    pub wrong: Option<f64>,
}

/// Every solver that ran on one workload.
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

    /// How many times as long as ours it takes, such as "6.1×". Empty if ours did not run.
    pub fn ratio(&self, figure: &Figure) -> String {
        let ratio = self
            .figure(OURS)
            .map(|ours| table::ratio(figure.nanos, ours.nanos));
        ratio.unwrap_or_default()
    }
}

/// A workload's boards, with their right answers.
pub struct Boards {
    cases: Vec<Case>,
    answers: Vec<i32>,
}

impl Boards {
    /// Makes the boards, which can take seconds.
    pub fn new(workload: &Workload) -> Self {
        let mut cases = workload.cases();
        if let [only] = &cases[..] {
            cases = vec![only.clone(); REPEATS];
        }
        let answer = |case: &Case| {
            let goal = case.board().squares();
            oracle(goal, &case.warps())[goal].map_or(-1, |rolls| rolls as i32)
        };
        let answers = cases.iter().map(answer).collect();
        Self { cases, answers }
    }

    /// The solver's figure, from the median of its samples. Each is nanoseconds for one board.
    ///
    /// # Panics
    ///
    /// When a solver that is listed as right gives a wrong answer.
    pub fn figure(&self, solver: &Solver, samples: Vec<f64>) -> Figure {
        let mut wrong = 0;
        for (case, &answer) in self.cases.iter().zip(&self.answers) {
            if solver.solve(case) != answer {
                assert!(!solver.right, "{} is wrong on\n{case}", solver.name);
                wrong += 1;
            }
        }
        Figure {
            name: solver.name,
            nanos: table::median(samples),
            wrong: (solver.name != FLOOR).then(|| f64::from(wrong) / self.cases.len() as f64),
        }
    }

    /// Solves all the boards `rounds` times. It gives the time for each board, so that Criterion
    /// shows the same unit as our table.
    pub fn time(&self, solver: &Solver, rounds: u64) -> Duration {
        let total: Duration = (0..rounds).map(|_| self.round(solver)).sum();
        // Criterion refuses a time of zero.
        (total / self.cases.len() as u32).max(Duration::from_nanos(1))
    }

    /// For the figures in the READMEs. A machine's speed can change by half from one second to
    /// the next. Criterion times one solver after another, so its ratios change as much.
    pub fn take_turns(&self, solvers: &[Solver], length: Duration) -> Vec<Figure> {
        let mut samples = vec![Vec::new(); solvers.len()];
        let started = Instant::now();
        while started.elapsed() < length {
            for (solver, samples) in solvers.iter().zip(&mut samples) {
                // The first round clears away what the solver before it left in the caches.
                self.round(solver);
                samples.push(self.round(solver).as_nanos() as f64 / self.cases.len() as f64);
            }
        }
        let figure = |(solver, samples)| self.figure(solver, samples);
        solvers.iter().zip(samples).map(figure).collect()
    }

    /// Copying a grid for the solver is not counted.
    fn round(&self, solver: &Solver) -> Duration {
        let (mut inputs, mut grids) = (Vec::new(), Vec::new());
        for case in &self.cases {
            match case {
                Case::Boj(input) => inputs.push(input),
                Case::LeetCode(grid) => grids.push(grid.rows().to_vec()),
                Case::HackerRank(game) => inputs.push(game.lists()),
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
}
