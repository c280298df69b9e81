//! Works out which values the rules leave for each part of an input.

mod bounds;
mod cell;
mod guess;
mod narrow;
mod range;
mod roles;
mod slots;
mod space;

pub use bounds::Bounds;
pub use cell::{allowed, is_broken};
pub use range::Range;
pub use roles::Role;
pub use space::Space;
