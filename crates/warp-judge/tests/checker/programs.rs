//! `check` on real programs: right ones pass, and wrong ones get their mistake's name.

use crate::common::{changed, check, check_source, files, strings};
use pretty_assertions::assert_eq;
use serde_json::{Value, json};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use warp_lab::{Case, MISTAKES, PLAIN_MISTAKES, Problem};
use warp_oracle::oracle;
use warp_testkit::workspace;

/// These are right, but their judge would refuse them as they are.
const NOT_READY: &[&str] = &[
    "BojPackaged.java",
    "LeetcodeNested.java",
    "leetcode_kotlin_deque.kt",
    "leetcode_own_main.cpp",
    "leetcode_whole_file.rs",
];
/// These depend on a habit of the judge's.
const WARNED: &[&str] = &["boj_cp949_dfs.py", "boj_globals.cpp"];

fn name(file: &Path) -> &str {
    file.file_name().unwrap().to_str().unwrap()
}

fn right_programs_pass(extension: &str) {
    for problem in Problem::ALL {
        let judge = problem.name().split('-').next().unwrap();
        let mut files = files("tests/programs/right");
        files.retain(|file| name(file).to_lowercase().starts_with(judge));
        let ours = |name| workspace(&format!("crates/{}/{name}", problem.name()));
        files.extend(["submission.rs", "textbook.rs"].map(ours));
        files.retain(|file| file.extension().unwrap() == extension);
        assert!(!files.is_empty(), "{problem} has no .{extension} program");
        for file in files {
            let report = check(&file, &[]);
            let is_ready = !NOT_READY.contains(&name(&file));
            assert_eq!(
                (
                    &report["verdict"],
                    &report["problem"],
                    report["warnings"] != json!([])
                ),
                (
                    &json!(if is_ready { "pass" } else { "not-ready" }),
                    &json!(problem.name()),
                    !is_ready || WARNED.contains(&name(&file))
                ),
                "{report}"
            );
        }
    }
}

#[test]
fn right_rust_passes() {
    right_programs_pass("rs");
}

#[test]
#[ignore = "needs Python, C, C++, Node and Go"]
fn right_programs_in_the_other_languages_pass() {
    ["py", "cpp", "c", "js", "go"]
        .into_iter()
        .for_each(right_programs_pass);
}

#[test]
#[ignore = "needs a JDK and kotlinc"]
fn right_programs_on_the_jvm_pass() {
    ["java", "kt"].into_iter().for_each(right_programs_pass);
}

/// The board is legal, and the oracle agrees with the answer that the report expects.
fn assert_sound(report: &Value, board: &Value) {
    let problem = Problem::ALL
        .iter()
        .find(|it| report["problem"] == it.name());
    let mut is_read = false;
    let mut check = |case: Case| {
        let rolls = oracle(case.board().squares(), &case.warps()).pop().unwrap();
        assert_eq!(case.broken_rules(), [""; 0], "{report}");
        assert_eq!(board["expected"], rolls.map_or(-1, i64::from), "{report}");
        is_read = true;
    };
    (problem.unwrap().rules().read)(board["input"].as_str().unwrap(), &mut check).unwrap();
    assert!(is_read, "{report}");
}

#[test]
#[ignore = "needs Python, C, C++, Node and a JDK"]
fn every_mistake_is_refuted_within_50_boards_and_named() {
    let samples = [
        ("patched_dp.py", "bounded-sweeps"),
        ("naive_dp.cpp", "single-sweep+optional-warps"),
        ("early_seen_check.py", "seen-checked-before-warp"),
        ("ExplodingQueue.java", "warp-end-queued-unchecked"),
    ];
    let samples = samples.map(|(file, names)| (Path::new("samples").join(file), names.to_owned()));
    // A wrong program's name starts with its mistakes.
    let with_names = |file: PathBuf| {
        (
            file.clone(),
            name(&file).split('.').next().unwrap().to_owned(),
        )
    };
    let wrong = files("tests/programs/wrong").into_iter().map(with_names);

    let mut covered = BTreeSet::new();
    for (file, names) in wrong.chain(samples) {
        // A hang costs the whole limit, and these never end.
        let report = check(&file, &["--boards", "50", "--time-limit", "2"]);
        let mut named = strings(&report["mistakes"]);
        if strings(&report["look_alikes"]).contains(&&*names) {
            named = vec![&names];
        }
        named.sort_by_key(|name| names.find(name));
        assert_eq!(named.join("+"), names, "{report}");
        assert_sound(&report, &report);
        if !report["similar"].is_null() {
            assert_sound(&report, &report["similar"]);
        }
        covered.extend(names.split('+').map(String::from));
    }
    let known = MISTAKES.iter().chain(PLAIN_MISTAKES);
    assert_eq!(covered, known.map(|it| it.name.to_owned()).collect());
}

