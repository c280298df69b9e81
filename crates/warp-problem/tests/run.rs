//! This is a process of its own, since `Cleanup` ends all of its children.
#![cfg(unix)]

use pretty_assertions::assert_eq;
use std::process::Command;
use std::time::Duration;
use warp_problem::run::{generous, run_command};
use warp_process::Cleanup;

const NAP: Duration = Duration::from_millis(2);

fn time_of_a_nap() -> Duration {
    let mut command = Command::new("sleep");
    command.arg(NAP.as_secs_f64().to_string());
    let limits = generous(Duration::from_secs(60));
    run_command(command, "", limits).unwrap().time
}

#[test]
fn a_busy_machine_does_not_make_a_run_look_shorter() {
    let _cleanup = Cleanup::start().unwrap();
    let runs: Vec<_> = (0..64).map(|_| std::thread::spawn(time_of_a_nap)).collect();
    let times = runs.into_iter().map(|run| run.join().unwrap());
    let too_short: Vec<_> = times.filter(|&time| time < NAP).collect();
    assert_eq!(too_short, []);
}
