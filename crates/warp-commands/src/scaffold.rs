//! The few files that tie a problem's crate to the commands, and the empty solution.

use crate::manifest::Manifest;
use anyhow::Result;
use std::process::Command;
use warp_leetcode::Template;
use warp_problem::{Problem, cargo, files};

pub const FUNCTION_MAIN: &str = "\
//! Calls solve.rs, with the types of the template in Cargo.toml.
warp_glue::function!();
/// Only `cargo fmt` looks at this module.
#[cfg(false)]
mod solve;
";

pub const BENCH_PATH: &str = "benches/rivals.rs";
/// rustfmt follows each `path` whose file is there, so deleting a rival breaks nothing. It leaves
/// an attribute with a comment on one line.
pub const BENCH: &str = r#"//! Starts `cargo bench`, and shows the rivals to clippy and to an editor.
warp_testkit::bench!();
/// Only `cargo fmt` looks at this module. It skips a file that is not there.
#[cfg(false)]
#[cfg_attr(false, /* `cargo rival` adds to these */ path = "../inputs.rs")]
mod rivals;
"#;

const PROGRAM: &str = r#"use std::io::{Read, stdin};

fn main() {
    let mut input = String::new();
    stdin().read_to_string(&mut input).unwrap();
    todo!("print the answer for {:?}", input);
}
"#;

pub fn empty_solution(template: Option<&Template>) -> String {
    template.map_or(PROGRAM.into(), |template| {
        formatted(&template.empty_solution())
    })
}

/// Tells Cargo's tools of the problem's rivals and library. Gives the files that it had to change.
pub fn register_files(problem: &Problem) -> Result<Vec<String>> {
    let (manifest_path, bench_path) = (problem.path("Cargo.toml"), problem.path(BENCH_PATH));
    let mut manifest = Manifest::read(&manifest_path)?;
    if files::exists(&problem.path("src/lib.rs")) {
        manifest.keep_library_out_of_benchmarks();
    }
    if !problem.rivals().is_empty() {
        manifest.show_rivals();
    }
    let mut bench = files::read(&bench_path).unwrap_or(BENCH.into());
    for rival in problem.rivals() {
        let path = format!("path = {:?}", format!("../rivals/{rival}.rs"));
        if !bench.contains(&path) {
            bench = bench.replace(")]\nmod rivals;", &format!(", {path})]\nmod rivals;"));
        }
    }
    let mut changed = Vec::new();
    for (path, text) in [(manifest_path, manifest.0.to_string()), (bench_path, bench)] {
        if files::read(&path).ok().as_ref() != Some(&text) {
            files::write(&path, &text)?;
            changed.push(path);
        }
    }
    if !changed.is_empty() {
        cargo::update_lock()?;
    }
    Ok(changed)
}

/// The text as `cargo fmt` would leave it. Where there is no rustfmt, nobody checks that.
pub fn formatted(text: &str) -> String {
    let format = || -> Result<String> {
        let file = tempfile::NamedTempFile::new()?;
        std::fs::write(&file, text)?;
        let mut rustfmt = Command::new("rustfmt");
        rustfmt
            .arg("--edition=2024")
            .current_dir(warp_testkit::workspace(""));
        let output = rustfmt.stdin(file.reopen()?).output()?;
        anyhow::ensure!(output.status.success());
        Ok(String::from_utf8(output.stdout)?)
    };
    format().unwrap_or(text.into())
}
