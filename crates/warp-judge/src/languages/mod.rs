//! The languages. A build works on a copy of the user's file, and keeps its line numbers.
//! A new language is one file, its lines here, and a driver in `drivers` that calls the function.

mod c;
mod command;
mod compile_error;
mod cpp;
mod gcc;
mod go;
mod java;
mod javascript;
mod job;
mod kotlin;
mod python;
mod python2;
mod pythons;
mod rust;
mod signs;
#[cfg(test)]
mod tests;
mod versions;

pub use command::{COMMAND, advice_for_unknown_language};
pub use compile_error::{line_in, reword};
pub use job::{Built, Job, RunMode};
pub use signs::Signs;

use crate::source::{Source, Syntax};
use anyhow::Result;
use std::path::Path;
use std::process::Command;
use versions::Versions;
use warp_lab::Runtime;

/// Where two share an extension, a file gets the first.
pub static LANGUAGES: &[&Language] = &[
    &python::PYTHON,
    &python2::PYTHON_2,
    &cpp::CPP,
    &c::C,
    &java::JAVA,
    &kotlin::KOTLIN,
    &javascript::JAVASCRIPT,
    &rust::RUST,
    &go::GO,
];

pub struct Language {
    /// What `--language` calls it.
    pub name: &'static str,
    pub extensions: &'static [&'static str],
    pub runtime: Runtime,
    pub syntax: Syntax,
    pub signs: Signs,
    pub versions: Option<Versions>,
    build: fn(&Job) -> Result<Built>,
    pub set_environment: fn(&mut Command, RunMode),
    pub outside_cause: fn(&Evidence) -> Option<OutsideCause>,
}

/// What was seen of one run.
pub struct Evidence<'a> {
    pub source: &'a Source,
    /// Whether we called its function.
    pub was_called: bool,
    /// Its last words. Empty unless it crashed.
    pub message: &'a str,
    /// Whether it printed the right answer before it crashed.
    pub printed_answer: bool,
}

/// A cause of a failure that is no fault in the solution.
pub enum OutsideCause {
    /// It cannot be checked, for this reason.
    Refuse(String),
    /// It is written in this language.
    Use(&'static Language),
}

impl Language {
    /// The language with this name or this extension.
    pub fn named(name: &str) -> Option<&'static Self> {
        let name = name.to_lowercase();
        let mut all = LANGUAGES.iter().copied();
        all.find(|language| language.name == name || language.extensions.contains(&&*name))
    }

    pub fn of(path: &Path) -> Option<&'static Self> {
        Self::named(path.extension()?.to_str()?)
    }

    pub fn build(&self, job: &Job) -> Result<Built> {
        (self.build)(job)
            .map_err(|error| compile_error::explain(error, job, self.versions.as_ref()))
    }
}

impl OutsideCause {
    fn missing_library(name: &str) -> Self {
        Self::Refuse(format!(
            "it needs a library that is not here: {name}\n\
             Check the spelling. Then take it out, or install it if the judge has it too."
        ))
    }

    fn needs_own_file(name: &str) -> Self {
        Self::Refuse(format!(
            "it needs another file of yours: {name}\n\
             The judge takes one file, and so do we. Copy the code that you need into it."
        ))
    }
}
