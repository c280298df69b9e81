//! The `leetcode-909` command.

use leetcode_909::{ReadError, Solution, for_each_grid};
use std::process::ExitCode;
use warp_text::{Answers, Command};

const HELP: &str = "\
Prints the fewest rolls for each LeetCode 909 board, or -1 if its goal is out of reach.

Usage: leetcode-909 < FILE

The input is one or more grids, as `[[…]]` or as n lines of n cells. n is up to 1000, and the
input up to 32 MiB.
Titles, comment marks and stated answers around them are skipped.
A board that breaks LeetCode's rules is answered with a warning. Bad input exits with 2.

Example:
  echo '[[-1,-1],[-1,3]]' | leetcode-909
";

fn solve(text: &str, answers: &mut Answers) -> Result<(), ReadError> {
    for_each_grid(text, |grid| {
        let rules = grid.broken_rules();
        answers.push(Solution::snakes_and_ladders(grid.into_rows()).into());
        for rule in rules {
            answers.warn(format!("not legal on LeetCode: {rule}"));
        }
    })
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
