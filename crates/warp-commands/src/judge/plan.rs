//! What the steps of `cargo judge` share.

use super::examiner::{Examiner, Failure};
use anyhow::Result;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::time::Duration;
use warp_limits::Shape;
use warp_problem::inputs::Inputs;

pub struct Plan<'a> {
    pub examiner: &'a Examiner<'a>,
    pub inputs: &'a Inputs,
    pub seed: u64,
    /// For the small inputs.
    pub time: Duration,
    pub largest_size: usize,
}

/// A failure on a generated input.
pub struct Find {
    pub failure: Failure,
    pub size: usize,
    pub shape: Shape,
}

/// What a step has seen, unless it found a failure.
pub type Outcome<Seen> = Result<Result<Seen, Box<Find>>>;

impl Find {
    pub fn outcome<Seen>(failure: Failure, size: usize, shape: Shape) -> Outcome<Seen> {
        Ok(Err(Box::new(Self {
            failure,
            size,
            shape,
        })))
    }
}

/// From 1 on, each about a third more than the one before.
pub fn sizes_up_to(largest: usize) -> impl Iterator<Item = usize> + Clone {
    let next =
        move |&size: &usize| (size < largest).then(|| (size * 4 / 3).clamp(size + 1, largest));
    std::iter::successors(Some(1), next)
}

/// It shows only in a terminal, and goes when it is dropped.
pub fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:40} {msg}").expect("it is our own");
    ProgressBar::new(length)
        .with_style(style)
        .with_finish(ProgressFinish::AndClear)
}
