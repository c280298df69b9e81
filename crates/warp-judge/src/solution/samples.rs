//! Which problem a program is for, where only running it on the samples can tell.

use super::{Options, Program, Solution};
use crate::process::run_once;
use anyhow::Result;
use std::time::Duration;
use warp_lab::{Case, Delivery, Problem, fixtures};

/// These runs only choose between readings, so they need not wait out a long limit.
const PATIENCE: Duration = Duration::from_secs(1);

/// How well a program takes a problem's samples.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Fit {
    None,
    /// It gives one number for each board.
    Plausible,
    Right,
}

impl Program {
    /// Builds the solution for the first of the problems.
    pub fn new(solution: &Solution, problems: &[Problem], options: Options) -> Result<Self> {
        let source = match solution {
            Solution::File(source) => source,
            Solution::Command(command) => return Self::from_command(command, problems[0], options),
        };
        Self::from_source(source, problems[0], options).or_else(|error| {
            // A whole program may have a helper with the name of a judge's function.
            let others = problems[1..]
                .iter()
                .filter(|_| problems[0].rules().delivery == Delivery::Calls);
            let mut programs = others.flat_map(|&it| Self::from_source(source, it, options));
            programs.find(is_right).ok_or(error)
        })
    }
}

/// The program built for a later one of the problems, if it takes that one's samples better. Only
/// later ones are tried, so that two never take turns.
pub fn for_other_problem(program: &Program, problems: &[Problem]) -> Result<Option<Program>> {
    let mut later = problems
        .iter()
        .copied()
        .skip_while(|&it| it != program.problem)
        .skip(1)
        .peekable();
    if later.peek().is_none() {
        return Ok(None);
    }
    let own = fit(program)?;
    let rebuild = |problem: Problem| match &program.source {
        Some(source) => Program::from_source(source, problem, program.options),
        None => Ok(program.reading(problem)),
    };
    for problem in later.filter(|_| own != Fit::Right) {
        if program.delivery == Delivery::Calls {
            if let Some(other) = rebuild(problem).ok().filter(is_right) {
                return Ok(Some(other));
            }
        } else if fit(&program.reading(problem))? > own {
            return rebuild(problem).map(Some);
        }
    }
    Ok(None)
}

pub fn is_right(program: &Program) -> bool {
    fit(program).is_ok_and(|fit| fit == Fit::Right)
}

fn fit(program: &Program) -> Result<Fit> {
    let most = match program.delivery {
        Delivery::Stdin(most) => most,
        Delivery::Calls => 1,
    };
    let mut samples = fixtures(program.problem);
    samples.retain(|(name, _)| name.starts_with("sample"));
    let samples: Vec<Case> = samples.into_iter().take(most).map(|it| it.1).collect();
    // A program that always prints two numbers has not read two boards.
    Ok(match fit_on(program, &samples)? {
        Fit::Plausible if most > 1 && fit_on(program, &samples[..1])? == Fit::None => Fit::None,
        fit => fit,
    })
}

fn fit_on(program: &Program, input: &[Case]) -> Result<Fit> {
    let outcome = run_once(program, input, program.limits.time.min(PATIENCE))?.outcome;
    let words = || outcome.text().unwrap_or_default().split_whitespace();
    Ok(if outcome.is_right(input) {
        Fit::Right
    } else if words().count() == input.len() && words().all(|it| it.parse::<i64>().is_ok()) {
        Fit::Plausible
    } else {
        Fit::None
    })
}
