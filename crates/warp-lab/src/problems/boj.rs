use super::{Case, Delivery, Format, Limits, Rules, Runtime};
use crate::Solver;
use boj_16928::{Input, MAX_PER_KIND};
use warp_bfs::{Board, Warp};

pub const RULES: Rules = Rules {
    name: "boj-16928",
    title: "BOJ 16928",

    sides: 10..=10,
    most_per_kind: Some(MAX_PER_KIND),
    features: &[],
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
    limits: |runtime| {
        let (seconds, memory_mb) = match runtime {
            Runtime::Native => (1, 512),
            Runtime::Jvm => (3, 1024),
            Runtime::Script => (5, 1024),
        };
        Limits { seconds, memory_mb }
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
