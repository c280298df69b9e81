//! The tests that every problem crate gets.

use crate::files::keep_fresh;
use crate::fixtures::find_fixtures;
use crate::function::{self, SOLVE};
use crate::judge::is_known_to_checker;
use crate::paste::paste;
use crate::{Fixture, read, run, workspace};
use libtest_mimic::{Arguments, Trial};
use std::path::Path;
use std::process::{Command, ExitCode};

const TODAYS_FLAGS: &[&str] = &["--edition=2024", "--cap-lints=allow"];

/// The [`Problem`] whose test file this is in.
#[macro_export]
macro_rules! problem {
    () => {
        $crate::Problem::new(
            env!("CARGO_PKG_NAME"),
            env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME"))),
        )
    };
}

/// A crate in `crates/`, with a binary and a folder of fixtures of the same name.
#[derive(Clone, Copy)]
pub struct Problem {
    name: &'static str,
    binary: &'static str,
    parts: &'static [&'static str],
    /// Empty unless the judge calls a function.
    judge_adds: &'static str,
    on_old_rustc: bool,
}

impl Problem {
    /// If `main.rs` calls a function of `impl Solution` in `solve.rs`, so does the judge.
    #[doc(hidden)]
    pub fn new(name: &'static str, binary: &'static str) -> Self {
        let (parts, judge_adds): (&[&str], &str) = match function::of_crate(name) {
            Some(function) => (&[SOLVE], function::judges_code(&function).leak()),
            None => (&["src/main.rs"], ""),
        };
        Self {
            name,
            binary,
            parts,
            judge_adds,
            on_old_rustc: false,
        }
    }

    /// The files that make `submission.rs`, if not the usual one. What they use comes with them.
    pub fn paste(self, parts: &'static [&'static str]) -> Self {
        Self { parts, ..self }
    }

    /// The code that the judge puts after a function, if the fixtures are not JSON.
    pub fn judge_adds(self, judge_adds: &'static str) -> Self {
        Self { judge_adds, ..self }
    }

    /// Adds an ignored test with rustc 1.63 and no warnings, as judges can be years behind.
    pub fn also_on_old_rustc(mut self) -> Self {
        self.on_old_rustc = true;
        self
    }

    /// Runs a test for each fixture, and the tests of the files to paste.
    pub fn test(self) -> ExitCode {
        let of_fixture = |fixture: Fixture| {
            Trial::test(fixture.name.clone(), move || {
                let result = self.try_on(&fixture, Path::new(self.binary));
                Ok(result.map_err(|failure| failure + &self.advice())?)
            })
        };
        let mut tests: Vec<Trial> = match find_fixtures(self.name) {
            Ok(fixtures) => fixtures.into_iter().map(of_fixture).collect(),
            Err(_) => Vec::new(),
        };
        tests.push(Trial::test("submission_is_right_and_fresh", move || {
            Ok(self.check_submission()?)
        }));
        if let Some(textbook) = self.textbook() {
            tests.push(Trial::test("textbook_is_right", move || {
                Ok(self.try_out(&textbook, "rustc", TODAYS_FLAGS)?)
            }));
        }
        if self.on_old_rustc {
            let name = "submission_on_rustc_1_63 (needs OLD_RUSTC)";
            tests.push(Trial::test(name, move || Ok(self.check_old()?)).with_ignored_flag(true));
        }
        libtest_mimic::run(&Arguments::from_args(), tests).exit_code()
    }

    fn textbook(self) -> Option<String> {
        let path = format!("crates/{}/textbook.rs", self.name);
        workspace(&path).exists().then(|| read(&path))
    }

    fn advice(self) -> String {
        match is_known_to_checker(self.name) {
            true => format!("\n\nTo find out why, run: cargo judge {}", self.name),
            false => String::new(),
        }
    }

    /// Tries the new text first, so that a good file is never replaced by a broken one.
    fn check_submission(self) -> Result<(), String> {
        find_fixtures(self.name)?;
        let path = format!("crates/{}/submission.rs", self.name);
        let unchanged = |cause| format!("{path} was not changed, because the new one {cause}");
        let text = paste(self.name, self.parts, self.judge_adds).map_err(unchanged)?;
        let result = self.try_out(&text, "rustc", TODAYS_FLAGS);
        result.map_err(|failure| unchanged(failure) + &self.advice())?;
        keep_fresh(&path, &text)
    }

    fn check_old(self) -> Result<(), String> {
        let old = std::env::var("OLD_RUSTC").map_err(|_| "OLD_RUSTC should name a rustc 1.63")?;
        let (_, version, _) = run(Command::new(&old).arg("--version"), "");
        if !version.starts_with("rustc 1.63") {
            return Err(format!("OLD_RUSTC is {version}"));
        }
        let submission = paste(self.name, self.parts, self.judge_adds)?;
        for text in [submission].into_iter().chain(self.textbook()) {
            self.try_out(&text, &old, &["--edition=2018", "-Dwarnings"])?;
            self.try_out(&text, &old, &["--edition=2021", "-Dwarnings"])?;
            self.try_out(&text, "rustc", &["--edition=2024", "-Dwarnings"])?;
        }
        Ok(())
    }

    /// Compiles the text alone, as a judge does, and runs it on every fixture.
    fn try_out(self, text: &str, rustc: &str, flags: &[&str]) -> Result<(), String> {
        let folder = tempfile::tempdir().map_err(|error| error.to_string())?;
        let binary = folder.path().join("Main.exe");
        let mut compile = Command::new(rustc);
        compile.args(["-", "-O", "-o"]).arg(&binary).args(flags);
        let (code, _, errors) = run(&mut compile, format!("{text}{}", self.judge_adds));
        if code != 0 {
            let first = errors.split("\n\n").next().unwrap_or_default();
            return Err(format!("does not compile alone:\n{first}"));
        }
        (find_fixtures(self.name)?.iter())
            .try_for_each(|fixture| self.try_on(fixture, &binary))
            .map_err(|failure| format!("fails {failure}"))
    }

    fn try_on(self, fixture: &Fixture, program: &Path) -> Result<(), String> {
        fixture.try_on(program, !self.judge_adds.is_empty())
    }
}
