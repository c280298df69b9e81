//! The languages. Each file holds all that the checker knows of one. A build works on a copy of
//! the user's file, and keeps its line numbers.

mod c;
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
mod tools;

pub use java::without_jvm_warnings;
pub use job::{Built, Job};
pub use tools::{CompileError, locate};

use crate::solution::Source;
use anyhow::Result;
use std::path::Path;
use std::process::Command;
use warp_lab::Runtime;

pub static LANGUAGES: &[&Language] = &[
    &python::PYTHON,
    &cpp::CPP,
    &c::C,
    &java::JAVA,
    &kotlin::KOTLIN,
    &javascript::JAVASCRIPT,
    &rust::RUST,
    &go::GO,
];

pub struct Language {
    pub extensions: &'static [&'static str],
    pub runtime: Runtime,
    pub syntax: Syntax,
    pub signs: Signs,
    pub build: fn(&Job) -> Result<Built>,
    /// Prepares a run. The flag says whether a crash's place is wanted.
    pub set_environment: fn(&mut Command, bool),
    /// Looks at the first failure for a cause that is no fault in the solution.
    pub excuse: fn(&Failed) -> Option<Excuse>,
}

/// Regular expressions. The last four are matched with comments and strings blanked out.
pub struct Syntax {
    pub comment: &'static str,
    pub string: &'static str,
    /// A definition of the function `NAME`.
    pub definition: &'static str,
    pub reads_input: &'static str,
    pub prints: &'static str,
    /// What a judge that calls the function wants around it, and the same in words.
    pub wrapper: Option<(&'static str, &'static str)>,
}

/// Regular expressions for what a program says as it crashes.
pub struct Signs {
    pub out_of_memory: &'static str,
    pub stack_overflow: &'static str,
    pub no_return: &'static str,
    pub error_name: &'static str,
    /// Cuts the words down to what the author needs.
    pub shorten: fn(&str) -> String,
}

pub struct Failed<'a> {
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
    pub fn of(path: &Path) -> Option<&'static Self> {
        let extension = path.extension()?.to_str()?.to_lowercase();
        let mut all = LANGUAGES.iter().copied();
        all.find(|language| language.extensions.contains(&&*extension))
    }
}

const NOTHING: &str = r"[^\s\S]";

impl Syntax {
    /// What the languages with braces have in common.
    const BRACES: Self = Self {
        comment: r"//.*|(?s:/\*.*?\*/)",
        string: r#""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)'"#,
        definition: r"\bNAME\s*\([^;{}()]*\)[\s\w,.>-]*\{",
        reads_input: NOTHING,
        prints: "[Pp]rint",
        wrapper: None,
    };
}

impl Signs {
    const NONE: Self = Self {
        out_of_memory: NOTHING,
        stack_overflow: NOTHING,
        no_return: NOTHING,
        error_name: NOTHING,
        shorten: str::to_owned,
    };

    /// A command may be in any language.
    pub const OF_A_COMMAND: Self = Self {
        out_of_memory: "MemoryError|bad_alloc|out of memory|memory allocation of",
        error_name: r"\w+(Error|Exception)\b",
        ..Self::NONE
    };
}

impl Excuse {
    fn missing_library(name: &str) -> Self {
        Self::Refuse(format!(
            "it needs a library that is not here: {name}\n\
             Install it, or take it out if the solution works without it."
        ))
    }
}

/// The text without the lines that match `pattern`.
fn without_lines(text: &str, pattern: &str) -> String {
    let unwanted = crate::text::regex(pattern);
    let lines = text.lines().filter(|line| !unwanted.is_match(line));
    lines.collect::<Vec<_>>().join("\n")
}
