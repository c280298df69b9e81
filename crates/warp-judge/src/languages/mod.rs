//! The languages. Each file holds all that the checker knows of one. A build works on a copy of
//! the user's file, and keeps its line numbers.

mod age;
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
mod rust;
mod signs;
#[cfg(test)]
mod tests;

pub use command::{COMMAND, advice_for_unknown_language};
pub use compile_error::{line_in, reword};
pub use job::{Built, Job, Way};
pub use signs::Signs;

use crate::source::{Source, Syntax};
use age::Age;
use anyhow::Result;
use std::path::Path;
use std::process::Command;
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
    pub age: Option<Age>,
    build: fn(&Job) -> Result<Built>,
    pub set_environment: fn(&mut Command, Way),
    /// Looks for a cause of a failure that is no fault in the solution.
    pub excuse: fn(&Evidence) -> Option<Excuse>,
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

pub enum Excuse {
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
        (self.build)(job).map_err(|error| compile_error::explain(error, job, self.age.as_ref()))
    }
}

impl Excuse {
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
