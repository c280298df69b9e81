//! What a problem's crate links: the start of its tests and of its benchmark. `README.md` is the
//! owner's manual.
//!
//! The work is done by two programs, `warp-commands` and `warp-race`, which are built once for all
//! problems. This crate only starts them, so a problem builds quickly. It also has the helpers of
//! the workspace's own tests.

pub mod cargo;
mod files;
mod harness;
mod protocol;
mod run;
pub mod table;

pub use files::{assert_fresh, first_difference, read, with_section, workspace};
pub use harness::{Problem, bench};
pub use protocol::{ASK_RULE, BENCH_PROFILE, RuleSays};
pub use run::run;

#[cfg(feature = "bench")]
pub use warp_glue::rivals;

/// Without the feature `bench`, no rival is shown to clippy.
#[cfg(not(feature = "bench"))]
#[macro_export]
macro_rules! rivals {
    () => {};
}
