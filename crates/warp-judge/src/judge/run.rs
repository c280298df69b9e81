//! One run of one solution, on the user's own boards.

use super::sanitizers::suspect_lines;
use super::{Judge, Setting};
use crate::process::Run;
use crate::solution::{FirstFailure, Program, Solution, possible_problems, second_opinion};
use anyhow::{Context, Result, ensure};
use warp_lab::{Case, Delivery};

pub struct Ran {
    pub setting: Setting,
    pub input: Vec<Case>,
    pub run: Run,
}

impl Judge {
    pub fn run(&self, solution: &Solution, boards: &[Case]) -> Result<Ran> {
        let mut problems = possible_problems(solution, self.problem)?;
        // Only the board's form tells one plain program from another before it has run.
        if let Some(place) = problems.iter().position(|&it| it == boards[0].problem())
            && problems[0].rules().function.is_none()
        {
            problems[..=place].rotate_right(1);
        }
        let mut program = Program::new(solution, &problems, self.options)?;
        loop {
            let input = as_input_for(&program, boards)?;
            let run = program.run(&input)?;
            let mut setting =
                Setting::of(&program, run.has_odd_layout && run.outcome.is_right(&input));
            if !run.outcome.is_right(&input) {
                let failure = FirstFailure {
                    input: &input,
                    outcome: &run.outcome,
                    stdout: &run.stdout,
                    passed_samples: false,
                };
                if let Some(fairer) = second_opinion(&program, &problems, &failure)? {
                    program = fairer;
                    continue;
                }
                setting.compiler_warnings = suspect_lines(&program, &input, &run.outcome)?;
            }
            let stderr = program.reword(&run.stderr);
            return Ok(Ran {
                setting,
                input,
                run: Run { stderr, ..run },
            });
        }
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
