//! The boards that programs are tried on.

mod fixtures;
mod nearby;
mod shapes;
mod shrink;
mod suite;

pub use fixtures::{fixture, fixtures, samples};
pub(crate) use nearby::{effort, near_boards};
pub use shapes::{SHAPES, Shape};
pub use shrink::shrink;
pub use suite::Suite;
