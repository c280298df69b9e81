use super::job::driver;
use super::{Built, Job, Language, gcc};
use crate::process::tools::{flags, tool, with};
use crate::source::Syntax;
use anyhow::{Context, Result};
use warp_lab::Runtime;

pub const C: Language = Language {
    name: "c",
    extensions: &["c"],
    runtime: Runtime::Native,
    syntax: Syntax {
        reads_stdin: r"\b(w?cin|stdin|STDIN_FILENO|scanf\w*|getchar\w*|gets|mmap)\b|\bread\s*\(\s*0\b",
        ..Syntax::BRACES
    },
    signs: gcc::SIGNS,
    versions: None,
    build,
    set_environment: gcc::set_environment,
    outside_cause: |_| None,
};

/// Each judge passes a matrix in its own way. `M` is the matrix.
const ENTRY_POINTS: &[(&str, &str)] = &[
    ("snakesAndLadders", "M.cells, M.row_count, M.row_lengths"),
    ("quickestWayUp", "M.row_count, M.column_count, M.cells"),
];

/// The judges' compilers only warn of these. GCC 14 and Clang 16 stop.
const LENIENT: &str = "-Wno-implicit-function-declaration -Wno-implicit-int \
    -Wno-int-conversion -Wno-incompatible-pointer-types \
    -Wno-incompatible-function-pointer-types -Wno-return-mismatch -Wno-error=return-type";

fn build(job: &Job) -> Result<Built> {
    let mut compiler = tool("CC", &["gcc", "clang", "cc"])?;
    let mut main = job.write("Solution.c", &job.source.text)?;
    if let Some(function) = job.function {
        let entry = ENTRY_POINTS.iter().find(|entry| entry.0 == function.name);
        let (name, matrix) = entry.context("we cannot call this problem's function in C")?;
        let arguments = job.arguments(|index| matrix.replace('M', &format!("arguments[{index}]")));
        compiler.push(format!("-DWARP_JUDGE_CALL={name}({arguments})").into());
        main = job.install(driver!("Calls.c"))?;
    }
    let compiler = [with(&compiler, &[&main]), flags(LENIENT)].concat();
    Ok(gcc::build(job, &compiler, "-std=gnu11", |_, _| None)?.0)
}
