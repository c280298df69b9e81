use super::job::driver;
use super::tools::{run, with, words_of, working_tool};
use super::{Built, Excuse, Failed, Job, Language, Signs, Syntax, python2};
use crate::process::Argv;
use crate::text::regex;
use anyhow::{Result, bail, ensure};
use std::path::PathBuf;
use warp_lab::Runtime;

pub const PYTHON: Language = Language {
    extensions: &["py", "py3"],
    runtime: Runtime::Script,
    syntax: Syntax {
        comment: "#.*",
        string: r#"(?s:""".*?"""|'''.*?''')|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'"#,
        definition: r"\bdef\s+NAME\s*\(|\bNAME\s*=\s*lambda\b",
        reads_input: r"\b(input|raw_input|stdin|fileinput|open|read)\b",
        prints: r"\bprint\b|\.write\b",
        wrapper: Some((r"\bclass\s+Solution\b", "a method of `class Solution`")),
    },
    signs: Signs {
        out_of_memory: "MemoryError",
        stack_overflow: "maximum recursion depth",
        error_name: r"(?m)^\w+(Error|Exception|Iteration)\b",
        ..Signs::NONE
    },
    build,
    set_environment: |command, is_fresh| {
        command.env("PYTHONIOENCODING", "utf-8");
        command.env("PYTHONDONTWRITEBYTECODE", "1");
        // Otherwise the order of a set of strings changes from run to run.
        command.env("PYTHONHASHSEED", "0");
        if is_fresh {
            command.env("PYTHONUNBUFFERED", "1");
        }
    },
    excuse: |failed| python2::excuse(failed).or_else(|| excuse(failed)),
};

/// On Windows, `python3` and `python` are often the Store's stubs.
const NAMES: &[&str] = if cfg!(windows) {
    &["py", "python", "python3"]
} else {
    &["python3", "python"]
};

fn build(job: &Job) -> Result<Built> {
    let (python, search_path) = working_tool("PYTHON", NAMES, interpreter)?;
    let solution = write_solution(job, "")?;
    if let Err(error) = run(&with(
        &python,
        &[&"-I", &"-S", &"-m", &"py_compile", &solution],
    )) {
        return match python2::excuse(&Failed {
            source: job.source,
            was_called: job.function.is_some(),
            message: words_of(&error),
            printed_answer: false,
        }) {
            Some(Excuse::Use(language)) => (language.build)(job).map_err(|_| error),
            Some(Excuse::Refuse(reason)) => bail!("{}: {reason}", job.source.name),
            None => Err(error),
        };
    }

    let launch = job.install(driver!("Launch.py"))?;
    let launch = |script: PathBuf| {
        [
            with(&python, &[&"-S", &launch, &script]),
            search_path.clone(),
        ]
        .concat()
    };
    let (argv, many) = match job.function {
        Some(_) => (launch(job.install(driver!("Calls.py"))?), None),
        None => (
            launch(solution),
            Some(launch(job.install(driver!("Many.py"))?)),
        ),
    };
    Ok(Built {
        argv,
        many,
        own_mb: 16,
        ..Built::default()
    })
}

/// The real program and its `sys.path`. A version manager's shim costs more than a board does.
fn interpreter(shim: Argv) -> Result<(Argv, Argv)> {
    let ask = "import sys; print(sys.executable, *filter(None, sys.path), sep='\\n')";
    let [paths, _] = run(&with(&shim, &[&"-c", &ask]))?;
    let mut python: Argv = paths.lines().map(Into::into).collect();
    ensure!(!python.is_empty(), "it is not a Python");
    let search_path = python.split_off(1);
    Ok((python, search_path))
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

pub(super) fn excuse(failed: &Failed) -> Option<Excuse> {
    let last_line = failed.message.lines().last()?;
    let module = regex(r"^(ModuleNotFound|Import)Error: (.*)").captures(last_line);
    // LeetCode has sortedcontainers, and imports it for you.
    let is_sorted =
        regex("name 'Sorted(List|KeyList|Dict|Set)' is not defined").is_match(last_line);
    let reads_again =
        regex("EOFError|StopIteration|(not enough|need more than 0) values|base 10: ''");
    if let Some(module) = module {
        Some(Excuse::missing_library(&module[2]))
    } else if is_sorted && failed.was_called {
        Some(Excuse::missing_library("sortedcontainers"))
    } else if failed.printed_answer && reads_again.is_match(last_line) {
        Some(Excuse::Refuse(format!(
            "it prints the right answer, and then reads the input again:\n{}\n\
             If the file holds two solutions, keep only one.",
            failed.message
        )))
    } else {
        None
    }
}
