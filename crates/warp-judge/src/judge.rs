//! Checking or running one solution, from its source to a result that is plain data.

use crate::process::{Limits, Pool, Run};
use crate::solution::{FirstFailure, Options, Program, Remark, Solution};
use crate::solution::{possible_problems, second_opinion};
use anyhow::{Context, Result, ensure};
use indicatif::ProgressBar;
use std::time::Duration;
use warp_lab::check::{Outcome, Report, explain, find};
use warp_lab::{Case, Delivery, Problem, Suite};

/// A failure is explained for this long at most. Only a very slow program needs more.
const MOST_EXPLAINING: Duration = Duration::from_secs(90);
/// A program that passes is tried with sanitizers on the fixtures and on a board or two of each shape.
const SANITIZED_BOARDS: usize = 40;

pub struct Judge {
    /// The problem, if the user chose it.
    pub problem: Option<Problem>,
    pub options: Options,
    pub cores: usize,
    pub progress: ProgressBar,
}

/// How a solution was run, and what was noticed on the side.
pub struct Setting {
    pub problem: Problem,
    pub limits: Limits,
    /// What must change before it is submitted.
    pub warnings: Vec<Remark>,
    /// Lines that the compiler or a sanitizer points at. Empty unless the solution failed.
    pub compiler_warnings: Vec<Remark>,
    pub notes: Vec<String>,
}

pub struct Checked {
    pub setting: Setting,
    pub seed: u64,
    pub report: Report,
    /// After a pass: what a fresh process takes for the slowest board.
    pub slowest: Option<Duration>,
}

pub struct Ran {
    pub setting: Setting,
    pub input: Vec<Case>,
    pub run: Run,
}

impl Judge {
    pub fn check(&self, solution: &Solution, seed: u64, boards: Option<usize>) -> Result<Checked> {
        let problems = possible_problems(solution, self.problem)?;
        self.progress.set_message("Building");
        let program = Program::new(solution, &problems, self.options)?;
        self.check_program(&program, &problems, seed, boards)
    }

    fn check_program(
        &self,
        program: &Program,
        problems: &[Problem],
        seed: u64,
        boards: Option<usize>,
    ) -> Result<Checked> {
        let suite = Suite::new(program.problem, seed);
        let length = boards.unwrap_or(suite.usual_length());
        let pool = Pool::new(program, self.cores, self.progress.clone());
        self.progress.set_message("Trying boards");
        let found = find(&pool, &suite, length);
        pool.status()?;

        if let Some(found) = &found {
            let failure = FirstFailure {
                input: &found.input,
                outcome: &found.outcome,
                stdout: &pool.seen.borrow().stdout.clone(),
                passed_samples: !suite.board(found.index).0.starts_with("sample"),
            };
            if let Some(fairer) = second_opinion(program, problems, &failure)? {
                return self.check_program(&fairer, problems, seed, boards);
            }
            self.progress.set_message("Looking for the cause");
            pool.give_up_after(MOST_EXPLAINING);
        }
        let report = explain(&pool, &suite, length, found);
        pool.status()?;

        let seen = pool.seen.take();
        let mut setting = Setting::of(program, seen.odd_layout);
        let mut slowest = None;
        if let Some(failure) = &report.failure {
            setting.add_compiler_warnings(program, &failure.input(), &failure.outcome)?;
        } else {
            setting
                .warnings
                .extend(self.hidden_fault(program, &suite, length));
            slowest = Some(program.run(&seen.slowest.1)?.time);
        }
        Ok(Checked {
            setting,
            seed,
            report,
            slowest,
        })
    }

    /// What the sanitizers find in a program whose answers are right.
    fn hidden_fault(&self, program: &Program, suite: &Suite, length: usize) -> Option<Remark> {
        let sanitized = program.sanitized()?;
        let pool = Pool::new(&sanitized, self.cores, ProgressBar::hidden());
        let outcome = find(&pool, suite, length.min(SANITIZED_BOARDS))?.outcome;
        let luck = "The answers are right here only by luck";
        if outcome.text().is_some() {
            let advice = format!(
                "{luck}: they go wrong when new memory is not empty. Give every variable and array a first value."
            );
            return Some(Remark::new(None, advice));
        }
        let fault = sanitizers_words(program, &outcome)?;
        Some(Remark::new(fault.line, format!("{luck}. {}", fault.text)))
    }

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
                setting.add_compiler_warnings(&program, &input, &run.outcome)?;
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

impl Setting {
    fn of(program: &Program, has_odd_layout: bool) -> Self {
        let mut warnings = program.warnings();
        if has_odd_layout {
            let advice = "Print each answer on a line of its own, with no space or empty line before it. The judge may refuse other layouts.";
            warnings.push(Remark::new(None, advice));
        }
        Self {
            problem: program.problem,
            limits: program.limits,
            warnings,
            compiler_warnings: Vec::new(),
            notes: program.built.notes.clone(),
        }
    }

    fn add_compiler_warnings(
        &mut self,
        program: &Program,
        input: &[Case],
        outcome: &Outcome,
    ) -> Result<()> {
        self.compiler_warnings
            .clone_from(&program.built.compiler_warnings);
        // A crash has been through the sanitizers already, and a hang would only hang again.
        if let Some(sanitized) = program.sanitized().filter(|_| outcome.text().is_some()) {
            let other = sanitized.run(input)?.outcome;
            self.compiler_warnings
                .extend(sanitizers_words(program, &other));
            if other.number().is_some() && other != *outcome {
                let advice = "Another build, whose new memory is not empty, gives another answer. Look for a variable or an array with no first value.";
                self.compiler_warnings.push(Remark::new(None, advice));
            }
        }
        Ok(())
    }
}

/// The fault that stopped a sanitized build, if it lies in the user's file.
fn sanitizers_words(program: &Program, outcome: &Outcome) -> Option<Remark> {
    let Outcome::Crashed(crash) = outcome else {
        return None;
    };
    let line = program.line_in(&crash.message)?;
    let fault = crash.message.lines().rfind(|it| !it.starts_with("  at "))?;
    Some(Remark::new(
        Some(line),
        format!("A sanitizer stops at this line: {fault}."),
    ))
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
