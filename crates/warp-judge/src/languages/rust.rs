use super::compile_error::first_error;
use super::job::driver;
use super::signs::without_lines;
use super::{Built, Job, Language, Signs};
use crate::process::tools::{first_of, flags, run, tool, with, words_of};
use crate::source::{Remark, Syntax};
use crate::text::regex;
use anyhow::Result;
use warp_lab::{Function, Runtime};

pub const RUST: Language = Language {
    name: "rust",
    extensions: &["rs"],
    runtime: Runtime::Native,
    syntax: Syntax {
        definition: r"\bfn\s+(NAME|SNAKE_CASE)\s*[(<]",
        reads_stdin: r"\b(stdin|from_raw_fd|mmap)\b|\bread\s*\(\s*0\b",
        wrapper: Some((IN_SOLUTION, "a function of `impl Solution`")),
        ..Syntax::BRACES
    },
    signs: Signs {
        out_of_memory: "memory allocation of",
        stack_overflow: "has overflowed its stack",
        misread: "ParseIntError",
        users_part: |words| without_lines(words, "RUST_BACKTRACE"),
        ..Signs::NONE
    },
    versions: None,
    build,
    set_environment: |command, _| _ = command.env("RUST_BACKTRACE", "0"),
    outside_cause: |_| None,
};

const IN_SOLUTION: &str = r"\bimpl\s+(\w+::)*Solution\b";

fn build(job: &Job) -> Result<Built> {
    let text = &job.source.text;
    let main = match job.function {
        Some(function) => {
            job.write("Solution.rs", &(text.clone() + &entry_point(job, function)))?;
            job.install(driver!("Calls.rs"))?
        }
        None => job.write("Solution.rs", text)?,
    };
    let binary = job.folder.join("program.exe");
    let rustc = tool("RUSTC", &["rustc"])?;
    let command = with(&rustc, &[&main, &"-O", &"-o", &binary]);
    let compile = |more: &str| run(&[command.clone(), flags(more)].concat());
    let mut warnings = Vec::new();
    if job.function.is_some() {
        if let Err(error) = compile("--edition 2024") {
            first_of(&["2024", "2021"], |it| {
                compile(&format!("--edition {it} --cfg wrapped --force-warn unused"))
            })?;
            warnings.extend(job.judge_calls().then(|| refusal(words_of(&error))));
        }
    } else if let Err(error) = compile("--edition 2021") {
        match other_edition(words_of(&error)) {
            Some(edition) => compile(&format!("--edition {edition}")).map_err(|_| error)?,
            None => return Err(error),
        };
    }
    Ok(Built {
        argv: vec![binary.into()],
        warnings,
        ..Built::default()
    })
}

/// For a file that compiles only in a module of its own, or in an older edition.
fn refusal(words: &str) -> Remark {
    let error = first_error(words);
    let place = regex(r"Solution\.rs:(\d+)").captures(&error);
    let advice = format!(
        "The judge adds its own `struct Solution` and `main` to the file, and uses edition 2024. \
         Then rustc says: {}",
        error.lines().next().unwrap_or_default()
    );
    Remark::obstacle(place.and_then(|it| it[1].parse().ok()), advice)
}

/// The edition that the compiler's words point to. Old code has no `dyn`, and fewer keywords.
pub(super) fn other_edition(words: &str) -> Option<&'static str> {
    if regex("(?i)(Rust|edition) 2024").is_match(words) {
        return Some("2024");
    }
    let is_old = regex(r"E078[23]|E043[23]|keyword|deprecated `try`|2018 edition").is_match(words);
    is_old.then_some("2015")
}

/// It stands in the user's own module, where private functions can be called.
fn entry_point(job: &Job, function: Function) -> String {
    let source = job.source;
    let mut name = function.name.to_owned();
    if !source.says(&format!(r"\bfn\s+{name}\b")) {
        name = crate::text::snake_case(&name);
    }
    let owner = if source.says(IN_SOLUTION) {
        "Solution::"
    } else {
        ""
    };
    let borrows = source.says(&format!(r"\bfn\s+{name}\s*\([^:]*:\s*&"));
    let arguments = job.arguments(|_| if borrows { "&mut next()" } else { "next()" }.into());
    format!(
        "\n#[cfg(wrapped)] use crate::*;\n\
         pub fn warp_judge_call(next: &mut dyn FnMut() -> Vec<Vec<i32>>) -> String {{ \
         {owner}{name}({arguments}).to_string() }}"
    )
}
