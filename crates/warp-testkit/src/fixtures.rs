use crate::{read, run, workspace};
use libtest_mimic::{Arguments, Trial};
use pretty_assertions::assert_eq;
use std::collections::BTreeSet;
use std::process::{Command, ExitCode};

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
    let names: BTreeSet<String> = (workspace(&folder).read_dir().unwrap())
        .map(|entry| entry.unwrap().path())
        .filter(|path| {
            path.extension()
                .is_some_and(|end| end == "in" || end == "out")
        })
        .map(|path| path.file_stem().unwrap().to_string_lossy().into_owned())
        .collect();
    assert!(!names.is_empty(), "{folder} is empty");
    let load = |name: String| Fixture {
        input: read(&format!("{folder}/{name}.in")),
        output: read(&format!("{folder}/{name}.out")),
        name,
    };
    names.into_iter().map(load).collect()
}

impl Fixture {
    pub(crate) fn assert_answered_by(&self, program: &mut Command) {
        let (code, stdout, stderr) = run(program, &self.input);
        let Self {
            name,
            input,
            output,
        } = self;
        assert_eq!(
            (code, stdout.trim()),
            (0, output.trim()),
            "fixture {name}:\n{input}{stderr}"
        );
    }
}

/// A test harness with one test per fixture, each running `binary`.
pub fn test_fixtures(problem: &str, binary: &'static str) -> ExitCode {
    let trial = |fixture: Fixture| {
        Trial::test(fixture.name.clone(), move || {
            fixture.assert_answered_by(&mut Command::new(binary));
            Ok(())
        })
    };
    let trials = fixtures(problem).into_iter().map(trial).collect();
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}
