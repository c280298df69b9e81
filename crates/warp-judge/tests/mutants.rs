//! Faults that the table lacks: every small mechanical change to two right programs must be
//! caught by the default run, unless it cannot change an answer. Few deserve a mistake's name.

mod common;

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

/// The mutants that pass, and those that get a mistake's name, each with that name.
fn survivors_and_named(program: &str) -> (Vec<String>, Vec<String>) {
    let mutants =
        mutants(&std::fs::read_to_string(format!("tests/programs/right/{program}")).unwrap());
    assert!(mutants.len() >= 48, "only {} mutants", mutants.len());
    let (mut survivors, mut named) = (Vec::new(), Vec::new());
    for (line, text) in mutants {
        let report = common::check_source(program, &text, &[]);
        let names = report["mistakes"].as_array().into_iter().flatten();
        named.extend(names.map(|name| format!("{line} is {}", name.as_str().unwrap())));
        if report["verdict"] == "pass" {
            survivors.push(line);
        }
    }
    (survivors, named)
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
    let (survivors, named) = survivors_and_named("boj_queue.py");
    assert_eq!(survivors, harmless);
    assert_eq!(named, [""; 0]);
}

#[test]
#[ignore = "needs Python"]
fn only_harmless_leetcode_mutants_survive() {
    let harmless = [
        "if square >= n * n:", // no square is higher
        "if row % 2 >= 1:",    // nor is any remainder
        "seen = {0}",          // square 1 may be queued once more, and finds nothing new
    ];
    let (survivors, named) = survivors_and_named("leetcode_queue.py");
    assert_eq!(survivors, harmless);
    let deserved = [
        "queue = deque([(0, 0)]) is starts-at-zero",
        "if row % 1 == 1: is rows-all-left-to-right",
        "if row % 2 == 2: is rows-all-left-to-right",
    ];
    assert_eq!(named, deserved);
}
