//! What there is to know of a problem.

#![expect(missing_docs, reason = "hidden, and the names say the rest")]

use crate::{Case, Problem};
use std::ops::RangeInclusive;
use warp_bfs::Warp;

type Reader = fn(&str, &mut dyn FnMut(Case)) -> Result<(), warp_text::Error>;

pub struct Rules {
    /// The name of its crate and of its fixtures' folder.
    pub name: &'static str,
    pub title: &'static str,

    pub sides: RangeInclusive<usize>,
    /// The most ladders and the most snakes. Where there is a limit, each kind needs one at least.
    pub most_per_kind: Option<usize>,
    pub features: &'static [Feature],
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
    pub limits: fn(Runtime) -> Limits,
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

#[derive(Clone, Copy)]
pub struct Limits {
    pub seconds: u64,
    pub memory_mb: usize,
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

const PROBLEMS: usize = Problem::ALL.len();

/// By feature: the problems that have it, at the front of an array, and their number.
static HAVING: [([Problem; PROBLEMS], usize); 4] = [
    Feature::SharedSquares.find_problems(),
    Feature::EndsOnFirstOrLast.find_problems(),
    Feature::NoRoute.find_problems(),
    Feature::Grid.find_problems(),
];

impl Feature {
    /// The problems that have it. Shapes and mistakes ask this, and so name no problem.
    pub(crate) const fn problems(self) -> &'static [Problem] {
        let (problems, count) = &HAVING[self as usize];
        problems.split_at(*count).0
    }

    /// This runs in the compiler, where there are no iterators.
    const fn find_problems(self) -> ([Problem; PROBLEMS], usize) {
        let (mut found, mut count) = ([Problem::ALL[0]; PROBLEMS], 0);
        let mut problems = Problem::ALL;
        while let [problem, other_problems @ ..] = problems {
            let mut features = problem.rules().features;
            while let [feature, other_features @ ..] = features {
                if *feature as usize == self as usize {
                    found[count] = *problem;
                    count += 1;
                }
                features = other_features;
            }
            problems = other_problems;
        }
        (found, count)
    }
}
