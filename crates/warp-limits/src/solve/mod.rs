//! Works out which values the rules leave for each part of an input.

mod bounds;
mod cell;
mod narrow;
mod range;
mod slots;
mod space;

pub use bounds::Bounds;
pub use cell::{allowed, is_broken};
pub use range::Range;
pub use space::{Role, Space};
