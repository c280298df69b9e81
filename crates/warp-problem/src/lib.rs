//! A problem as data, and what all commands do with it:
//!
//! ```text
//!               Problem ──▶ inputs: fixtures, limits.txt, inputs.rs
//!                  │                      │
//! a solution ──build as the judge──▶ run ──▶ compare ──▶ report
//! ```
//!
//! `cargo test`, `paste`, `judge` and `bench` differ only in which solutions and which inputs they
//! take. In code, a *judge* is always the site.

#![expect(
    missing_docs,
    reason = "only the commands use this, and the names say it"
)]

// From the top down. Nothing imports what stands above it.
//
// inputs, signature                   generated inputs, and the fixtures that they allow
// trial, report, advice, panic         trying a program on a fixture, and showing a failure
// paste_file, programs                building solutions
// compare, own_rule                   when an answer is right
// fixtures, labels, problem           what is on disk
// settings, judges                    what a problem says about itself
// run, cargo, files                   processes and text
mod advice;
pub mod cargo;
mod compare;
pub mod files;
pub mod fixtures;
pub mod inputs;
pub mod judges;
mod labels;
mod own_rule;
mod panic;
mod paste_file;
mod problem;
pub mod programs;
pub mod report;
pub mod run;
mod settings;
mod signature;
mod trial;

pub use fixtures::Fixture;
pub use own_rule::{OwnRule, TEST_WITHOUT_RULE};
pub use paste_file::{PasteFile, Stored};
pub use problem::{BRUTE, Problem, SOLVE};
pub use settings::{Settings, positive};
pub use signature::signature;
pub use trial::{Attempt, Trial};
