use super::{Case, Delivery, Rules, Runtime};
use boj_16928::{Input, MAX_PER_KIND};
use warp_bfs::Warp;

pub const RULES: Rules = Rules {
    name: "boj-16928",
    title: "BOJ 16928",
    mentions: "16928|boj|baekjoon|acmicpc|백준",
    names: r"(^|\D)16928(\D|$)|뱀과.?사다리",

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
