//! The problems, and a board in either one's form.

use boj_16928::{BrokenRule, Input};
use leetcode_909::Grid;
use std::fmt;
use std::ops::RangeInclusive;
use warp_bfs::{Board, Warp};

/// A judge's version of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Problem {
    /// BOJ 16928.
    Boj,
    /// LeetCode 909.
    LeetCode,
}

impl Problem {
    /// Every problem.
    pub const ALL: &[Self] = &[Self::Boj, Self::LeetCode];

    /// The name of its crate and of its fixtures' folder.
    pub fn name(self) -> &'static str {
        match self {
            Self::Boj => "boj-16928",
            Self::LeetCode => "leetcode-909",
        }
    }

    /// The sides that its boards may have.
    pub fn sides(self) -> RangeInclusive<usize> {
        match self {
            Self::Boj => 10..=10,
            Self::LeetCode => leetcode_909::SIDES,
        }
    }

    /// The `side` × `side` board with these warps, legal or not, if the format can hold it.
    pub fn case(self, side: usize, warps: &[Warp]) -> Option<Case> {
        match self {
            Self::Boj => {
                let (up, down): (Vec<_>, Vec<_>) = warps.iter().partition(|warp| warp.0 < warp.1);
                Input::new(&up, &down)
                    .ok()
                    .filter(|_| side == 10)
                    .map(Case::Boj)
            }
            Self::LeetCode => Grid::from_warps(side, warps).ok().map(Case::LeetCode),
        }
    }

    /// Whether the last warp may join the others, on the way to a legal board.
    pub(crate) fn admits_last(self, warps: &[Warp]) -> bool {
        let only_too_few =
            |rule: &_| matches!(rule, BrokenRule::LadderCount(0) | BrokenRule::SnakeCount(0));
        self == Self::LeetCode
            || matches!(self.case(10, warps), Some(Case::Boj(input)) if input.broken_rules().iter().all(only_too_few))
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Boj => "BOJ 16928",
            Self::LeetCode => "LeetCode 909",
        })
    }
}

/// A board in one judge's form. It prints as that judge's input, final newline included.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Case {
    /// BOJ's list of warps.
    Boj(Input),
    /// LeetCode's grid.
    LeetCode(Grid),
}

impl Case {
    /// Whose form it is.
    pub fn problem(&self) -> Problem {
        match self {
            Self::Boj(_) => Problem::Boj,
            Self::LeetCode(_) => Problem::LeetCode,
        }
    }

    /// The board itself.
    pub fn board(&self) -> &Board {
        match self {
            Self::Boj(input) => input.board(),
            Self::LeetCode(grid) => grid.board(),
        }
    }

    /// The number of rows, and of columns.
    pub fn side(&self) -> usize {
        self.board().squares().isqrt()
    }

    /// The warps, in line order where the format has one.
    pub fn warps(&self) -> Vec<Warp> {
        match self {
            Self::Boj(input) => input.warps().to_vec(),
            Self::LeetCode(grid) => grid.board().warps().collect(),
        }
    }

    /// The fewest rolls, or -1.
    pub fn answer(&self) -> i32 {
        self.board().fewest_rolls().map_or(-1, |rolls| rolls as i32)
    }

    /// The judge's rules that it breaks, in words. Empty for a legal board.
    pub fn broken_rules(&self) -> Vec<String> {
        match self {
            Self::Boj(input) => input
                .broken_rules()
                .iter()
                .map(ToString::to_string)
                .collect(),
            Self::LeetCode(grid) => grid
                .broken_rules()
                .iter()
                .map(ToString::to_string)
                .collect(),
        }
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Boj(input) => write!(f, "{input}"),
            Self::LeetCode(grid) => writeln!(f, "{grid}"),
        }
    }
}
