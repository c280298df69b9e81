//! What C and C++ share: GCC or Clang, their warnings and their sanitizers.

use super::job::driver;
use super::signs::without_lines;
use super::{Built, Job, RunMode, Signs};
use crate::process::Argv;
use crate::process::tools::{flags, run, with, words_of};
use crate::source::{Remark, Source};
use crate::text::regex;
use anyhow::Result;
use std::path::Path;
use std::process::Command;

pub const SIGNS: Signs = Signs {
    out_of_memory: "std::bad_alloc|Sanitizer: (out of memory|hard rss limit)",
    // One huge array fills the stack too, but not with hundreds of calls.
    stack_overflow: "(?s)stack-overflow.*#200 ",
    no_return: "without returning a value",
    error_name: r"std::\w+'|AddressSanitizer: [\w-]+|runtime error: [a-z ]+",
    users_part,
    ..Signs::NONE
};

const SANITIZERS: &str =
    "-g1 -fsanitize=address,undefined -fno-sanitize=vptr -fno-sanitize-recover=all";
/// A variable with no first value then holds nonsense, and not zero by luck.
const DIRTY_MEMORY: &str = "-O0 -w -ftrivial-auto-var-init=pattern";
const WARNINGS: &str = "-Wall -Wempty-body -Wno-error -fdiagnostics-color=never";
/// The warnings that point at a likely fault, and not at a matter of style.
const TELLING: &str = concat!(
    r"assignment (used as|as a condition)|\[-W(",
    r"return-type|return-local|infinite-recursion|[a-z-]*uninitialized|array-bounds|aggressive-loop",
    r"|empty-body|misleading-indentation|unused-(value|comparison)|tautological|bool-compare",
    r"|format=?\]|memset|sizeof-|overflow)",
);

/// From a failed compiler's words and its flags: other flags that are worth a try.
pub type Remedy = fn(&str, &str) -> Option<&'static str>;

/// `compiler` ends with the file and its flags. `dialect` is the flags that a `Remedy` may change.
/// It also gives the dialect that worked.
pub fn build(
    job: &Job,
    compiler: &Argv,
    dialect: &'static str,
    remedy: Remedy,
) -> Result<(Built, &'static str)> {
    let mut compiler = [compiler.clone(), job.defines()].concat();
    if job.shows_prints {
        compiler.push(job.install(driver!("Unbuffered.c"))?.into());
    }
    let [binary, sanitized] = ["program.exe", "sanitized.exe"].map(|name| job.folder.join(name));
    let compile = |output: &Path, mode: &str| {
        let command = with(
            &[compiler.clone(), flags(mode)].concat(),
            &[&"-o", &output, &"-lm"],
        );
        compile(&command, dialect, remedy)
    };
    let mut built = Built {
        argv: vec![binary.clone().into()],
        can_unbuffer: true,
        ..Built::default()
    };

    let (said, dialect) = if job.rules.uses_sanitizers {
        built.is_sanitized = can_sanitize(job, &compiler[..1]);
        let sanitizers = if built.is_sanitized { SANITIZERS } else { "" };
        if built.is_sanitized {
            built.own_mb = 256;
        } else {
            built.notes.push(
                "The judge uses sanitizers, but this compiler has none that work. A \
                read past an array can go unseen."
                    .into(),
            );
        }
        compile(&binary, &format!("-O1 {WARNINGS} {sanitizers}"))?
    } else {
        // Loading the shared C++ library takes longer than a board does.
        let linking = if cfg!(target_os = "linux") {
            "-static"
        } else {
            ""
        };
        std::thread::scope(|scope| {
            let second =
                scope.spawn(|| compile(&sanitized, &format!("{SANITIZERS} {DIRTY_MEMORY}")));
            let said = compile(&binary, &format!("-O2 {WARNINGS} {linking}"));
            if second.join().is_ok_and(|second| second.is_ok()) {
                built.sanitized = Some(vec![sanitized.clone().into()]);
            }
            said
        })?
    };
    built.compiler_warnings = telling_warnings(job.source, &said);
    if let Some(remark) = job.second_main() {
        // An `#ifdef` may hide the user's `main`. If it does not, the driver has renamed it.
        let symbols = std::fs::read(&binary)?;
        let is_compiled = String::from_utf8_lossy(&symbols).contains("warp_judge_users_main");
        built.warnings.extend(is_compiled.then_some(remark));
    }
    Ok((built, dialect))
}

