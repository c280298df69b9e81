//! Closures in place of programs.

#![allow(dead_code, reason = "each test file uses a part")]

use warp_lab::check::{Failure, Outcome, Subject, check};
use warp_lab::{Case, Delivery, Mistake, Prediction, Problem, Suite};

pub type OfBoard<T> = fn(&Case) -> T;

pub struct Program<F>(Problem, F);

impl<F: Fn(&[Case]) -> Outcome> Subject for Program<F> {
    fn delivery(&self) -> Delivery {
        self.0.rules().delivery
    }

    fn run(&self, input: &[Case]) -> Option<Outcome> {
        Some((self.1)(input))
    }

    /// Only a queue makes a closure hang, unless the test says otherwise.
    fn memory_grew(&self) -> bool {
        true
    }
}

pub fn failure_of(problem: Problem, run: impl Fn(&[Case]) -> Outcome) -> Option<Failure> {
    check(&Program(problem, run), &Suite::new(problem, 1), 200).failure
}

/// The failure of a program that treats each board alike.
pub fn failure(problem: Problem, run: impl Fn(&Case) -> Outcome) -> Failure {
    let run_all = |input: &[Case]| {
        let outcomes: Vec<Outcome> = input.iter().map(&run).collect();
        match outcomes
            .iter()
            .map(Outcome::text)
            .collect::<Option<Vec<_>>>()
        {
            Some(texts) => Outcome::Answered(texts.join("\n")),
            None => outcomes.into_iter().find(|it| it.text().is_none()).unwrap(),
        }
    };
    failure_of(problem, run_all).expect("a failure")
}

pub fn number(answer: i32) -> Outcome {
    Outcome::Answered(answer.to_string())
}

pub fn lines(answers: impl Iterator<Item = i32>) -> Outcome {
    let lines: Vec<_> = answers.map(|answer| answer.to_string()).collect();
    Outcome::Answered(lines.join("\n"))
}

/// The oracle's answer over some of the warps.
pub fn oracle(case: &Case, keep: impl Fn(&(usize, usize)) -> bool) -> i32 {
    let warps: Vec<_> = case.warps().into_iter().filter(keep).collect();
    let rolls = warp_oracle::oracle(case.board().squares(), &warps).pop();
    rolls.unwrap().map_or(-1, |rolls| rolls as i32)
}

pub fn right(case: &Case) -> i32 {
    oracle(case, |_| true)
}

pub fn making(name: &str) -> impl Fn(&Case) -> Outcome {
    let mistake = Mistake::named(name).unwrap();
    |case| match mistake.run(case) {
        Prediction::Answer(rolls) => number(rolls),
        _ => Outcome::TimeLimit,
    }
}

pub fn names(failure: &Failure) -> Vec<&str> {
    failure.findings.iter().map(|it| it.mistake.name).collect()
}
