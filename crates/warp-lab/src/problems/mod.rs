//! The problems. Each file here holds all that the lab and the checker know of one.

mod boj;
mod case;
mod hackerrank;
mod leetcode;
mod rules;

pub use rules::{Delivery, Feature, Function, Rules, Runtime};

use crate::Solver;
use warp_bfs::{Board, Warp};

/// A board as one problem's crate keeps it.
trait Format {
    fn board(&self) -> &Board;
    /// In line order, where the format has one.
    fn warps(&self) -> Vec<Warp>;
    fn broken_rules(&self) -> Vec<String>;
    /// Its part of an input, final newline included.
    fn text(&self) -> String;
    /// What the judge's function is called with.
    fn arguments(&self) -> Vec<Vec<Vec<i32>>>;
    fn solve_with(&self, solver: &Solver) -> i32;
}

/// Makes `Problem` and `Case` from a list of names, each with its board's type and its rules.
macro_rules! problems {
    ($($name:ident($board:ty) = $rules:path,)*) => {
        /// A judge's version of the game.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Problem {
            $(#[doc = concat!("Its boards are [`", stringify!($board), "`].")] $name,)*
        }

        /// A board in one judge's form. It prints as that judge's input, final newline included.
        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Case {
            $(#[doc = concat!("A board of [`Problem::", stringify!($name), "`].")] $name($board),)*
        }

        impl Problem {
            /// Every problem.
            pub const ALL: &[Self] = &[$(Self::$name,)*];

            #[doc(hidden)]
            pub const fn rules(self) -> &'static Rules {
                match self {
                    $(Self::$name => &$rules,)*
                }
            }
        }

        impl Case {
            /// Whose form it is.
            pub fn problem(&self) -> Problem {
                match self {
                    $(Self::$name(_) => Problem::$name,)*
                }
            }

            fn format(&self) -> &dyn Format {
                match self {
                    $(Self::$name(board) => board,)*
                }
            }
        }
    };
}

problems! {
    Boj(boj_16928::Input) = boj::RULES,
    LeetCode(leetcode_909::Grid) = leetcode::RULES,
    HackerRank(hackerrank_quickest_way_up::Game) = hackerrank::RULES,
}
