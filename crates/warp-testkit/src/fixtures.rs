//! The pairs of files in `fixtures/`.

use crate::function::is_same_value;
use crate::run::run_within;
use crate::{read, workspace};
use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

/// Some fixtures make a wrong search fill the memory, so it must be stopped soon.
const TIME_LIMIT: Duration = Duration::from_secs(5);
/// How many lines are shown from each end of stderr.
const SHOWN_LINES: usize = 50;

/// A pair of files in `fixtures/`.
pub struct Fixture {
    /// The files' stem.
    pub name: String,
    /// The `.in` file.
    pub input: String,
    /// The `.out` file.
    pub output: String,
}

/// A problem's fixtures, by name. Half a pair is an error.
pub fn fixtures(problem: &str) -> Vec<Fixture> {
    find_fixtures(problem).unwrap_or_else(|message| panic!("{message}"))
}

pub(crate) fn find_fixtures(problem: &str) -> Result<Vec<Fixture>, String> {
    let folder = format!("fixtures/{problem}");
    let entries = workspace(&folder).read_dir().into_iter().flatten();
    let names: BTreeSet<String> = entries
        .map(|entry| entry.unwrap().path())
        .filter(|path| {
            path.extension()
                .is_some_and(|end| end == "in" || end == "out")
        })
        .map(|path| path.file_stem().unwrap().to_string_lossy().into_owned())
        .collect();
    let mut paths =
        (names.iter()).flat_map(|name| ["in", "out"].map(|end| format!("{folder}/{name}.{end}")));
    if let Some(path) = paths.find(|path| !workspace(path).exists()) {
        return Err(format!(
            "{path} is missing. A fixture is a .in and a .out file."
        ));
    }
    if names.is_empty() {
        return Err(format!(
            "{problem} has no fixture. Put an input in {folder}/sample-1.in, and its answer in \
             {folder}/sample-1.out."
        ));
    }
    let load = |name: String| Fixture {
        input: read(&format!("{folder}/{name}.in")),
        output: read(&format!("{folder}/{name}.out")),
        name,
    };
    Ok(names.into_iter().map(load).collect())
}

impl Fixture {
    /// Whether the program gives the answer. As on a judge, spaces at a line's end do not count,
    /// and nor does the layout of a function's result.
    pub(crate) fn try_on(&self, program: &Path, is_function: bool) -> Result<(), String> {
        let mut command = Command::new(program);
        command.env_remove("OUTPUT_PATH");
        let ran = run_within(TIME_LIMIT, &mut command, self.input.as_bytes());
        let (code, stdout, stderr) = ran.map_err(|error| error.to_string())?;
        // LeetCode takes a function's result apart from its prints, and ours is the last line.
        let result = stdout.lines().last().filter(|_| is_function);
        let is_right = lines(&stdout) == lines(&self.output)
            || result.is_some_and(|result| is_same_value(&self.output, result));
        let got = match code {
            Some(0) if is_right => return Ok(()),
            Some(0) => stdout,
            Some(code) => format!("exit code {code}"),
            None => format!("it did not end within {} seconds", TIME_LIMIT.as_secs()),
        };
        let mut failure = format!(
            "fixture {}:\n{}\nexpected: {}\ngot: {:.2000}",
            self.name,
            self.input.trim_end(),
            self.output.trim_end(),
            got.trim_end()
        );
        if !stderr.is_empty() {
            failure += &format!("\nstderr:\n{}", both_ends(&stderr));
        }
        Err(failure)
    }
}

/// A print in a loop can give millions of lines, and a panic's message is the last.
fn both_ends(text: &str) -> String {
    let mut lines: Vec<&str> = text.trim().lines().collect();
    if lines.len() > 2 * SHOWN_LINES {
        lines.splice(SHOWN_LINES..lines.len() - SHOWN_LINES, ["…"]);
    }
    let cut = lines.into_iter().map(|line| format!("{line:.2000}"));
    cut.collect::<Vec<_>>().join("\n")
}

fn lines(text: &str) -> Vec<&str> {
    text.trim_end().lines().map(str::trim_end).collect()
}
