//! Giving a program one input.

use super::Program;
use crate::languages::{RunMode, Signs};
use crate::process::{
    Argv, Child, Inherits, Limits, Reply, Server, StopCause, confine, new_folder, read_output,
    stack,
};
use crate::source::local_files::{LOCAL_INPUT, LOCAL_OUTPUT};
use anyhow::Result;
use std::fs::File;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use tempfile::TempDir;
use warp_lab::check::Outcome;
use warp_lab::{Case, Delivery};

/// What a driver may take to start, on top of the time for a board.
const START_UP: Duration = Duration::from_secs(1);

/// All that was seen of one run.
#[derive(Clone)]
pub struct Run {
    pub outcome: Outcome,
    pub stdout: String,
    pub stderr: String,
    pub time: Duration,
    /// The part of `time` in which a driver started.
    pub start_up: Duration,
    /// Whether a line starts with white space, is empty or holds two answers.
    pub has_odd_layout: bool,
    /// Whether it was still taking more memory when its time ran out.
    pub memory_grew: bool,
    /// Whether a plain process was seen to read its stdin.
    pub has_read_stdin: bool,
}

pub struct Runner<'a> {
    program: &'a Program,
    mode: RunMode,
    server: Option<Server>,
    input: File,
    /// Holds our files, and the program's own folder `work`.
    scratch: TempDir,
}

impl<'a> Runner<'a> {
    pub fn new(program: &'a Program, mode: RunMode) -> Result<Self> {
        let scratch = new_folder()?;
        let work = scratch.path().join("work");
        std::fs::create_dir(&work)?;
        if let Some(script) = &program.built.script {
            std::fs::copy(script, work.join(script.file_name().unwrap_or_default()))?;
        }
        Ok(Self {
            program,
            mode,
            server: None,
            input: File::create(scratch.path().join("input"))?,
            scratch,
        })
    }

    /// Stops early, with an outcome that means nothing, once `is_unwanted` says so.
    pub fn run(
        &mut self,
        input: &[Case],
        time: Duration,
        is_unwanted: &dyn Fn() -> bool,
    ) -> Result<Run> {
        let memory_mb = self.program.limits.memory_mb + self.program.built.own_mb;
        let limits = Limits {
            time,
            memory_mb,
            ..self.program.limits
        };
        let mut run = Run {
            outcome: Outcome::TimeLimit,
            stdout: String::new(),
            stderr: String::new(),
            time: Duration::ZERO,
            start_up: Duration::ZERO,
            has_odd_layout: false,
            memory_grew: false,
            has_read_stdin: false,
        };
        if self.program.delivery == Delivery::Calls {
            let mut answers = Vec::new();
            for case in input {
                match self.ask(&request(case), limits, is_unwanted, &mut run)? {
                    Reply::Ok(answer) => answers.push(answer),
                    reply => return Ok(self.failed(reply, run)),
                }
            }
            run.outcome = Outcome::Answered(answers.join("\n"));
            return Ok(run);
        }

        let text = self.program.problem.input(input);
        self.lay_out(match self.program.gets_last_newline {
            true => &text,
            false => text.trim_end(),
        })?;
        let reply = match self.mode {
            RunMode::Many => self.ask("\n", limits, is_unwanted, &mut run)?,
            _ => self.run_process(limits, is_unwanted, &mut run)?,
        };
        Ok(match reply {
            Reply::Ok(_) => self.answered(run),
            Reply::Stopped(StopCause::Exited(status)) if status.success() => self.answered(run),
            reply => self.failed(reply, run),
        })
    }

    fn path(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }

    /// Writes the input, and removes the last run's answers.
    fn lay_out(&mut self, text: &str) -> Result<()> {
        // Emptying a file before writing it would make ext4 flush it to disk.
        self.input.rewind()?;
        self.input.write_all(text.as_bytes())?;
        self.input.set_len(text.len() as u64)?;
        let _ = std::fs::remove_file(self.path("answers"));
        if self.program.solution.source.uses_local_files {
            let work = self.path("work");
            let _ = std::fs::remove_file(work.join(LOCAL_INPUT));
            let _ = std::fs::remove_file(work.join(LOCAL_OUTPUT));
            std::fs::write(work.join(LOCAL_INPUT), text)?;
        }
        Ok(())
    }

    fn command(&self) -> Command {
        let (program, built) = (self.program, &self.program.built);
        let many = built.many.as_ref().filter(|_| self.mode == RunMode::Many);
        let argv: &Argv = many.unwrap_or(&built.argv);
        let inherits = match program.solution.is_command() {
            true => Inherits::AllButSettings,
            false => Inherits::OnlyPlaces,
        };
        let mut command = inherits.command(argv, self.scratch.path());
        if let Some(variable) = program.problem.rules().answers_variable {
            command.env(variable, self.path("answers"));
        }
        // A command's relative paths are the user's, so it stays in their folder.
        if !program.solution.is_command() {
            command.current_dir(self.path("work"));
        }
        (program.solution.language.set_environment)(&mut command, self.mode);
        command
    }

