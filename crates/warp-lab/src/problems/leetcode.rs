use super::{Case, Delivery, Function, Rules};
use leetcode_909::{Grid, SIDES, for_each_grid};

pub const RULES: Rules = Rules {
    name: "leetcode-909",
    title: "LeetCode 909",
    mentions: "leet.?code",
    names: r"(^|\D)909([^0-9a-z]|$)|snakes?.?(and|&).?ladder",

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
