//! Finding compilers and interpreters, and running them.

use super::{Argv, Child, Inherits, Limits, OUTPUT_MB, StopCause, new_folder};
use anyhow::{Context, Result, anyhow, ensure};
use std::ffi::{OsStr, OsString};
use std::fmt;
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;

const COMPILING: Limits = Limits {
    time: Duration::from_secs(180),
    memory_mb: 4096,
    output_mb: OUTPUT_MB,
};

/// All that a tool said as it failed.
#[derive(Debug)]
pub struct ToolError(pub String);

impl fmt::Display for ToolError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.trim())
    }
}

impl std::error::Error for ToolError {}

/// What the tool said, if this error comes from one.
pub fn words_of(error: &anyhow::Error) -> &str {
    error.downcast_ref().map_or("", |ToolError(words)| words)
}

/// Runs a tool, and gives its stdout and stderr. It runs in the user's folder, where version
/// managers look for their settings.
pub fn run(argv: &[OsString]) -> Result<[String; 2]> {
    run_in(Path::new("."), argv)
}

pub fn run_in(folder: &Path, argv: &[OsString]) -> Result<[String; 2]> {
    let scratch = new_folder()?;
    let mut command = Inherits::AllButSettings.command(argv, scratch.path());
    command.current_dir(folder).stdin(Stdio::null());
    // We read what the tools say, so it must be in English.
    command.env("LANGUAGE", "en");
    let mut child = Child::start(command, scratch.path())?;
    let (end, _) = child.watch(COMPILING, || false)?;
    let output = child.take_output()?;
    let limit = match end {
        StopCause::Exited(status) if status.success() => return Ok(output),
        StopCause::Exited(_) => return Err(ToolError(output.concat()).into()),
        StopCause::Memory => "memory",
        StopCause::Output => "output",
        StopCause::Time { .. } | StopCause::Done => "time",
    };
    Err(ToolError(format!(
        "{} was stopped at our limit on {limit}",
        argv[0].display()
    ))
    .into())
}

/// The result for the first variant that works. If none does, the first one's error.
pub fn first_of<V, T>(variants: &[V], attempt: impl Fn(&V) -> Result<T>) -> Result<T> {
    attempt(&variants[0]).or_else(|error| {
        let mut others = variants[1..].iter();
        others.find_map(|it| attempt(it).ok()).ok_or(error)
    })
}

/// The tool that `variable` names, or else the first of `names` on PATH.
pub fn tool(variable: &str, names: &[&str]) -> Result<Argv> {
    working_tool(variable, names, Ok)
}

/// The same, for the first tool that `test` accepts. A name on PATH may be only a stub.
fn working_tool(
    variable: &str,
    names: &[&str],
    test: impl Fn(Argv) -> Result<Argv>,
) -> Result<Argv> {
    if let Some(command) = std::env::var(variable).ok().filter(|it| !it.is_empty()) {
        let found = locate(&command).and_then(test);
        return found.map_err(|error| anyhow!("{variable}: {error}"));
    }
    let mut found = names.iter().flat_map(|name| locate(name).and_then(&test));
    let names = names.join(" or ");
    found
        .next()
        .with_context(|| format!("cannot find {names} on PATH; install it, or set {variable}"))
}

/// The same, for an interpreter that prints its own path when it gets the arguments `ask`. The
/// name on PATH may be a version manager's shim, which costs more than a board does.
pub fn interpreter(variable: &str, names: &[&str], ask: &[&dyn AsRef<OsStr>]) -> Result<Argv> {
    working_tool(variable, names, |shim| {
        let [path, _] = run(&with(&shim, ask))?;
        ensure!(!path.trim().is_empty(), "it does not run a script");
        Ok(vec![path.trim().into()])
    })
}

/// A path, which may hold spaces, or else words quoted as in a shell.
pub fn locate(command: &str) -> Result<Argv> {
    let words = match which::which(command) {
        Ok(_) => Some(vec![command.into()]),
        Err(_) => split(command, cfg!(windows)),
    };
    let words = words.with_context(|| format!("a quote is never closed in `{command}`"))?;
    let (name, arguments) = words.split_first().context("the command is empty")?;
    let path = which::which(name).map_err(|_| anyhow!("cannot find a program `{name}` to run"))?;
    let mut argv = vec![std::path::absolute(path)?.into()];
    argv.extend(arguments.iter().map(Into::into));
    Ok(argv)
}

/// On Windows a backslash is part of a path, and escapes nothing.
pub fn split(command: &str, is_windows: bool) -> Option<Vec<String>> {
    if !is_windows {
        return shlex::split(command);
    }
    // No command holds a NUL, so that can stand in.
    let words = shlex::split(&command.replace('\\', "\0"))?;
    Some(words.iter().map(|it| it.replace('\0', "\\")).collect())
}

/// `argv` with more arguments.
pub fn with(argv: &[OsString], more: &[&dyn AsRef<OsStr>]) -> Argv {
    let more = more.iter().map(|argument| argument.as_ref().into());
    argv.iter().cloned().chain(more).collect()
}

/// Flags that are written with spaces between.
pub fn flags(text: &str) -> Argv {
    text.split_whitespace().map(Into::into).collect()
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    #[test]
    fn a_windows_path_keeps_its_backslashes() {
        let words = super::split(r#""C:\Program Files\ruby.exe" .\new\a.rb 'b\'"#, true);
        let expected = [r"C:\Program Files\ruby.exe", r".\new\a.rb", r"b\"];
        assert_eq!(words.unwrap(), expected);
    }
}
