//! The usual solutions, each starting from the judge's own input and doing its own set-up.

mod bfs;
mod dp;

use crate::{Case, Problem};
use boj_16928::{Input, SQUARES};
use leetcode_909::cell_of;

type FromList = fn(&Input) -> i32;
type FromGrid = fn(Vec<Vec<i32>>) -> i32;

/// One way to solve the game. Its functions give the fewest rolls, or -1.
#[derive(Clone, Copy)]
pub struct Solver {
    /// What the benchmarks call it.
    pub name: &'static str,
    /// Whether it is right on every board.
    pub right: bool,
    /// From a list of warps, as BOJ and HackerRank give it.
    pub boj: fn(&Input) -> i32,
    /// From a valid grid, as LeetCode passes it.
    pub leetcode: fn(Vec<Vec<i32>>) -> i32,
    /// The one problem that the benchmarks time it on, if not both.
    only: Option<Problem>,
}

/// Every solver in the lab.
pub const SOLVERS: &[Solver] = &[
    Solver::right(
        "textbook BFS",
        |input| bfs::textbook(SQUARES, look_up(&table(input))),
        |rows| bfs::textbook(rows.len().pow(2), |square| cell(&rows, square)),
    ),
    Solver::right(
        "flattened BFS",
        // BOJ has no grid to flatten, so there this is the textbook search.
        |input| bfs::textbook(SQUARES, look_up(&table(input))),
        |rows| bfs::textbook(rows.len().pow(2), look_up(&flatten(&rows))),
    )
    .timed_only_on(Problem::LeetCode),
    Solver::right(
        "pairs-and-map BFS",
        |input| bfs::pairs(SQUARES, &input.warps().iter().copied().collect()),
        |rows| {
            let warps = flatten(&rows)
                .into_iter()
                .enumerate()
                .filter(|(start, end)| start != end);
            bfs::pairs(rows.len().pow(2), &warps.collect())
        },
    ),
    Solver::right(
        "farthest-square BFS",
        |input| bfs::farthest(SQUARES, look_up(&table(input))),
        |rows| bfs::farthest(rows.len().pow(2), |square| cell(&rows, square)),
    ),
    Solver::right(
        "fixed-point DP",
        |input| dp::fixed_point(&table(input)),
        |rows| dp::fixed_point(&flatten(&rows)),
    ),
    Solver::wrong(
        "naive DP",
        |input| dp::naive(&table(input)),
        |rows| dp::naive(&flatten(&rows)),
    ),
    Solver::wrong(
        "rewinding DP",
        |input| dp::rewinding::<false>(&table(input)),
        |rows| dp::rewinding::<false>(&flatten(&rows)),
    ),
    Solver::wrong(
        "patched DP",
        |input| dp::rewinding::<true>(&table(input)),
        |rows| dp::rewinding::<true>(&flatten(&rows)),
    ),
];

impl Solver {
    /// Its answer on a board of any problem.
    pub fn solve(&self, case: &Case) -> i32 {
        match case {
            Case::Boj(input) => (self.boj)(input),
            Case::LeetCode(grid) => (self.leetcode)(grid.rows().to_vec()),
            Case::HackerRank(game) => (self.boj)(game.lists()),
        }
    }

    pub const fn right(name: &'static str, boj: FromList, leetcode: FromGrid) -> Self {
        Self {
            right: true,
            ..Self::wrong(name, boj, leetcode)
        }
    }

    pub const fn wrong(name: &'static str, boj: FromList, leetcode: FromGrid) -> Self {
        Self {
            name,
            right: false,
            boj,
            leetcode,
            only: None,
        }
    }

    /// A solver that may be right or wrong.
    pub const fn for_boj(name: &'static str, solve: FromList) -> Self {
        Self::wrong(name, solve, |_| panic!("it reads no grids")).timed_only_on(Problem::Boj)
    }

    /// A solver that may be right or wrong.
    pub const fn for_leetcode(name: &'static str, solve: FromGrid) -> Self {
        Self::wrong(name, |_| panic!("it reads no lists"), solve).timed_only_on(Problem::LeetCode)
    }

    const fn timed_only_on(mut self, problem: Problem) -> Self {
        self.only = Some(problem);
        self
    }

    pub fn is_timed_on(&self, problem: Problem) -> bool {
        self.only.is_none_or(|only| only == problem)
    }
}

fn table(input: &Input) -> [usize; SQUARES + 1] {
    let mut ends = std::array::from_fn(|square| square);
    input
        .warps()
        .iter()
        .for_each(|&(start, end)| ends[start] = end);
    ends
}

fn look_up(ends: &[usize]) -> impl Fn(usize) -> usize {
    |square| ends[square]
}

fn cell(rows: &[Vec<i32>], square: usize) -> usize {
    let (row, column) = cell_of(rows.len(), square);
    usize::try_from(rows[row][column]).unwrap_or(square)
}

fn flatten(rows: &[Vec<i32>]) -> Vec<usize> {
    let mut ends = Vec::with_capacity(rows.len().pow(2) + 1);
    ends.push(0);
    for (up, row) in rows.iter().rev().enumerate() {
        let end = |(square, &cell)| usize::try_from(cell).unwrap_or(square);
        if up % 2 == 0 {
            ends.extend((ends.len()..).zip(row).map(end));
        } else {
            ends.extend((ends.len()..).zip(row.iter().rev()).map(end));
        }
    }
    ends
}
