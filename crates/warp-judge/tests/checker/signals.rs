//! No process and no file outlives a check, however it ends.

#![cfg(target_os = "linux")]

use crate::common::{files, source};
use pretty_assertions::assert_eq;
use rustix::process::{Pid, Signal, kill_process};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use tempfile::TempDir;

/// It notes its own id and those of two children. The second leaves the process group.
const PROGRAM: &str = r#"
use std::{io::Write, os::unix::process::CommandExt, process::*};
fn main() {
    if std::env::args().len() == 1 {
        let child = || { let mut c = Command::new(std::env::current_exe().unwrap()); c.arg("child"); c };
        let (a, b) = (child().spawn().unwrap(), child().process_group(0).spawn().unwrap());
        let mut ids = std::fs::File::options().append(true).open(IDS).unwrap();
        ids.write_all(format!("{} {} {} ", id(), a.id(), b.id()).as_bytes()).unwrap();
    }
    std::thread::sleep(std::time::Duration::from_secs(100));
}"#;

struct Check {
    process: Child,
    ids: PathBuf,
    temporary: TempDir,
    _folders: [TempDir; 2],
}

impl Check {
    /// Returns once the program runs. `wrapper` is the command that starts the checker.
    fn start(wrapper: &str, seconds: &str) -> Self {
        let (ids_folder, ids) = source("ids", "");
        let (source_folder, file) = source("a.rs", PROGRAM.replace("IDS", &format!("{ids:?}")));
        let temporary = TempDir::new().unwrap();
        let mut command = Command::new(wrapper);
        command.args([
            env!("CARGO_BIN_EXE_warp-judge"),
            "check",
            "--unconfined",
            "--time-limit",
            seconds,
        ]);
        command.arg(file).env("TMPDIR", temporary.path());
        let check = Self {
            process: command.stdout(Stdio::null()).spawn().unwrap(),
            ids,
            temporary,
            _folders: [ids_folder, source_folder],
        };
        wait_until("the program starts", || !check.states().is_empty());
        check
    }

    fn send(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.process), signal).unwrap();
    }

    /// The state of each process that was started and is still there, such as `S` or `T`.
    fn states(&self) -> String {
        let state = |id| {
            std::fs::read_to_string(format!("/proc/{id}/stat"))
                .ok()?
                .rsplit(") ")
                .next()?
                .chars()
                .next()
        };
        let ids = std::fs::read_to_string(&self.ids).unwrap();
        ids.split_whitespace().filter_map(state).collect()
    }

    fn assert_ends_cleanly(mut self, code: i32) {
        assert_eq!(self.process.wait().unwrap().code(), Some(code));
        assert_eq!(
            (self.states(), files(&self.temporary)),
            (String::new(), vec![])
        );
    }
}

fn wait_until(what: &str, is_so: impl Fn() -> bool) {
    let pause = || std::thread::sleep(Duration::from_millis(5));
    let happened = (0..20_000).inspect(|_| pause()).any(|_| is_so());
    assert!(happened, "still waiting until {what}");
}

#[test]
fn a_finished_check_leaves_nothing() {
    Check::start("env", "0.2").assert_ends_cleanly(1);
}

#[test]
fn nor_does_an_interrupted_one() {
    for signal in [Signal::INT, Signal::QUIT, Signal::TERM] {
        let check = Check::start("env", "99");
        check.send(signal);
        check.assert_ends_cleanly(130);
    }
}

#[test]
fn nohup_is_respected() {
    let check = Check::start("nohup", "0.2");
    check.send(Signal::HUP);
    check.assert_ends_cleanly(1);
}

#[test]
fn ctrl_z_stops_the_program_too() {
    let check = Check::start("env", "99");
    check.send(Signal::TSTP);
    wait_until("it stops", || check.states().contains("TT"));
    check.send(Signal::CONT);
    wait_until("it goes on", || !check.states().contains('T'));
    check.send(Signal::INT);
    check.assert_ends_cleanly(130);
}
