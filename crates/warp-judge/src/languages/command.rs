//! A program in a language that we do not know, which the user starts with `--command`.

use super::java::JAVA;
use super::{Built, LANGUAGES, Language, Signs};
use crate::process::tools::locate;
use crate::source::Syntax;
use warp_lab::Runtime;

/// Its source is the command line.
pub const COMMAND: Language = Language {
    name: "command",
    extensions: &[],
    runtime: Runtime::Native,
    syntax: Syntax::BRACES,
    signs: Signs {
        out_of_memory: "MemoryError|bad_alloc|out of memory|memory allocation of",
        misread: "invalid literal for int|values to unpack|NumberFormatException|ParseIntError",
        error_name: r"\w+(Error|Exception)\b",
        own_stdout: JAVA.signs.own_stdout,
        ..Signs::NONE
    },
    versions: None,
    build: |job| {
        Ok(Built {
            argv: locate(&job.source.name)?,
            ..Built::default()
        })
    },
    set_environment: |_, _| {},
    outside_cause: |_| None,
};

/// What can be done with a file whose extension is none of ours.
pub fn advice_for_unknown_language(name: &str) -> String {
    let names: Vec<&str> = LANGUAGES.iter().map(|language| language.name).collect();
    format!(
        "{name}: its name does not end as a file of these does: {}.\n\
         If it is one of them, say which. For example, add: --language python\n\
         In any other language, we can check only a program that reads a board on stdin and \
         prints the answer.\nSay how to run it. For example: warp-judge check --command 'ruby mine.rb'",
        names.join(", ")
    )
}
