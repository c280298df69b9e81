//! Who is measured. All start from the same input, and pay for their own tables.

use boj_16928::{Input, SQUARES};
use leetcode_909::{Solution, cell_of};
use warp_bfs::{crossing_out_search, one_word_search};
use warp_lab::{SOLVERS, Solver};

/// The searches of the `warp-bfs` crate, whatever `solve.rs` holds.
pub const OURS: &str = "warp-bfs";
/// What is in the problem's `solve.rs` now. Until you change that, it calls our search.
pub const YOURS: &str = "your solve.rs";
/// The search that most people write.
pub const TEXTBOOK: &str = "textbook BFS";
/// Not a solver: the least that one could cost.
pub const FLOOR: &str = "only reading";

/// Our search first, then yours, the lab's solvers, the `pathfinding` crate and the floor.
pub fn contenders() -> Vec<Solver> {
    let mut all = vec![
        Solver::right(OURS, list_with_our_search, grid_with_our_search),
        // Not listed as right, so that a slip shows in the table and does not stop the run.
        Solver::wrong(
            YOURS,
            |input| answer(input.fewest_rolls()),
            Solution::snakes_and_ladders,
        ),
    ];
    all.extend(crate::mine::solvers());
    all.extend(SOLVERS);
    all.push(Solver::right(
        "pathfinding",
        list_with_crate,
        grid_with_crate,
    ));
    all.push(Solver::wrong(FLOOR, read_list, read_grid));
    all
}

fn answer(rolls: Option<u32>) -> i32 {
    rolls.map_or(-1, |rolls| rolls as i32)
}

fn list_with_our_search(input: &Input) -> i32 {
    answer(one_word_search(SQUARES, input.warps()))
}

/// A copy of LeetCode's `solve.rs` as we ship it, because you may replace that file.
fn grid_with_our_search(rows: Vec<Vec<i32>>) -> i32 {
    let mut cells = Vec::with_capacity(rows.len().pow(2));
    for (rows_below, row) in rows.iter().rev().enumerate() {
        if rows_below % 2 == 0 {
            cells.extend(row);
        } else {
            cells.extend(row.iter().rev());
        }
    }
    answer(crossing_out_search(cells))
}

fn list_with_crate(input: &Input) -> i32 {
    let mut ends: [usize; SQUARES + 1] = std::array::from_fn(|square| square);
    for &(start, end) in input.warps() {
        ends[start] = end;
    }
    search_with_crate(SQUARES, |square| ends[square])
}

fn grid_with_crate(rows: Vec<Vec<i32>>) -> i32 {
    search_with_crate(rows.len().pow(2), |square| {
        let (row, column) = cell_of(rows.len(), square);
        usize::try_from(rows[row][column]).unwrap_or(square)
    })
}

fn search_with_crate(goal: usize, end_of: impl Fn(usize) -> usize) -> i32 {
    let moves = |&from: &usize| (from + 1..goal.min(from + 6) + 1).map(&end_of);
    let route = pathfinding::directed::bfs::bfs(&1, moves, |&square| square == goal);
    route.map_or(-1, |route| route.len() as i32 - 1)
}

fn read_list(input: &Input) -> i32 {
    let warps = input.warps().iter();
    warps.fold(0, |all, (start, end)| all ^ start ^ end) as i32
}

fn read_grid(rows: Vec<Vec<i32>>) -> i32 {
    rows.iter().flatten().fold(0, |all, cell| all ^ cell)
}
