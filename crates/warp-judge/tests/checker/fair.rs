//! A verdict is for the right problem, and is what a plain process would get.

use crate::common::{changed, check, check_source, right, run, source};
use pretty_assertions::assert_eq;
use serde_json::{Value, json};
use std::path::Path;

const HACKERRANK: &str = "hackerrank-quickest-way-up";

fn summary(report: &Value) -> Value {
    json!([report["verdict"], report["problem"], report["mistakes"]])
}

#[test]
#[ignore = "needs Python, C++, Node and a JDK"]
fn each_program_gets_the_verdict_of_its_own_judge() {
    for (file, verdict, warning) in [
        ("boj_needs_real_main.py", "pass", None),
        ("boj_reads_stdin_twice.js", "wrong-answer", None),
        ("hr_blank_lines.py", "pass", Some("empty line")),
        ("hr_exit_loses_output.js", "wrong-answer", None),
        ("hr_fails_the_sample.py", "wrong-answer", None),
        ("hr_never_closes.py", "pass", None),
        ("hr_reads_to_the_end.cpp", "pass", None),
        ("hr_strips_last_char.py", "pass", Some("no newline")),
        ("lc_helper_lacks_return.cpp", "pass", Some("last `return`")),
        ("lc_pq_initial_values.js", "pass", None),
        ("lc_pq_v5.js", "pass", Some("version 6")),
        ("lc_renamed_with_main.java", "not-checked", None),
    ] {
        // With no word that names the judge, so that only the samples can tell.
        let text = std::fs::read_to_string(Path::new("tests/programs/fair").join(file)).unwrap();
        let (start, rest) = file.split_once('_').unwrap();
        let report = check_source(rest, &text.replace("HackerRank", ""), &["--boards", "40"]);
        let problem = match start {
            _ if verdict == "not-checked" => Value::Null,
            "boj" => json!("boj-16928"),
            "lc" => json!("leetcode-909"),
            _ => json!(HACKERRANK),
        };
        let warnings = report["warnings"].as_array().cloned().unwrap_or_default();
        let is_wanted = |said: &Value| warning.is_some_and(|it| said.to_string().contains(it));
        assert_eq!(
            json!([
                report["verdict"],
                report["problem"],
                Vec::from_iter(warnings.iter().map(is_wanted))
            ]),
            json!([verdict, problem, Vec::from_iter(warning.map(|_| true))]),
            "{report}"
        );
    }
}

#[test]
#[ignore = "needs Python"]
fn a_crash_is_judged_for_the_problem_whose_input_it_can_read() {
    let crashes = "for _ in range(int(input())):\n    n = int(input())\n    print([][n])";
    for (name, is_assumed) in [
        ("a.py", true),
        ("hackerrank.py", true),
        ("quickest_way_up.py", false),
    ] {
        let report = check_source(name, crashes, &[]);
        assert_eq!(summary(&report), json!(["runtime-error", HACKERRANK, []]));
        let notes = report["notes"].to_string();
        assert_eq!(notes.contains("add --problem"), is_assumed, "{report}");
    }
}

#[test]
#[ignore = "needs Python and Node"]
fn a_whole_program_is_the_real_main_and_has_real_buffers() {
    let loses_output = right("boj_queue.py") + "import os; os._exit(0)";
    let (_folder, file) = source("a.py", loses_output);
    assert_eq!(check(&file, &[])["mistakes"], json!(["no-answer"]));
    let (code, _, _) = run(&["run", file.to_str().unwrap()], "1 1\n2 9\n8 3");
    assert_eq!(code, 1);

    let guard = "if (process.argv[1] !== __filename || require.main !== module) process.exit();\n";
    let guarded = guard.to_owned() + &right("boj_dev_stdin.js");
    assert_eq!(
        check_source("a.js", &guarded, &["--boards", "9"])["verdict"],
        "pass"
    );
}

#[test]
fn a_file_with_no_extension_needs_its_language() {
    let (_folder, file) = source("solution", right("leetcode_implied.rs"));
    let advice = check(&file, &[])["message"].to_string();
    assert!(advice.contains("--language"), "{advice}");
    let report = check(&file, &["--language", "rust", "--boards", "9"]);
    assert_eq!(summary(&report), json!(["pass", "leetcode-909", null]));
}

#[test]
fn a_second_attempt_is_not_judged_as_a_whole_program() {
    let main = "fn main() { std::io::stdin().lines().count(); println!(\"1\") } struct Solution;";
    let text = changed(
        "leetcode_implied.rs",
        "snakes_and_ladders",
        "snakes_and_ladders2",
    );
    let report = check_source(
        "a.rs",
        &format!("use std::collections::*;{text}{main}"),
        &[],
    );
    assert!(
        report["message"].to_string().contains("entry point"),
        "{report}"
    );
}

#[test]
fn the_whole_output_is_judged() {
    let board = "1\n3 52\n1\n54 37\n";
    let submission = format!("crates/{HACKERRANK}/submission.rs");
    let (code, text, _) = run(&["run", &submission], format!("40\n{}", board.repeat(40)));
    assert_eq!(code, 0, "{text}");
}

#[test]
fn a_part_of_the_workspace_is_sent_to_cargo_judge() {
    let (code, _, stderr) = run(&["check", "crates/boj-16928/src/solve.rs"], "");
    assert_eq!(
        (code, stderr.contains("cargo judge")),
        (2, true),
        "{stderr}"
    );
}
