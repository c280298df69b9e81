//! Java, and the JVM that Kotlin shares.

use super::compile_error::without_prefix;
use super::job::driver;
use super::signs::without_lines;
use super::{Built, Evidence, Job, Language, OutsideCause, Signs, Versions};
use crate::process::Argv;
use crate::process::tools::{flags, run, tool, with};
use crate::source::{Remark, Source, Syntax};
use crate::text::regex;
use anyhow::{Context, Result};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use warp_lab::Runtime;

pub const JAVA: Language = Language {
    name: "java",
    extensions: &["java"],
    runtime: Runtime::Jvm,
    syntax: Syntax {
        reads_stdin: r"\b(System|FileDescriptor)\s*\.\s*(in\b|\*)|\breadln\b",
        wrapper: Some((
            r"\bclass\s+Solution\b",
            "a method of a `class Solution` at the top level",
        )),
        ..Syntax::BRACES
    },
    signs: Signs {
        out_of_memory: "OutOfMemoryError",
        stack_overflow: "StackOverflowError",
        misread: "NumberFormatException",
        own_stdout: without_jvm_warnings,
        error_name: r"\w+(Error|Exception)\b",
        users_part: |words| without_lines(words, r"^\s*at .*(warpjudge\.|\.reflect\.)"),
        ..Signs::NONE
    },
    versions: Some(Versions {
        title: "javac",
        variable: "JAVA_HOME",
        find: javac,
        version_flag: "-version",
        recent: (17, 0),
        additions: &[],
    }),
    build,
    set_environment: |_, _| {},
    outside_cause,
};

/// The JVM starts sooner so, and leaves no file in the system's temporary folder.
const SHORT_RUN: &str = "-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Xshare:auto";
const IMPLIED: &str =
    "java.util java.util.function java.util.stream java.util.concurrent javafx.util";
/// A program that ends the JVM cannot share one.
const EXITS: &str = r"\bexit(Process)?\s*\(";
const PACKAGE: &str = r"(?m)^[ \t]*package\s[^;\n]*;";
const PUBLIC_CLASS: &str =
    r"\bpublic[ \t]+((final\s+|abstract\s+)?(class|interface|enum|record)\s)";

/// The JVM writes its own warnings to stdout. They are no part of the program's answer.
fn without_jvm_warnings(stdout: &str) -> String {
    match stdout.contains("[warning") {
        true => without_lines(stdout, r"^\[\d+[.,]\d+s\]\[warning *\]\["),
        false => stdout.into(),
    }
}

fn build(job: &Job) -> Result<Built> {
    // With no package and no public class, any file name will do.
    let text = regex(PACKAGE).replace(&job.source.text, "");
    let text = regex(PUBLIC_CLASS).replace_all(&text, "$1");

    let Some(function) = job.function else {
        let classes = compile_with_drivers(job, &[job.write("Solution.java", &text)?])?;
        let main = classes_with(job, &classes, "main")?.into_iter().next();
        let main =
            main.with_context(|| format!("{}: no class has a main method", job.source.name))?;
        let obstacles = unfindable(job.source, job.rules.main_class, &main);
        let mut built = whole_program(job, &[&classes], main.as_ref())?;
        built.warnings.extend(package_line(job.source));
        built.warnings.extend(obstacles);
        return Ok(built);
    };
    let imports: String = IMPLIED
        .split(' ')
        .map(|it| format!("import {it}.*;"))
        .collect();
    let files = [
        job.write("Solution.java", &format!("{imports}{text}"))?,
        job.install(driver!("Pair.java"))?,
    ];
    let classes = compile_with_drivers(job, &files).map_err(|it| without_prefix(it, &imports))?;
    let owners = classes_with(job, &classes, function.name)?;
    let mut built = calls(job, &[&classes], owners)?;
    let public = other_public_class(job.source, "Solution");
    built.warnings.extend(public);
    Ok(built)
}

fn package_line(source: &Source) -> Option<Remark> {
    let line = source.line_of(r"(?m)^[ \t]*package\s")?;
    let advice = "Remove the `package` line. The judge does not find code that is in a package.";
    Some(Remark::obstacle(Some(line), advice))
}

/// Why the judge would not find the program's `main`.
pub(super) fn unfindable(source: &Source, wanted: Option<&str>, main: &str) -> Vec<Remark> {
    let mut warnings = Vec::new();
    if let Some(wanted) = wanted.filter(|&wanted| wanted != main) {
        let line = source.line_of(&format!(r"\bclass\s+{}[^\w$]", regex_lite::escape(main)));
        let advice = format!(
            "Rename `class {main}` to `{wanted}`. The judge starts the class of that name."
        );
        warnings.push(Remark::obstacle(line, advice));
    } else {
        warnings.extend(other_public_class(source, main));
    }
    if !source.says(r"\b(public\s+static|static\s+public)\s[\w\s]*\bmain\s*\(\s*[^)\s]") {
        let advice = "Write `public static void main(String[] args)`. Java before 25 starts \
            nothing else.";
        warnings.push(Remark::new(source.line_of(r"\bmain\s*\("), advice));
    }
    warnings
}

