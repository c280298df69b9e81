//! The `hackerrank-quickest-way-up` command.

use hackerrank_quickest_way_up::{MAX_GAMES, ReadError, read_games};
use std::process::ExitCode;
use warp_text::{Answers, Command, commented_pair};

const HELP: &str = "\
Prints the fewest rolls for each board of a HackerRank input, or -1 if square 100 is out of reach.

Usage: hackerrank-quickest-way-up < FILE

The input is T, then for each of T boards: N, N ladders, M and M snakes. A ladder or a snake is
`start end`. Up to 1 MiB in all. Titles, comment marks and stated answers around it are skipped.
A board that breaks HackerRank's rules is answered with a warning. Bad input exits with 2.

Example:
  echo '1  3 23 85 3 52 38 99  1 54 37' | hackerrank-quickest-way-up
";

fn solve(text: &str, answers: &mut Answers) -> Result<(), ReadError> {
    answers.about_text = commented_pair(text);
    for (index, game) in read_games(text)?.iter().enumerate() {
        answers.push(game.fewest_rolls().map_or(-1, i64::from));
        for rule in game.broken_rules() {
            answers.warn(format!("not legal on HackerRank: {rule}"));
        }
        if index >= MAX_GAMES {
            answers.warn(format!("past HackerRank's limit of {MAX_GAMES} boards"));
        }
    }
    Ok(())
}

fn main() -> ExitCode {
    Command {
        name: env!("CARGO_PKG_NAME"),
        version: env!("CARGO_PKG_VERSION"),
        help: HELP,
        waits_for: "an input: T, then T boards",
        max_mib: 1,
        solve,
    }
    .run()
}
