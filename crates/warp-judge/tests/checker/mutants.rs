//! Faults that nobody chose: every small mechanical change to two right programs must be
//! caught by the default run, unless it cannot change an answer. Each wrong answer must
//! get a true name, or else a topic or a measured fact.

use pretty_assertions::assert_eq;
use regex_lite::Regex;

/// A pattern, and what each match becomes in turn. Numbers also move up and down by one.
const CHANGES: &[(&str, &[&str])] = &[
    (r" > ", &[" >= "]),
    (r" == ", &[" != ", " >= "]),
    (r" != ", &[" == "]),
    (r" \+ ", &[" - "]),
    (r"\bmin\(", &["max("]),
    (r"\bnot ", &[""]),
    (r"\bpopleft\b", &["pop"]),
    (r"\bappend\b", &["appendleft"]),
    (r"\bcontinue\b", &["break"]),
    (
        r"range\(n\)",
        &["range(n - 1)", "range(min(n, 14))", "range(m)"],
    ),
    (
        r"range\(m\)",
        &["range(m - 1)", "range(min(m, 14))", "range(min(m, n))"],
    ),
    (
        r"ends\[x\] = y",
        &[
            "ends[y] = x",
            "ends[x] = y + 1",
            "ends[x - 1] = y",
            "ends[x] = min(y, 98)",
            "ends[max(x, 3)] = y",
        ],
    ),
    (
        r"ends\[x\] = y",
        &[
            "ends[x] = y if _ else x",
            "ends[x] = y if _ < 14 else x",
            "ends[x] = y if y > x + 1 else x",
        ],
    ),
    (
        r"ends\[u\] = v",
        &[
            "ends[v] = u",
            "ends[u] = v - 1",
            "ends[u] = u",
            "ends[u] = max(v, 3)",
            "ends[u] = v if u < 98 else u",
        ],
    ),
    (
        r"ends\[u\] = v",
        &[
            "ends[u] = v if _ else u",
            "ends[u] = v if _ < 14 else u",
            "ends[u] = v if v < u - 1 else u",
        ],
    ),
    (r"read\(\)", &["read()[:4]"]),
    (
        r"len\(board\)",
        &["min(len(board), 19)", "max(len(board), 3)"],
    ),
    (
        r"!= -1",
        &["> 1", "> to", "not in (-1, n * n)", "not in (-1, to - 1)"],
    ),
    (
        r"to not in seen",
        &[
            "to not in seen and to > square",
            "to not in seen and rolls < 390",
        ],
    ),
];

/// Each mutant as its changed line and its whole text.
fn mutants(source: &str) -> Vec<(String, String)> {
    let mut edits = Vec::new();
    for (pattern, replacements) in CHANGES {
        for found in Regex::new(pattern).unwrap().find_iter(source) {
            edits.extend(
                replacements
                    .iter()
                    .map(|new| (found.range(), new.to_string())),
            );
        }
    }
    for found in Regex::new(r"-?\b\d+\b").unwrap().find_iter(source) {
        let number: i32 = found.as_str().parse().unwrap();
        edits.extend([number - 1, number + 1].map(|new| (found.range(), new.to_string())));
    }
    let apply = |(range, new): (std::ops::Range<usize>, String)| {
        let mut text = source.to_owned();
        text.replace_range(range.clone(), &new);
        let line = text
            .lines()
            .nth(source[..range.start].matches('\n').count())
            .unwrap();
        (line.trim().to_owned(), text)
    };
    edits.into_iter().map(apply).collect()
}

const CLUES: [&str; 4] = ["start_with", "pattern", "similar", "message"];

#[derive(Default)]
struct Results {
    survivors: Vec<String>,
    /// Each changed line with the names that it got.
    named: Vec<String>,
    /// Those that get a board, and no other clue.
    unexplained: Vec<String>,
}

fn check_mutants(program: &str) -> Results {
    let mutants = mutants(&crate::common::right(program));
    assert!(mutants.len() >= 48, "only {} mutants", mutants.len());
    let mut results = Results::default();
    for (line, text) in mutants {
        let report = crate::common::check_source(program, &text, &["--time-limit", "1"]);
        // For anyone who wants to read them all: `-- --ignored --nocapture`.
        println!("{line}\t{report}");
        let [names, others] =
            ["mistakes", "look_alikes"].map(|it| crate::common::strings(&report[it]));
        let names = [names, others].concat().join(" or ");
        if report["verdict"] == "pass" {
            results.survivors.push(line);
        } else if !names.is_empty() {
            results.named.push(format!("{line} is {names}"));
        } else if CLUES.iter().all(|clue| report[clue].is_null()) {
            results.unexplained.push(line);
        }
    }
    results
}

#[test]
#[ignore = "needs Python"]
fn only_harmless_boj_mutants_survive() {
    let harmless = [
        "break",                   // higher rolls overshoot too
        "ends[x] = min(y, 98)",    // 98 and 99 are both one roll from the goal
        "ends = list(range(102))", // one entry is never read
        "rolls = [-1] * 102",      // likewise
        "for die in range(0, 7):", // on a legal board, a square stood on has no warp, and is seen
    ];
    let results = check_mutants("boj_queue.py");
    assert_eq!(results.survivors, harmless);
    let deserved = [
        "square = queue.pop() is stack-for-queue",
        "queue.appendleft(to) is stack-for-queue",
        "ends[u] = u is ignores-snakes",
        "u, v = map(int, read()[:4].split()) is single-sweep or snake-is-dead-end",
        "for die in range(2, 7): is wrong-die",
        "for die in range(1, 6): is wrong-die",
        "for die in range(1, 8): is wrong-die",
    ];
    assert_eq!(results.named, deserved);
    assert_eq!(results.unexplained, [""; 0]);
}

#[test]
#[ignore = "needs Python"]
fn only_harmless_leetcode_mutants_survive() {
    let harmless = [
        "if square >= n * n:", // no square is higher
        "if row % 2 >= 1:",    // nor is any remainder
        "seen = {0}",          // square 1 may be queued once more, and finds nothing new
    ];
    let results = check_mutants("leetcode_queue.py");
    assert_eq!(results.survivors, harmless);
    let deserved = [
        "square, rolls = queue.pop() is stack-for-queue",
        "queue.appendleft((to, rolls + 1)) is stack-for-queue",
        "if board[n - 1 - row][column] > to: is ignores-snakes",
        "if board[n - 1 - row][column] not in (-1, n * n): is misses-ladder-to-goal",
        "if to not in seen and to > square: is single-sweep or snake-is-dead-end",
        "queue = deque([(0, 0)]) is starts-at-zero",
        "for to in range(square + 2, min(square + 6, n * n) + 1): is wrong-die",
        "for to in range(square + 1, min(square + 5, n * n) + 1): is wrong-die",
        "for to in range(square + 1, min(square + 7, n * n) + 1): is wrong-die",
        "for to in range(square + 1, min(square + 6, n * n) + 2): is wrong-die",
        "if row % 1 == 1: is rows-all-left-to-right",
        "if row % 2 == 2: is rows-all-left-to-right",
    ];
    assert_eq!(results.named, deserved);
    assert_eq!(results.unexplained, ["if to not in seen and rolls < 390:"]);
}
