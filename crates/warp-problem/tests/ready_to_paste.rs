//! The files to paste that come with the workspace, built as a judge builds them.

use pretty_assertions::assert_eq;
use std::process::Command;
use warp_problem::{Problem, fixtures};
use warp_testkit::{read, run};

const PROBLEMS: [&str; 3] = ["boj-16928", "leetcode-909", "hackerrank-quickest-way-up"];
/// It uses only `std`, so that rustc 1.63 can build it too.
const LEETCODES_MAIN: &str = r#"
use std::io::{self, BufRead};
struct Solution;
fn main() {
    let text: String = io::stdin().lock().lines().map(Result::unwrap).collect();
    let words = text.split(|c: char| c != '-' && !c.is_ascii_digit());
    let cells: Vec<i32> = words.flat_map(str::parse).collect();
    let rows = cells.chunks((cells.len() as f64).sqrt() as usize);
    println!("{}", Solution::snakes_and_ladders(rows.map(Vec::from).collect()));
}
"#;

fn assert_right(name: &str, file: &str, rustc: &str, edition: &str) {
    let problem = Problem::find(Some(name)).unwrap();
    let main = if problem.template.is_some() {
        LEETCODES_MAIN
    } else {
        ""
    };
    let (text, folder) = (
        read(&problem.path(file)) + main,
        tempfile::tempdir().unwrap(),
    );
    let program = folder.path().join("Main.exe");
    let mut rustc = Command::new(rustc);
    rustc
        .args(["-", "-Dwarnings", "--edition", edition, "-o"])
        .arg(&program);
    let (code, _, errors) = run(&mut rustc, text);
    assert_eq!(code, 0, "{name}/{file}: {errors}");
    for fixture in fixtures::read(&problem).unwrap() {
        let (_, answer, _) = run(
            Command::new(&program).env_remove("OUTPUT_PATH"),
            &fixture.input,
        );
        let expected = fixture.answer.as_ref().unwrap_or(&answer);
        assert_eq!(
            answer.trim(),
            expected.trim(),
            "{name}/{file}\n{}",
            fixture.input
        );
    }
}

#[test]
fn the_textbook_files_and_brute_are_right() {
    for name in PROBLEMS {
        assert_right(name, "textbook.rs", "rustc", "2024");
    }
    assert_right("leetcode-909", "rivals/brute.rs", "rustc", "2024");
}

/// A judge can be years behind.
#[test]
#[ignore = "needs OLD_RUSTC, a rustc 1.63"]
fn all_build_on_an_old_rustc_with_no_warning() {
    let old = std::env::var("OLD_RUSTC").expect("OLD_RUSTC should name a rustc 1.63");
    let (_, version, _) = run(Command::new(&old).arg("--version"), "");
    assert!(version.starts_with("rustc 1.63"), "OLD_RUSTC is {version}");
    for name in PROBLEMS {
        for (rustc, edition) in [(&*old, "2018"), (&old, "2021"), ("rustc", "2024")] {
            assert_right(name, "submission.rs", rustc, edition);
            assert_right(name, "textbook.rs", rustc, edition);
        }
    }
}
