//! Who is measured, and on what. `speed.rs` does the timing and `report` writes it up.

mod contenders;
mod workloads;

pub use contenders::{Contender, FLOOR, OURS, TEXTBOOK, contenders};
pub use workloads::{
    COUNTEREXAMPLES, DENSITIES, GROWTH_SHAPES, GROWTH_SIDES, Kind, Workload, workloads,
};
