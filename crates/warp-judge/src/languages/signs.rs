//! What a program says as it crashes, and what that means.

use crate::text::regex;
use warp_lab::check::{Crash, CrashKind, Outcome};

const NOTHING: &str = r"[^\s\S]";
/// A program may print megabytes, which would take the patterns too long. Errors are at the ends.
const LINES_AT_EACH_END: usize = 300;
const LONGEST_LINE: usize = 1000;

/// Regular expressions, and two functions.
pub struct Signs {
    pub out_of_memory: &'static str,
    pub stack_overflow: &'static str,
    pub no_return: &'static str,
    /// A line of the input did not hold the numbers that the program wanted.
    pub misread: &'static str,
    pub error_name: &'static str,
    /// Takes out of the last words what is about us or about the runtime.
    pub users_part: fn(&str) -> String,
    /// Takes out of stdout what the runtime itself has printed.
    pub own_stdout: fn(&str) -> String,
}

impl Signs {
    pub(super) const NONE: Self = Self {
        out_of_memory: NOTHING,
        stack_overflow: NOTHING,
        no_return: NOTHING,
        misread: NOTHING,
        error_name: NOTHING,
        users_part: str::to_owned,
        own_stdout: str::to_owned,
    };

    /// Python and Java exit with 0 when a thread other than the first one crashes.
    pub fn has_crashed_thread(stderr: &str) -> bool {
        stderr.contains("Exception in thread")
    }

    /// The outcome of a program that ended badly.
    pub fn outcome(&self, status: String, stderr: &str) -> Outcome {
        let words = both_ends(stderr);
        let says = |pattern: &str| regex(pattern).is_match(&words);
        let kind = if says(self.out_of_memory) {
            return Outcome::MemoryLimit;
        } else if says(self.stack_overflow) {
            CrashKind::StackOverflow
        } else if says(self.no_return) {
            CrashKind::NoReturn
        } else if says(self.misread) {
            CrashKind::Misread
        } else {
            let name = regex(self.error_name).find(&words);
            CrashKind::Other(name.map_or(&*status, |name| name.as_str()).into())
        };

        let message = (self.users_part)(&words);
        // A stack overflow repeats one frame hundreds of times.
        let mut lines: Vec<&str> = message.trim_matches('\n').lines().collect();
        lines.dedup();
        Outcome::Crashed(Crash {
            kind,
            status,
            message: lines.join("\n"),
        })
    }
}

fn both_ends(stderr: &str) -> String {
    let mut lines: Vec<&str> = stderr.trim_end().lines().collect();
    if lines.len() > 2 * LINES_AT_EACH_END {
        lines.drain(LINES_AT_EACH_END..lines.len() - LINES_AT_EACH_END);
    }
    let ends_of = |line: &str| {
        let head = line.char_indices().nth(LONGEST_LINE / 2);
        match head.zip(line.char_indices().nth_back(LONGEST_LINE / 2)) {
            Some(((head, _), (tail, _))) if head < tail => [&line[..head], &line[tail..]].concat(),
            _ => line.to_owned(),
        }
    };
    lines
        .into_iter()
        .map(ends_of)
        .collect::<Vec<_>>()
        .join("\n")
}

/// The text without the lines that match `pattern`.
pub(super) fn without_lines(text: &str, pattern: &str) -> String {
    let unwanted = regex(pattern);
    let lines = text.lines().filter(|line| !unwanted.is_match(line));
    lines.collect::<Vec<_>>().join("\n")
}
