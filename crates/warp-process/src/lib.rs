//! Starting, limiting and stopping programs, for the checker and for the owner's commands. It is
//! not meant for other programs, and may change in any release.

mod child;
mod cleanup;
mod meter;
mod signals;
pub mod stack;

pub use child::{Child, Limits, StopCause, read_output};
pub use cleanup::{Cleanup, new_folder};
pub use meter::usage_of;
