//! The files in `fixtures`.

use crate::{Problem, files, labels};
use anyhow::{Result, ensure};

/// Kattis uses the second.
const ANSWER_ENDS: [&str; 2] = ["out", "ans"];

/// An input, and its answer if that is known.
#[derive(Clone, Debug, PartialEq)]
pub struct Fixture {
    /// The files' stem.
    pub name: String,
    pub input: String,
    pub answer: Option<String>,
}

/// A problem's fixtures, by name. Each other file in their folder gets a warning.
pub fn read(problem: &Problem) -> Result<Vec<Fixture>> {
    let folder = format!("fixtures/{}", problem.name);
    let mut unused = files::names_in(&folder);
    let mut take = |file: String| {
        let index = unused.iter().position(|other| *other == file)?;
        Some(files::read(&format!("{folder}/{}", unused.remove(index))))
    };
    let mut fixtures = Vec::new();
    for name in names(&problem.name) {
        let mut input = take(format!("{name}.in")).transpose()?.unwrap_or_default();
        let answer = ANSWER_ENDS
            .iter()
            .find_map(|end| take(format!("{name}.{end}")));
        let mut answer = answer.transpose()?;
        // A function's text is read as values, which leaves its labels behind.
        if !problem.settings.is_function() {
            labels::take_off(&mut input, answer.as_mut().unwrap_or(&mut String::new()));
        }
        fixtures.push(Fixture {
            name,
            input,
            answer,
        });
    }
    for file in unused.iter().filter(|file| !file.ends_with(".md")) {
        eprintln!(
            "warning: {folder}/{} is not used. A fixture is NAME.in, with its answer in NAME.out.",
            file.escape_debug()
        );
    }
    Ok(fixtures)
}

pub fn require_some(problem: &Problem, fixtures: &[Fixture]) -> Result<()> {
    ensure!(
        !fixtures.is_empty(),
        "{0} has no fixture. Put an input in fixtures/{0}/sample-1.in, and its answer in sample-1.out.",
        problem.name
    );
    Ok(())
}

pub fn names(problem: &str) -> Vec<String> {
    let files = files::names_in(&format!("fixtures/{problem}"));
    let stems = files.iter().filter_map(|file| file.strip_suffix(".in"));
    let mut names: Vec<String> = stems.map(String::from).collect();
    names.sort();
    names
}

/// The first name for a find that no file has.
pub fn name_for_find(problem: &str) -> String {
    let files = files::names_in(&format!("fixtures/{problem}"));
    let is_free = |name: &String| {
        !files
            .iter()
            .any(|file| file.split('.').next() == Some(name))
    };
    let mut names = (1..).map(|number| format!("found-{number}"));
    names.find(is_free).expect("the numbers do not end")
}

impl Fixture {
    /// Whether `cargo judge` made it.
    pub fn is_found(&self) -> bool {
        self.name.starts_with("found-")
    }

    /// Whether it came from the problem's page.
    pub fn is_sample(&self) -> bool {
        self.name.starts_with("sample")
    }

    /// The path of one of its files.
    pub fn path(&self, problem: &str, end: &str) -> String {
        format!("fixtures/{problem}/{}.{end}", self.name)
    }

    /// It never replaces a file.
    pub fn save(&self, problem: &Problem) -> Result<()> {
        let answer = self.answer.as_deref().unwrap_or_default();
        let (input, answer) = match problem.settings.is_function() {
            true => (self.input.clone(), answer.into()),
            false => labels::put_on(&self.input, answer),
        };
        files::create(self.path(&problem.name, "in"), &input)?;
        match self.answer {
            Some(_) => files::create(self.path(&problem.name, "out"), &answer),
            None => Ok(()),
        }
    }
}
