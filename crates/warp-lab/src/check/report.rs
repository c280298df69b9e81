//! The result of a check, as plain data.

use super::{Change, Outcome, Pattern};
use crate::{Case, Mistake};

pub struct Report {
    /// How many boards were tried, up to and including the first that failed.
    pub boards: usize,
    pub failure: Option<Failure>,
    /// The program was too slow for all that the check wanted to try.
    pub stopped_early: bool,
}

pub struct Failure {
    /// The place of the first board that failed, counted from 1, and its fixture or shape.
    pub number: usize,
    pub shape: &'static str,
    /// Whether `case` is a simpler board than that one.
    pub is_simplified: bool,
    /// The boards that the same process must answer first. Usually none.
    pub earlier: Vec<Case>,
    pub case: Case,
    /// What a fresh process did with `earlier` and `case`.
    pub outcome: Outcome,
    /// Whether it does the same on every run.
    pub is_steady: bool,
    pub findings: Vec<Finding>,
    /// On how many boards a program with the mistakes found gives this program's own answer.
    pub matching_boards: usize,
    /// The mistakes found do not explain all that went wrong.
    pub more_is_wrong: bool,
    pub near_miss: Option<NearMiss>,
    pub pattern: Option<Pattern>,
}

pub struct Finding {
    pub mistake: &'static Mistake,
    pub certainty: Certainty,
    /// Other mistakes that would give the same results.
    pub look_alikes: Vec<&'static Mistake>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Certainty {
    /// The board in the report shows it.
    Shown,
    /// It is a guess from which boards hang the program.
    Likely,
    /// Other boards show it.
    Elsewhere,
}

/// A board one change away that the program gets right.
pub struct NearMiss {
    pub change: Change,
    pub case: Case,
}

impl Failure {
    pub(super) fn new(
        number: usize,
        shape: &'static str,
        mut input: Vec<Case>,
        outcome: Outcome,
    ) -> Self {
        Self {
            number,
            shape,
            is_simplified: false,
            case: input.pop().expect("an input has a board"),
            earlier: input,
            outcome,
            is_steady: true,
            findings: Vec::new(),
            matching_boards: 0,
            more_is_wrong: false,
            near_miss: None,
            pattern: None,
        }
    }

    /// All the boards that the process is given.
    pub fn input(&self) -> Vec<Case> {
        let boards = self.earlier.iter().chain([&self.case]);
        boards.cloned().collect()
    }
}

impl Finding {
    pub(super) fn new(mistake: &'static Mistake, certainty: Certainty) -> Self {
        Self {
            mistake,
            certainty,
            look_alikes: Vec::new(),
        }
    }
}
