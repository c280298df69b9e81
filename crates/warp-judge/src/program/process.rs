//! One child process under limits. Its output goes to files, so that it never blocks on us, and
//! we never wait for a pipe that a grandchild holds open.

use super::family::{Family, interrupted};
use anyhow::{Context, Result, ensure};
use process_wrap::std::{ChildWrapper, CommandWrap};
use std::ffi::OsString;
use std::fs::File;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::time::{Duration, Instant};

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub memory_mb: usize,
}

impl Limits {
    /// For stdout and stderr together.
    pub const OUTPUT_MB: u64 = 16;
}

/// Why watching stopped.
pub enum End {
    /// What the caller waited for has happened.
    Done,
    Exited(ExitStatus),
    Time,
    Memory,
    Output,
}

/// Dropping it kills it and its children.
pub struct Process {
    child: Box<dyn ChildWrapper>,
    family: Family,
    /// Its stdout and its stderr.
    logs: [PathBuf; 2],
}

impl Process {
    /// Starts it in `cwd`, or in ours. Its output and its temporary files go into `scratch`.
    pub fn start(
        argv: &[OsString],
        cwd: Option<&Path>,
        scratch: &Path,
        stdin: Stdio,
    ) -> Result<Self> {
        ensure!(!interrupted());
        let logs = ["stdout", "stderr"].map(|name| scratch.join(name));
        // New files, as a stray child of the last process may still write to the old ones.
        let open = |path| {
            let _ = std::fs::remove_file(path);
            File::options().create(true).append(true).open(path)
        };
        let mut command = Command::new(&argv[0]);
        command
            .args(&argv[1..])
            .stdin(stdin)
            .stdout(open(&logs[0])?)
            .stderr(open(&logs[1])?);
        command
            .env("TMPDIR", scratch)
            .env("RUST_BACKTRACE", "0")
            .env("NO_COLOR", "1");
        command
            .env("PYTHONIOENCODING", "utf-8")
            .env("PYTHONDONTWRITEBYTECODE", "1");
        command.env(
            "ASAN_OPTIONS",
            "handle_abort=1:handle_sigill=1:detect_leaks=0",
        );
        if let Some(cwd) = cwd {
            // Node would parse these certificates at every start, which triples its time.
            command.current_dir(cwd).env_remove("NODE_EXTRA_CA_CERTS");
        }
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let child = command
            .spawn()
            .with_context(|| format!("cannot run {}", argv[0].display()))?;
        Ok(Self {
            family: Family::of(child.id()),
            child,
            logs,
        })
    }

    pub fn forget_output(&mut self) -> Result<()> {
        Ok(self
            .logs
            .iter()
            .try_for_each(|log| File::create(log).map(drop))?)
    }

    pub fn send(&mut self, line: &str) {
        if let Some(stdin) = self.child.stdin() {
            // If it has died, `watch` will say how.
            let _ = stdin.write_all(line.as_bytes());
        }
    }

    /// Waits until `done`, an exit or a limit.
    pub fn watch(&mut self, limits: Limits, mut done: impl FnMut() -> bool) -> Result<End> {
        let started = Instant::now();
        loop {
            ensure!(!interrupted());
            // Read in this order, so that a pause of ours is never charged to the program.
            let waited = started.elapsed();
            let exit = self.child.inner_mut().try_wait()?;
            let done = done();
            let written: u64 = self
                .logs
                .iter()
                .flat_map(std::fs::metadata)
                .map(|log| log.len())
                .sum();
            match exit {
                _ if written > Limits::OUTPUT_MB << 20 => return Ok(End::Output),
                _ if done => return Ok(End::Done),
                Some(status) => return Ok(End::Exited(status)),
                None if self.family.memory() > (limits.memory_mb as u64) << 20 => {
                    return Ok(End::Memory);
                }
                None if waited > limits.time => return Ok(End::Time),
                None => std::thread::sleep(
                    (waited / 16).clamp(Duration::from_micros(100), Duration::from_millis(4)),
                ),
            }
        }
    }

    /// Its stdout and its stderr so far.
    pub fn output(&self) -> Result<(String, String)> {
        let read = |path| -> Result<String> {
            let mut bytes = Vec::new();
            File::open(path)?
                .take(Limits::OUTPUT_MB << 20)
                .read_to_end(&mut bytes)?;
            Ok(String::from_utf8_lossy(&bytes).into_owned())
        };
        Ok((read(&self.logs[0])?, read(&self.logs[1])?))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // The group may be gone already, and its leader may have left it.
        let _ = self.child.start_kill();
        let _ = self.child.inner_mut().start_kill();
        let _ = self.child.wait();
    }
}
