//! Settles once, before any check, what a solution is: its language, its files and its problem.

use super::Judge;
use super::refusals::{self, no_entry_point};
use super::samples::{Grade, Trial};
use crate::languages::OutsideCause;
use crate::source::{Source, local_files};
use crate::subject::{Program, Solution};
use anyhow::{Result, ensure};
use std::time::Duration;
use warp_lab::check::CrashKind;
use warp_lab::{Delivery, Function, Problem};

/// These runs only choose between readings, so they need not wait out a long limit.
const PATIENCE: Duration = Duration::from_millis(700);
/// What it weighs that the file names a problem: more than plausible answers, less than right ones.
const NAMED: i32 = 3;

pub struct Prepared {
    pub program: Program,
    /// Whether nothing showed which problem it is for.
    pub is_assumed: bool,
}

impl Judge {
    /// `hint` is a problem that something other than the file points at.
    pub(super) fn prepare(&self, solution: &Solution, hint: Option<Problem>) -> Result<Prepared> {
        let source = &solution.source;
        let is_named =
            |problem| source.defines(problem) || source.mentions(problem) || hint == Some(problem);
        let mut problems = possible_problems(solution, self.problem)?;
        problems.sort_by_key(|&problem| (!source.defines(problem), !is_named(problem)));

        let weigh =
            |trial: &Trial| trial.weight() + NAMED * i32::from(is_named(trial.program.problem));
        let best = (self.try_problems(solution, &problems)).map(|trials| best_of(trials, weigh));
        let solves_samples = best.as_ref().is_ok_and(|best| best.grade >= Grade::Wordy);
        let is_open = self.problem.is_none() && !solves_samples;
        ensure!(
            !(is_open && !solution.is_command() && source.seems_renamed()),
            "{}\nIf it is a whole program, add --problem boj or --problem hackerrank.",
            no_entry_point(source)
        );
        let best = best?;
        if !solves_samples {
            refusals::before_the_search(&best)?;
        }
        let is_assumed = is_open && !source.has_a_judges_function() && !source.names_the_game();
        // A build that was made for another problem has that judge's settings.
        let problem = best.program.problem;
        let program = match problem == problems[0] {
            true => best.program,
            false => Program::new(&best.program.solution, problem, None, self.options)?,
        };
        Ok(Prepared {
            program,
            is_assumed,
        })
    }

    /// The trials that were worth making, in the order of the problems. There is at least one.
    fn try_problems(&self, solution: &Solution, problems: &[Problem]) -> Result<Vec<Trial>> {
        let (&likeliest, others) = problems.split_first().expect("there is a problem");
        let first = self.try_called_or_whole(solution, likeliest);
        if others.is_empty() {
            return Ok(vec![first?]);
        }
        if likeliest.rules().delivery == Delivery::Calls {
            if first.as_ref().is_ok_and(|it| it.grade == Grade::Right) {
                return Ok(vec![first?]);
            }
            // A whole program may have a helper with the name of the judge's function.
            let mut trials = self.try_problems(solution, others).unwrap_or_default();
            trials.retain(|trial| trial.grade > Grade::Nothing);
            return match first {
                Err(error) if trials.is_empty() => Err(error),
                first => Ok(first.into_iter().chain(trials).collect()),
            };
        }

        let first = first?;
        if first.program.delivery == Delivery::Calls {
            return Ok(vec![first]);
        }
        let is_hopeless = first.grade == Grade::Nothing && !first.run.outcome.ran_away();
        let patience = if is_hopeless { Duration::MAX } else { PATIENCE };
        let mut trials = vec![first];
        for &problem in others {
            let program = trials[0].program.reading(problem);
            trials.push(Trial::of(&program, patience)?);
        }
        Ok(trials)
    }

    /// Where a judge takes a whole program, a file may still hold only its template's function.
    fn try_called_or_whole(&self, solution: &Solution, problem: Problem) -> Result<Trial> {
        let (source, rules) = (&solution.source, problem.rules());
        let function = rules.function.filter(|_| source.defines(problem));
        if function.is_none() || rules.delivery == Delivery::Calls || !source.may_read_a_board() {
            return self.try_as_meant(solution, problem, function);
        }
        let whole = self.try_as_meant(solution, problem, None)?;
        let has_read = whole.run.has_read_stdin || source.opens_stdin();
        match whole.run.outcome.text() {
            Some("") if !has_read => self.try_as_meant(solution, problem, function),
            _ => Ok(whole),
        }
    }

    /// Tries the solution in the language, and with the files, that its author meant.
    fn try_as_meant(
        &self,
        solution: &Solution,
        problem: Problem,
        function: Option<Function>,
    ) -> Result<Trial> {
        let try_on_samples = |solution: &Solution| {
            let program = Program::new(solution, problem, function, self.options)?;
            Trial::of(&program, PATIENCE)
        };
        let mut trial = try_on_samples(solution)?;
        if let Some(OutsideCause::Use(language)) =
            refusals::outside_cause(&trial.program, &trial.input, &trial.run)
        {
            let source = solution.source.clone();
            trial = try_on_samples(&Solution { language, source }).unwrap_or(trial);
        }

        let Solution { language, source } = &trial.program.solution;
        let may_use_files = trial.grade < Grade::Right && trial.program.delivery != Delivery::Calls;
        if let Some(source) = local_files::with_our_files(source).filter(|_| may_use_files)
            && let Ok(mut local) = try_on_samples(&Solution { language, source })
            // The files may be behind an `#ifndef ONLINE_JUDGE`. Then they change nothing.
            && (!local.run.outcome.is_like(&trial.run.outcome)
                || local.crash_kind() != trial.crash_kind())
        {
            let refused = refusals::refused_write(&trial.program, &trial.run);
            local.program.built.notes.extend(refused);
            return Ok(local);
        }
        Ok(trial)
    }
}

/// The first of those that weigh most.
fn best_of(trials: Vec<Trial>, weigh: impl Fn(&Trial) -> i32) -> Trial {
    // If it crashes on every problem's samples, it is for the one that it could at least read.
    let all_crash = trials.iter().all(|trial| trial.crash_kind().is_some());
    let could_read = |trial: &Trial| all_crash && trial.crash_kind() != Some(&CrashKind::Misread);
    let best = (trials.into_iter().rev()).max_by_key(|trial| (weigh(trial), could_read(trial)));
    best.expect("there is a trial")
}

/// The problems that the text leaves open. There is at least one.
pub(super) fn possible_problems(
    solution: &Solution,
    chosen: Option<Problem>,
) -> Result<Vec<Problem>> {
    let source: &Source = &solution.source;
    let is_on_stdin = |problem: Problem| problem.rules().delivery != Delivery::Calls;
    let mut problems = chosen.map_or(Problem::ALL.to_vec(), |chosen| vec![chosen]);
    if solution.is_command() {
        problems.retain(|&problem| chosen.is_some() || is_on_stdin(problem));
        return Ok(problems);
    }
    ensure!(
        !source.code.trim().is_empty(),
        "{}: the file is empty, or has only comments",
        source.name
    );
    let is_program = source.may_read_a_board() || !source.has_a_judges_function();
    problems
        .retain(|&it| source.defines(it) || (is_on_stdin(it) && (is_program || chosen.is_some())));
    ensure!(!problems.is_empty(), no_entry_point(source));
    Ok(problems)
}
