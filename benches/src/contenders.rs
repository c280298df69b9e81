//! Who is measured. All start from the same input, and pay for their own tables.

use boj_16928::{Input, SQUARES};
use leetcode_909::{Solution, cell_of};
use warp_lab::{SOLVERS, Solver};

/// The searches that the submissions hold.
pub const OURS: &str = "warp-bfs";
/// The search that most people write.
pub const TEXTBOOK: &str = "textbook BFS";
/// Not a solver: the least that one could cost.
pub const FLOOR: &str = "only reading";

/// Our search first, then yours, the lab's solvers, the `pathfinding` crate and the floor.
pub fn contenders() -> Vec<Solver> {
    let mut all = vec![Solver::right(
        OURS,
        |input| input.fewest_rolls().map_or(-1, |rolls| rolls as i32),
        Solution::snakes_and_ladders,
    )];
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
