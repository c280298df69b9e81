//! Works out which values the rules leave for each slot.

mod bounds;
mod guess;
mod range;
mod roles;
mod space;

pub use bounds::Bounds;
pub use range::Range;
pub use roles::Role;
pub use space::Space;
