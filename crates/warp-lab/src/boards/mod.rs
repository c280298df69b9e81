//! The boards that programs are tried on.

mod fixtures;
mod shapes;
mod shrink;
mod suite;

pub use fixtures::fixtures;
pub use shapes::{SHAPES, Shape};
pub use shrink::shrink;
pub use suite::Suite;
