//! What a program says as it crashes, and what that means.

use crate::text::{excerpt, regex};
use warp_lab::check::{Crash, CrashKind, Outcome};

const NOTHING: &str = r"[^\s\S]";
/// A program may print megabytes, which would take the patterns too long. Errors are at the ends.
const LINES_AT_EACH_END: usize = 300;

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
        let words = excerpt(stderr, LINES_AT_EACH_END);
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

/// The text without the lines that match `pattern`.
pub(super) fn without_lines(text: &str, pattern: &str) -> String {
    let unwanted = regex(pattern);
    let lines = text.lines().filter(|line| !unwanted.is_match(line));
    lines.collect::<Vec<_>>().join("\n")
}
