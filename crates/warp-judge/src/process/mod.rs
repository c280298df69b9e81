//! Starting, limiting and stopping programs.

pub mod confine;
mod environment;
mod server;
pub mod tools;

pub use environment::Inherits;
pub use server::{Reply, Server};
pub use warp_process::{Child, Cleanup, Limits, StopCause, new_folder, read_output, stack};

use std::ffi::OsString;

/// What a program may print.
pub const OUTPUT_MB: u64 = 16;

/// A program and its arguments. No shell ever sees them.
pub type Argv = Vec<OsString>;
