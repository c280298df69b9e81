//! `check` on programs whose fault has no name, and on files as users save them.

use crate::common::{changed, check, check_source};
use pretty_assertions::assert_eq;
use serde_json::json;
use std::path::Path;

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
