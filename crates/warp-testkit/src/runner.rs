//! Running a program on one input, under limits.

use anyhow::{Context, Result};
use std::fs::File;
use std::io::{Read, Seek, Write};
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};
use wait_timeout::ChildExt;

pub const MEMORY_MB: u64 = 1024;
pub const OUTPUT_MB: u64 = 64;
/// Most runs are over sooner than this, and a look at the memory is slow.
const BETWEEN_LOOKS: Duration = Duration::from_millis(10);

pub enum Ending {
    Exited(ExitStatus),
    TooSlow(Duration),
    TooMuchMemory,
    TooMuchOutput,
}

impl Ending {
    pub fn is_success(&self) -> bool {
        matches!(self, Self::Exited(status) if status.success())
    }

    /// Whether the program only ran out of time or memory.
    pub fn is_out_of_reach(&self) -> bool {
        matches!(self, Self::TooSlow(_) | Self::TooMuchMemory)
    }
}

pub struct Ran {
    pub ending: Ending,
    pub time: Duration,
    pub stdout: String,
    pub stderr: String,
    /// What the function returned, if the program calls one.
    pub result: Option<String>,
}

impl Ran {
    pub fn answer(&self) -> &str {
        self.result.as_ref().unwrap_or(&self.stdout)
    }
}

/// Runs a program of the owner's as a judge would.
pub fn run_command(command: &mut Command, input: &str, time: Duration) -> Result<Ran> {
    enlarge_stack();
    let answer_file = tempfile::NamedTempFile::new()?;
    command.env(warp_text::ANSWER_FILE, answer_file.path());
    // A program that finds the first writes its answers there. The second buries a panic's message.
    command
        .env_remove("OUTPUT_PATH")
        .env_remove("RUST_BACKTRACE");
    let mut ran = watch(command, input.as_bytes(), time, MEMORY_MB)?;
    if answer_file.as_file().metadata()?.len() >> 20 >= OUTPUT_MB {
        ran.ending = Ending::TooMuchOutput;
    }
    ran.result = Some(text(answer_file.as_file())?).filter(|it| !it.is_empty());
    Ok(ran)
}

pub fn run_tool(command: &mut Command, stdin: impl AsRef<[u8]>) -> Result<Ran> {
    watch(command, stdin.as_ref(), Duration::from_secs(1200), u64::MAX)
}

/// For tests: how a command ended, as its exit code, its stdout and its stderr.
pub fn run(command: &mut Command, stdin: impl AsRef<[u8]>) -> (i32, String, String) {
    let ran = run_tool(command, stdin).unwrap_or_else(|error| panic!("{error:#}"));
    match ran.ending {
        Ending::Exited(status) => (status.code().unwrap_or(-1), ran.stdout, ran.stderr),
        _ => panic!("{command:?} had to be stopped"),
    }
}

/// A file to be a program's stdin.
pub fn input_file(input: &[u8]) -> Result<File> {
    let mut file = tempfile::tempfile()?;
    file.write_all(input)?;
    file.rewind()?;
    Ok(file)
}

fn watch(command: &mut Command, input: &[u8], limit: Duration, memory_mb: u64) -> Result<Ran> {
    // Files and not pipes, so that nobody waits for a reader.
    let (stdout, stderr) = (tempfile::tempfile()?, tempfile::tempfile()?);
    command.stdin(input_file(input)?);
    command
        .stdout(stdout.try_clone()?)
        .stderr(stderr.try_clone()?);
    let started = Instant::now();
    let child = command.spawn();
    let mut child =
        child.with_context(|| format!("cannot run {}", command.get_program().display()))?;
    let ending = loop {
        let status = child.wait_timeout(BETWEEN_LOOKS)?;
        if (stdout.metadata()?.len() + stderr.metadata()?.len()) >> 20 >= OUTPUT_MB {
            break Ending::TooMuchOutput;
        } else if let Some(status) = status {
            break Ending::Exited(status);
        } else if started.elapsed() > limit {
            break Ending::TooSlow(limit);
        } else if memory(&child) >> 20 > memory_mb {
            break Ending::TooMuchMemory;
        }
    };
    let time = started.elapsed();
    child.kill()?;
    child.wait()?;
    let (stdout, stderr, result) = (text(&stdout)?, text(&stderr)?, None);
    Ok(Ran {
        ending,
        time,
        stdout,
        stderr,
        result,
    })
}

fn memory(child: &Child) -> u64 {
    let (mut system, id) = (System::new(), Pid::from_u32(child.id()));
    let details = ProcessRefreshKind::nothing().without_tasks().with_memory();
    system.refresh_processes_specifics(ProcessesToUpdate::Some(&[id]), true, details);
    system.process(id).map_or(0, |process| process.memory())
}

/// Judges allow a deep recursion. Our children inherit this limit.
fn enlarge_stack() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let maximum = getrlimit(Resource::Stack).maximum;
        let current = Some(maximum.unwrap_or(u64::MAX).min(512 << 20));
        let _ = setrlimit(Resource::Stack, Rlimit { current, maximum });
    }
}

fn text(mut file: &File) -> Result<String> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.take(OUTPUT_MB << 20).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
