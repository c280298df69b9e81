use super::job::driver;
use super::signs::without_lines;
use super::{Built, Job, Language, Signs};
use crate::process::tools::{run, tool, with, words_of};
use crate::source::Syntax;
use crate::text::regex;
use anyhow::Result;
use warp_lab::{Function, Runtime};

pub const RUST: Language = Language {
    name: "rust",
    extensions: &["rs"],
    runtime: Runtime::Native,
    syntax: Syntax {
        definition: r"\bfn\s+(NAME|SNAKE_CASE)\s*[(<]",
        reads_input: r"\b(stdin|from_raw_fd|read_to_string|include_str)\b|\bFile::open\b",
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
    age: None,
    build,
    set_environment: |command, _| _ = command.env("RUST_BACKTRACE", "0"),
    excuse: |_| None,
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
    let compile = with(
        &rustc,
        &[&main, &"-O", &"--cap-lints=allow", &"-o", &binary],
    );
    let in_edition = |edition: &str| run(&with(&compile, &[&"--edition", &edition]));
    if let Err(error) = in_edition("2021") {
        match other_edition(words_of(&error)) {
            Some(edition) => in_edition(edition).map_err(|_| error)?,
            None => return Err(error),
        };
    }
    Ok(Built {
        argv: vec![binary.into()],
        ..Built::default()
    })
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
        "\nuse crate::*;\n\
         pub fn warp_judge_call(next: &mut dyn FnMut() -> Vec<Vec<i32>>) -> String {{ \
         {owner}{name}({arguments}).to_string() }}"
    )
}
