use super::job::driver;
use super::{Built, Job, Language, Signs};
use crate::process::tools::{run_in, tool, with};
use crate::source::{Source, Syntax};
use crate::text::regex;
use anyhow::Result;
use warp_lab::{Function, Runtime};

pub const GO: Language = Language {
    name: "go",
    extensions: &["go"],
    runtime: Runtime::Native,
    syntax: Syntax {
        string: r#""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)'|`[^`]*`"#,
        definition: r"\bfunc\s+NAME\s*\(",
        reads_stdin: r"\b(Stdin|Scan|Scanf|Scanln)\b",
        ..Syntax::BRACES
    },
    signs: Signs {
        out_of_memory: "out of memory",
        stack_overflow: "stack overflow",
        error_name: r"panic: [a-z :]+",
        users_part: |words| {
            let wanted = regex(r"(?m)^(panic|fatal error):.*|\S*Solution\.go:\d+");
            let lines: Vec<&str> = wanted.find_iter(words).map(|it| it.as_str()).collect();
            lines.join("\n  at ")
        },
        ..Signs::NONE
    },
    versions: None,
    build,
    set_environment: |_, _| {},
    outside_cause: |_| None,
};

/// The packages that LeetCode imports for you, as far as a search needs them.
const IMPLIED: &str =
    "cmp container/heap container/list fmt maps math math/bits slices sort strconv strings";

fn build(job: &Job) -> Result<Built> {
    let binary = job.folder.join("program.exe");
    let mut compile = with(
        &tool("GO", &["go"])?,
        &[&"build", &"-o", &binary, &"Solution.go"],
    );
    match job.function {
        Some(function) => {
            job.write("Solution.go", &as_main_package(job, function))?;
            job.install(driver!("Calls.go"))?;
            compile.push("Calls.go".into());
        }
        None => _ = job.write("Solution.go", &job.source.text)?,
    }
    // In the user's folder, Go would follow their go.mod.
    run_in(job.folder, &compile)?;
    let package = job.package_line().filter(|_| job.judge_calls());
    Ok(Built {
        argv: vec![binary.into()],
        warnings: package.into_iter().chain(job.second_main()).collect(),
        ..Built::default()
    })
}

/// The packages that the code uses, and neither imports nor has a name of its own for.
pub(super) fn implied_imports(source: &Source) -> Vec<&'static str> {
    let is_needed = |path: &&str| {
        let name = path.rsplit('/').next().unwrap_or(path);
        let is_used = source.says(&format!(r"(^|[^.\w]){name}\.[A-Z]"));
        let is_own = source.says(&format!(
            r"\b(type|var|func)\s+{name}\b|\b{name}\s*:=[^\n.]*\n"
        ));
        is_used && !is_own && !source.text.contains(&format!("\"{path}\""))
    };
    IMPLIED.split(' ').filter(is_needed).collect()
}

fn as_main_package(job: &Job, function: Function) -> String {
    let source = job.source;
    let paths = implied_imports(source).into_iter();
    let imports: String = paths.map(|path| format!("import \"{path}\"; ")).collect();
    let text = regex(r"(?m)^package\s+\w+;?").replace(&source.text, "");
    let text = regex(r"\bfunc\s+main\s*\(").replace(&text, "func warpJudgeUsersMain(");
    format!(
        "package main; {imports}{text}\nvar warpJudgeFunction = {}\n",
        function.name
    )
}
