//! `cargo new-problem`: a crate and a folder of fixtures for one more problem.

use crate::files::{create, decode, read, workspace};
use crate::template::{SOLVE, Template};
use crate::{Fixture, metadata, samples};
use anyhow::{Context, Result, ensure};
use std::fs;
use std::io::Read;
use std::path::{Path, PathBuf};

/// Cargo or Rust has another use for these.
const RESERVED: &str = "alloc build core deps examples incremental judge proc-macro std test";
/// No problem's page is longer.
const MAX_PAGE_MIB: u64 = 4;

pub const BUILD_SCRIPT: &str = "build = \"../warp-testkit/build/solutions.rs\"\n";
pub const PROGRAM: &str = r#"use std::io::{Read, stdin};

fn main() {
    let mut input = String::new();
    stdin().read_to_string(&mut input).unwrap();
    todo!("print the answer for {:?}", input);
}
"#;

#[derive(clap::Args)]
pub struct NewProblem {
    /// The crate's name, such as boj-1697
    name: String,
    /// LeetCode's Rust template, or only its line, such as 'pub fn fib(n: i32) -> i32'
    #[arg(long, value_name = "TEMPLATE", allow_hyphen_values = true)]
    function: Option<String>,
    /// Make the fixtures from the problem's page, as copied. `-` is stdin
    #[arg(long, value_name = "FILE")]
    samples: Option<PathBuf>,
    /// Numbers may differ by this much, absolutely or relatively
    #[arg(long, value_name = "ERROR", value_parser = positive)]
    tolerance: Option<f64>,
    /// The outer list, or the lines, may come in any order. With =2, so may what is in each
    #[arg(long, value_name = "DEPTH", num_args = 0..=1, require_equals = true, default_missing_value = "1")]
    any_order: Option<std::num::NonZeroU8>,
    /// The time for each input [default: 5]
    #[arg(long, value_name = "SECONDS", value_parser = positive)]
    time_limit: Option<f64>,
}

pub fn positive(text: &str) -> Result<f64, &'static str> {
    let number = text.parse().ok().filter(|&it| it > 0.0 && it <= 1e6);
    number.ok_or("expected a number above 0, such as 2 or 1e-9")
}

pub fn new_problem(problem: &NewProblem) -> Result<()> {
    let name = &problem.name;
    let (code, folder) = (format!("crates/{name}"), format!("fixtures/{name}"));
    check_name(name, [&code, &folder])?;
    let template = problem
        .function
        .as_deref()
        .map(Template::parse)
        .transpose()?;
    let fixtures = match &problem.samples {
        Some(page) => samples::from_page(&read_page(page)?, template.is_some())?,
        None => Vec::new(),
    };

    // Cargo refuses a folder in `crates` that is half written, so it is made elsewhere and moved.
    let draft = tempfile::tempdir_in(workspace("fixtures"))?;
    for (path, text) in files(problem, template.as_ref()) {
        create(&draft.path().join(name).join(path), &text)?;
    }
    fs::create_dir(workspace(&folder))?;
    fs::rename(draft.path().join(name), workspace(&code))?;
    fixtures.iter().try_for_each(|it| it.save(name))?;
    metadata::update_lock()?;
    print_next_steps(name, template.is_some(), &fixtures);
    Ok(())
}

fn read_page(path: &Path) -> Result<String> {
    let page: Box<dyn Read> = match path == Path::new("-") {
        true => Box::new(std::io::stdin()),
        false => Box::new(fs::File::open(path).with_context(|| path.display().to_string())?),
    };
    Ok(decode(&warp_text::read_capped(page, MAX_PAGE_MIB)?))
}

fn print_next_steps(name: &str, is_function: bool, fixtures: &[Fixture]) {
    let (solution, input) = match is_function {
        true => (SOLVE, "test text"),
        false => ("src/main.rs", "sample input"),
    };
    println!("Made crates/{name} and fixtures/{name}.");
    match fixtures.len() {
        0 => println!(
            "Put the judge's {input} in fixtures/{name}/sample-1.in, and the answer in sample-1.out."
        ),
        1 => println!("Found 1 sample."),
        count => println!("Found {count} samples."),
    }
    println!("Write your solution in crates/{name}/{solution}. Then run: cargo paste {name}");
}

fn check_name(name: &str, folders: [&str; 2]) -> Result<()> {
    let is_allowed = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || "-_".contains(c);
    ensure!(
        name.starts_with(|c: char| c.is_ascii_lowercase()) && name.chars().all(is_allowed),
        "{name:?} cannot be a crate's name. Use small letters, digits and `-`, and start with a \
         letter, as in boj-1697"
    );
    for folder in folders {
        ensure!(
            !workspace(folder).exists(),
            "{folder} exists already, so nothing was made"
        );
    }
    let (lock, plain) = (read("Cargo.lock").replace('_', "-"), name.replace('_', "-"));
    // Cargo lists a crate of the workspace with no source, and still does so after it is deleted.
    let is_outside = |entry: &str| entry.contains("\nsource = ") || plain.starts_with("warp-");
    let mut entries = lock.split("[[package]]");
    let is_taken = entries.any(|it| it.contains(&format!("name = \"{plain}\"")) && is_outside(it));
    ensure!(
        !is_taken && !RESERVED.split(' ').any(|word| word == plain),
        "the name {name} is in use; choose another"
    );
    Ok(())
}

/// Each as its path and its text.
fn files(problem: &NewProblem, template: Option<&Template>) -> Vec<(&'static str, String)> {
    // LeetCode has the newer edition. Most judges of whole programs do not.
    let edition = if template.is_some() { "2024" } else { "2021" };
    let mut files = vec![("tests/judge.rs", test_file(problem))];
    match template {
        Some(template) => {
            files.push(("src/main.rs", template.main_file(SOLVE, "solve.rs")));
            files.push((SOLVE, template.empty_solution()));
        }
        None => files.push(("src/main.rs", PROGRAM.into())),
    }
    for (_, text) in &mut files {
        *text = metadata::formatted(text, edition);
    }
    files.push(("Cargo.toml", manifest(&problem.name, edition, template)));
    files
}

fn test_file(problem: &NewProblem) -> String {
    let calls = [
        problem.tolerance.map(|it| format!(".tolerance({it:e})")),
        problem.any_order.map(|it| format!(".any_order({it})")),
        problem.time_limit.map(|it| format!(".time_limit({it:?})")),
    ];
    let calls: String = calls.into_iter().flatten().collect();
    format!(
        "//! Says when an answer is right, for the tests and for all other commands.\n\n\
         fn main() -> std::process::ExitCode {{\n    warp_testkit::problem!(){calls}.test()\n}}\n"
    )
}

fn manifest(name: &str, edition: &str, template: Option<&Template>) -> String {
    let (for_function, dependency) = match template {
        Some(template) => (
            format!(
                "{BUILD_SCRIPT}\n[package.metadata]\ntemplate = '''\n{}'''\n",
                template.empty_solution()
            ),
            "warp-text.workspace = true\n",
        ),
        None => (String::new(), ""),
    };
    format!(
        r#"[package]
name = "{name}"
edition = "{edition}"
publish = false
{for_function}
# `cargo bench` must not pass its flags to this program.
[[bin]]
name = "{name}"
bench = false

[[test]]
name = "judge"
harness = false

[dev-dependencies]
warp-testkit.workspace = true

[dependencies]
{dependency}"#
    )
}
