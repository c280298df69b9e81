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
        reads_input: r"`in`|\b(readLine|readln|readlnOrNull|readLines|readText|Scanner|[Bb]ufferedReader)\b",
        ..JAVA.syntax
    },
    age: None,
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
    if job.function.is_none() {
        return whole_program(job, &[&drivers, &jar], jar.as_os_str());
    }
    // A function that stands alone is in the class that is named for the file.
    let mut owners = ["Solution", "Solution$Companion", "SolutionKt"]
        .map(String::from)
        .to_vec();
    let declared = regex(r"\b(?:class|object)\s+(\w+)");
    owners.extend(
        declared
            .captures_iter(&job.source.code)
            .map(|it| it[1].to_owned()),
    );
    calls(job, &[&drivers, &jar], owners)
}
