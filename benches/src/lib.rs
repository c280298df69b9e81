//! Who is measured, on what, and how the result is shown. `speed.rs` puts these together.

mod chart;
mod contenders;
mod measure;
pub mod mine;
pub mod pages;
pub mod terminal;
mod workloads;

pub use contenders::{OURS, TEXTBOOK, YOURS, contenders};
pub use measure::{Boards, Figure, Race};
pub use workloads::{Kind, Workload, workloads};
