use super::compile_error::without_prefix;
use super::java::{JAVA, calls, compile_with_drivers, whole_program};
use super::{Built, Job, Language};
use crate::process::tools::{first_of, run, tool, with};
use crate::source::Syntax;
use crate::text::regex;
use anyhow::Result;

pub const KOTLIN: Language = Language {
    name: "kotlin",
    extensions: &["kt"],
    syntax: Syntax {
        definition: r"\bfun\s+NAME\s*\(",
        reads_stdin: r"`in`|\b(readLine|readln|readlnOrNull)\b",
        ..JAVA.syntax
    },
    versions: None,
    build,
    ..JAVA
};

fn build(job: &Job) -> Result<Built> {
    let text = regex(r"(?m)^[ \t]*(package\s|@file:).*").replace_all(&job.source.text, "");
    let jar = job.folder.join("program.jar");
    let kotlinc = tool("KOTLINC", &["kotlinc"])?;
    let flags: [&dyn AsRef<_>; 6] = [
        &"-J-XX:-UsePerfData",
        &"-J-XX:TieredStopAtLevel=1",
        &"-nowarn",
        &"-include-runtime",
        &"-d",
        &jar,
    ];
    // The implied import hides Kotlin's own ArrayDeque, which some files mean.
    let imports: &[&str] = match job.function {
        Some(_) => &["import java.util.*;", ""],
        None => &[""],
    };
    first_of(imports, |import| {
        let solution = job.write("Solution.kt", &format!("{import}{text}"))?;
        run(&with(&with(&kotlinc, &flags), &[&solution]))
            .map_err(|error| without_prefix(error, import))
    })?;

    let drivers = compile_with_drivers(job, &[])?;
    let Some(function) = job.function else {
        return whole_program(job, &[&drivers, &jar], jar.as_os_str());
    };
    let class_name = |classes: Vec<String>| match classes[..] {
        // A function that stands alone is in the class that is named for the file.
        [] => "SolutionKt".into(),
        _ => classes.join("$"),
    };
    let mut owners = vec!["Solution".to_owned()];
    owners.extend(job.source.owners(function.name).into_iter().map(class_name));
    let mut built = calls(job, &[&drivers, &jar], owners)?;
    built.warnings.extend(job.second_main());
    Ok(built)
}
