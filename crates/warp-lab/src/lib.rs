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
mod case;
mod diagnose;
mod mistakes;
mod models;
mod runaway;
mod solvers;

pub use boards::{SHAPES, Shape, Suite, fixtures, shrink};
pub use case::{Case, Problem};
pub use diagnose::{Diagnosis, diagnose};
pub use mistakes::{MISTAKES, Mistake};
pub use models::Prediction;
pub use runaway::likely_runaway;
pub use solvers::{SOLVERS, Solver};
