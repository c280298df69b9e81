//! The languages. Each build works on a copy of the user's file, and keeps its line numbers.

mod cpp;
mod javascript;
mod jvm;
mod python;
mod rust;

use super::build::{Argv, Job};
use super::regex;
use anyhow::Result;

pub struct Language {
    pub extensions: &'static [&'static str],
    /// Matches a comment or a docstring.
    comment: &'static str,
    /// Matches a file that defines LeetCode's entry point.
    pub entry_point: &'static str,
    /// The default time for a board.
    pub seconds: u64,
    /// What the runtime takes for itself, on top of the memory limit.
    pub own_mb: usize,
    pub crashes_silently: bool,
    /// Builds the job, and says how to run it.
    pub build: fn(&Job) -> Result<Argv>,
}

impl Language {
    pub fn without_comments(&self, source: &str) -> String {
        // Short strings are matched so that a `//` inside one starts no comment, and are kept.
        let pattern = regex(&format!(r#"{}|("(?:[^"\\\n]|\\.)*")"#, self.comment));
        pattern.replace_all(source, "$1").into_owned()
    }
}

const SLASHES: &str = r"//.*|(?s:/\*.*?\*/)";

pub static LANGUAGES: &[Language] = &[
    Language {
        extensions: &["py"],
        comment: r#"#.*|(?s:""".*?"""|'''.*?''')"#,
        entry_point: r"(?s)\bclass\s.*\n[ \t]+def\s+snakesAndLadders\b",
        seconds: 2,
        own_mb: 16,
        crashes_silently: false,
        build: python::build,
    },
    Language {
        extensions: &["cpp", "cc", "cxx", "c++", "hpp"],
        comment: SLASHES,
        entry_point: r"(?s)\b(class|struct)\s+Solution\b.*\bsnakesAndLadders\s*\(",
        seconds: 1,
        own_mb: 0,
        crashes_silently: true,
        build: cpp::build,
    },
    Language {
        extensions: &["java"],
        comment: SLASHES,
        entry_point: r"\bsnakesAndLadders\s*\(\s*(final\s+)?int[\s\w]*\[\s*\][\s\w]*\[",
        seconds: 2,
        own_mb: 128,
        crashes_silently: false,
        build: jvm::java,
    },
    Language {
        extensions: &["kt"],
        comment: SLASHES,
        entry_point: r"(?s)\bclass\s+Solution\b.*\bfun\s+snakesAndLadders\b",
        seconds: 2,
        own_mb: 128,
        crashes_silently: false,
        build: jvm::kotlin,
    },
    Language {
        extensions: &["js", "cjs", "mjs"],
        comment: SLASHES,
        entry_point: r"\bfunction\s+snakesAndLadders\b|\bsnakesAndLadders\s*=",
        seconds: 2,
        own_mb: 64,
        crashes_silently: false,
        build: javascript::build,
    },
    Language {
        extensions: &["rs"],
        comment: SLASHES,
        entry_point: r"(?s)\bimpl\s+(\w+::)*Solution\b.*\bfn\s+snakes_and_ladders\b",
        seconds: 1,
        own_mb: 0,
        crashes_silently: false,
        build: rust::build,
    },
];
