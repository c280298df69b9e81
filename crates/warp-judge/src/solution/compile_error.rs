//! From all that a compiler said to a few lines that say what to do.

use super::Source;
use crate::languages::{CompileError, Job};
use crate::text::{excerpt, regex};
use anyhow::{Error, anyhow};
use std::path::Path;

const MOST_LINES: usize = 6;
/// With the folder, where a tool has written that in a way of its own.
const OUR_COPY: &str = concat!(
    r"(file://\S*?|\S*warp-judge-\w+[/\\]\w+[/\\]|\.[/\\])?",
    r"\bSolution\.(py|cpp|c|java|kt|[cm]js|rs|go)\b",
);

/// Other errors than a compiler's are left as they are.
pub fn explain(error: Error, job: &Job) -> Error {
    let Some(CompileError(words)) = error.downcast_ref() else {
        return error;
    };
    let source = job.source;
    let first = reword(&first_error(words), source, job.folder);
    let hint = prose(source).or_else(|| two_solutions(job, words));
    let hint = hint.map(|hint| format!("\n{hint}")).unwrap_or_default();
    anyhow!("{} does not compile:\n{first}{hint}", source.name)
}

/// A tool's words about our copy of the file, as words about the user's own.
pub fn reword(words: &str, source: &Source, folder: &Path) -> String {
    let words = words.replace(&folder.join("").display().to_string(), "");
    let our_copy = regex(OUR_COPY);
    // A program may print megabytes, which would take the pattern too long.
    let reword_line = |line| match str::contains(line, "Solution.") {
        true => our_copy.replace_all(line, regex_lite::NoExpand(&source.name)),
        false => line.into(),
    };
    words.split_inclusive('\n').map(reword_line).collect()
}

fn first_error(words: &str) -> String {
    let starts_error = regex(r"\berror[:\[]|undefined reference|^\./\w+\.go:");
    let starts_more =
        regex(r"\b(error|warning|note)[:\[]|^\./\w+\.go:|: In |^In file|^\d+ error|^\s+at |^$");
    let lines: Vec<&str> = words.trim().lines().take(1000).collect();
    let Some(start) = lines.iter().position(|line| starts_error.is_match(line)) else {
        // Interpreters give one error, and Node a stack trace of its own after it.
        let own = lines.iter().take_while(|line| !line.starts_with("    at "));
        let own: Vec<&str> = own.copied().filter(|line| !line.is_empty()).collect();
        return excerpt(&own.join("\n"), MOST_LINES / 2);
    };
    let rest = lines[start + 1..]
        .iter()
        .take_while(|line| !starts_more.is_match(line));
    let mut error = lines[start..=start + rest.count().min(MOST_LINES - 1)].to_vec();
    // An error inside a template has the user's line in an earlier remark.
    let place = regex(r"Solution\.\w+:\d");
    if !error.iter().any(|line| place.is_match(line)) {
        let earlier = lines[..start].iter().rfind(|line| place.is_match(line));
        error.splice(
            ..0,
            earlier.filter(|it| it.contains("required from")).copied(),
        );
    }
    excerpt(&error.join("\n"), MOST_LINES)
}

/// Says so if the file starts with a link, a title or a sentence.
pub fn prose(source: &Source) -> Option<String> {
    let index = source
        .code
        .lines()
        .position(|line| !line.trim().is_empty())?;
    let words =
        r"^(https?://|www\.|```)|^[A-Z0-9\[\x{80}-\x{10ffff}][^;{}=]*$|^[a-z]+( [a-z]+){4,}";
    let is_prose = regex(words).is_match(source.text.lines().nth(index)?.trim());
    let line = index + 1;
    is_prose.then(|| {
        format!(
            "Line {line} is text, not code. Remove the text above the code, or make it a comment."
        )
    })
}

fn two_solutions(job: &Job, words: &str) -> Option<String> {
    let name = job.function.map_or("main", |function| function.name);
    if let [first, second] = job.source.definitions(name)[..] {
        return Some(format!(
            "The file holds two solutions, on lines {first} and {second}. Keep only one."
        ));
    }
    let repeats = regex("(?i)redefin|redeclar|duplicate|already|multiple times|conflicting");
    let hint = "If the file holds two solutions, keep only one.";
    repeats.is_match(words).then(|| hint.into())
}
