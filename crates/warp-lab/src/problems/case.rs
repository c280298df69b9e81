//! A board in one judge's form.

use super::Problem;
use boj_16928::Input;
use std::fmt;
use warp_bfs::{Board, Warp};

/// It prints as that judge's input, final newline included.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Case {
    Boj(Input),
    LeetCode(leetcode_909::Grid),
    HackerRank(hackerrank_quickest_way_up::Game),
}

impl Case {
    pub fn problem(&self) -> Problem {
        match self {
            Self::Boj(_) => Problem::Boj,
            Self::LeetCode(_) => Problem::LeetCode,
            Self::HackerRank(_) => Problem::HackerRank,
        }
    }

    pub fn board(&self) -> &Board {
        match self {
            Self::Boj(input) => input.board(),
            Self::LeetCode(grid) => grid.board(),
            Self::HackerRank(game) => game.lists().board(),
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
            Self::HackerRank(game) => game.lists().warps().to_vec(),
        }
    }

    /// The fewest rolls, or -1.
    pub fn answer(&self) -> i32 {
        self.board().fewest_rolls().map_or(-1, |rolls| rolls as i32)
    }

    /// The judge's rules that it breaks, in words. Empty for a legal board.
    pub fn broken_rules(&self) -> Vec<String> {
        fn in_words(rules: Vec<impl ToString>) -> Vec<String> {
            rules.iter().map(ToString::to_string).collect()
        }
        match self {
            Self::Boj(input) => in_words(input.broken_rules()),
            Self::LeetCode(grid) => in_words(grid.broken_rules()),
            Self::HackerRank(game) => in_words(game.broken_rules()),
        }
    }

    /// What the judge's function is called with.
    pub fn arguments(&self) -> Vec<Vec<Vec<i32>>> {
        let row = |&(start, end): &Warp| vec![start as i32, end as i32];
        let rows = |warps: &[Warp]| warps.iter().map(row).collect();
        let lists = |input: &Input| vec![rows(input.ladders()), rows(input.snakes())];
        match self {
            Self::Boj(input) => lists(input),
            Self::LeetCode(grid) => vec![grid.rows().to_vec()],
            Self::HackerRank(game) => lists(game.lists()),
        }
    }

    /// Its part of an input.
    pub(super) fn text(&self) -> String {
        match self {
            Self::Boj(input) => input.to_string(),
            Self::LeetCode(grid) => format!("{grid}\n"),
            Self::HackerRank(game) => game.to_string(),
        }
    }

    /// The answer if only some of the warps were there.
    pub(crate) fn answer_with(&self, keep: impl Fn(&Warp) -> bool) -> i32 {
        let board = Board::new(self.board().squares(), self.board().warps().filter(keep));
        let rolls = board.expect("fewer warps make a board too").fewest_rolls();
        rolls.map_or(-1, |rolls| rolls as i32)
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.problem().input(std::slice::from_ref(self)))
    }
}
