//! The pairs of files in `fixtures/`.

use crate::run::run_within;
use crate::{read, workspace};
use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

/// Some fixtures make a wrong search fill the memory, so it must be stopped soon.
const TIME_LIMIT: Duration = Duration::from_secs(5);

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
    assert!(!names.is_empty(), "{folder} has no NAME.in and NAME.out");
    let load = |name: String| Fixture {
        input: read(&format!("{folder}/{name}.in")),
        output: read(&format!("{folder}/{name}.out")),
        name,
    };
    names.into_iter().map(load).collect()
}

impl Fixture {
    /// Whether the program gives the answer. As on a judge, spaces at a line's end do not count.
    pub(crate) fn try_on(&self, program: &Path) -> Result<(), String> {
        let mut command = Command::new(program);
        command.env_remove("OUTPUT_PATH");
        let got = match run_within(TIME_LIMIT, &mut command, self.input.as_bytes()) {
            Ok((0, stdout, _)) if lines(&stdout) == lines(&self.output) => return Ok(()),
            Ok((0, stdout, _)) => stdout,
            Ok((code, _, stderr)) => format!("exit code {code}\n{stderr}"),
            Err(error) => error.to_string(),
        };
        Err(format!(
            "fixture {}:\n{}\nexpected: {}\ngot: {:.2000}",
            self.name,
            self.input.trim_end(),
            self.output.trim_end(),
            got.trim_end()
        ))
    }
}

fn lines(text: &str) -> Vec<&str> {
    text.trim_end().lines().map(str::trim_end).collect()
}