/// Compiles again only if the error says that other flags can help. Gives the warnings, and the
/// dialect that worked.
fn compile(
    command: &Argv,
    mut dialect: &'static str,
    remedy: Remedy,
) -> Result<(String, &'static str)> {
    let unknown = regex(
        r"error: (?:unrecognized command.line option|unknown argument:|invalid value .* in) \W*?(-[\w=+,-]+)",
    );
    let in_the_code = regex(r":\d+:\d+: (fatal )?error|was stopped at our limit");
    let (mut command, mut first_error) = (command.clone(), None);
    loop {
        let error = match run(&[command.clone(), flags(dialect)].concat()) {
            Ok([_, warnings]) => return Ok((warnings, dialect)),
            Err(error) => error,
        };
        let words = words_of(&error).to_owned();
        // Not every system has static libraries, and sanitizers cannot use them.
        if !in_the_code.is_match(&words) && command.iter().any(|it| it == "-static") {
            command.retain(|it| it != "-static");
            continue;
        }
        // An old compiler's complaint about our flags must not hide the user's own error.
        match unknown.captures(&words) {
            Some(flag) if command.iter().any(|it| it == &flag[1]) => {
                command.retain(|it| it != &flag[1]);
                continue;
            }
            Some(_) if remedy(&words, dialect).is_some() => {}
            _ => _ = first_error.get_or_insert(error),
        }
        match remedy(&words, dialect) {
            Some(other) => dialect = other,
            None => return Err(first_error.expect("the last error was kept")),
        }
    }
}

/// MinGW has no sanitizers, and they cannot start under some limits and kernels.
fn can_sanitize(job: &Job, compiler: &[std::ffi::OsString]) -> bool {
    let attempt = || -> Result<_> {
        let (probe, binary) = (
            job.write("probe.c", "int main(void) {}")?,
            job.folder.join("probe.exe"),
        );
        run(&[with(compiler, &[&probe, &"-o", &binary]), flags(SANITIZERS)].concat())?;
        run(&[binary.into()])
    };
    attempt().is_ok()
}

pub(super) fn telling_warnings(source: &Source, said: &str) -> Vec<Remark> {
    // A driver renames the user's `main`, which then seems to lack its `return`.
    let main = regex(r"\bmain\s*\([^;{]*\{").find(&source.code);
    let end_of_main = main.map(|main| source.line_at(source.end_of_block(main.end())));
    let (warning, telling) = (
        regex(r"Solution\.\w+:(\d+):\d+: warning: (.*)"),
        regex(TELLING),
    );
    let mut warnings: Vec<Remark> = (warning.captures_iter(said))
        .filter(|found| telling.is_match(&found[2]))
        .map(|found| Remark::new(found[1].parse().ok(), &found[2]))
        .filter(|warning| !(warning.line == end_of_main && lacks_return(warning)))
        .collect();
    warnings.dedup();
    warnings.truncate(5);
    warnings
}

pub fn lacks_return(warning: &Remark) -> bool {
    warning.text.contains("[-Wreturn-type]")
}

pub fn set_environment(command: &mut Command, mode: RunMode) {
    if mode == RunMode::Unbuffered {
        command.env("WARP_JUDGE_UNBUFFERED", "1");
    }
    let symbolize = format!("symbolize={}", u8::from(mode == RunMode::Plain));
    let address = "handle_abort=1:handle_sigill=1:detect_leaks=0:quarantine_size_mb=16";
    command.env("ASAN_OPTIONS", format!("{symbolize}:{address}"));
    command.env("UBSAN_OPTIONS", format!("{symbolize}:print_stacktrace=1"));
}

/// Of a sanitizer's report, only the fault and the user's own lines.
fn users_part(words: &str) -> String {
    let fault = regex(r"(?m)^==\d+==ERROR: (AddressSanitizer: [\w-]+)|^.*: (runtime error: .*)");
    let Some(found) = fault.captures(words) else {
        return words.to_owned();
    };
    let (start, name) = (
        found.get(0).map_or(0, |it| it.start()),
        found.get(1).or(found.get(2)),
    );
    let stack = words[start..].split("\n\n").next().unwrap_or_default();
    let place = regex(r"Solution\.\w+:\d+");
    let mut lines: Vec<&str> = name
        .into_iter()
        .chain(place.find_iter(stack))
        .map(|it| it.as_str())
        .collect();
    lines.dedup();
    lines.truncate(4);
    let before = without_lines(&words[..start], "^=+$|DEADLYSIGNAL");
    format!("{before}\n{}", lines.join("\n  at "))
}
