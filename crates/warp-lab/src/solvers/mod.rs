//! The usual solutions, each starting from the judge's own input and doing its own set-up.

mod bfs;
mod dp;

use crate::Case;
use boj_16928::{Input, SQUARES};
use leetcode_909::cell_of;

/// One way to solve both problems. Its functions give the fewest rolls, or -1.
#[non_exhaustive]
pub struct Solver {
    /// What the benchmarks call it.
    pub name: &'static str,
    /// Whether it is right on every board.
    pub right: bool,
    /// From BOJ's list of warps.
    pub boj: fn(&Input) -> i32,
    /// From a valid grid, as LeetCode passes it.
    pub leetcode: fn(Vec<Vec<i32>>) -> i32,
}

/// Every solver in the lab.
pub const SOLVERS: &[Solver] = &[
    Solver {
        name: "textbook BFS",
        right: true,
        boj: |input| bfs::textbook(SQUARES, look_up(&table(input))),
        leetcode: |rows| bfs::textbook(rows.len().pow(2), |square| cell(&rows, square)),
    },
    Solver {
        name: "flattened BFS",
        right: true,
        // BOJ has no grid to flatten, so there this is the textbook search.
        boj: |input| bfs::textbook(SQUARES, look_up(&table(input))),
        leetcode: |rows| bfs::textbook(rows.len().pow(2), look_up(&flatten(&rows))),
    },
    Solver {
        name: "pairs-and-map BFS",
        right: true,
        boj: |input| bfs::pairs(SQUARES, &input.warps().iter().copied().collect()),
        leetcode: |rows| {
            let warps = flatten(&rows)
                .into_iter()
                .enumerate()
                .filter(|(start, end)| start != end);
            bfs::pairs(rows.len().pow(2), &warps.collect())
        },
    },
    Solver {
        name: "farthest-square BFS",
        right: true,
        boj: |input| bfs::farthest(SQUARES, look_up(&table(input))),
        leetcode: |rows| bfs::farthest(rows.len().pow(2), |square| cell(&rows, square)),
    },
    Solver {
        name: "fixed-point DP",
        right: true,
        boj: |input| dp::fixed_point(&table(input)),
        leetcode: |rows| dp::fixed_point(&flatten(&rows)),
    },
    Solver {
        name: "naive DP",
        right: false,
        boj: |input| dp::naive(&table(input)),
        leetcode: |rows| dp::naive(&flatten(&rows)),
    },
    Solver {
        name: "rewinding DP",
        right: false,
        boj: |input| dp::rewinding::<false>(&table(input)),
        leetcode: |rows| dp::rewinding::<false>(&flatten(&rows)),
    },
    Solver {
        name: "patched DP",
        right: false,
        boj: |input| dp::rewinding::<true>(&table(input)),
        leetcode: |rows| dp::rewinding::<true>(&flatten(&rows)),
    },
];

impl Solver {
    /// The solver of that name.
    pub fn named(name: &str) -> Option<&'static Self> {
        SOLVERS.iter().find(|solver| solver.name == name)
    }

    /// Its answer on a board of either problem.
    pub fn solve(&self, case: &Case) -> i32 {
        match case {
            Case::Boj(input) => (self.boj)(input),
            Case::LeetCode(grid) => (self.leetcode)(grid.rows().to_vec()),
        }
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
