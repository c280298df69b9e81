//! Java and Kotlin.

use crate::program::build::{Argv, Job, tool, with};
use crate::program::regex;
use anyhow::{Context, Result};
use std::path::Path;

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

pub fn java(job: &Job) -> Result<Argv> {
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
        job.write("Driver.java", include_str!("../../../drivers/Driver.java"))?
            .into(),
    );
    compile.push(
        job.write("Pair.java", include_str!("../../../drivers/Pair.java"))?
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

pub fn kotlin(job: &Job) -> Result<Argv> {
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
            job.write("Driver.kt", include_str!("../../../drivers/Driver.kt"))?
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
