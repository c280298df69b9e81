//! A solution that is built for one problem.

use super::{Remark, Source, compile_error, identify};
use crate::languages::{Built, Job, locate};
use crate::process::{Limits, Run, new_folder, run_once};
use crate::text::regex;
use anyhow::Result;
use std::sync::Arc;
use std::time::Duration;
use tempfile::TempDir;
use warp_lab::check::Outcome;
use warp_lab::{Case, Delivery, Problem, Runtime};

/// A command has no language, so it gets this much time.
const COMMAND_TIME: Duration = Duration::from_secs(2);

pub enum Solution {
    File(Source),
    Command(String),
}

/// What the user asked for. A limit that is not set is the judge's.
#[derive(Clone, Copy)]
pub struct Options {
    pub time: Option<Duration>,
    pub memory_mb: Option<usize>,
    pub shows_prints: bool,
    /// Whether each board gets its own process, even where there is a quicker way.
    pub is_isolated: bool,
}

#[derive(Clone)]
pub struct Program {
    pub problem: Problem,
    pub delivery: Delivery,
    pub limits: Limits,
    pub built: Built,
    /// `None` for a command.
    pub source: Option<Source>,
    pub(super) options: Options,
    /// Holds all that was built, and goes with it.
    folder: Arc<TempDir>,
}

impl Program {
    pub(super) fn from_command(command: &str, problem: Problem, options: Options) -> Result<Self> {
        let time = options.time.unwrap_or(COMMAND_TIME);
        Ok(Self {
            problem,
            delivery: on_stdin(problem),
            limits: Limits {
                time,
                ..limits(problem, Runtime::Native, options)
            },
            built: Built {
                argv: locate(command)?,
                ..Built::default()
            },
            source: None,
            options,
            folder: Arc::new(new_folder()?),
        })
    }

    pub(super) fn from_source(source: &Source, problem: Problem, options: Options) -> Result<Self> {
        let (folder, limits) = (
            new_folder()?,
            limits(problem, source.language.runtime, options),
        );
        let function = identify::function_to_call(source, problem);
        let job = Job {
            source,
            rules: problem.rules(),
            function,
            memory_mb: limits.memory_mb,
            shows_prints: options.shows_prints,
            folder: folder.path(),
        };
        let built = (source.language.build)(&job);
        let mut built = built.map_err(|error| compile_error::explain(error, &job))?;
        built.many.take_if(|_| options.is_isolated);
        let wrapper = function.and_then(|it| identify::wrong_wrapper(source, problem, it));
        built.warnings.extend(wrapper);
        if let Some([_, last]) = function.map(|it| source.definitions(it.name)).as_deref() {
            let note = format!(
                "The function is defined again on line {last}. Only the one that the judge would \
                    call was checked."
            );
            built.notes.push(note);
        }
        Ok(Self {
            problem,
            delivery: function.map_or(on_stdin(problem), |_| Delivery::Calls),
            limits,
            built,
            source: Some(source.clone()),
            options,
            folder: Arc::new(folder),
        })
    }

    /// The same build, given another problem's input.
    pub(super) fn reading(&self, problem: Problem) -> Self {
        Self {
            problem,
            delivery: on_stdin(problem),
            ..self.clone()
        }
    }

    /// The second build of a C or C++ program, with room for what its sanitizers cost.
    pub fn sanitized(&self) -> Option<Self> {
        let built = Built {
            argv: self.built.sanitized.clone()?,
            is_sanitized: true,
            own_mb: 512,
            ..Built::default()
        };
        let limits = Limits {
            time: 3 * self.limits.time,
            ..self.limits
        };
        Some(Self {
            built,
            limits,
            ..self.clone()
        })
    }

    /// Runs an input under the judge's conditions. A crash that says nothing of its place is run
    /// again with sanitizers.
    pub fn run(&self, input: &[Case]) -> Result<Run> {
        let mut run = run_once(self, input, self.limits.time)?;
        if let Outcome::Crashed(crash) = &mut run.outcome
            && let Some(sanitized) = self.sanitized()
            && let Outcome::Crashed(detailed) = sanitized.run(input)?.outcome
            && self.line_in(&detailed.message).is_some()
        {
            (crash.kind, crash.message) = (detailed.kind, detailed.message);
        }
        Ok(run)
    }

    pub fn name(&self) -> Option<&str> {
        self.source.as_ref().map(|source| &*source.name)
    }

    pub fn is_native(&self) -> bool {
        let source = self.source.as_ref();
        source.is_some_and(|source| source.language.runtime == Runtime::Native)
    }

    pub fn uses_local_files(&self) -> bool {
        self.source.as_ref().is_some_and(|it| it.uses_local_files)
    }

    /// What must change before the file is submitted.
    pub fn warnings(&self) -> Vec<Remark> {
        let of_source = self.source.iter().flat_map(|source| &source.warnings);
        of_source.chain(&self.built.warnings).cloned().collect()
    }

    /// A tool's words about our copy of the file, as words about the user's own.
    pub fn reword(&self, words: &str) -> String {
        match &self.source {
            Some(source) => compile_error::reword(words, source, self.folder.path()),
            None => words.to_owned(),
        }
    }

    /// The first line of the user's file that reworded words point at.
    pub fn line_in(&self, words: &str) -> Option<usize> {
        let (_, after) = words.split_once(self.name()?)?;
        regex(r#"^(?::|", line )(\d+)"#).captures(after)?[1]
            .parse()
            .ok()
    }
}

/// A whole program takes one board on stdin, if the judge itself has no rule for that.
fn on_stdin(problem: Problem) -> Delivery {
    match problem.rules().delivery {
        Delivery::Calls => Delivery::Stdin(1),
        delivery => delivery,
    }
}

fn limits(problem: Problem, runtime: Runtime, options: Options) -> Limits {
    let judges = (problem.rules().limits)(runtime);
    Limits {
        time: options.time.unwrap_or(Duration::from_secs(judges.seconds)),
        memory_mb: options.memory_mb.unwrap_or(judges.memory_mb),
    }
}
