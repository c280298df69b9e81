//! What Python 2 and 3 share.

use super::{Built, Evidence, Job, Language, OutsideCause, RunMode, Signs};
use crate::source::Syntax;
use crate::text::regex;
use anyhow::Result;
use std::path::{Path, PathBuf};
use warp_lab::Runtime;

pub const fn language(name: &'static str, build: fn(&Job) -> Result<Built>) -> Language {
    Language {
        name,
        extensions: &["py", "py3"],
        runtime: Runtime::Script,
        syntax: Syntax {
            comment: "#.*",
            string: r#"(?s:""".*?"""|'''.*?''')|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'"#,
            definition: r"\bdef\s+NAME\s*\(|\bNAME\s*=\s*lambda\b",
            reads_stdin: r"\b(input|raw_input|_*stdin_*|fileinput)\b|\b(open|fdopen|read|FileIO)\(\s*0\b",
            wrapper: Some((
                r"(?m)^class\s+Solution\b",
                "a method of a `class Solution` at the top level",
            )),
            needs_main: false,
        },
        signs: Signs {
            out_of_memory: "MemoryError",
            stack_overflow: "maximum recursion depth",
            misread: "invalid literal for int|values to unpack",
            error_name: r"(?m)^\w+(Error|Exception|Iteration)\b",
            ..Signs::NONE
        },
        versions: None,
        build,
        set_environment: |command, mode| {
            command.env("PYTHONIOENCODING", "utf-8");
            command.env("PYTHONDONTWRITEBYTECODE", "1");
            // Otherwise the order of a set of strings changes from run to run.
            command.env("PYTHONHASHSEED", "0");
            if mode == RunMode::Unbuffered {
                command.env("PYTHONUNBUFFERED", "1");
            }
        },
        outside_cause,
    }
}

pub(super) fn write_solution(job: &Job, first_bytes: &str) -> Result<PathBuf> {
    // The copy is UTF-8, whatever the file declares.
    let mut text = regex(r"(?m)^[ \t]*#.*coding[:=].*").replace_all(&job.source.text, "");
    if cfg!(windows) {
        let stdin = regex(r#"["']/dev/stdin["']"#);
        text = stdin.replace_all(&text, "0").into_owned().into();
    }
    job.write("Solution.py", &format!("{first_bytes}{text}"))
}

pub(super) fn outside_cause(evidence: &Evidence) -> Option<OutsideCause> {
    let last_line = evidence.message.lines().last()?;
    let module = regex(r"^\w+Error: No module named '?(\w+)").captures(last_line);
    // LeetCode has sortedcontainers, and imports it for you.
    let is_sorted =
        regex("name 'Sorted(List|KeyList|Dict|Set)' is not defined").is_match(last_line);
    let reads_again =
        regex("EOFError|StopIteration|(not enough|need more than 0) values|base 10: ''");
    if let Some(module) = module.filter(|_| !last_line.contains("is not a package")) {
        let beside = Path::new(&evidence.source.name).with_file_name(&module[1]);
        Some(
            match beside.is_dir() || beside.with_extension("py").exists() {
                true => OutsideCause::needs_own_file(&module[1]),
                false => OutsideCause::missing_library(&module[1]),
            },
        )
    } else if is_sorted && evidence.was_called {
        Some(OutsideCause::missing_library("sortedcontainers"))
    } else if evidence.printed_answer && reads_again.is_match(last_line) {
        Some(OutsideCause::Refuse(format!(
            "it prints the right answer, and then reads the input again:\n{}\n\
             If the file holds two solutions, keep only one.",
            evidence.message
        )))
    } else {
        None
    }
}
