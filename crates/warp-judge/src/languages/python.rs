use super::job::driver;
use super::{Age, Built, Evidence, Excuse, Job, Language, Signs, Way, python2};
use crate::process::Argv;
use crate::process::tools::{run, with, words_of, working_tool};
use crate::source::{Remark, Source, Syntax};
use crate::text::regex;
use anyhow::{Result, bail, ensure};
use std::path::{Path, PathBuf};
use warp_lab::Runtime;

pub const PYTHON: Language = Language {
    name: "python",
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
    age: Some(AGE),
    build,
    set_environment: |command, way| {
        command.env("PYTHONIOENCODING", "utf-8");
        command.env("PYTHONDONTWRITEBYTECODE", "1");
        // Otherwise the order of a set of strings changes from run to run.
        command.env("PYTHONHASHSEED", "0");
        if way == Way::Unbuffered {
            command.env("PYTHONUNBUFFERED", "1");
        }
    },
    excuse: |evidence| python2::excuse(evidence).or_else(|| excuse(evidence)),
};

const AGE: Age = Age {
    title: "Python",
    variable: "PYTHON",
    find: || working_tool("PYTHON", NAMES, interpreter),
    version_flag: "-V",
    recent: (3, 10),
    additions: &[
        ((3, 8), "'(isqrt|prod|comb)'"),
        (
            (3, 9),
            "'type' object is not subscriptable|'(cache|lcm|remove(pre|suf)fix)'",
        ),
        (
            (3, 10),
            r"for \|: '(type|\S*Alias)'|'(pairwise|bit_count|TypeAlias)'|keyword argument.*bisect|(bisect|zip).*keyword",
        ),
        ((3, 11), "'Self'"),
        ((3, 12), "'batched'"),
    ],
};

/// On Windows, `python3` and `python` are often the Store's stubs.
const NAMES: &[&str] = if cfg!(windows) {
    &["py", "python", "python3"]
} else {
    &["python3", "python"]
};

fn build(job: &Job) -> Result<Built> {
    let python = (AGE.find)()?;
    AGE.require(&python, (3, 6))?;
    let solution = write_solution(job, "")?;
    if let Err(error) = run(&with(
        &python,
        &[
            &"-I",
            &"-S",
            &"-X",
            &"utf8",
            &"-m",
            &"py_compile",
            &solution,
        ],
    )) {
        return match python2::excuse(&Evidence {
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

    let mut built = Built {
        argv: with(&python, &[&"Solution.py"]),
        script: Some(solution),
        can_unbuffer: true,
        own_mb: 16,
        ..Built::default()
    };
    match job.function {
        Some(_) => built.argv = with(&python, &[&job.install(driver!("Calls.py"))?]),
        None => {
            built.many = Some(with(&python, &[&job.install(driver!("Many.py"))?]));
            built.warnings.extend(unimported_type(job.source));
        }
    }
    Ok(built)
}

/// From 3.14 on, Python does not look at annotations, so this goes unseen.
pub(super) fn unimported_type(source: &Source) -> Option<Remark> {
    let line = source.line_of(r"\bdef\s.*(:|->)\s*(List|Dict|Set|Tuple|Deque|Optional)\[")?;
    let advice = "Import this type from `typing`. Without that, Python before 3.14 stops here.";
    (!source.says(r"\b(typing|__future__)\b")).then(|| Remark::new(Some(line), advice))
}

/// The real program. A version manager's shim costs more than a board does.
fn interpreter(shim: Argv) -> Result<Argv> {
    let ask = "import sys; print(sys.executable)";
    let [path, _] = run(&with(&shim, &[&"-X", &"utf8", &"-c", &ask]))?;
    ensure!(!path.trim().is_empty(), "it is not a Python");
    Ok(vec![path.trim().into()])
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

pub(super) fn excuse(evidence: &Evidence) -> Option<Excuse> {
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
                true => Excuse::needs_own_file(&module[1]),
                false => Excuse::missing_library(&module[1]),
            },
        )
    } else if is_sorted && evidence.was_called {
        Some(Excuse::missing_library("sortedcontainers"))
    } else if evidence.printed_answer && reads_again.is_match(last_line) {
        Some(Excuse::Refuse(format!(
            "it prints the right answer, and then reads the input again:\n{}\n\
             If the file holds two solutions, keep only one.",
            evidence.message
        )))
    } else {
        None
    }
}
