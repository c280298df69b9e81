//! Checking and timing each solution on the inputs of one size.

use crate::timing;
use anyhow::Result;
use criterion::{BenchmarkGroup, measurement::WallTime};
use std::time::Duration;
use warp_problem::cargo::Workspace;
use warp_problem::programs::{Builder, Program};
use warp_problem::run::{Ran, generous, run};
use warp_problem::{BRUTE, OwnRule, PasteFile, Problem, Trial};
use warp_testkit::table::Row;

pub const SOLUTION: &str = "solution";
const START: &str = "only starting";
/// Who needs longer for a size's inputs is left out. Criterion goes through them a dozen times.
const TOO_SLOW: Duration = Duration::from_millis(600);

pub struct Race<'a> {
    trial: Trial<'a>,
    contenders: Vec<Contender>,
    /// A program that ends at once. A function is timed inside its process, and needs none.
    idle: Option<Program>,
}

struct Contender {
    name: String,
    program: Program,
    /// Who is too slow for one size is too slow for the larger ones.
    is_too_slow: bool,
}

impl<'a> Race<'a> {
    pub fn new(problem: &'a Problem, workspace: &Workspace, builder: &Builder) -> Result<Self> {
        let contender = |name: &str, program| Contender {
            name: name.into(),
            program,
            is_too_slow: false,
        };
        let mut contenders = vec![contender(SOLUTION, PasteFile::build(problem, workspace)?.1)];
        for name in problem.rivals() {
            contenders.push(contender(&name, builder.rival(&name)?));
        }
        let is_called = problem.settings.is_function() && problem.settings.judge_adds.is_none();
        Ok(Self {
            trial: Trial::new(problem, OwnRule::of(problem)?),
            contenders,
            idle: (!is_called)
                .then(|| Program::from_text("fn main() {}", &[]))
                .transpose()?,
        })
    }

    pub fn rows(
        &mut self,
        inputs: &[String],
        group: &mut BenchmarkGroup<WallTime>,
    ) -> Result<Vec<Row<'_>>> {
        let runs = self
            .contenders
            .iter_mut()
            .map(|contender| contender.try_out(inputs));
        let runs: Vec<Option<Vec<Ran>>> = runs.collect::<Result<_>>()?;
        let all_end_well = |runs: &&Vec<Ran>| runs.iter().all(Ran::is_success);
        let brute = self
            .contenders
            .iter()
            .position(|contender| contender.name == BRUTE);
        let expected = brute
            .and_then(|index| runs[index].as_ref())
            .filter(all_end_well);

        let time = if self.idle.is_some() {
            timing::of_program
        } else {
            timing::of_function
        };
        let mut measure = |name, program: &Program| {
            timing::median(group, name, |rounds| time(&program.path, inputs, rounds))
        };
        let mut rows = Vec::new();
        for (Contender { name, program, .. }, runs) in self.contenders.iter().zip(&runs) {
            let nanos = match runs {
                None => Err("too slow"),
                Some(runs) if !all_end_well(&runs) => Err("it crashes"),
                Some(_) => match measure(name, program) {
                    Some(nanos) => Ok(nanos),
                    None => continue,
                },
            };
            let wrong = runs
                .as_ref()
                .zip(expected)
                .map(|(runs, expected)| self.share_wrong(inputs, runs, expected));
            rows.push(Row {
                name,
                nanos,
                wrong: wrong.transpose()?,
            });
        }
        let start = self.idle.as_ref().and_then(|idle| measure(START, idle));
        rows.extend(start.map(|nanos| Row {
            name: START,
            nanos: Ok(nanos),
            wrong: None,
        }));
        Ok(rows)
    }

    fn share_wrong(&self, inputs: &[String], runs: &[Ran], expected: &[Ran]) -> Result<f64> {
        let mut wrong = 0;
        for ((input, ran), expected) in inputs.iter().zip(runs).zip(expected) {
            let is_right = ran.is_success()
                && self
                    .trial
                    .objection(input, expected.answer(), ran.answer())?
                    .is_none();
            wrong += usize::from(!is_right);
        }
        Ok(wrong as f64 / inputs.len() as f64)
    }
}

impl Contender {
    /// Its runs under limits, so that the timing needs none. `None` if it is too slow.
    fn try_out(&mut self, inputs: &[String]) -> Result<Option<Vec<Ran>>> {
        let (mut runs, mut left) = (Vec::new(), TOO_SLOW);
        for input in inputs {
            if !self.is_too_slow {
                let ran = run(&self.program.path, input, generous(left))?;
                left = left.saturating_sub(ran.time);
                self.is_too_slow = ran.is_out_of_reach() || left.is_zero();
                runs.push(ran);
            }
        }
        Ok((!self.is_too_slow).then_some(runs))
    }
}
