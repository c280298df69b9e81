//! A program in a language that we do not know, which the user starts with `--command`.

use super::java::JAVA;
use super::{Built, LANGUAGES, Language, Signs};
use crate::process::tools::locate;
use crate::source::Syntax;
use crate::text::quoted;
use std::path::Path;
use warp_lab::{Problem, Runtime};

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
    age: None,
    build: |job| {
        Ok(Built {
            argv: locate(&job.source.name)?,
            ..Built::default()
        })
    },
    set_environment: |_, _| {},
    excuse: |_| None,
};

/// By extension: what runs a file in another language.
const RUNNERS: &[(&str, &str)] = &[
    ("php", "php"),
    ("pl", "perl"),
    ("rb", "ruby"),
    ("swift", "swift"),
    ("ts", "npx tsx"),
];

/// What can be done with a file whose extension is none of ours.
pub fn advice_for_unknown_language(name: &str, text: &str) -> String {
    let extension = Path::new(name).extension().unwrap_or_default();
    let runner = RUNNERS.iter().find(|runner| extension == runner.0);
    let function = Problem::LeetCode.rules().function.map_or("", |it| it.name);
    let plain_text = text.to_lowercase().replace('_', "");
    let has_function = plain_text.contains(&function.to_lowercase());
    let with_command = |command: &str| {
        format!(
            "\nIf it reads a board on stdin and prints the answer, you can run it yourself:\n  \
             warp-judge check --command {}",
            quoted(command)
        )
    };

    let names: Vec<&str> = LANGUAGES.iter().map(|language| language.name).collect();
    let names = names.join(", ");
    let mut advice = format!("{name}: its name does not end as a file of these does: {names}.");
    if runner.is_none() {
        advice += "\nIf it is one of them, say which. For example, add: --language python";
    }
    // A command gets its board on stdin, which a function never reads.
    advice += &match runner {
        Some(("ts", _)) if has_function => {
            "\nCompile it with `tsc --target es2022`, and check the .js file.".into()
        }
        Some(_) if has_function => "\nWe cannot call LeetCode's function in its language.".into(),
        Some((_, runner)) => with_command(&format!("{runner} {}", quoted(name))),
        None if has_function => String::new(),
        None => with_command("./my-program"),
    };
    advice
}
