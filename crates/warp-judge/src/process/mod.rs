//! Starting, limiting and stopping programs.

mod child;
mod cleanup;
pub mod confine;
mod environment;
mod meter;
mod server;
mod signals;
pub mod stack;
pub mod tools;

pub use child::{Child, Limits, StopCause, read_output};
pub use cleanup::{Cleanup, new_folder};
pub use environment::Inherits;
pub use server::{Reply, Server};

use std::ffi::OsString;

/// A program and its arguments. No shell ever sees them.
pub type Argv = Vec<OsString>;
