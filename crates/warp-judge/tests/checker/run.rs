//! `run`, and the loop that it closes.

use crate::common::{changed, check, run, source};
use pretty_assertions::assert_eq;
use serde_json::{Value, json};
use warp_testkit::read;

const BOJ: &str = "crates/boj-16928/submission.rs";
const HACKERRANK: &str = "crates/hackerrank-quickest-way-up/submission.rs";
const LEETCODE: &str = "crates/leetcode-909/submission.rs";

fn as_json(arguments: &[&str], board: &str) -> (i32, Value) {
    let (code, stdout, stderr) = run(&[&["run", "--json"], arguments].concat(), board);
    (code, serde_json::from_str(&stdout).expect(&stderr))
}

#[test]
fn any_solution_takes_the_board_in_any_judges_form() {
    for (file, problem) in [
        (BOJ, "boj"),
        (HACKERRANK, "hackerrank"),
        (LEETCODE, "leetcode"),
    ] {
        for form in ["boj-16928", "hackerrank-quickest-way-up", "leetcode-909"] {
            let board = read(&format!("fixtures/{form}/snake-helps.in"));
            let (code, result) = as_json(&[file], &board);
            let is_own = result["problem"]
                .as_str()
                .is_some_and(|it| it.starts_with(problem));
            let summary = json!([
                code,
                result["verdict"],
                result["expected"],
                result["got"],
                is_own
            ]);
            assert_eq!(summary, json!([0, "pass", 4, 4, true]), "{board}{result}");
        }
    }
}

#[test]
fn prints_are_shown_and_stay_text() {
    let prints = r#"let n = board.len(); println!("n is {n}\x1b[2J"); eprint!("hello"); if n == 3 { panic!("three") }"#;
    let (_folder, file) = source(
        "a.rs",
        changed("leetcode_implied.rs", "let n = board.len();", prints),
    );
    let file = file.to_str().unwrap();

    let (code, text, _) = run(&["run", file], "board = [[-1,-1],[-1,3]]");
    let start =
        "Stdout\nn is 2\\u{1b}[2J\n\nStderr\nhello\n\nRight answer for LeetCode 909, after ";
    assert!(
        text.starts_with(start) && text.ends_with("Expected 1, got 1.\n"),
        "{text}"
    );
    assert_eq!(code, 0);

    let (code, result) = as_json(&[file], &format!("{:?}", [[-1; 3]; 3]));
    let summary = json!([
        code,
        result["verdict"],
        result["expected"],
        result["got"],
        result["stdout"]
    ]);
    assert_eq!(
        summary,
        json!([1, "runtime-error", 2, null, "n is 3\x1b[2J\n"])
    );
}

#[test]
fn a_board_that_breaks_the_rules_is_run_with_a_warning() {
    let (code, result) = as_json(&[BOJ, "fixtures/boj-16928/chain.in"], "");
    assert_eq!(code, 0);
    assert!(
        result["warnings"]
            .to_string()
            .contains("never give this board"),
        "{result}"
    );
}

#[test]
fn what_cannot_run_exits_with_2() {
    for (file, board, reason) in [
        (BOJ, "[[-1,-1],[-1,3]]", "the board is for LeetCode 909"),
        (BOJ, "1 1\n2 x", "line 2"),
        ("missing.py", "[[-1]]", "missing.py"),
    ] {
        let (code, result) = as_json(&[file], board);
        assert_eq!((code, &result["verdict"]), (2, &json!("not-checked")));
        assert!(result["message"].to_string().contains(reason), "{result}");
    }
}

#[test]
fn a_saved_leak_can_be_replayed() {
    let shared =
        "static SEEN: std::sync::Mutex<BTreeSet<usize>> = std::sync::Mutex::new(BTreeSet::new());
        let mut seen = SEEN.lock().unwrap();";
    let leaky = changed(
        "leetcode_implied.rs",
        "let mut seen = HashSet::from([1]);",
        shared,
    );
    let (folder, file) = source("a.rs", leaky);
    let saved = folder.path().join("board.txt");
    let [name, saved] = [&file, &saved].map(|path| path.to_str().unwrap());

    let report = check(&file, &["--save", saved]);
    assert_eq!(report["mistakes"], json!(["state-leaks"]));
    assert_eq!(report["earlier"].as_array().unwrap().len(), 1);
    assert_eq!(report["replay"], std::fs::read_to_string(saved).unwrap());

    let (code, result) = as_json(&[name, saved], "");
    assert_eq!((code, &result["got"]), (1, &report["got"]));
    assert_eq!(as_json(&[name], report["input"].as_str().unwrap()).0, 0);
}

#[cfg(unix)]
#[test]
fn the_commands_at_the_end_of_a_report_work_as_they_are() {
    use std::process::Command;
    let short = changed("leetcode_implied.rs", "from + 6", "from + 5");
    let long = changed(
        "leetcode_implied.rs",
        "return rolls",
        "return rolls + i32::from(n > 9)",
    );
    for (program, expected) in [(short, &[1, 0][..]), (long, &[1, 1, 0])] {
        let (folder, _) = source("-it's $(mine).rs", program);
        let shell = |line: &str| {
            let line = line.replace(
                "warp-judge ",
                &format!("'{}' ", env!("CARGO_BIN_EXE_warp-judge")),
            );
            warp_testkit::run(
                Command::new("sh").current_dir(&folder).args(["-c", &line]),
                "",
            )
        };
        let (_, report, _) = shell("warp-judge check -- *.rs");
        let commands = report
            .split_once("\nNext")
            .expect(&report)
            .1
            .lines()
            .skip(1);
        let codes: Vec<i32> = commands.map(|command| shell(command).0).collect();
        assert_eq!(codes, expected, "{report}");
    }
}

#[test]
#[ignore = "needs Python, C and C++"]
fn prints_survive_a_hang() {
    for (name, text) in [
        ("a.py", "print('here')\nwhile True: pass"),
        (
            "a.c",
            "#include <stdio.h>\nint main(void) { printf(\"here\\n\"); for (;;); }",
        ),
        (
            "a.cpp",
            "#include <iostream>\nint main() { std::ios::sync_with_stdio(false); \
             std::cout << \"here\\n\"; for (volatile int x;;) x = 1; }",
        ),
    ] {
        let (_folder, file) = source(name, text);
        let (code, result) = as_json(
            &[file.to_str().unwrap(), "--time-limit", "0.3"],
            "1 1\n2 9\n8 3",
        );
        assert_eq!(
            json!([code, result["verdict"], result["stdout"]]),
            json!([1, "time-limit", "here\n"])
        );
    }
}
