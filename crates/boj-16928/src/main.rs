//! The `boj-16928` command.

use boj_16928::{Input, ReadError};
use std::process::ExitCode;
use warp_text::{Answers, Command, commented_pair};

const HELP: &str = "\
Prints the fewest rolls for a BOJ 16928 board, or -1 if square 100 is out of reach.

Usage: boj-16928 < FILE

The input is `N M`, then N ladders and M snakes as `start end`, up to 1 MiB in all.
Titles, comment marks and a stated answer around the board are skipped.
A board that breaks BOJ's rules is answered with a warning. Bad input exits with 2.

Example:
  echo '3 1  23 85  3 52  38 99  54 37' | boj-16928
";

fn solve(text: &str, answers: &mut Answers) -> Result<(), ReadError> {
    let input: Input = text.parse()?;
    answers.about_text = commented_pair(text);
    answers.push(input.fewest_rolls().map_or(-1, i64::from));
    for rule in input.broken_rules() {
        answers.warn(format!("not legal on BOJ: {rule}"));
    }
    Ok(())
}

fn main() -> ExitCode {
    Command {
        name: env!("CARGO_PKG_NAME"),
        version: env!("CARGO_PKG_VERSION"),
        help: HELP,
        waits_for: "a board: `N M`, then N ladders and M snakes",
        max_mib: 1,
        solve,
    }
    .run()
}
