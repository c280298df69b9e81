//! The pairs of files in `fixtures/`.

use crate::files::{create, try_read, workspace};
use anyhow::{Result, ensure};
use std::collections::BTreeSet;

/// A pair of files in `fixtures/`.
#[derive(Clone, Debug, PartialEq)]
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
    find_fixtures(problem).unwrap_or_else(|error| panic!("{error:#}"))
}

pub(crate) fn find_fixtures(problem: &str) -> Result<Vec<Fixture>> {
    let folder = format!("fixtures/{problem}");
    let entries = workspace(&folder)
        .read_dir()
        .into_iter()
        .flatten()
        .flatten();
    let stem = |name: String| {
        Some(
            name.strip_suffix(".in")
                .or(name.strip_suffix(".out"))?
                .to_owned(),
        )
    };
    let names = entries.filter_map(|entry| stem(entry.file_name().display().to_string()));
    let names: BTreeSet<String> = names.filter(|name| !name.starts_with('.')).collect();
    ensure!(
        !names.is_empty(),
        "{problem} has no fixture. Put an input in {folder}/sample-1.in, and its answer in \
         {folder}/sample-1.out."
    );
    let half = |name: &str, end: &str| {
        let path = format!("{folder}/{name}.{end}");
        ensure!(
            workspace(&path).exists(),
            "{path} is missing. A fixture is a .in and a .out file."
        );
        try_read(path)
    };
    let load = |name: String| {
        Ok(Fixture {
            input: half(&name, "in")?,
            output: half(&name, "out")?,
            name,
        })
    };
    names.into_iter().map(load).collect()
}

impl Fixture {
    /// The path of one of its files, from the top of the workspace.
    pub(crate) fn path(&self, problem: &str, end: &str) -> String {
        format!("fixtures/{problem}/{}.{end}", self.name)
    }

    /// It never replaces a file.
    pub(crate) fn save(&self, problem: &str) -> Result<()> {
        create(&workspace(&self.path(problem, "in")), &self.input)?;
        create(&workspace(&self.path(problem, "out")), &self.output)
    }
}
