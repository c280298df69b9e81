//! `cargo new-problem`: a crate and a folder of fixtures for one more problem.

use crate::function::{SOLVE, from_template, main_for};
use crate::{read, workspace};
use std::error::Error;
use std::fs;

/// Cargo or Rust has another use for these.
const RESERVED: &str = "alloc build core deps examples incremental proc-macro std test";

const TESTS: &str = "\
//! A test for each fixture, and the test of `submission.rs`.

fn main() -> std::process::ExitCode {
    warp_testkit::problem!().test()
}
";

const PROGRAM: &str = r#"use std::io::{Read, stdin};

fn main() {
    let mut input = String::new();
    stdin().read_to_string(&mut input).unwrap();
    todo!("print the answer for {:?}", input);
}
"#;

/// Makes the problem, and says what to do next. `template` is the judge's function, if it has one.
pub fn new_problem(name: &str, template: Option<&str>) -> Result<String, Box<dyn Error>> {
    let (code, fixtures) = (format!("crates/{name}"), format!("fixtures/{name}"));
    check_name(name, [&code, &fixtures])?;
    let mut files = sources(name, template)?;
    files.push(("tests/judge.rs", TESTS.into()));

    // Cargo refuses a folder in `crates` that is half written, so it is made elsewhere and moved.
    let draft = tempfile::tempdir_in(workspace("fixtures"))?;
    for (path, text) in files {
        let path = draft.path().join(name).join(path);
        fs::create_dir_all(path.parent().expect("it is in the draft"))?;
        fs::write(path, text)?;
    }
    fs::create_dir(workspace(&fixtures))?;
    fs::rename(draft.path().join(name), workspace(&code))?;

    let (solution, input) = match template {
        Some(_) => (SOLVE, "test text, one JSON value a line,"),
        None => ("src/main.rs", "sample input"),
    };
    Ok(format!(
        "Made {code} and {fixtures}. Next:

1. Put the judge's {input} in {fixtures}/sample-1.in
   and the answer in {fixtures}/sample-1.out
2. Write your solution in {code}/{solution}
3. cargo refresh -p {name}   makes {code}/submission.rs, to paste into the judge
4. cargo test -p {name}      runs a test for each fixture
"
    ))
}

fn check_name(name: &str, folders: [&str; 2]) -> Result<(), String> {
    let is_allowed = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || "-_".contains(c);
    if !name.starts_with(|c: char| c.is_ascii_lowercase()) || !name.chars().all(is_allowed) {
        return Err(format!(
            "{name:?} cannot be a crate's name. Use small letters, digits and `-`, and start with \
             a letter, as in boj-1697"
        ));
    }
    if let Some(folder) = folders.iter().find(|it| workspace(it).exists()) {
        return Err(format!("{folder} exists already, so nothing was made"));
    }
    let (lock, plain) = (read("Cargo.lock").replace('_', "-"), name.replace('_', "-"));
    // Cargo lists a crate of the workspace with no source, and still does so after it is deleted.
    let is_outside = |entry: &str| entry.contains("\nsource = ") || plain.starts_with("warp-");
    let mut entries = lock.split("[[package]]");
    let is_taken = entries.any(|it| it.contains(&format!("name = \"{plain}\"")) && is_outside(it));
    if is_taken || RESERVED.split(' ').any(|word| word == plain) {
        return Err(format!("the name {name} is in use; choose another"));
    }
    Ok(())
}

/// The manifest and the files in `src`, each as its path and its text.
fn sources(name: &str, template: Option<&str>) -> Result<Vec<(&'static str, String)>, String> {
    let manifest = format!(
        r#"[package]
name = "{name}"
edition = "2024"
publish = false

# `cargo bench` must not pass its flags to this program.
[[bin]]
name = "{name}"
bench = false

[[test]]
name = "judge"
harness = false

[dev-dependencies]
warp-testkit.workspace = true
"#
    );
    let Some(template) = template else {
        return Ok(vec![
            ("Cargo.toml", manifest),
            ("src/main.rs", PROGRAM.into()),
        ]);
    };
    let (line, function) = from_template(template)?;
    let main = format!(
        "//! Reads LeetCode's test text on stdin, and prints the answer.\n\n\
         mod solve;\n\n\
         /// The type that LeetCode supplies.\n\
         struct Solution;\n\n{}",
        main_for(&function)
    );
    let solve = format!(
        "use crate::Solution;\n\nimpl Solution {{\n    pub {line} {{\n        todo!()\n    }}\n}}\n"
    );
    let manifest = manifest + "\n[dependencies]\nwarp-text.workspace = true\n";
    Ok(vec![
        ("Cargo.toml", manifest),
        ("src/main.rs", main),
        (SOLVE, solve),
    ])
}
