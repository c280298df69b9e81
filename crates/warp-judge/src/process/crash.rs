//! From a program's last words to an outcome.

use crate::languages::Signs;
use crate::solution::Program;
use crate::text::{excerpt, regex};
use warp_lab::check::{Crash, CrashKind, Outcome};

pub fn outcome(program: &Program, status: String, stderr: &str) -> Outcome {
    let source = program.source.as_ref();
    let signs = source.map_or(&Signs::OF_A_COMMAND, |source| &source.language.signs);
    let words = excerpt(stderr, 300);
    let says = |pattern: &str| regex(pattern).is_match(&words);
    let kind = if says(signs.out_of_memory) {
        return Outcome::MemoryLimit;
    } else if says(signs.stack_overflow) {
        CrashKind::StackOverflow
    } else if says(signs.no_return) {
        CrashKind::NoReturn
    } else {
        let name = regex(signs.error_name).find(&words);
        CrashKind::Other(name.map_or(&*status, |name| name.as_str()).into())
    };

    let message = program.reword(&(signs.shorten)(&words));
    // A stack overflow repeats one frame hundreds of times.
    let mut lines: Vec<&str> = message.trim_start_matches('\n').lines().collect();
    lines.dedup();
    Outcome::Crashed(Crash {
        kind,
        status,
        message: excerpt(&lines.join("\n"), 6),
    })
}
