//! A test for each fixture, and the tests of `submission.rs`.

/// Stands in for the code that LeetCode puts after a solution.
const JUDGE: &str = r#"
use std::io::{self, BufRead};
struct Solution;
fn main() {
    let text: String = io::stdin().lock().lines().map(Result::unwrap).collect();
    let rows = text.split(']').filter(|row| row.contains('[')).map(|row| {
        let cells = row.split(|c: char| c != '-' && !c.is_ascii_digit());
        cells.flat_map(str::parse).collect()
    });
    println!("{}", Solution::snakes_and_ladders(rows.collect()));
}
"#;

fn main() -> std::process::ExitCode {
    warp_testkit::problem!()
        .paste(&["src/solve.rs"])
        .judge_adds(JUDGE)
        .also_on_old_rustc()
        .test()
}
