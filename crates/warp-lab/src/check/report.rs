//! The result of a check, as plain data.

use super::{Misnumbered, Outcome, Pattern, Score};
use crate::{Case, Mistake, Topic};
use warp_bfs::Warp;

/// An input, and what a fresh process did with it.
#[derive(Clone, PartialEq)]
pub struct Counterexample {
    /// The boards that the same process must answer first. Usually none.
    pub earlier: Vec<Case>,
    pub case: Case,
    pub outcome: Outcome,
}

/// The first input that a program fails on.
pub struct Found {
    pub example: Counterexample,
    /// How many boards were tried, up to and including this one.
    pub boards: usize,
    /// Whether it failed again when it was run again.
    pub is_steady: bool,
}

pub struct Failure {
    /// It may be simpler than the one that was found first.
    pub example: Counterexample,
    /// The problem's topics, from easy to hard.
    pub scores: Vec<Score>,
    pub diagnosis: Diagnosis,
    pub clues: Clues,
}

#[derive(Default)]
pub struct Diagnosis {
    pub findings: Vec<Finding>,
    /// On how many boards a program with the mistakes found gives this program's own answer.
    pub matching_boards: usize,
    /// The mistakes found do not explain all that went wrong.
    pub more_is_wrong: bool,
}

/// What was measured.
#[derive(Default)]
pub struct Clues {
    /// The warp without which the board has the program's answer.
    pub missed_warp: Option<Warp>,
    pub misnumbered: Option<Misnumbered>,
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

/// A board one change away, with the same answer, that the program gets right.
pub struct NearMiss {
    /// The old warp, and the new one.
    pub change: [Warp; 2],
    pub case: Case,
}

impl Counterexample {
    pub(super) fn new(mut input: Vec<Case>, outcome: Outcome) -> Self {
        let case = input.pop().expect("an input has a board");
        Self {
            earlier: input,
            case,
            outcome,
        }
    }

    /// All the boards that the process is given.
    pub fn input(&self) -> Vec<Case> {
        let boards = self.earlier.iter().chain([&self.case]);
        boards.cloned().collect()
    }
}

impl Failure {
    /// The first topic that is broken.
    pub fn start_with(&self) -> Option<&'static Topic> {
        Some(self.scores.iter().find(|score| score.is_broken)?.topic)
    }

    pub fn has_finding(&self, certainty: Certainty) -> bool {
        let findings = &self.diagnosis.findings;
        findings.iter().any(|it| it.certainty == certainty)
    }
}

impl From<Option<Pattern>> for Clues {
    fn from(pattern: Option<Pattern>) -> Self {
        Self {
            pattern,
            ..Self::default()
        }
    }
}
