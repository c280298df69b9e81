//! Works out which values the rules leave for each slot.

mod bounds;
mod range;
mod space;

pub use bounds::Bounds;
pub use range::Range;
pub use space::{Role, Space};
