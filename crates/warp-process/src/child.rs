//! One child process under limits. Its output goes to files, so that it never blocks on us, and
//! we never wait for a pipe that a grandchild holds open.

use crate::meter::{Family, Stopwatch};
use crate::signals::running_groups;
use anyhow::{Context, Result};
use process_wrap::std::{ChildWrapper, CommandWrap};
use std::fs::File;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};

/// No more of a program's file is ever read.
const MOST_READ_MB: u64 = 64;

/// What a program and its children may use.
#[derive(Clone, Copy)]
pub struct Limits {
    /// For running and sleeping. The wait for a core does not count.
    pub time: Duration,
    /// Resident memory.
    pub memory_mb: usize,
    /// For stdout and stderr together.
    pub output_mb: u64,
}

/// Why watching stopped.
pub enum StopCause {
    /// What the caller waited for has happened.
    Done,
    /// It ended by itself.
    Exited(ExitStatus),
    /// It reached the time limit.
    Time {
        /// Whether it was still taking more memory.
        memory_grew: bool,
    },
    /// It reached the memory limit.
    Memory,
    /// It reached the output limit.
    Output,
}

/// Dropping it kills it and its children.
pub struct Child {
    process: Box<dyn ChildWrapper>,
    family: Family,
    /// Its stdout and its stderr.
    logs: [(PathBuf, File); 2],
    /// On a busy machine, short work can be over before we begin to watch it.
    given_work_at: Instant,
}

impl Child {
    /// Its output goes to two files in `scratch`.
    pub fn start(mut command: Command, scratch: &Path) -> Result<Self> {
        let new_log = |name: &str| -> Result<(PathBuf, File)> {
            // A new file, as a stray child of the last process may still write to the old one.
            let path = scratch.join(name);
            let _ = std::fs::remove_file(&path);
            Ok((path.clone(), File::create(path)?))
        };
        let logs = [new_log("stdout")?, new_log("stderr")?];
        let append = |path| File::options().append(true).open(path);
        command.stdout(append(&logs[0].0)?);
        command.stderr(append(&logs[1].0)?);

        let failure = format!("cannot run {}", command.get_program().display());
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let mut groups = running_groups();
        let given_work_at = Instant::now();
        let process = command.spawn().context(failure)?;
        groups.push(process.id());
        Ok(Self {
            family: Family::of(process.id()),
            process,
            logs,
            given_work_at,
        })
    }

    /// The id of its process.
    pub fn id(&self) -> u32 {
        self.process.id()
    }

    /// Writes to its stdin, if that is a pipe.
    pub fn send(&mut self, line: &str) {
        self.given_work_at = Instant::now();
        if let Some(stdin) = self.process.stdin() {
            // If it has died, `watch` will say how.
            let _ = stdin.write_all(line.as_bytes());
        }
    }

    /// Waits until `is_done`, an exit or a limit. It also gives the time since `start` or `send`.
    pub fn watch(
        &mut self,
        limits: Limits,
        mut is_done: impl FnMut() -> bool,
    ) -> Result<(StopCause, Duration)> {
        let mut watch = Stopwatch::since(self.given_work_at);
        let end = loop {
            // Read in this order, so that a pause of ours is never charged to the program.
            watch.read(&mut self.family);
            let exit = self.process.inner_mut().try_wait()?;
            let is_done = is_done();
            match exit {
                _ if self.bytes_printed() > limits.output_mb << 20 => break StopCause::Output,
                _ if is_done => break StopCause::Done,
                Some(status) => break StopCause::Exited(status),
                None if watch.memory() > (limits.memory_mb as u64) << 20 => {
                    break StopCause::Memory;
                }
                None if watch.is_past(limits.time) => {
                    break StopCause::Time {
                        memory_grew: watch.memory_grew(),
                    };
                }
                None => watch.pause(),
            }
        };
        watch.advance();
        Ok((end, watch.elapsed))
    }

    fn bytes_printed(&self) -> u64 {
        let sizes = self.logs.iter().flat_map(|(_, log)| log.metadata());
        sizes.map(|size| size.len()).sum()
    }

    /// Its stdout and its stderr since the last call.
    pub fn take_output(&mut self) -> Result<[String; 2]> {
        let take = |(path, log): &(PathBuf, File)| -> Result<String> {
            if log.metadata()?.len() == 0 {
                return Ok(String::new());
            }
            let text = read_output(path)?;
            log.set_len(0)?;
            Ok(text)
        };
        Ok([take(&self.logs[0])?, take(&self.logs[1])?])
    }
}

/// A file that a program wrote, or the start of a huge one.
pub fn read_output(path: &Path) -> Result<String> {
    let mut bytes = Vec::new();
    let mut file = File::open(path)?.take(MOST_READ_MB << 20);
    file.read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

impl Drop for Child {
    fn drop(&mut self) {
        // The group may be gone already, and its leader may have left it.
        let _ = self.process.start_kill();
        let _ = self.process.inner_mut().start_kill();
        let id = self.id();
        running_groups().retain(|&group| group != id);
        let _ = self.process.wait();
    }
}
