//! Closures in place of programs.

#![allow(dead_code, reason = "each test file uses a part")]

use warp_lab::check::{Failure, IsEnough, Outcome, Patience, Subject, explain, find};
use warp_lab::{Case, Delivery, MISTAKES, Mistake, Problem, SOLVERS, Solver, Suite};

pub type OfBoard<T> = fn(&Case) -> T;
type Run<'a> = &'a dyn Fn(&[Case]) -> Option<Outcome>;

pub struct Program<'a> {
    pub problem: Problem,
    pub plain: Run<'a>,
    pub quick: Run<'a>,
    pub memory_grows: bool,
    pub slowest_board: Option<Case>,
}

impl<'a> Program<'a> {
    /// Only a queue makes a closure hang, so its memory grows.
    pub fn new(problem: Problem, run: Run<'a>) -> Self {
        Self {
            problem,
            plain: run,
            quick: run,
            memory_grows: true,
            slowest_board: None,
        }
    }

    pub fn check(&self) -> Option<Failure> {
        let suite = Suite::new(self.problem, 1);
        find(self, &suite, 200).map(|found| explain(self, &suite, found))
    }
}

impl Subject for Program<'_> {
    fn delivery(&self) -> Delivery {
        self.problem.rules().delivery
    }

    fn run(&self, input: &[Case]) -> Option<Outcome> {
        (self.plain)(input)
    }

    fn try_quickly(&self, inputs: &[Vec<Case>], _: Patience, is_enough: IsEnough) -> Vec<Outcome> {
        let mut outcomes = Vec::new();
        for (index, outcome) in inputs.iter().map_while(|it| (self.quick)(it)).enumerate() {
            outcomes.push(outcome);
            if is_enough(index, &outcomes[index]) {
                break;
            }
        }
        outcomes
    }

    fn slowest_board(&self) -> Option<Case> {
        self.slowest_board.clone()
    }

    fn memory_grew(&self) -> bool {
        self.memory_grows
    }

    fn stop_shortcuts(&self) -> bool {
        false
    }

    fn is_costly(&self) -> bool {
        false
    }

    fn has_given_up(&self) -> bool {
        false
    }
}

pub fn failure_of(problem: Problem, run: impl Fn(&[Case]) -> Outcome) -> Option<Failure> {
    Program::new(problem, &|input| Some(run(input))).check()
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

pub fn mistake(name: &str) -> &'static Mistake {
    MISTAKES.iter().find(|it| it.name == name).unwrap()
}

pub fn making(name: &str) -> impl Fn(&Case) -> Outcome {
    let mistake = mistake(name);
    |case| mistake.run(case).map_or(Outcome::TimeLimit, number)
}

pub fn names(failure: &Failure) -> Vec<&'static str> {
    let findings = failure.diagnosis.findings.iter();
    findings.map(|it| it.mistake.name).collect()
}

pub fn solver(name: &str) -> &'static Solver {
    SOLVERS.iter().find(|it| it.name == name).unwrap()
}
