//! Runs a LeetCode solution. See README.md for the protocol.

// The user's file gets `use crate::*`, which yields to its own `Solution` and its own imports.
pub use std::collections::*;
pub struct Solution;

#[path = "Solution.rs"]
mod solution;

fn main() -> std::io::Result<()> {
    use std::io::Write;
    let mut answers = std::fs::File::options().append(true).open("answers")?;
    let mut line = String::new();
    while std::io::stdin().read_line(&mut line)? > 0 {
        let numbers: Vec<i32> = line.split_whitespace().flat_map(str::parse).collect();
        let board = numbers[1..].chunks(numbers[0] as usize).map(Vec::from);
        writeln!(answers, "{}", solution::warp_judge_entry(board.collect()))?;
        line.clear();
    }
    Ok(())
}
