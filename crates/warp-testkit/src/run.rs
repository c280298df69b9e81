//! Running a command in a test.

use std::fs::File;
use std::io::{Read, Result, Seek, Write};
use std::process::Command;
use std::time::Duration;
use wait_timeout::ChildExt;

/// How a command ended: its exit code, stdout and stderr.
pub fn run(command: &mut Command, stdin: impl AsRef<[u8]>) -> (i32, String, String) {
    match run_within(Duration::from_secs(1200), command, stdin.as_ref()) {
        Ok((Some(code), stdout, stderr)) => (code, stdout, stderr),
        Ok(_) => panic!("{command:?} did not end"),
        Err(error) => panic!("{command:?}: {error}"),
    }
}

/// A command that is still running after `limit` is killed, and has no exit code.
pub(crate) fn run_within(
    limit: Duration,
    command: &mut Command,
    input: &[u8],
) -> Result<(Option<i32>, String, String)> {
    // Files and not pipes, so that nobody waits for a reader.
    let mut stdin = tempfile::tempfile()?;
    let (stdout, stderr) = (tempfile::tempfile()?, tempfile::tempfile()?);
    stdin.write_all(input)?;
    stdin.rewind()?;
    let mut child = command
        .stdin(stdin)
        .stdout(stdout.try_clone()?)
        .stderr(stderr.try_clone()?)
        .spawn()?;
    let status = child.wait_timeout(limit)?;
    if status.is_none() {
        child.kill()?;
        child.wait()?;
    }
    let code = status.map(|status| status.code().unwrap_or(-1));
    Ok((code, text(stdout)?, text(stderr)?))
}

fn text(mut file: File) -> Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
