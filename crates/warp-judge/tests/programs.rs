//! `check` on real programs: right ones pass, and wrong ones get their mistake's name.

mod common;

use common::{check, check_source, files};
use pretty_assertions::assert_eq;
use serde_json::json;
use std::collections::BTreeSet;
use warp_lab::{MISTAKES, Problem};
use warp_testkit::{oracle, workspace};

fn right_programs_pass(extension: &str) {
    let mut files = files("tests/programs/right");
    files.extend(
        Problem::ALL
            .iter()
            .map(|p| workspace(&format!("crates/{}/submission.rs", p.name()))),
    );
    files.retain(|file| file.extension().unwrap() == extension);
    let mut problems = BTreeSet::new();
    for file in files {
        let report = check(&file, &[]);
        let is_boj = file
            .to_string_lossy()
            .to_lowercase()
            .rsplit('/')
            .take(2)
            .any(|part| part.starts_with("boj"));
        let (problem, boards) = if is_boj {
            ("boj-16928", 300)
        } else {
            ("leetcode-909", 2000)
        };
        let pass = json!({"verdict": "pass", "problem": problem, "boards": boards, "seed": 1});
        assert_eq!(report, pass, "{}", file.display());
        problems.insert(problem);
    }
    assert_eq!(
        problems.len(),
        2,
        "both problems have a .{extension} program"
    );
}

#[test]
fn right_rust_passes() {
    right_programs_pass("rs");
}

#[test]
#[ignore = "needs Python, a C++ compiler and Node"]
fn right_python_cpp_and_javascript_pass() {
    ["py", "cpp", "js"]
        .into_iter()
        .for_each(right_programs_pass);
}

#[test]
#[ignore = "needs a JDK and kotlinc"]
fn right_java_and_kotlin_pass() {
    ["java", "kt"].into_iter().for_each(right_programs_pass);
}

#[test]
#[ignore = "needs Python, a C++ compiler, Node and a JDK"]
fn every_mistake_is_refuted_within_50_boards_and_named() {
    let mut programs = vec![
        ("samples/patched_dp.py".into(), vec!["bounded-sweeps"]),
        (
            "samples/naive_dp.cpp".into(),
            vec!["single-sweep", "optional-warps"],
        ),
        (
            "samples/early_seen_check.py".into(),
            vec!["seen-checked-before-warp"],
        ),
        (
            "samples/ExplodingQueue.java".into(),
            vec!["warp-end-queued-unchecked"],
        ),
    ];
    let wrong = files("tests/programs/wrong");
    let name = |file: &'_ std::path::PathBuf| {
        MISTAKES
            .iter()
            .find(|m| {
                file.file_name()
                    .unwrap()
                    .to_str()
                    .unwrap()
                    .split('.')
                    .next()
                    == Some(m.name)
            })
            .unwrap()
            .name
    };
    programs.extend(wrong.iter().map(|file| (file.clone(), vec![name(file)])));
    let covered: BTreeSet<_> = programs
        .iter()
        .flat_map(|(_, names)| names.clone())
        .collect();
    assert_eq!(
        covered,
        MISTAKES.iter().map(|mistake| mistake.name).collect()
    );

    for (file, mut names) in programs {
        let report = check(&file, &["--boards", "50"]);
        if names == ["always-steps-six"] {
            assert!(report["notes"].to_string().contains(names[0]), "{report}");
            names = vec!["optional-warps"];
        }
        assert_eq!(
            report["mistakes"],
            json!(names),
            "{}: {report}",
            file.display()
        );

        let input = report["input"].as_str().unwrap();
        let case = match leetcode_909::read_grids(input) {
            Ok(mut grids) => warp_lab::Case::LeetCode(grids.remove(0)),
            Err(_) => warp_lab::Case::Boj(input.parse().unwrap()),
        };
        assert_eq!(case.broken_rules(), [""; 0], "{report}");
        let rolls = oracle(case.board().squares(), &case.warps()).pop().unwrap();
        assert_eq!(report["expected"], rolls.map_or(-1, i64::from), "{report}");
    }
}

fn rust_solution(change: (&str, &str)) -> String {
    let right = std::fs::read_to_string("tests/programs/right/leetcode_implied.rs").unwrap();
    assert!(right.contains(change.0));
    right.replace(change.0, change.1)
}

#[test]
fn a_fault_that_the_table_lacks_is_shrunk_and_gets_no_name() {
    let report = check_source("a.rs", &rust_solution(("from + 6", "from + 5")), &[]);
    assert_eq!(
        (&report["verdict"], &report["mistakes"]),
        (&json!("wrong-answer"), &json!([]))
    );
    assert_eq!(report["notes"], json!(["No known mistake fits."]));
    assert!(
        report["input"].as_str().unwrap().matches('[').count() <= 1 + 5,
        "{report}"
    );
}

