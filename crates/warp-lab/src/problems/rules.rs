//! What there is to know of a problem.

use crate::{Case, Problem};
use std::ops::RangeInclusive;
use warp_bfs::Warp;

type Reader = fn(&str, &mut dyn FnMut(Case)) -> Result<(), warp_text::Error>;

pub struct Rules {
    /// The name of its crate and of its fixtures' folder.
    pub name: &'static str,
    pub title: &'static str,
    /// A regular expression for what people call the problem or its judge.
    pub mentions: &'static str,
    /// A regular expression for the problem's own number and title. Its link holds one of them.
    pub names: &'static str,

    pub sides: RangeInclusive<usize>,
    /// The most ladders and the most snakes. Where there is a limit, each kind needs one at least.
    pub most_per_kind: Option<usize>,
    /// How many boards make a check.
    pub usual_boards: usize,

    /// The board with this side and these warps, legal or not, if the format can hold it.
    pub build: fn(usize, &[Warp]) -> Option<Case>,
    /// Hands over each board of a pasted text, as the problem's own command reads it.
    pub read: Reader,
    /// Whether a text that no problem can read was probably meant for this one.
    pub resembles: fn(&str) -> bool,
    pub max_input_mib: u64,
    /// What stands before this many boards in an input.
    pub header: fn(usize) -> String,

    pub delivery: Delivery,
    /// The function that marks a file as this problem's.
    pub function: Option<Function>,
    /// The variable that names a file for the answers, which a program may use in place of stdout.
    pub answers_variable: Option<&'static str>,
    /// The class that the judge starts on the JVM.
    pub main_class: Option<&'static str>,
    /// Whether the judge builds C and C++ with sanitizers, so that what they find is a failure.
    pub uses_sanitizers: bool,
    /// The names that the judge defines for a C compiler and for the JVM.
    pub defines: &'static [&'static str],
    /// Whether the judge is reported to refuse a C++ function that can end with no `return`.
    pub refuses_missing_return: bool,
    /// Whether the judge's input is reported to end with no newline.
    pub omits_last_newline: bool,
    pub seconds: fn(Runtime) -> u64,
    pub memory_mb: fn(Runtime) -> usize,
}

/// How boards reach a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    /// On stdin, up to this many in one input.
    Stdin(usize),
    /// As calls of a function, all in one process.
    Calls,
}

#[derive(Clone, Copy)]
pub struct Function {
    pub name: &'static str,
    /// Each is a list of rows of integers.
    pub parameters: &'static [&'static str],
}

/// The kinds of language that judges give different limits.
#[derive(Clone, Copy, PartialEq)]
pub enum Runtime {
    Native,
    Jvm,
    Script,
}

/// What some problems' legal boards have, and others' never do.
#[derive(Clone, Copy, PartialEq)]
pub enum Feature {
    /// Warps that share a square: chains, cycles and common ends.
    SharedSquares,
    EndsOnFirstOrLast,
    NoRoute,
    /// Rows and columns, in many sizes.
    Grid,
}

impl Feature {
    /// The problems that have it. Shapes and mistakes ask this, and so name no problem.
    pub(crate) const fn problems(self) -> &'static [Problem] {
        match self {
            Self::SharedSquares | Self::Grid => &[Problem::LeetCode],
            Self::EndsOnFirstOrLast | Self::NoRoute => &[Problem::LeetCode, Problem::HackerRank],
        }
    }
}
