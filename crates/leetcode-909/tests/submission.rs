//! `submission.rs`, built inside a stand-in for LeetCode's harness.

use warp_testkit::Submission;

const SUBMISSION: Submission = Submission {
    problem: "leetcode-909",
    title: "LeetCode 909, Snakes and Ladders. Generated from the sources of warp-bfs (MIT).",
    parts: &["src/solve.rs"],
    harness: r#"
use std::io::{self, BufRead};
struct Solution;
fn main() {
    for line in io::stdin().lock().lines() {
        let line = line.unwrap();
        let rows = line.trim_matches(|c| c == '[' || c == ']').split("],[");
        let board = rows.map(|row| row.split(',').map(|cell| cell.parse().unwrap()).collect());
        println!("{}", Solution::snakes_and_ladders(board.collect()));
    }
}
"#,
};

#[test]
fn submission_is_fresh() {
    SUBMISSION.assert_fresh();
}

#[test]
fn submission_answers_every_fixture() {
    SUBMISSION.assert_works("rustc", &["2018", "2021", "2024"]);
}

#[test]
#[ignore = "needs rustc 1.63, named by OLD_RUSTC"]
fn submission_answers_every_fixture_on_old_rustc() {
    SUBMISSION.assert_works_on_old_rustc();
}
