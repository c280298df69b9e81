//! Running a program on one input, under limits.

use anyhow::Result;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use warp_process::{Child, Limits, StopCause, new_folder, read_output, usage_of};

pub const OUTPUT_MB: u64 = 64;
/// The time on a core is not blurred by a busy machine, but it is counted in ticks of 10 ms.
const FEW_TICKS: Duration = Duration::from_millis(50);
/// The exit code of a Rust program that panics.
const PANIC: i32 = 101;

pub struct Ran {
    pub program: PathBuf,
    pub limits: Limits,
    pub ending: StopCause,
    /// For a function, without the reading of its arguments.
    pub time: Duration,
    /// The most that we saw. A short peak can fall between two looks.
    pub memory_mb: u64,
    pub stdout: String,
    pub stderr: String,
    /// What the function returned, if the program calls one.
    pub result: Option<String>,
}

/// For a program that is not the one on trial, such as a generator.
pub fn generous(time: Duration) -> Limits {
    Limits {
        time,
        memory_mb: 2048,
        output_mb: OUTPUT_MB,
    }
}

/// Runs the program in a folder of its own, as a judge does.
pub fn run(program: &Path, input: &str, limits: Limits) -> Result<Ran> {
    let mut command = Command::new(program);
    // A backtrace would bury the message of a panic.
    command.env_remove("RUST_BACKTRACE");
    run_command(command, input, limits)
}

pub fn run_command(mut command: Command, input: &str, limits: Limits) -> Result<Ran> {
    let folder = new_folder()?;
    let [stdin, result] = ["stdin", "result"].map(|name| folder.path().join(name));
    std::fs::write(&stdin, input)?;
    command.stdin(File::open(stdin)?).current_dir(&folder);
    command.env(warp_text::ANSWER_FILE, &result);
    // A program for HackerRank that finds this variable writes its answers there.
    command.env_remove("OUTPUT_PATH");

    let program = command.get_program().into();
    let mut child = Child::start(command, folder.path())?;
    let (id, mut bytes, mut on_core) = (child.id(), 0, Duration::ZERO);
    let (mut ending, on_clock) = child.watch(limits, || {
        let now = usage_of(id);
        (bytes, on_core) = (bytes.max(now.0), on_core.max(now.1));
        false
    })?;
    if result
        .metadata()
        .is_ok_and(|file| file.len() >> 20 >= limits.output_mb)
    {
        ending = StopCause::Output;
    } else if bytes >> 20 > limits.memory_mb as u64 {
        ending = StopCause::Memory;
    }
    let time = if on_core > FEW_TICKS {
        on_core
    } else {
        on_clock
    };
    let in_function = read_output(&result.with_extension(warp_text::TIME_EXTENSION)).ok();
    let in_function = in_function
        .and_then(|nanos| nanos.parse().ok())
        .map(Duration::from_nanos);
    let [stdout, stderr] = child.take_output()?;
    Ok(Ran {
        program,
        limits,
        ending,
        time: in_function.unwrap_or(time).min(time),
        memory_mb: bytes.div_ceil(1 << 20).max(1),
        stdout,
        stderr,
        result: read_output(&result).ok(),
    })
}

impl Ran {
    pub fn answer(&self) -> &str {
        self.result.as_ref().unwrap_or(&self.stdout)
    }

    pub fn exit_code(&self) -> Option<i32> {
        match self.ending {
            StopCause::Exited(status) => status.code(),
            _ => None,
        }
    }

    pub fn is_success(&self) -> bool {
        self.exit_code() == Some(0)
    }

    pub fn has_panicked(&self) -> bool {
        self.exit_code() == Some(PANIC)
    }

    pub fn is_too_slow(&self) -> bool {
        matches!(self.ending, StopCause::Time { .. })
    }

    /// Whether the program only ran out of time or memory.
    pub fn is_out_of_reach(&self) -> bool {
        self.is_too_slow() || matches!(self.ending, StopCause::Memory)
    }

    /// Whether the text did not hold the function's arguments.
    pub fn has_unreadable_input(&self) -> bool {
        let last_line = self.stderr.lines().last().unwrap_or_default();
        self.exit_code() == Some(2) && last_line.starts_with("error: ")
    }

    /// In a few words, what went wrong with a run that has failed.
    pub fn fault(&self) -> String {
        let Limits {
            time,
            memory_mb,
            output_mb,
        } = self.limits;
        match self.ending {
            _ if self.is_success() => "wrong answer".into(),
            _ if self.has_unreadable_input() => "the input cannot be read".into(),
            StopCause::Exited(status) => format!("it crashed ({status})"),
            StopCause::Memory => format!("memory limit: it used over {memory_mb} MB"),
            StopCause::Output => format!("output limit: it printed over {output_mb} MB"),
            _ => format!("time limit: no answer in {} s", time.as_secs_f64()),
        }
    }
}
