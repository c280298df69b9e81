//! Starting, limiting and stopping programs.

mod batch;
mod child;
mod cleanup;
mod crash;
mod meter;
mod pool;
mod runner;
mod server;
mod signals;
mod stack;

pub use child::{Child, End, Limits};
pub use cleanup::{Cleanup, new_folder};
pub use pool::Pool;
pub use runner::{Run, run_once};

use std::ffi::OsString;

/// A program and its arguments. No shell ever sees them.
pub type Argv = Vec<OsString>;
