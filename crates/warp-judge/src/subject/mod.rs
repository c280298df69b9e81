//! A built program as the lab's `Subject`: its fresh runs and its quick runs.

mod batch;
mod pool;
mod program;
mod runner;

pub use pool::Pool;
pub use program::{Options, Program, Solution};
pub use runner::Run;
