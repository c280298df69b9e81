//! The problems: each judge's rules, and a board in its format.
//!
//! Another judge's version of the game needs a crate like `boj-16928`, a folder of fixtures, and one
//! file here, with its lines in this file, `case.rs` and `rules.rs`. If the judge calls a function,
//! add its form to the checker's `languages/c.rs`.

mod boj;
mod case;
mod hackerrank;
mod leetcode;
mod rules;

pub use case::Case;
pub use rules::{Delivery, Feature, Function, Rules, Runtime};

use std::fmt;
use std::ops::RangeInclusive;
use warp_bfs::Warp;

/// A judge's version of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Problem {
    Boj,
    LeetCode,
    HackerRank,
}

impl Problem {
    pub const ALL: &[Self] = &[Self::Boj, Self::LeetCode, Self::HackerRank];

    pub const fn rules(self) -> &'static Rules {
        match self {
            Self::Boj => &boj::RULES,
            Self::LeetCode => &leetcode::RULES,
            Self::HackerRank => &hackerrank::RULES,
        }
    }

    /// The name of its crate and of its fixtures' folder.
    pub fn name(self) -> &'static str {
        self.rules().name
    }

    /// The sides that its boards may have.
    pub fn sides(self) -> RangeInclusive<usize> {
        self.rules().sides.clone()
    }

    /// The `side` × `side` board with these warps, legal or not, if the format can hold it.
    pub fn case(self, side: usize, warps: &[Warp]) -> Option<Case> {
        (self.rules().build)(side, warps)
    }

    pub(crate) fn legal_case(self, side: usize, warps: &[Warp]) -> Option<Case> {
        let case = self.case(side, warps)?;
        case.broken_rules().is_empty().then_some(case)
    }

    /// Several boards as one input.
    pub fn input(self, boards: &[Case]) -> String {
        let texts: String = boards.iter().map(Case::text).collect();
        (self.rules().header)(boards.len()) + &texts
    }

    pub(crate) fn has(self, feature: Feature) -> bool {
        feature.problems().contains(&self)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.rules().title)
    }
}
