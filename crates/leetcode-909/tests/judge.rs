//! A test for each fixture, and the tests of the files to paste.

/// It uses only `std`, so that rustc 1.63 can build it too.
const JUDGE: &str = "
use std::io::{self, BufRead};
struct Solution;
fn main() {
    let text: String = io::stdin().lock().lines().map(Result::unwrap).collect();
    let words = text.split(|c: char| c != '-' && !c.is_ascii_digit());
    let cells: Vec<i32> = words.flat_map(str::parse).collect();
    let rows = cells.chunks((cells.len() as f64).sqrt() as usize);
    println!(\"{}\", Solution::snakes_and_ladders(rows.map(Vec::from).collect()));
}
";

fn main() -> std::process::ExitCode {
    warp_testkit::problem!()
        .judge_adds(JUDGE)
        .also_on_old_rustc()
        .test()
}
