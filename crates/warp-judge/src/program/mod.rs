//! The user's program: from a source file or a command line to something that answers boards.

mod build;
mod family;
mod languages;
mod process;
mod runner;

pub use family::{Cleanup, interrupted};
pub use process::Limits;
pub use runner::{Outcome, Runner};

use anyhow::{Context, Result, ensure};
use build::{Argv, Job};
use languages::{LANGUAGES, Language};
use regex_lite::Regex;
use std::path::Path;
use std::time::Duration;
use tempfile::TempDir;
use warp_lab::Problem;

pub struct Program {
    pub problem: Problem,
    /// The language's time for a board.
    pub time_limit: Duration,
    argv: Argv,
    /// Holds everything that is built or written, and goes with it.
    folder: TempDir,
    /// `None` for a command.
    source: Option<Source>,
}

#[derive(Clone)]
struct Source {
    language: &'static Language,
    /// The path as the user gave it.
    name: String,
    text: String,
    memory_mb: usize,
}

impl Program {
    pub fn from_command(command: &str, problem: Option<Problem>) -> Result<Self> {
        Ok(Self {
            problem: problem.unwrap_or(Problem::Boj),
            time_limit: Duration::from_secs(2),
            argv: build::locate(command)?,
            folder: new_folder()?,
            source: None,
        })
    }

    pub fn from_file(path: &Path, problem: Option<Problem>, memory_mb: usize) -> Result<Self> {
        let (name, text) = (path.display().to_string(), crate::text::read_file(path, 4)?);
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let extension = path
            .extension()
            .unwrap_or_default()
            .to_string_lossy()
            .to_lowercase();
        let language = LANGUAGES
            .iter()
            .find(|language| language.extensions.contains(&&*extension));
        let language = language.with_context(|| {
            let known: Vec<_> = LANGUAGES
                .iter()
                .map(|language| language.extensions[0])
                .collect();
            format!(
                "{name}: not a .{} file; run any other program with --command",
                known.join(", .")
            )
        })?;
        ensure!(!text.trim().is_empty(), "{name}: the file is empty");
        let code = language.without_comments(&text);
        let defines_entry = regex(language.entry_point).is_match(&code);
        let problem = problem.unwrap_or(if defines_entry {
            Problem::LeetCode
        } else {
            Problem::Boj
        });
        let names_entry = regex("snakesAndLadders|snakes_and_ladders").is_match(&code);
        ensure!(
            problem == Problem::Boj || names_entry,
            "{name}: LeetCode's entry point, snakesAndLadders, is not defined"
        );
        Self::build(
            Source {
                language,
                name,
                text,
                memory_mb,
            },
            problem,
            false,
        )
    }

    fn build(source: Source, problem: Problem, instrumented: bool) -> Result<Self> {
        let folder = new_folder()?;
        let job = Job {
            source: &source,
            leetcode: problem == Problem::LeetCode,
            instrumented,
            folder: folder.path(),
        };
        let argv = (source.language.build)(&job)?;
        let time_limit = Duration::from_secs(source.language.seconds);
        Ok(Self {
            problem,
            time_limit,
            argv,
            folder,
            source: Some(source),
        })
    }

    /// A slow build that says where it crashes, for a language whose usual build does not.
    pub fn instrumented(&self) -> Option<Self> {
        let source = self
            .source
            .clone()
            .filter(|source| source.language.crashes_silently)?;
        Self::build(source, self.problem, true).ok()
    }

    /// Whether one process answers board after board, as on LeetCode.
    pub fn shares_process(&self) -> bool {
        self.problem == Problem::LeetCode && self.source.is_some()
    }

    /// The file's path as the user gave it.
    pub fn name(&self) -> Option<&str> {
        self.source.as_ref().map(|source| &*source.name)
    }

    /// Whether this outcome comes of taking the input from a file of the user's.
    pub fn missed_local_file(&self, outcome: &Outcome) -> bool {
        if let Outcome::Crashed(_, message) = outcome
            && regex("FileNotFound|ENOENT|No such file").is_match(message)
        {
            return true;
        }
        // C's `freopen` fails in silence. Behind an `#if`, it is meant for the user's machine only.
        self.says(r"freopen\s*\(.*stdin") && !self.says("#if")
    }

    /// Whether the source takes items off a queue, as a search does and a sweep does not.
    pub fn pops_a_queue(&self) -> bool {
        self.says(r"\b(pop|popleft|pop_front|heappop|poll|pollFirst|removeFirst|shift)\(")
    }

    fn says(&self, pattern: &str) -> bool {
        self.source.as_ref().is_some_and(|source| {
            regex(pattern).is_match(&source.language.without_comments(&source.text))
        })
    }
}

impl Source {
    /// A tool's words about our copy of the file, as words about the user's own.
    fn reword(&self, message: &str, folder: &Path) -> String {
        let ours = regex(r"^\s*at .*(Driver|node:|\.reflect\.)|^In file included from .*Driver");
        let lines: Vec<&str> = message
            .lines()
            .filter(|line| !ours.is_match(line))
            .collect();
        let message = lines
            .join("\n")
            .replace(&folder.join("").display().to_string(), "");
        // Some tools print the path from the working folder.
        let copy = regex(r"(\S*warp-judge-\w+/)?\bSolution\.(py|cpp|java|kt|[cm]js|rs)\b");
        copy.replace_all(&message, regex_lite::NoExpand(&self.name))
            .into_owned()
    }
}

fn new_folder() -> Result<TempDir> {
    let parent = std::path::absolute(std::env::temp_dir())?;
    TempDir::with_prefix_in("warp-judge-", parent).context("cannot create a temporary folder")
}

pub fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("patterns are constants")
}
