//! The languages. Each build works on a copy of the user's file, and keeps its line numbers.

use super::build::{Argv, Job, tool, with};
use super::regex;
use anyhow::{Context, Result};
use std::path::Path;

pub struct Language {
    pub extensions: &'static [&'static str],
    /// Matches a comment or a string.
    comment: &'static str,
    /// Matches a file that defines LeetCode's entry point.
    pub entry_point: &'static str,
    /// The default time for a board.
    pub seconds: u64,
    /// What the runtime takes for itself, on top of the memory limit.
    pub own_mb: usize,
    pub crashes_silently: bool,
    /// Builds the job, and says how to run it.
    pub build: fn(&Job) -> Result<Argv>,
}

impl Language {
    pub fn without_comments(&self, source: &str) -> String {
        // Short strings are matched so that a `//` inside one starts no comment, and are kept.
        let pattern = regex(&format!(r#"{}|("(?:[^"\\\n]|\\.)*")"#, self.comment));
        pattern.replace_all(source, "$1").into_owned()
    }
}

const SLASHES: &str = r"//.*|(?s:/\*.*?\*/)";

pub static LANGUAGES: &[Language] = &[
    Language {
        extensions: &["py"],
        comment: r#"#.*|(?s:""".*?"""|'''.*?''')"#,
        entry_point: r"(?s)\bclass\s.*[\r\n][ \t]+def\s+snakesAndLadders\b",
        seconds: 2,
        own_mb: 16,
        crashes_silently: false,
        build: python,
    },
    Language {
        extensions: &["cpp", "cc", "cxx", "c++", "hpp"],
        comment: SLASHES,
        entry_point: r"(?s)\b(class|struct)\s+Solution\b.*\bsnakesAndLadders\s*\(",
        seconds: 1,
        own_mb: 0,
        crashes_silently: true,
        build: cpp,
    },
    Language {
        extensions: &["java"],
        comment: SLASHES,
        entry_point: r"\bsnakesAndLadders\s*\(\s*(final\s+)?int[\s\w]*\[\s*\][\s\w]*\[",
        seconds: 2,
        own_mb: 128,
        crashes_silently: false,
        build: java,
    },
    Language {
        extensions: &["kt"],
        comment: SLASHES,
        entry_point: r"(?s)\bclass\s+Solution\b.*\bfun\s+snakesAndLadders\b",
        seconds: 2,
        own_mb: 128,
        crashes_silently: false,
        build: kotlin,
    },
    Language {
        extensions: &["js", "cjs", "mjs"],
        comment: SLASHES,
        entry_point: r"\bfunction\s+snakesAndLadders\b|\bsnakesAndLadders\s*=",
        seconds: 2,
        own_mb: 64,
        crashes_silently: false,
        build: javascript,
    },
    Language {
        extensions: &["rs"],
        comment: SLASHES,
        entry_point: r"(?s)\bimpl\s+(\w+::)*Solution\b.*\bfn\s+snakes_and_ladders\b",
        seconds: 1,
        own_mb: 0,
        crashes_silently: false,
        build: rust,
    },
];

fn python(job: &Job) -> Result<Argv> {
    // A version manager's shim costs more than a board does, so find what it stands for.
    let ask = "import sys; print(sys.executable, *filter(None, sys.path), sep='\\n')";
    let paths = job.run(&with(
        &tool("PYTHON", &["python3", "python"])?,
        &[&"-c", &ask],
    ))?;
    let paths: Argv = paths.lines().map(Into::into).collect();
    let (python, search_path) = paths
        .split_at_checked(1)
        .context("PYTHON is not a Python")?;
    // The copy is UTF-8, whatever the file declares.
    let text = regex(r"(?m)^[ \t]*#.*coding[:=].*").replace(&job.source.text, "");
    let mut main = job.write("Solution.py", &text)?;
    job.run(&with(python, &[&"-I", &"-S", &"-m", &"py_compile", &main]))?;
    if job.leetcode {
        main = job.write("Driver.py", include_str!("../../drivers/Driver.py"))?;
    }
    let launch = job.write("Launch.py", include_str!("../../drivers/Launch.py"))?;
    Ok([&with(python, &[&"-S", &launch, &main]), search_path].concat())
}

fn cpp(job: &Job) -> Result<Argv> {
    let compiler = tool("CXX", &["g++", "clang++", "c++"])?;
    let mut main = job.write("Solution.cpp", &job.source.text)?;
    if job.leetcode {
        main = job.write("Driver.cpp", include_str!("../../drivers/Driver.cpp"))?;
    }
    job.write(
        "include/bits/stdc++.h",
        include_str!("../../drivers/stdc++.h"),
    )?;
    let (include, binary) = (job.folder.join("include"), job.folder.join("program.exe"));
    let common = with(
        &compiler,
        &[
            &main,
            &"-o",
            &binary,
            &"-w",
            &"-DONLINE_JUDGE",
            &"-DBOJ",
            &"-idirafter",
            &include,
        ],
    );
    let mode = if job.instrumented {
        "-g -fsanitize=address -D_GLIBCXX_ASSERTIONS"
    } else {
        "-O2"
    };
    // A global such as `visit` collides with newer libraries, or with headers that it never asked for.
    let dialects = [
        "-std=gnu++20",
        "-std=gnu++14",
        "-std=gnu++2b",
        "-std=gnu++17 -DWARP_JUDGE_BARE",
    ];
    job.first_of(&dialects, |dialect| {
        let flags = dialect.split(' ').chain(mode.split(' ')).map(Into::into);
        job.run(&common.iter().cloned().chain(flags).collect::<Argv>())
    })?;
    Ok(vec![binary.into()])
}

/// Short runs start faster with the simple collector and compiler. Performance data would be
/// left in the system's temporary folder.
fn jvm(job: &Job, class_path: &Path) -> Result<Argv> {
    let heap = format!("-Xmx{}m", job.source.memory_mb.max(8));
    let flags = "-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Xshare:auto -Xss64m -DONLINE_JUDGE=1";
    let mut argv = with(&jdk_tool("java")?, &[&heap, &"-cp", &class_path]);
    argv.extend(flags.split(' ').map(Into::into));
    Ok(argv)
}

fn jdk_tool(name: &str) -> Result<Argv> {
    let at_home = std::env::var_os("JAVA_HOME")
        .and_then(|home| which::which(Path::new(&home).join("bin").join(name)).ok());
    match at_home {
        Some(path) if std::env::var_os(name.to_uppercase()).is_none() => {
            Ok(vec![std::path::absolute(path)?.into()])
        }
        _ => tool(&name.to_uppercase(), &[name]),
    }
}

/// The names of the compiled classes that hold this method name, the judges' own names first.
fn classes_with(folder: &Path, method: &str) -> Result<Vec<String>> {
    // A class file stores each name after its length in two bytes.
    let constant = [&[0, method.len() as u8], method.as_bytes()].concat();
    let mut names = Vec::new();
    for entry in folder.read_dir()? {
        let path = entry?.path();
        if path.is_file()
            && std::fs::read(&path)?
                .windows(constant.len())
                .any(|bytes| bytes == constant)
        {
            names.extend(
                path.file_stem()
                    .map(|name| name.to_string_lossy().into_owned()),
            );
        }
    }
    names.sort_by_key(|name| (name != "Main" && name != "Solution", name.clone()));
    Ok(names)
}

fn java(job: &Job) -> Result<Argv> {
    // With no package and no public class, any file name will do.
    let text = regex(r"(?m)^[ \t]*package\s[^;\n]*;").replace(&job.source.text, "");
    let text = regex(r"\bpublic[ \t]+((final\s+|abstract\s+)?(class|interface|enum|record)\s)")
        .replace_all(&text, "$1");
    let classes = job.folder.join("classes");
    let mut compile = with(
        &jdk_tool("javac")?,
        &[
            &"-J-XX:-UsePerfData",
            &"-encoding",
            &"UTF-8",
            &"-nowarn",
            &"-cp",
            &classes,
            &"-d",
            &classes,
        ],
    );
    std::fs::create_dir(&classes)?;
    if !job.leetcode {
        job.run(&with(&compile, &[&job.write("Solution.java", &text)?]))?;
        let main = classes_with(&classes, "main")?.into_iter().next();
        let main =
            main.with_context(|| format!("{}: no class has a main method", job.source.name))?;
        return Ok(with(&jvm(job, &classes)?, &[&main]));
    }
    let implied = "java.util java.util.function java.util.stream java.util.concurrent javafx.util";
    let imports: String = implied
        .split(' ')
        .map(|package| format!("import {package}.*;"))
        .collect();
    compile.push(job.write("Solution.java", &(imports + &text))?.into());
    compile.push(
        job.write("Driver.java", include_str!("../../drivers/Driver.java"))?
            .into(),
    );
    compile.push(
        job.write("Pair.java", include_str!("../../drivers/Pair.java"))?
            .into(),
    );
    job.run(&compile)?;
    let mut argv = with(&jvm(job, &classes)?, &[&"warpjudge.Driver"]);
    argv.extend(
        classes_with(&classes, "snakesAndLadders")?
            .into_iter()
            .map(Into::into),
    );
    Ok(argv)
}

fn kotlin(job: &Job) -> Result<Argv> {
    let text = regex(r"(?m)^[ \t]*(package\s|@file:).*").replace_all(&job.source.text, "");
    let jar = job.folder.join("program.jar");
    let mut compile = with(
        &tool("KOTLINC", &["kotlinc"])?,
        &[
            &"-J-XX:-UsePerfData",
            &"-nowarn",
            &"-include-runtime",
            &"-d",
            &jar,
        ],
    );
    if job.leetcode {
        compile.push(
            job.write("Driver.kt", include_str!("../../drivers/Driver.kt"))?
                .into(),
        );
    }
    // The implied import hides Kotlin's own ArrayDeque, which some files mean.
    let imports: &[&str] = if job.leetcode {
        &["import java.util.*;", ""]
    } else {
        &[""]
    };
    job.first_of(imports, |import| {
        job.run(&with(
            &compile,
            &[&job.write("Solution.kt", &format!("{import}{text}"))?],
        ))
    })?;
    let jvm = jvm(job, &jar)?;
    Ok(if job.leetcode {
        with(&jvm, &[&"Driver"])
    } else {
        with(&jvm, &[&"-jar", &jar])
    })
}

fn javascript(job: &Job) -> Result<Argv> {
    let shim = tool("NODE", &["node", "nodejs"])?;
    let node = [job
        .run(&with(&shim, &[&"-p", &"process.execPath"]))?
        .trim()
        .into()];
    let check = |name: &str, text: &str| {
        let source = job.write(name, text)?;
        job.run(&with(&node, &[&"--check", &source]))?;
        Ok(source)
    };
    let main = if job.leetcode {
        check(
            "Solution.cjs",
            &regex(r"(?m)^[ \t]*export\s+(default\s+)?").replace_all(&job.source.text, ""),
        )?;
        job.write("Driver.cjs", include_str!("../../drivers/Driver.cjs"))?
    } else {
        job.first_of(&["Solution.cjs", "Solution.mjs"], |name| {
            check(name, &job.source.text)
        })?
    };
    Ok(with(&node, &[&main]))
}

fn rust(job: &Job) -> Result<Argv> {
    let entry = "\nuse crate::*;\n\
        pub fn warp_judge_entry(board: Vec<Vec<i32>>) -> i32 { Solution::snakes_and_ladders(board) }";
    let main = if job.leetcode {
        job.write("Solution.rs", &(job.source.text.clone() + entry))?;
        job.write("Driver.rs", include_str!("../../drivers/Driver.rs"))?
    } else {
        job.write("Solution.rs", &job.source.text)?
    };
    let binary = job.folder.join("program.exe");
    let compile = with(
        &tool("RUSTC", &["rustc"])?,
        &[&main, &"-O", &"--cap-lints=allow", &"-o", &binary],
    );
    job.first_of(&["2021", "2024", "2018", "2015"], |edition| {
        job.run(&with(&compile, &[&"--edition", edition]))
    })?;
    Ok(vec![binary.into()])
}
