//! Running one of our own commands in a test.

use std::io::Write;
use std::process::{Command, Stdio};

/// How a command ended, as its exit code, its stdout and its stderr. It has no limits.
pub fn run(command: &mut Command, stdin: impl AsRef<[u8]>) -> (i32, String, String) {
    command.stdin(Stdio::piped());
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    let child = command.spawn();
    let mut child = child.unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
    let (mut pipe, input) = (child.stdin.take().expect("it is piped"), stdin.as_ref());
    let output = std::thread::scope(|scope| {
        // A command may end before it has read all of its input.
        scope.spawn(move || pipe.write_all(input).is_ok());
        child.wait_with_output().expect("it is our child")
    });
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let code = output.status.code().unwrap_or(-1);
    (code, text(&output.stdout), text(&output.stderr))
}
