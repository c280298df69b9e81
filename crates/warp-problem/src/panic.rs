//! Showing a panic at the owner's line.

use crate::run::{Ran, run_command};
use std::process::Command;

const IN_STANDARD_LIBRARY: &str = " panicked at /rustc/";

/// The run's stderr, without Rust's advice on backtraces, which our runner would not follow. A
/// panic in the standard library, as in `sum`, gets the place of the owner's call.
pub fn stderr_of(ran: &Ran, input: &str) -> String {
    let is_there = ran.has_panicked() && ran.stderr.contains(IN_STANDARD_LIBRARY);
    let place = is_there.then(|| place_of_call(ran, input)).flatten();
    let mut text = String::new();
    for line in ran.stderr.lines() {
        match line.split_once(IN_STANDARD_LIBRARY).zip(place.as_ref()) {
            Some(((thread, _), place)) => text += &format!("{thread} panicked at {place}:\n"),
            None if line.starts_with("note: run with `RUST_BACKTRACE") => {}
            None => text.extend([line, "\n"]),
        }
    }
    text
}

/// A backtrace is slow to make, so the program is run again for it, only for a report.
fn place_of_call(ran: &Ran, input: &str) -> Option<String> {
    let mut command = Command::new(&ran.program);
    command.env("RUST_BACKTRACE", "1");
    let backtrace = run_command(command, input, ran.limits).ok()?.stderr;
    let mut places = backtrace
        .lines()
        .filter_map(|line| line.trim().strip_prefix("at "));
    let place = places.find(|place| !place.starts_with("/rustc/") && place.contains("crates"))?;
    Some(place[place.rfind("crates")?..].into())
}
