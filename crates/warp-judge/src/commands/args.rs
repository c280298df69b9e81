//! The command line.

use crate::judge::Judge;
use crate::languages::{LANGUAGES, Language, advice_for_unknown_language};
use crate::subject::{Options, Solution};
use crate::text;
use anyhow::{Context, Result};
use clap::builder::RangedU64ValueParser;
use clap::{Args, Parser};
use indicatif::ProgressBar;
use std::path::{Path, PathBuf};
use std::time::Duration;
use warp_lab::Problem;

const MAX_SOURCE_MIB: u64 = 4;

/// Finds out why a Snakes and Ladders solution (BOJ 16928, LeetCode 909, HackerRank) is wrong
#[derive(Parser)]
#[command(
    version,
    after_help = "Examples:
  warp-judge check my_solution.py --save board.txt
  warp-judge run my_solution.py board.txt
  warp-judge explain board.txt --svg board.svg
  warp-judge cases --problem boj tests"
)]
pub enum Action {
    /// Find a small board that breaks your solution, and name the mistake
    #[command(after_help = "Examples:
  warp-judge check my_solution.py
  warp-judge check Main.java --seed 7 --boards 1000 --svg counterexample.svg
  warp-judge check submissions/ --reports reports/
  warp-judge check --problem leetcode --command 'ruby solution.rb'

Exits with 0 for a pass, 1 for a counterexample, 2 if it could not check, and 3 if the answers
are right but the judge would refuse the file.
On Linux the program can write only in a temporary folder. It can still read your files.")]
    Check(CheckArgs),
    /// Run your solution once on a board, and show all that it prints
    #[command(after_help = "Examples:
  warp-judge run my_solution.py board.txt
  echo '[[-1,-1],[-1,3]]' | warp-judge run Solution.java
  warp-judge run --command 'ruby solution.rb' board.txt

Exits with 0 for the right answer, 1 for any other result, and 2 if it could not run.")]
    Run(RunArgs),
    /// Show a board's answer, its best route, and a drawing
    #[command(after_help = "Examples:
  warp-judge explain board.txt
  echo '[[-1,-1],[-1,3]]' | warp-judge explain --json --svg board.svg")]
    Explain(ExplainArgs),
    /// Write the boards that `check` uses as .in and .out files
    #[command(after_help = "Example:
  warp-judge cases --problem boj tests && oj test -d tests -c ./a.out")]
    Cases(CasesArgs),
}

#[derive(Args)]
pub struct CheckArgs {
    /// Your solution in Python, C++, C, Java, Kotlin, JavaScript, Rust or Go. Several files, or a
    /// folder, give a table
    #[arg(
        value_name = "FILE",
        required_unless_present = "command",
        conflicts_with = "command"
    )]
    pub files: Vec<PathBuf>,
    #[command(flatten)]
    pub conditions: Conditions,
    #[command(flatten)]
    pub boards: Boards,
    /// Write the counterexample into this file. It replaces only an empty file or a board
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// Write each solution's report, board and picture into this folder
    #[arg(long, value_name = "FOLDER", conflicts_with = "command")]
    pub reports: Option<PathBuf>,
    /// Check every source file of a folder, and not only those that name the game
    #[arg(long)]
    pub all: bool,
    /// Name every file that was skipped, however many there are
    #[arg(long)]
    pub list_skipped: bool,
    /// Leave out the commands at the end. `cargo judge` has its own
    #[arg(long, hide = true)]
    pub no_next_steps: bool,
    #[command(flatten)]
    pub output: Output,
}

#[derive(Args)]
pub struct RunArgs {
    /// Your solution. Leave it out if you use --command
    #[arg(required_unless_present = "command")]
    file: Option<PathBuf>,
    /// The board, in any judge's format [default: stdin]
    #[arg(conflicts_with = "command")]
    board: Option<PathBuf>,
    #[command(flatten)]
    pub conditions: Conditions,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
}

impl RunArgs {
    pub fn file(&self) -> Option<&PathBuf> {
        self.file
            .as_ref()
            .filter(|_| self.conditions.command.is_none())
    }

    /// With `--command`, the only path is the board's.
    pub fn board(&self) -> Option<&PathBuf> {
        match self.conditions.command {
            Some(_) => self.file.as_ref(),
            None => self.board.as_ref(),
        }
    }
}

