use super::{Case, Delivery, Format, Rules, Runtime};
use crate::Solver;
use boj_16928::{Input, MAX_PER_KIND};
use warp_bfs::{Board, Warp};

pub const RULES: Rules = Rules {
    name: "boj-16928",
    title: "BOJ 16928",
    mentions: "16928|boj|baekjoon|acmicpc|백준",
    names: r"(^|\D)16928(\D|$)|뱀과.?사다리",
    samples: 2,

    sides: 10..=10,
    most_per_kind: Some(MAX_PER_KIND),
    usual_boards: 300,

    build: |side, warps| lists(side, warps).map(Case::Boj),
    read: |text, take| text.parse().map(Case::Boj).map(take),
    resembles: |_| true,
    max_input_mib: 1,
    header: |_| String::new(),

    delivery: Delivery::Stdin(1),
    function: None,
    answers_variable: None,
    main_class: Some("Main"),
    uses_sanitizers: false,
    defines: &["ONLINE_JUDGE", "BOJ"],
    refuses_missing_return: false,
    omits_last_newline: false,
    seconds: |runtime| match runtime {
        Runtime::Native => 1,
        Runtime::Jvm => 3,
        Runtime::Script => 5,
    },
    memory_mb: |runtime| match runtime {
        Runtime::Native => 512,
        Runtime::Jvm | Runtime::Script => 1024,
    },
};

/// The warps sorted into ladders and snakes.
pub(super) fn lists(side: usize, warps: &[Warp]) -> Option<Input> {
    let (ladders, snakes): (Vec<_>, Vec<_>) = warps.iter().partition(|(start, end)| start < end);
    Input::new(&ladders, &snakes).ok().filter(|_| side == 10)
}

impl Format for Input {
    fn board(&self) -> &Board {
        self.board()
    }

    fn warps(&self) -> Vec<Warp> {
        self.warps().to_vec()
    }

    fn broken_rules(&self) -> Vec<String> {
        self.broken_rules()
            .iter()
            .map(ToString::to_string)
            .collect()
    }

    fn text(&self) -> String {
        self.to_string()
    }

    fn arguments(&self) -> Vec<Vec<Vec<i32>>> {
        let row = |&(start, end): &Warp| vec![start as i32, end as i32];
        let rows = |warps: &[Warp]| warps.iter().map(row).collect();
        vec![rows(self.ladders()), rows(self.snakes())]
    }

    fn solve_with(&self, solver: &Solver) -> i32 {
        (solver.boj)(self)
    }
}
