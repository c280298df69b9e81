//! The command line.

use clap::builder::{PossibleValuesParser, RangedU64ValueParser, TypedValueParser};
use clap::{Args, Parser};
use std::path::PathBuf;
use std::time::Duration;
use warp_lab::{Problem, Suite};

/// Finds out why a Snakes and Ladders solution (BOJ 16928, LeetCode 909) is wrong
#[derive(Parser)]
#[command(
    version,
    after_help = "Examples:
  warp-judge check my_solution.py
  warp-judge explain board.txt --svg board.svg
  warp-judge cases --problem boj-16928 tests"
)]
pub enum Action {
    /// Find a small board that breaks your solution, and name the mistake
    #[command(after_help = "Examples:
  warp-judge check my_solution.py
  warp-judge check Main.java --seed 7 --boards 1000 --svg counterexample.svg
  warp-judge check --problem leetcode-909 --command 'ruby solution.rb'

Exits with 0 for a pass, 1 for a counterexample, and 2 if it could not check.
This is no sandbox: the program runs with your rights.")]
    Check(Check),
    /// Show a board's answer, its best route, and the mistakes that it exposes
    #[command(after_help = "Examples:
  warp-judge explain board.txt
  echo '[[-1,-1],[-1,3]]' | warp-judge explain --json --svg board.svg")]
    Explain(Explain),
    /// Write the boards that `check` uses as .in and .out files
    #[command(after_help = "Example:
  warp-judge cases --problem boj-16928 tests && oj test -d tests -c ./a.out")]
    Cases(Cases),
}

#[derive(Args)]
pub struct Check {
    /// Your solution as you would submit it: Python, C++, Java, Kotlin, JavaScript or Rust
    #[arg(required_unless_present = "command")]
    pub file: Option<PathBuf>,
    /// Instead of FILE, a program that reads a board on stdin and prints the answer
    #[arg(long, conflicts_with = "file")]
    pub command: Option<String>,
    /// The judge [default: LeetCode if FILE defines its entry point, otherwise BOJ]
    #[arg(long, value_parser = problem())]
    pub problem: Option<Problem>,
    #[command(flatten)]
    pub boards: Boards,
    /// Seconds for each board [default: 1 for C++ and Rust, otherwise 2]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,
    /// Memory for each board
    #[arg(long, value_name = "MB", default_value_t = 512, value_parser = up_to_a_million())]
    pub memory_limit: usize,
    #[command(flatten)]
    pub output: Output,
}

#[derive(Args)]
pub struct Explain {
    /// One board in either judge's format [default: stdin]
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub output: Output,
}

#[derive(Args)]
pub struct Cases {
    /// The folder, created if need be. Nothing in it is overwritten
    pub dir: PathBuf,
    /// The judge
    #[arg(long, value_parser = problem())]
    pub problem: Problem,
    #[command(flatten)]
    pub boards: Boards,
}

#[derive(Args)]
pub struct Boards {
    /// Another seed gives other boards
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
    /// How many boards [default: 300 for BOJ, 2000 for LeetCode]
    #[arg(long, value_name = "N", value_parser = up_to_a_million())]
    boards: Option<usize>,
}

impl Boards {
    /// The boards, and how many of them to use.
    pub fn suite(&self, problem: Problem) -> (Suite, usize) {
        let suite = Suite::new(problem, self.seed);
        let length = self.boards.unwrap_or(suite.usual_length());
        (suite, length)
    }
}

#[derive(Args)]
pub struct Output {
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
    /// Draw the board into this file, replacing it
    #[arg(long, value_name = "FILE")]
    pub svg: Option<PathBuf>,
}

fn problem() -> impl TypedValueParser<Value = Problem> {
    PossibleValuesParser::new(Problem::ALL.iter().map(|problem| problem.name())).try_map(|name| {
        Problem::ALL
            .iter()
            .copied()
            .find(|problem| problem.name() == name)
            .ok_or("no such problem")
    })
}

fn up_to_a_million() -> RangedU64ValueParser<usize> {
    (1..=1_000_000).into()
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text
        .parse()
        .ok()
        .filter(|seconds| (0.001..=3600.0).contains(seconds));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or("expected seconds from 0.001 to 3600, such as 2 or 0.5")
}
