//! The commands that a user needs after a counterexample, ready to copy.

use super::args::CheckArgs;
use crate::text::quoted;
use std::path::Path;

/// A longer board is saved to a file, and not written into the command.
const LONGEST_INLINE: usize = 120;

/// How to run the solution on `input`, and how to explain that. `saved` is a file that holds it.
pub fn commands(
    args: &CheckArgs,
    file: Option<&Path>,
    input: &str,
    saved: Option<&Path>,
) -> Vec<String> {
    let solution = solution_and_flags(args, file);
    let from_file = |file: &str| {
        vec![
            format!("warp-judge run {solution} {file}"),
            format!("warp-judge explain {file}"),
        ]
    };
    if let Some(file) = saved {
        return from_file(&path(file));
    }
    // Windows' shells have no `printf`.
    if input.len() <= LONGEST_INLINE && !cfg!(windows) {
        let board = format!("printf '{}'", input.trim_end().replace('\n', r"\n"));
        return vec![
            format!("{board} | warp-judge run {solution}"),
            format!("{board} | warp-judge explain"),
        ];
    }
    let mut save = format!("warp-judge check {solution} --save counterexample.txt");
    if args.boards.seed != 1 {
        save += &format!(" --seed {}", args.boards.seed);
    }
    if let Some(count) = args.boards.count {
        save += &format!(" --boards {count}");
    }
    [vec![save], from_file("counterexample.txt")].concat()
}

fn solution_and_flags(args: &CheckArgs, file: Option<&Path>) -> String {
    let conditions = &args.conditions;
    let words = [
        file.map(path),
        conditions
            .command
            .as_ref()
            .map(|it| format!("--command {}", quoted(it))),
        conditions
            .problem
            .map(|it| format!("--problem {}", it.name())),
        conditions
            .language
            .map(|it| format!("--language {}", it.name)),
        conditions
            .time_limit
            .map(|it| format!("--time-limit {}", it.as_secs_f64())),
        conditions
            .memory_limit
            .map(|it| format!("--memory-limit {it}")),
        conditions.unconfined.then(|| "--unconfined".into()),
    ];
    words.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// A name that starts with a dash would be read as a flag.
fn path(path: &Path) -> String {
    let name = path.display().to_string();
    let folder = if name.starts_with('-') { "./" } else { "" };
    quoted(&format!("{folder}{name}"))
}
