//! The `leetcode-909` command.

use leetcode_909::{Grid, ReadError, Solution, read_grids};
use std::process::ExitCode;
use warp_text::{Answer, Command};

const HELP: &str = "\
Prints the fewest rolls for each LeetCode 909 board, or -1 if its goal is out of reach.

Usage: leetcode-909 < FILE

The input is one or more grids `[[…]]`, with n up to 1000, and up to 32 MiB in all.
Titles, comment marks and stated answers around them are skipped.
A board that breaks LeetCode's rules is answered with a warning. Bad input exits with 2.

Example:
  echo '[[-1,-1],[-1,3]]' | leetcode-909
";

fn solve(text: &str) -> Result<Vec<Answer>, ReadError> {
    let answer = |(grid, number): (Grid, usize)| Answer {
        warnings: (grid.broken_rules().iter())
            .map(|rule| format!("board {number} is not legal on LeetCode: {rule}"))
            .collect(),
        rolls: Solution::snakes_and_ladders(grid.into_rows()).into(),
    };
    Ok(read_grids(text)?.into_iter().zip(1..).map(answer).collect())
}

fn main() -> ExitCode {
    Command {
        name: env!("CARGO_PKG_NAME"),
        version: env!("CARGO_PKG_VERSION"),
        help: HELP,
        waits_for: "one or more boards such as [[-1,-1],[-1,3]]",
        max_mib: 32,
        solve,
    }
    .run()
}
