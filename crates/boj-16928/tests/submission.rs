//! `submission.rs`, built as BOJ builds it.

use warp_testkit::Submission;

const SUBMISSION: Submission = Submission {
    problem: "boj-16928",
    title: "BOJ 16928, 뱀과 사다리 게임. Generated from the sources of warp-bfs (MIT).",
    parts: &["src/solve.rs", "src/judge_main.rs"],
    harness: "",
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
