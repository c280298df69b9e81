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

mod case;
mod diagnose;
mod fixtures;
mod mistakes;
mod models;
mod runaway;
mod shapes;
mod shrink;
mod solvers;
mod suite;

pub use case::{Case, Problem};
pub use diagnose::{Diagnosis, diagnose};
pub use fixtures::fixtures;
pub use mistakes::{MISTAKES, Mistake};
pub use models::Prediction;
pub use runaway::likely_runaway;
pub use shapes::{SHAPES, Shape};
pub use shrink::shrink;
pub use solvers::{SOLVERS, Solver};
pub use suite::Suite;