    /// Every process of the user's program starts here.
    fn start<T: Send>(
        &self,
        command: Command,
        start: fn(Command, &Path) -> Result<T>,
    ) -> Result<T> {
        let folder = self.scratch.path();
        match self.program.is_confined {
            true => confine::within(folder, || start(command, folder)),
            false => start(command, folder),
        }
    }

    fn run_process(
        &self,
        limits: Limits,
        is_unwanted: &dyn Fn() -> bool,
        run: &mut Run,
    ) -> Result<Reply> {
        let mut command = self.command();
        // A file, as on BOJ: fast readers ask for stdin's size.
        let mut stdin = File::open(self.path("input"))?;
        command.stdin(stdin.try_clone()?);
        let mut child = self.start(command, Child::start)?;
        let (end, time) = child.watch(limits, is_unwanted)?;
        run.time = time;
        run.has_read_stdin = stdin.stream_position()? > 0;
        [run.stdout, run.stderr] = child.take_output()?;
        Ok(Reply::Stopped(end))
    }

    /// Sends a request to the server, which is started if need be.
    fn ask(
        &mut self,
        request: &str,
        limits: Limits,
        is_unwanted: &dyn Fn() -> bool,
        run: &mut Run,
    ) -> Result<Reply> {
        let mut reply = Reply::Ok(String::new());
        let mut server = match self.server.take() {
            Some(server) => server,
            None => {
                let mut server = self.start(self.command(), Server::start)?;
                if self.program.built.is_sanitized {
                    stack::shrink(server.child.id());
                }
                let time = limits.time + START_UP;
                (reply, run.start_up) = server.ask("", Limits { time, ..limits }, is_unwanted)?;
                run.time += run.start_up;
                server
            }
        };
        if matches!(reply, Reply::Ok(_)) {
            let time;
            (reply, time) = server.ask(request, limits, is_unwanted)?;
            run.time += time;
        }
        let [stdout, stderr] = server.child.take_output()?;
        if (run.stdout.len() + run.stderr.len()) >> 20 < self.program.limits.output_mb as usize {
            run.stdout += &stdout;
            run.stderr += &stderr;
        }
        self.server = (!matches!(reply, Reply::Stopped(_))).then_some(server);
        Ok(reply)
    }

    /// The outcome of a whole program that ended well.
    fn answered(&self, mut run: Run) -> Run {
        let file = |path: PathBuf| read_output(&path).unwrap_or_default();
        let local = || self.path("work").join(LOCAL_OUTPUT);
        let mut text = file(self.path("answers"));
        if text.is_empty() {
            text = (self.program.solution.language.signs.own_stdout)(&run.stdout);
        }
        if text.is_empty() && self.program.solution.source.uses_local_files {
            text = file(local());
        }
        if text.is_empty() && Signs::has_crashed_thread(&run.stderr) {
            return self.failed(Reply::Error, run);
        }
        let lines = text.trim_end().lines().map(str::trim_end);
        run.has_odd_layout = !lines.eq(text.split_whitespace());
        run.outcome = Outcome::Answered(text.trim().into());
        run
    }

    fn failed(&self, reply: Reply, mut run: Run) -> Run {
        let crash = |status: String| {
            let signs = &self.program.solution.language.signs;
            let mut outcome = signs.outcome(status, &run.stderr);
            if let Outcome::Crashed(crash) = &mut outcome {
                crash.message = self.program.reword(&crash.message);
            }
            outcome
        };
        run.memory_grew = matches!(reply, Reply::Stopped(StopCause::Time { memory_grew: true }));
        run.outcome = match reply {
            Reply::Stopped(StopCause::Exited(status)) => crash(status.to_string()),
            Reply::Stopped(StopCause::Memory) => Outcome::MemoryLimit,
            Reply::Stopped(StopCause::Output) => Outcome::OutputLimit,
            Reply::Stopped(StopCause::Time { .. } | StopCause::Done) => Outcome::TimeLimit,
            Reply::Error | Reply::Ok(_) => crash("an error".into()),
        };
        run
    }
}

/// The function's arguments, each as its rows, its columns and its cells.
fn request(case: &Case) -> String {
    let mut numbers = Vec::new();
    for matrix in case.arguments() {
        let columns = matrix.first().map_or(0, Vec::len);
        numbers.extend([matrix.len(), columns].map(|size| size.to_string()));
        numbers.extend(matrix.iter().flatten().map(i32::to_string));
    }
    numbers.join(" ") + "\n"
}
