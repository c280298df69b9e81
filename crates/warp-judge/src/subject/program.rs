//! A solution that is built for one problem.

use super::runner::{Run, Runner};
use crate::languages::{self, Built, COMMAND, Job, Language, RunMode};
use crate::process::{Limits, OUTPUT_MB, new_folder};
use crate::source::{Remark, Source};
use anyhow::Result;
use std::sync::Arc;
use std::time::Duration;
use tempfile::TempDir;
use warp_lab::check::Outcome;
use warp_lab::{Case, Delivery, Function, Problem};

/// A command has no language, so it gets this much time.
const COMMAND_SECONDS: u64 = 2;

#[derive(Clone)]
pub struct Solution {
    pub language: &'static Language,
    pub source: Source,
}

impl Solution {
    pub fn new(name: &str, text: &str, language: &'static Language) -> Self {
        let source = Source::new(name, text, &language.syntax);
        Self { language, source }
    }

    /// A command has no text. Its name is the command line.
    pub fn command(line: &str) -> Self {
        Self::new(line, "", &COMMAND)
    }

    pub fn is_command(&self) -> bool {
        self.language.name == COMMAND.name
    }
}

/// What the user asked for. A limit that is not set is the judge's.
#[derive(Clone, Copy)]
pub struct Options {
    pub time: Option<Duration>,
    pub memory_mb: Option<usize>,
    /// Whether the user will read what the program prints, even if it crashes.
    pub shows_prints: bool,
    /// Whether each board gets its own process, even where there is a quicker way.
    pub is_isolated: bool,
    /// Whether the program may write only in its own folder.
    pub is_confined: bool,
}

#[derive(Clone)]
pub struct Program {
    pub solution: Solution,
    pub problem: Problem,
    pub delivery: Delivery,
    pub limits: Limits,
    pub built: Built,
    /// Whether its input ends with a newline, as it usually does.
    pub gets_last_newline: bool,
    pub is_confined: bool,
    /// Holds all that was built, and goes with it.
    folder: Arc<TempDir>,
}

impl Program {
    /// `function` is the one to call. Without one, it is a whole program.
    pub fn new(
        solution: &Solution,
        problem: Problem,
        function: Option<Function>,
        options: Options,
    ) -> Result<Self> {
        let (source, folder) = (&solution.source, new_folder()?);
        let limits = limits(solution, problem, options);
        let mut built = solution.language.build(&Job {
            source,
            rules: problem.rules(),
            function,
            memory_mb: limits.memory_mb,
            shows_prints: options.shows_prints,
            folder: folder.path(),
        })?;
        built.many.take_if(|_| options.is_isolated);
        if let Some(function) = function {
            built
                .warnings
                .extend(source.wrong_wrapper(problem, function));
            if let [_, last] = source.definitions(function.name)[..] {
                built.notes.push(format!(
                    "The function is defined again on line {last}. Only the one that the judge \
                     would call was checked."
                ));
            }
        }
        Ok(Self {
            solution: solution.clone(),
            problem,
            delivery: function.map_or(on_stdin(problem), |_| Delivery::Calls),
            limits,
            built,
            gets_last_newline: true,
            is_confined: options.is_confined,
            folder: Arc::new(folder),
        })
    }

    /// The same build, given another problem's input.
    pub fn reading(&self, problem: Problem) -> Self {
        Self {
            problem,
            delivery: on_stdin(problem),
            ..self.clone()
        }
    }

    /// The same build, but waited for no longer than this.
    pub fn within(&self, time: Duration) -> Self {
        let mut hurried = self.clone();
        hurried.limits.time = time.min(self.limits.time);
        hurried
    }

    /// The second build of a C or C++ program, with room for what its sanitizers cost.
    pub fn sanitized(&self) -> Option<Self> {
        let mut second = self.clone();
        second.built = Built {
            argv: self.built.sanitized.clone()?,
            is_sanitized: true,
            own_mb: 512,
            ..Built::default()
        };
        second.limits.time *= 3;
        Some(second)
    }

    /// Runs an input in a new process.
    pub fn run_once(&self, input: &[Case], mode: RunMode) -> Result<Run> {
        Runner::new(self, mode)?.run(input, self.limits.time, &|| false)
    }

    /// Runs an input under the judge's conditions. A crash that says nothing of its place is run
    /// again with sanitizers.
    pub fn run(&self, input: &[Case]) -> Result<Run> {
        let mut run = self.run_once(input, RunMode::Plain)?;
        if let Outcome::Crashed(crash) = &mut run.outcome
            && let Some(sanitized) = self.sanitized()
            && let Outcome::Crashed(detailed) = sanitized.run(input)?.outcome
            && self.line_in(&detailed.message).is_some()
        {
            (crash.kind, crash.message) = (detailed.kind, detailed.message);
        }
        Ok(run)
    }

    /// What must change before the file is submitted.
    pub fn warnings(&self) -> Vec<Remark> {
        [&self.solution.source.warnings[..], &self.built.warnings].concat()
    }

    /// A tool's words about our copy of the file, as words about the user's own.
    pub fn reword(&self, words: &str) -> String {
        match self.solution.is_command() {
            true => words.to_owned(),
            false => languages::reword(words, &self.solution.source, self.folder.path()),
        }
    }

    /// The first line of the user's file that reworded words point at.
    pub fn line_in(&self, words: &str) -> Option<usize> {
        languages::line_in(words, &self.solution.source)
    }
}

/// A whole program takes one board on stdin, if the judge itself has no rule for that.
fn on_stdin(problem: Problem) -> Delivery {
    match problem.rules().delivery {
        Delivery::Calls => Delivery::Stdin(1),
        delivery => delivery,
    }
}

fn limits(solution: &Solution, problem: Problem, options: Options) -> Limits {
    let (rules, runtime) = (problem.rules(), solution.language.runtime);
    let seconds = match solution.is_command() {
        true => COMMAND_SECONDS,
        false => (rules.seconds)(runtime),
    };
    Limits {
        time: options.time.unwrap_or(Duration::from_secs(seconds)),
        memory_mb: options.memory_mb.unwrap_or((rules.memory_mb)(runtime)),
        output_mb: OUTPUT_MB,
    }
}
