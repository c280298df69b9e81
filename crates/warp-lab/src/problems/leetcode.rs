use super::{Case, Delivery, Format, Function, Rules};
use crate::Solver;
use leetcode_909::{Grid, SIDES, for_each_grid};
use warp_bfs::{Board, Warp};

pub const RULES: Rules = Rules {
    name: "leetcode-909",
    title: "LeetCode 909",
    mentions: "leet.?code",
    names: r"(^|\D)909([^0-9a-z]|$)|snakes?.?(and|&).?ladder",
    samples: 2,

    sides: SIDES,
    most_per_kind: None,
    usual_boards: 2000,

    build: |side, warps| Grid::from_warps(side, warps).ok().map(Case::LeetCode),
    read: |text, take| for_each_grid(text, |grid| take(Case::LeetCode(grid))),
    // Every grid has -1 on its first and last square.
    resembles: |text| text.contains("[[") || text.matches("-1").nth(1).is_some(),
    max_input_mib: 32,
    header: |_| String::new(),

    delivery: Delivery::Calls,
    function: Some(Function {
        name: "snakesAndLadders",
        parameters: &["board"],
    }),
    answers_variable: None,
    main_class: None,
    uses_sanitizers: true,
    defines: &["ONLINE_JUDGE"],
    refuses_missing_return: true,
    omits_last_newline: false,
    // LeetCode publishes no limits.
    seconds: |_| 2,
    memory_mb: |_| 512,
};

impl Format for Grid {
    fn board(&self) -> &Board {
        self.board()
    }

    fn warps(&self) -> Vec<Warp> {
        self.board().warps().collect()
    }

    fn broken_rules(&self) -> Vec<String> {
        self.broken_rules()
            .iter()
            .map(ToString::to_string)
            .collect()
    }

    fn text(&self) -> String {
        format!("{self}\n")
    }

    fn arguments(&self) -> Vec<Vec<Vec<i32>>> {
        vec![self.rows().to_vec()]
    }

    fn solve_with(&self, solver: &Solver) -> i32 {
        (solver.leetcode)(self.rows().to_vec())
    }
}