#[derive(Args)]
pub struct ExplainArgs {
    /// The board, in any judge's format [default: stdin]
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub output: Output,
}

#[derive(Args)]
pub struct CasesArgs {
    /// The folder, created if need be. Nothing in it is overwritten
    pub dir: PathBuf,
    /// The judge: boj, leetcode or hackerrank
    #[arg(long, value_parser = problem)]
    pub problem: Problem,
    #[command(flatten)]
    pub boards: Boards,
}

/// How a solution is run.
#[derive(Args)]
pub struct Conditions {
    /// Instead of FILE, a program that reads a board on stdin and prints the answer
    #[arg(long)]
    pub command: Option<String>,
    /// The judge: boj, leetcode or hackerrank [default: the one that the solution is written for]
    #[arg(long, value_parser = problem)]
    pub problem: Option<Problem>,
    /// The file's language, if its name does not show it: python, cpp, java…
    #[arg(long, value_parser = language, conflicts_with = "command")]
    pub language: Option<&'static Language>,
    /// Seconds for each board [default: the judge's]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,
    /// Memory for each board [default: the judge's]
    #[arg(long, value_name = "MB", value_parser = up_to_a_million())]
    pub memory_limit: Option<usize>,
    /// Let the program write outside its own temporary folder, as a build tool may need to
    #[arg(long)]
    pub unconfined: bool,
    /// Start a process for each board. The tests compare this with the quick way
    #[arg(long, hide = true)]
    isolated: bool,
}

impl Conditions {
    pub fn solution(&self, file: Option<&PathBuf>) -> Result<Solution> {
        match file {
            Some(file) => read_solution(file, self.language.or(Language::of(file))),
            None => Ok(Solution::command(
                self.command.as_deref().unwrap_or_default(),
            )),
        }
    }

    /// A judge that uses all cores and shows no progress.
    pub fn judge(&self) -> Judge {
        Judge {
            problem: self.problem,
            options: Options {
                time: self.time_limit,
                memory_mb: self.memory_limit,
                shows_prints: false,
                is_isolated: self.isolated,
                is_confined: !self.unconfined,
            },
            cores: std::thread::available_parallelism().map_or(1, usize::from),
            progress: ProgressBar::hidden(),
        }
    }
}

#[derive(Args)]
pub struct Boards {
    /// Another seed gives other boards
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
    /// How many boards [default: 2000 for LeetCode, otherwise 300]
    #[arg(long = "boards", value_name = "N", value_parser = up_to_a_million())]
    pub count: Option<usize>,
}

#[derive(Args)]
pub struct Output {
    /// Print JSON, one object a line
    #[arg(long)]
    pub json: bool,
    /// Draw the board into this file. It replaces only an empty file or a picture of ours
    #[arg(long, value_name = "FILE")]
    pub svg: Option<PathBuf>,
}

pub fn read_solution(file: &Path, language: Option<&'static Language>) -> Result<Solution> {
    let name = file.display().to_string();
    let text = text::read_file(file, MAX_SOURCE_MIB)?;
    let language = language.with_context(|| advice_for_unknown_language(&name))?;
    Ok(Solution::new(&name, &text, language))
}

/// Any start of a name will do, if only one problem has it.
fn problem(start: &str) -> Result<Problem, String> {
    let start = start.to_lowercase();
    let mut fitting = Problem::ALL
        .iter()
        .filter(|it| it.name().starts_with(&start));
    match (fitting.next(), fitting.next()) {
        (Some(&problem), None) => Ok(problem),
        _ => {
            let names: Vec<&str> = Problem::ALL.iter().map(|it| it.name()).collect();
            Err(format!("expected the start of one of {}", names.join(", ")))
        }
    }
}

fn language(name: &str) -> Result<&'static Language, String> {
    let names: Vec<&str> = LANGUAGES.iter().map(|language| language.name).collect();
    Language::named(name).ok_or(format!("expected one of {}", names.join(", ")))
}

fn up_to_a_million() -> RangedU64ValueParser<usize> {
    (1..=1_000_000).into()
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|it| (0.001..=3600.0).contains(it));
    seconds
        .map(Duration::from_secs_f64)
        .ok_or("expected seconds from 0.001 to 3600, such as 2 or 0.5")
}
