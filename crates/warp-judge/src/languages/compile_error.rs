//! From all that a tool said about our copy of a file to the first error in the user's own.

use super::{Job, LANGUAGES, Versions};
use crate::process::tools::ToolError;
use crate::source::Source;
use crate::text::regex;
use anyhow::{Error, anyhow};
use std::path::Path;

/// Other errors than a tool's are left as they are.
pub fn explain(error: Error, job: &Job, versions: Option<&Versions>) -> Error {
    let Some(ToolError(words)) = error.downcast_ref() else {
        return error;
    };
    let source = job.source;
    let first = reword(&first_error(words), source, job.folder);
    let prose = line_in(&first, source).and_then(|line| source.prose_at(line));
    let hint = prose
        .or_else(|| two_solutions(job))
        .or_else(|| versions?.doubt());
    let hint = hint.map(|hint| format!("\n{hint}")).unwrap_or_default();
    anyhow!("{} does not compile:\n{first}{hint}", source.name)
}

/// The error without the `prefix` that we put before the user's first line.
pub fn without_prefix(error: Error, prefix: &str) -> Error {
    let Some(ToolError(words)) = error.downcast_ref() else {
        return error;
    };
    // The line below it has spaces up to the `^` that marks the place.
    let (prefix, spaces) = (regex_lite::escape(prefix), prefix.len());
    let quote = regex(&format!(r"(?m)^{prefix}(.*\n) {{{spaces}}}"));
    ToolError(quote.replace_all(words, "$1").into()).into()
}

/// A tool's words about our copy of the file, as words about the user's own. The copy is in
/// `folder`, or in a folder beside it.
pub fn reword(words: &str, source: &Source, folder: &Path) -> String {
    let ours = folder.parent().unwrap_or(folder).display().to_string();
    let extensions = LANGUAGES.iter().flat_map(|it| it.extensions);
    let our_copy = regex(&format!(
        r#"(file://\S*?|[^\s"'(]*{}[\w/\\]*[/\\]|\.[/\\])?\bSolution\.({})\b"#,
        regex_lite::escape(&ours),
        Vec::from_iter(extensions.map(|it| regex_lite::escape(it))).join("|")
    ));
    // A program may print megabytes, which would take the pattern too long.
    let reword_line = |line| match str::contains(line, "Solution.") {
        true => our_copy.replace_all(line, regex_lite::NoExpand(&source.name)),
        false => line.into(),
    };
    let words: String = words.split_inclusive('\n').map(reword_line).collect();
    words.replace(&folder.join("").display().to_string(), "")
}

/// The first line of the user's file that reworded words point at.
pub fn line_in(words: &str, source: &Source) -> Option<usize> {
    let place = format!(r#"{}(?::|", line )(\d+)"#, regex_lite::escape(&source.name));
    regex(&place).captures(words)?[1].parse().ok()
}

pub(super) fn first_error(words: &str) -> String {
    let starts_error = regex(r"\berror[:\[]|undefined reference|^\./\w+\.go:");
    let starts_more =
        regex(r"\b(error|warning|note)[:\[]|^\./\w+\.go:|: In |^In file|^\d+ error|^\s+at |^$");
    let lines: Vec<&str> = words.trim().lines().take(1000).collect();
    let Some(start) = lines.iter().position(|line| starts_error.is_match(line)) else {
        // Interpreters give one error, and Node a stack trace of its own after it.
        let own = lines.iter().take_while(|line| !line.starts_with("    at "));
        let own: Vec<&str> = own.copied().filter(|line| !line.is_empty()).collect();
        return own.join("\n");
    };
    let rest = lines[start + 1..]
        .iter()
        .take_while(|line| !starts_more.is_match(line));
    let mut error = lines[start..=start + rest.count()].to_vec();
    // An error inside a template has the user's line in an earlier remark.
    let place = regex(r"Solution\.\w+:\d");
    if !error.iter().any(|line| place.is_match(line)) {
        let earlier = lines[..start].iter().rfind(|line| place.is_match(line));
        error.splice(
            ..0,
            earlier.filter(|it| it.contains("required from")).copied(),
        );
    }
    error.join("\n")
}

fn two_solutions(job: &Job) -> Option<String> {
    let name = job.function.map_or("main", |function| function.name);
    let [first, second] = job.source.definitions(name)[..] else {
        return None;
    };
    Some(format!(
        "`{name}` is defined on lines {first} and {second}. If these are two solutions, keep one."
    ))
}