/// The judge names the file after its class, and Java wants a public class in a file of its name.
fn other_public_class(source: &Source, judges: &str) -> Option<Remark> {
    let public = regex(&format!(r"{PUBLIC_CLASS}\s*(\w+)"));
    let mut classes = public.captures_iter(&source.code);
    classes.find_map(|class| {
        let name = class.get(4)?;
        let before = &source.code[..name.start()];
        let is_nested = before.matches('{').count() > before.matches('}').count();
        let advice = format!("Remove `public` here. The judge saves the file as {judges}.java.");
        let is_other = !is_nested && name.as_str() != judges;
        is_other.then(|| Remark::obstacle(Some(source.line_at(name.start())), advice))
    })
}

/// Gives the folder of the classes.
pub(super) fn compile_with_drivers(job: &Job, files: &[PathBuf]) -> Result<PathBuf> {
    let classes = job.folder.join("classes");
    std::fs::create_dir(&classes)?;
    let mut compile = with(&javac()?, &[&"-cp", &classes, &"-d", &classes]);
    compile.extend(SHORT_RUN.split(' ').map(|flag| format!("-J{flag}").into()));
    // The usual way to join strings takes longer to set up than a board does.
    compile.extend(flags(
        "-J-Duser.language=en -encoding UTF-8 -nowarn -proc:none -XDstringConcat=inline",
    ));
    compile.extend(files.iter().map(Into::into));
    let drivers: &[_] = match job.function {
        Some(_) => &[driver!("Calls.java")],
        None => &[driver!("Many.java"), driver!("FreshLoader.java")],
    };
    for &driver in drivers {
        compile.push(job.install(driver)?.into());
    }
    run(&compile)?;
    Ok(classes)
}

/// `main` is a class, or a jar that names one.
pub(super) fn whole_program(job: &Job, class_path: &[&Path], main: &OsStr) -> Result<Built> {
    let java = jvm(job, class_path)?;
    let is_jar = Path::new(main).extension().is_some();
    let start = if is_jar { "-Xss512m -jar" } else { "-Xss512m" };
    // With a small stack, endless recursion shows at once.
    let many = with(&java, &[&"-Xss4m", &"warpjudge.Many", &main]);
    Ok(Built {
        argv: with(&[java.clone(), flags(start)].concat(), &[&main]),
        many: (!job.source.says(EXITS)).then_some(many),
        own_mb: 128,
        ..Built::default()
    })
}

/// `owners` are the classes that may hold the function, the likeliest first.
pub(super) fn calls(job: &Job, class_path: &[&Path], owners: Vec<String>) -> Result<Built> {
    let function = job.function.context("there is no function to call")?;
    let count = function.parameters.len().to_string();
    let java = jvm(job, class_path)?;
    let mut argv = with(
        &java,
        &[&"-Xss16m", &"warpjudge.Calls", &function.name, &count],
    );
    argv.extend(owners.into_iter().map(Into::into));
    Ok(Built {
        argv,
        own_mb: 128,
        warnings: Vec::from_iter(package_line(job.source)),
        ..Built::default()
    })
}

fn jvm(job: &Job, class_path: &[&Path]) -> Result<Argv> {
    let heap = format!("-Xmx{}m", job.memory_mb.max(8));
    // The JVM ignores TMPDIR. It starts in the program's own folder, where it may write.
    let (temporary, class_path) = ("-Djava.io.tmpdir=.", std::env::join_paths(class_path)?);
    let java = with(&java()?, &[&heap, &temporary, &"-cp", &class_path]);
    Ok([java, flags(SHORT_RUN), job.defines()].concat())
}

fn javac() -> Result<Argv> {
    let home = std::env::var_os("JAVA_HOME").map(|home| Path::new(&home).join("bin"));
    jdk_tool("javac", home.as_deref())
}

/// The one beside the compiler. An older one on PATH could not load what that has made.
fn java() -> Result<Argv> {
    let mut compiler = PathBuf::from(&javac()?[0]);
    if cfg!(unix) {
        compiler = compiler.canonicalize()?;
    }
    jdk_tool("java", compiler.parent())
}

/// The one that its variable names, or else the one in `folder`, or else the one on PATH.
fn jdk_tool(name: &str, folder: Option<&Path>) -> Result<Argv> {
    let variable = name.to_uppercase();
    let folder = folder.filter(|_| std::env::var_os(&variable).is_none());
    match folder.and_then(|folder| which::which(folder.join(name)).ok()) {
        Some(path) => Ok(vec![std::path::absolute(path)?.into()]),
        None => tool(&variable, &[name]),
    }
}

fn outside_cause(evidence: &Evidence) -> Option<OutsideCause> {
    let cannot_start = regex("UnsupportedClassVersionError.*|Could not create the Java Virtual.*");
    let said = cannot_start.find(evidence.message)?.as_str();
    Some(OutsideCause::Refuse(format!(
        "this `java` cannot start it:\n{said}\nSet JAVA_HOME to a JDK, and leave JAVA unset."
    )))
}

/// The names of the compiled classes that hold this method name, the judge's own name first.
fn classes_with(job: &Job, folder: &Path, method: &str) -> Result<Vec<String>> {
    // A class file stores each name after its length in two bytes.
    let constant = [&[0, method.len() as u8], method.as_bytes()].concat();
    let mut names = Vec::new();
    for entry in folder.read_dir()? {
        let path = entry?.path();
        let bytes = std::fs::read(&path).unwrap_or_default();
        if bytes.windows(constant.len()).any(|part| part == constant) {
            names.extend(path.file_stem().map(|it| it.to_string_lossy().into_owned()));
        }
    }
    let usual = job.rules.main_class.unwrap_or("Solution");
    names.sort_by_key(|name| (name != usual, name.clone()));
    Ok(names)
}
