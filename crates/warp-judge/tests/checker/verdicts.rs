//! "Passed" is said only of a file that is fit to submit, and a right program is never blamed.

use crate::common::{changed, check, check_source, right, run, source};
use pretty_assertions::assert_eq;
use std::path::Path;

/// `words` must stand in the report.
fn assert_verdict(file: &str, verdict: &str, words: &str) {
    let report = check(&Path::new("tests/programs/verdicts").join(file), &[]);
    assert_eq!(report["verdict"], verdict, "{report}");
    assert!(report.to_string().contains(words), "{report}");
}

#[test]
fn leetcodes_rust_is_edition_2024_in_the_judges_own_file() {
    assert_verdict("lc_needs_2024.rs", "pass", r#""warnings":[]"#);
    assert_verdict("lc_literal_too_big.rs", "not-checked", "out of range");
    for (before, verdict) in [
        ("struct Solution;", "not-ready"),
        ("use crate::Solution;", "not-ready"),
        ("fn gen() {}", "not-ready"),
        ("#[cfg(test)] fn main() {}", "pass"),
    ] {
        let text = format!("{before}\n{}", right("leetcode_implied.rs"));
        let report = check_source("a.rs", &text, &["--boards", "5"]);
        assert_eq!(report["verdict"], verdict, "{before}\n{report}");
    }
}

#[test]
fn the_first_line_says_that_the_answers_are_right_and_the_file_is_not() {
    let (_folder, file) = source(
        "a.rs",
        "fn main() {}\n".to_owned() + &right("leetcode_implied.rs"),
    );
    let (code, report, _) = run(&["check", file.to_str().unwrap(), "--boards", "5"], "");
    let first = "Not ready: the answers are right, but the judge would refuse this file.";
    assert_eq!((code, report.lines().next()), (3, Some(first)));
    assert!(
        report.contains("Line 1: The judge adds its own"),
        "{report}"
    );
}

#[test]
#[ignore = "needs every language"]
fn what_the_judge_adds_or_cannot_find_is_not_ready() {
    assert_verdict("lc_own_main.cpp", "not-ready", "Remove `main`");
    assert_verdict("lc_package_line.java", "not-ready", "`package` line");
    assert_verdict("lc_nested_class.kt", "not-ready", "at the top level");
    assert_verdict("boj_needs_cpp14.cpp", "pass", "as C++14");
    for (name, more, verdict) in [
        (
            "leetcode_plain.c",
            "int main(void) { return 0; }",
            "not-ready",
        ),
        (
            "leetcode_plain.cpp",
            "#ifdef LOCAL\nint main() {}\n#endif",
            "pass",
        ),
        ("leetcode_list.go", "func main() {}", "not-ready"),
        ("LeetcodePair.java", "public class Main {}", "not-ready"),
    ] {
        let report = check_source(name, &(right(name) + more), &["--boards", "5"]);
        assert_eq!(report["verdict"], verdict, "{more}\n{report}");
    }
}

#[test]
#[ignore = "needs Go"]
fn go_is_ready_in_package_main_and_in_no_other() {
    let function = right("leetcode_list.go");
    let program = changed("boj_levels.go", "package main\n", "");
    for (start, rest, verdict) in [
        ("package main", &function, "pass"),
        (
            "/*\npackage old\n*/\r\n\tpackage  main; // mine",
            &function,
            "pass",
        ),
        ("package leetcode", &function, "not-ready"),
        ("package main_test", &function, "not-ready"),
        ("package boj", &program, "not-ready"),
        ("", &program, "not-ready"),
    ] {
        let report = check_source("a.go", &format!("{start}\n{rest}"), &["--boards", "5"]);
        assert_eq!(report["verdict"], verdict, "{start}\n{report}");
        let is_told = report["warnings"].to_string().contains("`package main`");
        assert_eq!(is_told, verdict != "pass", "{start}\n{report}");
    }
}

#[test]
#[ignore = "needs Python and C++"]
fn a_name_or_a_type_hint_does_not_get_a_right_program_blamed() {
    assert_verdict("lc_helper_with_longer_name.cpp", "pass", "leetcode-909");
    assert_verdict("lc_lazy_annotation.py", "pass", "leetcode-909");
    assert_verdict("hr_queue_named_open.py", "not-ready", "only the function");
    let text = std::fs::read_to_string("tests/programs/verdicts/hr_queue_named_open.py").unwrap();
    let report = check_source("a.py", &text.replace("open", "input"), &[]);
    assert_eq!(report["verdict"], "not-ready", "{report}");
}

#[test]
#[ignore = "needs Python"]
fn a_template_that_reads_and_prints_nothing_is_a_whole_program() {
    let silent = changed(
        "hackerrank_stub.py",
        "print(quickest",
        "dict(answer=quickest",
    );
    assert_eq!(
        check_source("a.py", &silent, &[])["mistakes"][0],
        "no-answer"
    );
}

#[test]
#[ignore = "needs Python and C++"]
fn a_wall_before_the_goal_and_a_wide_queue_are_among_the_boards() {
    for file in ["hr_wall_before_goal.py", "boj_small_ring.cpp"] {
        for seed in ["1", "2", "3"] {
            let report = check(
                &Path::new("tests/programs/verdicts").join(file),
                &["--seed", seed],
            );
            assert_eq!(report["verdict"], "wrong-answer", "{report}");
        }
    }
}

#[test]
#[ignore = "needs Python"]
fn answers_that_run_together_are_told_first() {
    let file = "crates/warp-judge/tests/programs/verdicts/hr_no_newlines.py";
    let (_, report, _) = run(&["check", file], "");
    let start = "Wrong answer for HackerRank.\nThe answers are right, but nothing stands between";
    assert!(
        report.starts_with(start) && report.contains("got 35"),
        "{report}"
    );
}

#[test]
fn a_route_in_a_report_names_a_warp_to_itself() {
    let avoids_them = "if board.iter().rev().nth(1).and_then(|row| row.get(3)) == Some(&7) \
        && board.len() == 5 { return 5; } let n =";
    let (_folder, file) = source(
        "a.rs",
        changed("leetcode_implied.rs", "let n =", avoids_them),
    );
    let (_, report, _) = run(&["check", file.to_str().unwrap()], "");
    assert!(report.contains("from 1 to 7, a warp to itself"), "{report}");
}

#[test]
fn a_solution_to_another_problem_is_told_that_we_assumed_this_one() {
    // The first sample's answer is 3.
    for answer in [3, 10] {
        let text = format!("// BOJ 1000\nfn main() {{ println!(\"{answer}\") }}");
        let report = check_source("boj_1000.rs", &text, &[]);
        assert!(
            report["notes"].to_string().contains("We assumed"),
            "{report}"
        );
    }
}
