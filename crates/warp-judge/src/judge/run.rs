//! One run of one solution, on the user's own boards.

use super::sanitizers::suspect_lines;
use super::{Judge, Setting, refusals};
use crate::languages::RunMode;
use crate::subject::{Program, Run, Solution};
use anyhow::{Context, Result, ensure};
use std::time::Duration;
use warp_lab::{Case, Delivery};

/// A program that hangs has printed enough by then.
const TIME_FOR_PRINTS: Duration = Duration::from_secs(1);

pub struct RunReport {
    pub setting: Setting,
    pub input: Vec<Case>,
    pub run: Run,
}

impl Judge {
    pub fn run(&self, solution: &Solution, boards: &[Case]) -> Result<RunReport> {
        let prepared = self.prepare(solution, Some(boards[0].problem()))?;
        let program = &prepared.program;
        let input = as_input_for(program, boards)?;
        let mut run = program.run(&input)?;
        let is_right = run.outcome.is_right(&input);
        let mut setting = Setting::of(program, run.has_odd_layout && is_right);
        if !is_right {
            refusals::for_its_tools(program, &input, &run)?;
            setting.compiler_warnings = suspect_lines(program, &input, &run.outcome)?;
            setting.is_assumed = prepared.is_assumed;
        }
        // A crash or a hang loses what was still in a buffer. The verdict stays the first run's.
        if run.outcome.text().is_none() && program.built.can_unbuffer {
            let again = program.within(TIME_FOR_PRINTS);
            let stdout = again.run_once(&input, RunMode::Unbuffered)?.stdout;
            if stdout.len() > run.stdout.len() {
                run.stdout = stdout;
            }
        }
        run.stderr = program.reword(&run.stderr);
        Ok(RunReport {
            setting,
            input,
            run,
        })
    }
}

/// The boards in the form of the program's own problem.
fn as_input_for(program: &Program, boards: &[Case]) -> Result<Vec<Case>> {
    let (problem, count) = (program.problem, boards.len());
    if let Delivery::Stdin(most) = program.delivery {
        ensure!(
            count <= most || most > 1,
            "found {count} boards, but a program for {problem} takes one"
        );
    }
    let convert = |board: &Case| match board.problem() == problem {
        true => Some(board.clone()),
        false => problem.case(board.side(), &board.warps()),
    };
    let input: Option<Vec<Case>> = boards.iter().map(convert).collect();
    input.with_context(|| {
        format!(
            "the board is for {}, and the solution for {problem}",
            boards[0].problem()
        )
    })
}
