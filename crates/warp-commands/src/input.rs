//! `cargo input`: one generated input.

use crate::which::Which;
use anyhow::{Context, Result};
use std::num::NonZeroUsize;
use std::process::ExitCode;
use warp_limits::Shape;
use warp_problem::cargo::{Built, Workspace};
use warp_problem::fixtures;
use warp_problem::inputs::Inputs;
use warp_problem::programs::{Builder, CHECKS};
use warp_process::Cleanup;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    problem: Which,
    /// About how long its lists are: a number, or max
    #[arg(long, default_value = "5", value_parser = size)]
    size: Size,
    /// Another seed gives another input
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(Clone, Copy)]
enum Size {
    About(NonZeroUsize),
    Largest,
}

fn size(text: &str) -> Result<Size, &'static str> {
    match text {
        "max" => Ok(Size::Largest),
        _ => text
            .parse()
            .map(Size::About)
            .or(Err("expected a whole number above 0, or max")),
    }
}

pub fn run(arguments: Arguments) -> Result<ExitCode> {
    let problem = arguments.problem.find()?;
    let _cleanup = Cleanup::start()?;
    let inputs = Inputs::of(&problem, &fixtures::read(&problem)?, || {
        let built = Built::test_of(&problem.name)?;
        Builder::new(&problem, &Workspace::read()?, &built, &CHECKS)?.generator()
    })?;
    let size = match arguments.size {
        Size::About(size) => size.get(),
        Size::Largest => inputs.largest_size(),
    };
    let input = inputs.make(size, Shape::Random, arguments.seed, 1)?.pop();
    let input = input.with_context(|| format!("{} cannot make an input so large", inputs.file))?;
    if let Some(lines) = inputs.doubts() {
        eprint!(
            "warning: this input may not be legal. See {}:\n{lines}",
            inputs.file
        );
    }
    if size >= inputs.largest_size() && inputs.is_capped() {
        eprintln!(
            "warning: the limits allow more than we make. This input has size {}.",
            inputs.largest_size()
        );
    }
    crate::print(&input)
}
