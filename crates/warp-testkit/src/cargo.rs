//! Having Cargo build, in silence unless it is slow or fails.

use crate::workspace;
use std::io::{self, IsTerminal, Read};
use std::process::{Command, ExitCode, Stdio};
use std::sync::mpsc;
use std::time::Duration;

/// After this long, the owner sees what Cargo builds, or that it waits for its lock.
const SLOW: Duration = Duration::from_secs(2);

/// Cargo, at the top of the workspace.
pub fn command() -> Command {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(workspace(""));
    cargo
}

/// Runs Cargo, and gives its stdout.
pub fn output(arguments: &[&str]) -> io::Result<String> {
    let mut cargo = command();
    if io::stderr().is_terminal() && std::env::var_os("NO_COLOR").is_none() {
        cargo.arg("--color=always");
    }
    let cargo = cargo.args(arguments).stdout(Stdio::piped());
    let mut cargo = cargo.stderr(Stdio::piped()).spawn()?;
    let mut stderr = cargo.stderr.take().expect("it is piped");

    let (send, ended) = mpsc::channel();
    let waiter = std::thread::spawn(move || {
        let output = cargo.wait_with_output();
        let _ = send.send(());
        output
    });
    // What Cargo says waits in the pipe until we know whether to show it.
    let mut unsaid = Vec::new();
    match ended.recv_timeout(SLOW) {
        Ok(()) => drop(stderr.read_to_end(&mut unsaid)?),
        Err(_) => drop(io::copy(&mut stderr, &mut io::stderr())?),
    }
    let output = waiter.join().expect("waiting does not panic")?;
    if !output.status.success() {
        eprint!("{}", String::from_utf8_lossy(&unsaid));
        return Err(io::Error::other("Cargo failed; see above"));
    }
    Ok(String::from_utf8_lossy(&output.stdout).into())
}

/// Runs a command that builds, and gives its messages: a line of JSON for each thing built.
pub fn build(arguments: &[&str]) -> io::Result<String> {
    output(&[arguments, &["--message-format=json-render-diagnostics"]].concat())
}

/// Builds one of our programs and runs it in our place. `prepare` gives it its arguments.
pub fn start(program: &str, prepare: impl FnOnce(&mut Command)) -> ExitCode {
    // Naming both programs gives their dependencies the same features, so each is built once. The
    // library of `warp-text` comes to lie beside the program, which links solutions with it.
    let packages = ["-pwarp-commands", "-pwarp-race", "-pwarp-text"];
    let built = build(&[&["build", "--lib", "--bin", program], &packages[..]].concat());
    let status = built.and_then(|messages| {
        let mut command = Command::new(executable_in(&messages));
        prepare(&mut command);
        take_over(&mut command)
    });
    status.unwrap_or_else(|error| {
        eprintln!("error: cannot start {program}: {error}");
        ExitCode::from(2)
    })
}

/// A JSON library would make each problem's first build longer.
fn executable_in(messages: &str) -> String {
    let (_, rest) = messages.split_once(r#""executable":""#).unwrap_or_default();
    let (path, _) = rest.split_once(r#"","fresh""#).unwrap_or_default();
    path.replace(r"\\", r"\").replace(r#"\""#, r#"""#)
}

/// On Unix the program gets our process, and so the signals that are sent to it.
fn take_over(command: &mut Command) -> io::Result<ExitCode> {
    #[cfg(unix)]
    return Err(std::os::unix::process::CommandExt::exec(command));
    #[cfg(not(unix))]
    Ok(ExitCode::from(command.status()?.code().unwrap_or(2) as u8))
}
