//! The result of a check, as plain data.

use super::{Change, Misnumbered, Outcome, Pattern, Score, checklist};
use crate::{Case, Mistake, Topic};
use warp_bfs::Warp;

pub struct Report {
    /// How many boards were tried, up to and including the first that failed.
    pub boards: usize,
    pub failure: Option<Failure>,
    /// The program was too slow for all that the check wanted to try.
    pub stopped_early: bool,
}

pub struct Failure {
    /// The place of the first board that failed, counted from 1. `case` may be a simpler one.
    pub number: usize,
    /// The boards that the same process must answer first. Usually none.
    pub earlier: Vec<Case>,
    pub case: Case,
    /// What a fresh process did with `earlier` and `case`.
    pub outcome: Outcome,
    /// Whether it does the same on every run.
    pub is_steady: bool,
    /// The problem's topics, from easy to hard.
    pub scores: Vec<Score>,
    pub findings: Vec<Finding>,
    /// On how many boards a program with the mistakes found gives this program's own answer.
    pub matching_boards: usize,
    /// The mistakes found do not explain all that went wrong.
    pub more_is_wrong: bool,
    /// The warp without which `case` has the program's answer.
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
    pub change: Change,
    pub case: Case,
}

impl Failure {
    pub(super) fn new(number: usize, mut input: Vec<Case>, outcome: Outcome) -> Self {
        Self {
            number,
            scores: checklist::empty(input[0].problem()),
            case: input.pop().expect("an input has a board"),
            earlier: input,
            outcome,
            is_steady: true,
            findings: Vec::new(),
            matching_boards: 0,
            more_is_wrong: false,
            missed_warp: None,
            misnumbered: None,
            near_miss: None,
            pattern: None,
        }
    }

    /// The first topic that is broken.
    pub fn start_with(&self) -> Option<&'static Topic> {
        Some(self.scores.iter().find(|score| score.is_broken)?.topic)
    }

    pub fn has_finding(&self, certainty: Certainty) -> bool {
        self.findings.iter().any(|it| it.certainty == certainty)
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
