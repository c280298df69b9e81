use super::job::driver;
use super::tools::{first_of, run, tool, with};
use super::{Built, Job, Language, Signs, Syntax, without_lines};
use anyhow::Result;
use warp_lab::{Function, Runtime};

pub const RUST: Language = Language {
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
        shorten: |words| without_lines(words, "RUST_BACKTRACE"),
        ..Signs::NONE
    },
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
    first_of(&["2021", "2024", "2018", "2015"], |edition| {
        run(&with(&compile, &[&"--edition", edition]))
    })?;
    Ok(Built {
        argv: vec![binary.into()],
        ..Built::default()
    })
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