#[test]
#[ignore = "needs Python, C++, Node and a JDK"]
fn a_fault_with_no_name_gets_a_clue() {
    for (file, field, clue) in [
        (
            "boj_assignment_in_test.cpp",
            "compiler_warnings",
            r#""line":11"#,
        ),
        (
            "boj_goal_left_out.py",
            "pattern",
            "The answer was 0 on every board",
        ),
        ("boj_infinity_plus_one.java", "pattern", "impossible number"),
        ("boj_splits_on_crlf.js", "pattern", "an empty board"),
    ] {
        let report = check(&Path::new("tests/programs/unnamed").join(file), &[]);
        assert_eq!(report["mistakes"], json!([]), "{report}");
        assert!(report[field].to_string().contains(clue), "{report}");
    }
}

#[test]
fn a_fault_that_the_table_lacks_gets_its_topic_and_the_ladder_that_it_misses() {
    let program = changed(
        "leetcode_implied.rs",
        "cell < 0",
        "cell < 0 || cell % 5 == 0",
    );
    let report = check_source("a.rs", &program, &[]);
    assert_eq!(
        json!([report["verdict"], report["mistakes"], report["start_with"]]),
        json!(["wrong-answer", [], "one-ladder"])
    );
    let plain = json!({"name": "plain-board", "right": 19, "tried": 19});
    assert_eq!(report["topics"][0], plain);
    assert_eq!(
        report["pattern"],
        "That is the answer without the ladder 2→15."
    );

    let (_folder, file) = crate::common::source("a.rs", program);
    let near = report["similar"]["input"].as_str().unwrap();
    assert_eq!(
        crate::common::run(&["run", file.to_str().unwrap()], near).0,
        0,
        "{report}"
    );
}

#[test]
fn a_source_file_may_be_saved_in_any_usual_way() {
    let text = changed(
        "leetcode_implied.rs",
        "impl Solution {",
        "// 풀이\nimpl Solution {",
    );
    let marked = format!("\u{feff}{text}");
    let utf16 = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let saved = [marked, text.replace('\n', "\r\n"), text.replace('\n', "\r")];
    for bytes in saved.map(String::into_bytes).into_iter().chain([utf16]) {
        let report = check(&crate::common::source("a.RS", &bytes).1, &["--boards", "5"]);
        let result = (&report["verdict"], &report["warnings"]);
        assert_eq!(
            result,
            (&json!("pass"), &json!([])),
            "{}",
            bytes.escape_ascii()
        );
    }
}

#[test]
#[ignore = "needs every language"]
fn runtime_errors_show_the_users_own_file_and_line() {
    for (name, text, place) in [
        ("a.py", "x = []\nprint(x[1])", "a.py\", line 2"),
        (
            "a.py",
            "class Solution:\n def snakesAndLadders(self, b):\n  return b[99]",
            "a.py\", line 3",
        ),
        (
            "a.py",
            "import threading\nthreading.Thread(target=lambda: print(1 / 0)).start()",
            "a.py\", line 2",
        ),
        (
            "a.cpp",
            "struct Solution {\nint snakesAndLadders(vector<vector<int>>& b) {\nreturn b.at(99)[0]; } };",
            "a.cpp:3",
        ),
        (
            "a.cpp",
            "struct Solution { int snakesAndLadders(vector<vector<int>>& b) {\nreturn b[0][b.size()]; } };",
            "a.cpp:2",
        ),
        (
            "a.c",
            "int snakesAndLadders(int** b, int n, int* w) {\nint far = INT_MAX;\nreturn far + n; }",
            "a.c:3",
        ),
        (
            "a.cpp",
            "int* volatile p;\nint main() {\nreturn *p; }",
            "a.cpp:3",
        ),
        (
            "A.java",
            "package p;\nclass Solution { int snakesAndLadders(int[][] b) {\nreturn b[99][0]; } }",
            "A.java:3",
        ),
        (
            "a.kt",
            "class Solution {\nfun snakesAndLadders(b: Array<IntArray>) = b[99][0] }",
            "a.kt:2",
        ),
        ("a.js", "var snakesAndLadders = (b) =>\nb[99][0];", "a.js:2"),
        (
            "a.js",
            "var snakesAndLadders = (b) =>\nnextQueue.push(1);",
            "a.js:2",
        ),
        (
            "a.mjs",
            "import fs from 'fs';\nconsole.log(fs.a.b);",
            "a.mjs:2",
        ),
        (
            "a.go",
            "func snakesAndLadders(b [][]int) int {\nreturn b[99][0] }",
            "a.go:2",
        ),
        (
            "a.rs",
            "impl Solution { fn snakes_and_ladders(b: Vec<Vec<i32>>) -> i32 {\nb[99][0] } }",
            "a.rs:2",
        ),
    ] {
        let report = check_source(name, text, &[]);
        assert_eq!(report["verdict"], "runtime-error", "{text}\n{report}");
        let said = report["message"].as_str().unwrap();
        let ours = ["Calls", "Launch", "Many", "warp-judge-", "file://"];
        let leaks_ours = ours.iter().any(|ours| said.contains(ours));
        assert!(said.contains(place) && !leaks_ours, "{text}\n{said}");
    }
}
