//! Giving a program a board, under its judge's conditions.

use super::Program;
use super::process::{End, Limits, Process};
use crate::text::excerpt;
use anyhow::Result;
use std::fs::File;
use std::io::Read;
use std::process::{ExitStatus, Stdio};
use tempfile::TempDir;
use warp_lab::Case;

/// What a program did with a board.
#[derive(Clone)]
pub enum Outcome {
    /// Its answer, without white space around it.
    Answered(String),
    /// How it exited, and its last words.
    Crashed(ExitStatus, String),
    TimeLimit,
    MemoryLimit,
    OutputLimit,
}

impl Outcome {
    /// The answer, if it is a number written as a judge expects.
    pub fn number(&self) -> Option<i32> {
        let Self::Answered(text) = self else {
            return None;
        };
        text.parse()
            .ok()
            .filter(|number: &i32| number.to_string() == *text)
    }

    /// A queue that explodes hits whichever of the two limits comes first.
    pub fn ran_away(&self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit)
    }
}

/// How runtimes die when their own heap is full.
const OUT_OF_MEMORY: [&str; 5] = [
    "MemoryError",
    "std::bad_alloc",
    "heap out of memory",
    "memory allocation of",
    "allocation failed",
];

/// Runs boards one at a time: in a process each, or in one that it keeps, as LeetCode does.
pub struct Runner<'a> {
    program: &'a Program,
    /// The kept process and its file of answers.
    server: Option<(Process, File)>,
    scratch: TempDir,
}

impl<'a> Runner<'a> {
    pub fn new(program: &'a Program) -> Result<Self> {
        Ok(Self {
            program,
            server: None,
            scratch: TempDir::new_in(&program.folder)?,
        })
    }

    pub fn ask(&mut self, case: &Case, limits: Limits) -> Result<Outcome> {
        self.ask_unless(case, limits, || false)
    }

    /// Stops early, with an outcome that means nothing, once `moot` says so.
    pub fn ask_unless(
        &mut self,
        case: &Case,
        mut limits: Limits,
        moot: impl Fn() -> bool,
    ) -> Result<Outcome> {
        limits.memory_mb += self
            .program
            .source
            .as_ref()
            .map_or(0, |source| source.language.own_mb);
        match case {
            Case::LeetCode(grid) if self.program.shares_process() => {
                self.serve(grid.rows(), limits)
            }
            _ => {
                // A file, as on BOJ: fast readers ask for stdin's size.
                let input = self.scratch.path().join("stdin");
                // Rewriting a file in place makes ext4 flush it to disk.
                let _ = std::fs::remove_file(&input);
                std::fs::write(&input, case.to_string())?;
                let mut process = self.start(File::open(input)?.into())?;
                match process.watch(limits, moot)? {
                    End::Exited(status) if status.success() => {
                        Ok(Outcome::Answered(excerpt(process.output()?.0.trim(), 5)))
                    }
                    end => self.failure(&end, &process),
                }
            }
        }
    }

    /// The protocol is in `drivers/README.md`.
    fn serve(&mut self, rows: &[Vec<i32>], limits: Limits) -> Result<Outcome> {
        let cells: String = rows
            .iter()
            .flatten()
            .map(|cell| format!(" {cell}"))
            .collect();
        let (mut process, mut answers) = match self.server.take() {
            Some((mut process, answers)) => {
                process.forget_output()?;
                (process, answers)
            }
            None => {
                let path = self.scratch.path().join("answers");
                File::create(&path)?;
                (self.start(Stdio::piped())?, File::open(path)?)
            }
        };
        process.send(&format!("{}{cells}\n", rows.len()));
        let mut line = Vec::new();
        match process.watch(limits, || {
            answers.read_to_end(&mut line).is_ok() && line.ends_with(b"\n")
        })? {
            End::Done => {
                self.server = Some((process, answers));
                Ok(Outcome::Answered(excerpt(
                    String::from_utf8_lossy(&line).trim(),
                    5,
                )))
            }
            end => self.failure(&end, &process),
        }
    }

    fn start(&self, stdin: Stdio) -> Result<Process> {
        // A command's relative paths are the user's, so it stays in their folder.
        let cwd = self.program.source.as_ref().map(|_| self.scratch.path());
        Process::start(&self.program.argv, cwd, self.scratch.path(), stdin)
    }

    fn failure(&self, end: &End, process: &Process) -> Result<Outcome> {
        let status = match *end {
            End::Exited(status) => status,
            End::Memory => return Ok(Outcome::MemoryLimit),
            End::Output => return Ok(Outcome::OutputLimit),
            End::Time | End::Done => return Ok(Outcome::TimeLimit),
        };
        let (_, stderr) = process.output()?;
        // A stack overflow repeats one frame hundreds of times.
        let mut lines: Vec<&str> = stderr.lines().collect();
        lines.dedup();
        let mut message = excerpt(&lines.join("\n"), 200);
        if OUT_OF_MEMORY.iter().any(|words| message.contains(words)) {
            return Ok(Outcome::MemoryLimit);
        }
        if let Some(source) = &self.program.source {
            message = source.reword(&message, self.program.folder.path());
        }
        Ok(Outcome::Crashed(status, message))
    }
}
