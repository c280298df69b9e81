use super::job::driver;
use super::{Built, Job, Language, Signs};
use crate::process::tools::{run_in, tool, with};
use crate::source::{Remark, Source, Syntax};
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
const PACKAGE: &str = r"\bpackage[ \t]+\w+[ \t]*;?";

fn build(job: &Job) -> Result<Built> {
    let binary = job.folder.join("program.exe");
    let solution = job.write("Solution.go", &as_main_package(job))?;
    let mut compile = with(
        &tool("GO", &["go"])?,
        &[&"build", &"-o", &binary, &solution],
    );
    if job.function.is_some() {
        compile.push(job.install(driver!("Calls.go"))?.into());
    }
    // In the user's folder, Go would follow their go.mod.
    run_in(job.folder, &compile)?;
    // Only a function may leave its package to the judge.
    let line = job.source.line_of(PACKAGE);
    let is_main =
        job.source.says(r"\bpackage\s+main\b") || (line.is_none() && job.function.is_some());
    let advice = "Start with `package main`. The judge builds no other package.";
    let package = (!is_main).then(|| Remark::obstacle(line, advice));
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

fn as_main_package(job: &Job) -> String {
    let source = job.source;
    let clause = regex(PACKAGE).find(&source.code);
    let clause = clause.map_or(0..0, |found| found.range());
    let (before, after) = (&source.text[..clause.start], &source.text[clause.end..]);
    let Some(Function { name, .. }) = job.function else {
        return format!("{before}package main;{after}");
    };
    let paths = implied_imports(source).into_iter();
    let imports: String = paths.map(|path| format!("import \"{path}\";")).collect();
    let after = regex(r"\bfunc\s+main\s*\(").replace(after, "func warpJudgeUsersMain(");
    format!("{before}package main;{imports}{after}\nvar warpJudgeFunction = {name}\n")
}