#[test]
fn a_source_file_may_be_saved_in_any_usual_way() {
    let text = rust_solution(("impl Solution {", "// 풀이\nimpl Solution {"));
    let utf16 = format!("\u{feff}{text}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let saved = [
        format!("\u{feff}{text}"),
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
    ];
    for bytes in saved.map(String::into_bytes).into_iter().chain([utf16]) {
        let report = check(&common::source("a.RS", &bytes).1, &["--boards", "5"]);
        assert_eq!(report["verdict"], "pass", "{}", bytes.escape_ascii());
    }
}

#[test]
fn state_that_leaks_between_cases_is_told_apart() {
    let leaky = rust_solution((
        "let mut seen = HashSet::from([1]);",
        "static SEEN: std::sync::Mutex<BTreeSet<usize>> = std::sync::Mutex::new(BTreeSet::new());
         let mut seen = SEEN.lock().unwrap();",
    ));
    let report = check_source("a.rs", &leaky, &[]);
    assert!(
        report["notes"][0]
            .as_str()
            .unwrap()
            .starts_with("State leaks"),
        "{report}"
    );
    assert_eq!(report["earlier"].as_array().unwrap().len(), 1);
    assert_eq!(report["mistakes"], json!([]));
}

#[test]
#[ignore = "needs every language"]
fn runtime_errors_show_the_users_own_file_and_line() {
    for (name, text, message) in [
        ("a.py", "x = []\nprint(x[1])", "a.py\", line 2"),
        (
            "a.py",
            "class Solution:\n def snakesAndLadders(self, b):\n  return b[99]",
            "a.py\", line 3",
        ),
        (
            "a.cpp",
            "struct Solution {\nint snakesAndLadders(vector<vector<int>>& b) {\nreturn b.at(99)[0]; } };",
            "a.cpp:3",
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
            "a.rs",
            "impl Solution { fn snakes_and_ladders(b: Vec<Vec<i32>>) -> i32 {\nb[99][0] } }",
            "a.rs:2",
        ),
    ] {
        let report = check_source(name, text, &[]);
        assert_eq!(report["verdict"], "runtime-error", "{text}");
        let said = report["message"].as_str().unwrap();
        let leaks_ours = ["Driver", "Launch", "warp-judge-"]
            .iter()
            .any(|ours| said.contains(ours));
        assert!(said.contains(message) && !leaks_ours, "{text}\n{said}");
    }
}

#[test]
#[ignore = "needs Python"]
fn slips_in_input_and_output_get_a_hint() {
    let right = std::fs::read_to_string("tests/programs/right/boj_queue.py").unwrap();
    for (first_line, hint) in [
        (
            "import sys; sys.stdin = open('input.txt')",
            "read a local file",
        ),
        (
            "FILE = 'input.txt'; print(0); exit()",
            "No known mistake fits",
        ),
        ("print('Enter N and M')", "Remove prompts and debug prints"),
    ] {
        let report = check_source("a.py", &format!("{first_line}\n{right}"), &[]);
        assert!(report["notes"].to_string().contains(hint), "{report}");
    }
}

#[test]
#[ignore = "needs Python and Node"]
fn a_library_that_we_lack_is_not_held_against_a_program() {
    for (name, text) in [
        ("a.py", "import no_such_library"),
        ("a.js", "var snakesAndLadders = () => new Queue();"),
    ] {
        let (_folder, file) = common::source(name, text);
        let (code, _, stderr) = common::run(&["check", file.to_str().unwrap()], "");
        assert_eq!(
            (code, stderr.contains("needs a library")),
            (2, true),
            "{stderr}"
        );
    }
}

#[test]
#[ignore = "needs a C++ compiler"]
fn our_stand_in_header_serves_a_real_program() {
    let (folder, header) = common::source("stdc++.h", include_str!("../drivers/stdc++.h"));
    std::fs::create_dir(folder.path().join("bits")).unwrap();
    std::fs::rename(header, folder.path().join("bits/stdc++.h")).unwrap();
    let mut judge = common::judge();
    judge.env("CXX", format!("c++ -I '{}'", folder.path().display()));
    let program = "crates/warp-judge/tests/programs/right/leetcode_cpp20.cpp";
    let (code, _, stderr) = warp_testkit::run(judge.args(["check", program]), "");
    assert_eq!((code, stderr.as_str()), (0, ""));
}
