//! What every language's build needs: finding tools, writing files and compiling.

use super::Source;
use super::process::{End, Limits, Process};
use crate::text::excerpt;
use anyhow::{Context, Result, anyhow, bail};
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::Duration;

/// A program and its arguments. No shell ever sees them.
pub type Argv = Vec<OsString>;

const COMPILING: Limits = Limits {
    time: Duration::from_secs(180),
    memory_mb: 4096,
};

pub struct Job<'a> {
    pub source: &'a Source,
    pub leetcode: bool,
    pub instrumented: bool,
    pub folder: &'a Path,
}

impl Job<'_> {
    /// Writes a file into the build folder, and gives its path.
    pub fn write(&self, name: &str, text: &str) -> Result<PathBuf> {
        let path = self.folder.join(name);
        std::fs::create_dir_all(path.parent().unwrap_or(self.folder))?;
        std::fs::write(&path, text).context("cannot write to the temporary folder")?;
        Ok(path)
    }

    /// Runs a tool and gives its stdout. It runs in the user's folder, where version managers
    /// look for their settings.
    pub fn run(&self, argv: &[OsString]) -> Result<String> {
        let mut process = Process::start(argv, None, self.folder, Stdio::null())?;
        let end = process.watch(COMPILING, || false)?;
        let (stdout, stderr) = process.output()?;
        let (name, tool) = (&self.source.name, argv[0].display());
        match end {
            End::Exited(status) if status.success() => Ok(stdout),
            End::Exited(_) => {
                let words = excerpt(&self.source.reword(&(stdout + &stderr), self.folder), 20);
                bail!("{name} does not compile; {tool} says:\n{words}")
            }
            _ => bail!("{name} does not compile: {tool} ran out of time, memory or output"),
        }
    }

    /// The first variant that builds. If none does, the first one's error is the one to mend.
    pub fn first_of<V, T>(&self, variants: &[V], build: impl Fn(&V) -> Result<T>) -> Result<T> {
        build(&variants[0]).or_else(|error| {
            variants[1..]
                .iter()
                .find_map(|v| build(v).ok())
                .ok_or(error)
        })
    }
}

/// The tool that `variable` names, or else the first of `names` on PATH.
pub fn tool(variable: &str, names: &[&str]) -> Result<Argv> {
    match std::env::var(variable) {
        Ok(command) if !command.is_empty() => locate(&command).with_context(|| variable.to_owned()),
        _ => names
            .iter()
            .find_map(|name| locate(name).ok())
            .ok_or_else(|| {
                anyhow!(
                    "cannot find {} on PATH; install it, or set {variable}",
                    names.join(" or ")
                )
            }),
    }
}

/// A path, which may hold spaces, or else words quoted as in a shell.
pub fn locate(command: &str) -> Result<Argv> {
    let words = if which::which(command).is_ok() {
        Some(vec![command.into()])
    } else {
        shlex::split(command)
    };
    let words = words.with_context(|| format!("a quote is never closed in `{command}`"))?;
    let (name, arguments) = words.split_first().context("the command is empty")?;
    let path = which::which(name).map_err(|_| anyhow!("cannot find a program `{name}` to run"))?;
    Ok([std::path::absolute(path)?.into()]
        .into_iter()
        .chain(arguments.iter().map(Into::into))
        .collect())
}

/// `argv` with more arguments.
pub fn with(argv: &[OsString], more: &[&dyn AsRef<OsStr>]) -> Argv {
    argv.iter()
        .cloned()
        .chain(more.iter().map(|argument| argument.as_ref().into()))
        .collect()
}
