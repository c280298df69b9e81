//! What a language is asked to build, and what it gives back.

use crate::process::Argv;
use crate::source::{Remark, Source};
use anyhow::{Context, Result};
use std::path::{Path, PathBuf};
use warp_lab::{Delivery, Function, Rules};

pub struct Job<'a> {
    pub source: &'a Source,
    pub rules: &'static Rules,
    /// The function that a driver must call. `None` for a whole program.
    pub function: Option<Function>,
    pub memory_mb: usize,
    /// Whether the user will read what the program prints, even if it crashes.
    pub shows_prints: bool,
    pub folder: &'a Path,
}

/// How a built program is started.
#[derive(Clone, Copy, PartialEq)]
pub enum RunMode {
    /// As the judge does it.
    Plain,
    /// The same, but what it prints is written at once.
    Unbuffered,
    /// The same, but with no time spent on where it crashed.
    Quick,
    /// By the language's driver that runs a whole program again and again.
    Many,
}

#[derive(Clone, Default)]
pub struct Built {
    /// Runs it as the judge does.
    pub argv: Argv,
    /// A file that `argv` wants in the folder where it runs.
    pub script: Option<PathBuf>,
    /// Whether `RunMode::Unbuffered` makes a difference.
    pub can_unbuffer: bool,
    /// Runs a whole program again and again in one process.
    pub many: Option<Argv>,
    /// Runs a second build, which has sanitizers.
    pub sanitized: Option<Argv>,
    /// Whether `argv` itself has them.
    pub is_sanitized: bool,
    /// What the runtime takes for itself, on top of the memory limit.
    pub own_mb: usize,
    /// What must change before it is submitted.
    pub warnings: Vec<Remark>,
    /// The compiler's warnings that point at a likely fault.
    pub compiler_warnings: Vec<Remark>,
    /// Where our conditions are not the usual ones.
    pub notes: Vec<String>,
}

impl Job<'_> {
    /// Writes a file into the build folder, and gives its path.
    pub fn write(&self, name: &str, text: &str) -> Result<PathBuf> {
        let path = self.folder.join(name);
        std::fs::create_dir_all(path.parent().unwrap_or(self.folder))?;
        std::fs::write(&path, text).context("cannot write to the temporary folder")?;
        Ok(path)
    }

    /// Writes a driver into the build folder, and gives its path.
    pub fn install(&self, (name, text): (&str, &str)) -> Result<PathBuf> {
        let function = self.function.map_or("", |function| function.name);
        self.write(name, &text.replace("WARP_JUDGE_FUNCTION", function))
    }

    /// One piece of code for each of the function's parameters, with commas between.
    pub fn arguments(&self, code: impl Fn(usize) -> String) -> String {
        let count = self
            .function
            .map_or(0, |function| function.parameters.len());
        (0..count).map(code).collect::<Vec<_>>().join(", ")
    }

    /// Whether the judge itself calls the function, and so adds code of its own to the file.
    pub fn judge_calls(&self) -> bool {
        self.rules.delivery == Delivery::Calls
    }

    /// The remark on a `main` of the user's, if the judge adds one too.
    pub fn second_main(&self) -> Option<Remark> {
        let line = self.source.own_main().filter(|_| self.judge_calls())?;
        Some(Remark::obstacle(
            Some(line),
            "Remove `main`. The judge adds its own.",
        ))
    }

    /// `-DNAME=1` for each name that the judge defines.
    pub fn defines(&self) -> Argv {
        let flag = |name| format!("-D{name}=1").into();
        self.rules.defines.iter().map(flag).collect()
    }
}

/// A driver's name and text.
macro_rules! driver {
    ($name:literal) => {
        ($name, include_str!(concat!("../../drivers/", $name)))
    };
}
pub(super) use driver;
