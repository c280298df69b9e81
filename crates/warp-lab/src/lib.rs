//! How Snakes and Ladders gets solved, rightly and wrongly, and the boards that tell which.
//!
//! ```
//! use warp_lab::{Case, Problem, Solver, Suite, shrink};
//!
//! let naive = Solver::named("naive DP").unwrap();
//! let refutes = |case: &Case| naive.solve(case) != case.answer();
//!
//! let suite = Suite::new(Problem::Boj, 1);
//! let found = (0..50).map(|index| suite.board(index).1).find(refutes).unwrap();
//! assert!(shrink(found, 100, refutes).warps().len() <= 3);
//! ```

mod boards;
mod diagnose;
mod mistakes;
mod models;
mod problems;
mod solvers;
mod topics;

pub use boards::{SHAPES, Shape, Suite, fixtures, shrink};
pub use diagnose::{Diagnosis, diagnose, likely_runaway};
pub use mistakes::{MISTAKES, Mistake};
pub use models::Prediction;
pub use problems::{Case, Problem};
pub use solvers::{SOLVERS, Solver};

// For `warp-judge`. These may change in any release.
#[doc(hidden)]
pub mod check;
#[doc(hidden)]
pub use {
    mistakes::PLAIN_MISTAKES,
    problems::{Delivery, Function, Rules, Runtime},
    topics::{TOPICS, Topic},
};
