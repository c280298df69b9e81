//! Telling the owner what was stored, since a copied page can be misread.

use super::Draft;
use anyhow::Result;
use warp_problem::report::{excerpt, shown};
use warp_problem::{SOLVE, Settings};

/// How much of each end of a sample is shown.
const END_LENGTH: usize = 22;

pub fn print(draft: &Draft) -> Result<()> {
    let (problem, name) = (&draft.problem, &draft.problem.name);
    println!("Made crates/{name} and fixtures/{name}.");
    match draft.samples.len() {
        _ if problem.settings.interactive => {
            println!("It is interactive, so it has no fixtures. `cargo paste` only compiles it.")
        }
        0 => {
            println!("Put an input in fixtures/{name}/sample-1.in, and its answer in sample-1.out.")
        }
        1 => println!("Found 1 sample."),
        count => println!("Found {count} samples."),
    }
    for sample in &draft.samples {
        let answer = sample.answer.as_deref().unwrap_or_default();
        println!("  {}  →  {}", in_short(&sample.input), in_short(answer));
    }
    for warning in &draft.warnings {
        println!("warning: {warning}");
    }

    let settings = Settings {
        template: None,
        ..problem.settings.clone()
    };
    if settings != Settings::default() {
        let lines = excerpt(&toml_edit::ser::to_string(&settings)?);
        print!("Settings, in {}:\n{lines}", problem.path("Cargo.toml"));
    }
    if settings.several_answers {
        let test = problem.path("tests/judge.rs");
        println!("Several answers are right. Say which, with `.accepts(…)` in {test}.");
    }
    let unread: Vec<&str> = draft
        .limits
        .lines()
        .filter(|line| line.starts_with("? "))
        .collect();
    if !unread.is_empty() {
        let (path, lines) = (problem.path("limits.txt"), excerpt(&unread.join("\n")));
        print!("We could not read these lines of {path}. Rewrite or delete them:\n{lines}");
    }
    let solution = problem.path(if problem.template.is_some() {
        SOLVE
    } else {
        "src/main.rs"
    });
    println!("Write your solution in {solution}. Then run: cargo test -p {name}");
    Ok(())
}

/// Its two ends, on one line. Most misreadings show there.
fn in_short(text: &str) -> String {
    let line = text.trim_end_matches('\n').replace('\n', " ⏎ ");
    match line.chars().count().checked_sub(END_LENGTH) {
        Some(skipped) if skipped > END_LENGTH => {
            let start: String = line.chars().take(END_LENGTH).collect();
            shown(&start, 0, END_LENGTH) + &shown(&line, skipped, END_LENGTH)
        }
        _ => shown(&line, 0, usize::MAX),
    }
}
