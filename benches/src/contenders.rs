use boj_16928::{Input, SQUARES};
use leetcode_909::{Solution, cell_of};
use warp_lab::{Case, SOLVERS};

/// The search that the submissions hold.
pub const OURS: &str = "warp-bfs";
/// The baseline of the ratios.
pub const TEXTBOOK: &str = "textbook BFS";
/// Not a solver: the least that one could cost.
pub const FLOOR: &str = "only reading";

type Oracle = fn(usize, &[(usize, usize)]) -> Vec<Option<u32>>;

/// Something to time. All take the same input and pay for their own set-up.
pub struct Contender {
    /// Its name in the results.
    pub name: &'static str,
    /// Whether it must be right on every board.
    pub right: bool,
    /// From BOJ's list of warps.
    pub boj: fn(&Input) -> i32,
    /// From LeetCode's grid, which it must also free.
    pub leetcode: fn(Vec<Vec<i32>>) -> i32,
}

impl Contender {
    /// The percentage of these boards that it gets wrong, by an oracle of the rolls to each square.
    pub fn percent_wrong(&self, cases: &[Case], oracle: Oracle) -> f64 {
        let is_wrong = |case: &&Case| {
            let got = match case {
                Case::Boj(input) => (self.boj)(input),
                Case::LeetCode(grid) => (self.leetcode)(grid.rows().to_vec()),
                _ => unreachable!("no workload has another problem"),
            };
            let rolls = oracle(case.board().squares(), &case.warps());
            got != rolls[rolls.len() - 1].map_or(-1, |rolls| rolls as i32)
        };
        100.0 * cases.iter().filter(is_wrong).count() as f64 / cases.len() as f64
    }
}

/// Our search, the lab's solvers, `pathfinding` and the floor.
pub fn contenders() -> Vec<Contender> {
    let ours = Contender {
        name: OURS,
        right: true,
        boj: |input| input.fewest_rolls().map_or(-1, |rolls| rolls as i32),
        leetcode: Solution::snakes_and_ladders,
    };
    let lab = SOLVERS.iter().map(|s| Contender {
        name: s.name,
        right: s.right,
        boj: s.boj,
        leetcode: s.leetcode,
    });
    let pathfinding = Contender {
        name: "pathfinding",
        right: true,
        boj: |input| {
            let mut ends: [usize; SQUARES + 1] = std::array::from_fn(|square| square);
            input
                .warps()
                .iter()
                .for_each(|&(start, end)| ends[start] = end);
            with_pathfinding(SQUARES, |square| ends[square])
        },
        leetcode: |rows| {
            with_pathfinding(rows.len().pow(2), |square| {
                let (row, column) = cell_of(rows.len(), square);
                usize::try_from(rows[row][column]).unwrap_or(square)
            })
        },
    };
    let floor = Contender {
        name: FLOOR,
        right: false,
        boj: |input| {
            input
                .warps()
                .iter()
                .fold(0, |all, (start, end)| all ^ start ^ end) as i32
        },
        leetcode: |rows| rows.iter().flatten().fold(0, |all, cell| all ^ cell),
    };
    [ours]
        .into_iter()
        .chain(lab)
        .chain([pathfinding, floor])
        .collect()
}

fn with_pathfinding(goal: usize, end_of: impl Fn(usize) -> usize) -> i32 {
    let moves = |&from: &usize| (from + 1..goal.min(from + 6) + 1).map(&end_of);
    let route = pathfinding::directed::bfs::bfs(&1, moves, |&square| square == goal);
    route.map_or(-1, |route| route.len() as i32 - 1)
}
