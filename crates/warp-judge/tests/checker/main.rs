//! The checker as a user runs it. One program holds all these tests, so it is linked once, and its
//! tests can use every core.

mod common;
mod confined;
mod explain;
mod fair;
mod kept;
mod layout;
mod many;
mod misbehave;
mod mutants;
mod programs;
mod quick;
mod readme;
mod reports;
mod run;
mod signals;
mod toolchains;
mod verdicts;
