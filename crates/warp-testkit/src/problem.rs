//! The tests that every problem crate gets.

use crate::files::keep_fresh;
use crate::paste::paste;
use crate::{Fixture, fixtures, run};
use libtest_mimic::{Arguments, Trial};
use std::path::Path;
use std::process::{Command, ExitCode};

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
    judge_adds: &'static str,
    on_old_rustc: bool,
}

impl Problem {
    #[doc(hidden)]
    pub fn new(name: &'static str, binary: &'static str) -> Self {
        Self {
            name,
            binary,
            parts: &["src/main.rs"],
            judge_adds: "",
            on_old_rustc: false,
        }
    }

    /// The files that make `submission.rs`, if not `src/main.rs`. What they use comes with them.
    pub fn paste(self, parts: &'static [&'static str]) -> Self {
        Self { parts, ..self }
    }

    /// The code that the judge puts after a solution, if it calls a function as LeetCode does.
    pub fn judge_adds(self, judge_adds: &'static str) -> Self {
        Self { judge_adds, ..self }
    }

    /// Adds an ignored test with rustc 1.63 and no warnings, as judges can be years behind.
    pub fn also_on_old_rustc(mut self) -> Self {
        self.on_old_rustc = true;
        self
    }

    /// Runs a test for each fixture, and the tests of `submission.rs`.
    pub fn test(self) -> ExitCode {
        let test = |fixture: Fixture| {
            let name = fixture.name.clone();
            Trial::test(name, move || Ok(fixture.try_on(Path::new(self.binary))?))
        };
        let mut tests: Vec<Trial> = fixtures(self.name).into_iter().map(test).collect();
        tests.push(Trial::test("submission_is_right_and_fresh", move || {
            Ok(self.check_submission()?)
        }));
        if self.on_old_rustc {
            let name = "submission_on_rustc_1_63 (needs OLD_RUSTC)";
            tests.push(Trial::test(name, move || Ok(self.check_old()?)).with_ignored_flag(true));
        }
        libtest_mimic::run(&Arguments::from_args(), tests).exit_code()
    }

    /// Tries the new text first, so that a good file is never replaced by a broken one.
    fn check_submission(self) -> Result<(), String> {
        let path = format!("crates/{}/submission.rs", self.name);
        let unchanged = |cause| format!("{path} was not changed, because the new one {cause}");
        let text = paste(self.name, self.parts, self.judge_adds).map_err(unchanged)?;
        let flags = ["--edition=2024", "--cap-lints=allow"];
        self.try_out(&text, "rustc", &flags).map_err(unchanged)?;
        keep_fresh(&path, &text)
    }

    fn check_old(self) -> Result<(), String> {
        let old = std::env::var("OLD_RUSTC").map_err(|_| "OLD_RUSTC should name a rustc 1.63")?;
        let (_, version, _) = run(Command::new(&old).arg("--version"), "");
        if !version.starts_with("rustc 1.63") {
            return Err(format!("OLD_RUSTC is {version}"));
        }
        let text = paste(self.name, self.parts, self.judge_adds)?;
        self.try_out(&text, &old, &["--edition=2018", "-Dwarnings"])?;
        self.try_out(&text, &old, &["--edition=2021", "-Dwarnings"])?;
        self.try_out(&text, "rustc", &["--edition=2024", "-Dwarnings"])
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
        (fixtures(self.name).iter())
            .try_for_each(|fixture| fixture.try_on(&binary))
            .map_err(|failure| format!("fails {failure}"))
    }
}
