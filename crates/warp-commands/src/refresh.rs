//! `cargo refresh`: bringing older problems up to date, and writing the generated files again.

use crate::{migrate, paste, scaffold};
use anyhow::Result;
use std::process::ExitCode;
use warp_problem::cargo::Workspace;
use warp_problem::inputs::legal_fixtures;
use warp_problem::{PasteFile, Problem, files};
use warp_process::Cleanup;

/// The exit code of a `cargo test` that fails.
const FAILED: u8 = 101;

#[derive(clap::Args)]
pub struct Arguments {
    /// Only this crate. It may be given several times
    #[arg(short, long = "package", value_name = "NAME")]
    packages: Vec<String>,
    /// Say less
    #[arg(short, long)]
    quiet: bool,
    /// For the crates that are no problems: more flags of `cargo test`
    #[arg(allow_hyphen_values = true)]
    cargo_flags: Vec<String>,
    /// And flags of their tests, such as --include-ignored
    #[arg(last = true)]
    test_flags: Vec<String>,
}

pub fn run(arguments: Arguments) -> Result<ExitCode> {
    let is_for_all = arguments.packages.is_empty();
    let (problems, others): (Vec<String>, Vec<String>) = match is_for_all {
        true => (Problem::names(), Vec::new()),
        false => arguments
            .packages
            .iter()
            .cloned()
            .partition(|name| Problem::exists(name)),
    };
    let _cleanup = Cleanup::start()?;
    let mut failed = Vec::new();
    for name in &problems {
        if let Err(error) = refresh_problem(name, arguments.quiet) {
            eprintln!("error: {name}: {error:#}\n");
            failed.push(name.as_str());
        }
    }

    let each =
        |flag: &str, names: &[String]| names.iter().map(|name| format!("{flag}={name}")).collect();
    let crates: Vec<String> = match is_for_all {
        true => [vec!["--workspace".into()], each("--exclude", &problems)].concat(),
        false => each("--package", &others),
    };
    let are_others_fresh = crates.is_empty() || refresh_by_tests(&crates, &arguments)?;
    if !failed.is_empty() {
        eprintln!(
            "error: these problems were not refreshed: {}",
            failed.join(", ")
        );
    }
    Ok(ExitCode::from(if failed.is_empty() && are_others_fresh {
        0
    } else {
        FAILED
    }))
}

fn refresh_problem(name: &str, is_quiet: bool) -> Result<()> {
    migrate::bring_up_to_date(name)?;
    let problem = Problem::find(Some(name))?;
    for path in scaffold::register_files(&problem)? {
        eprintln!("Changed {path}, so that Cargo's tools know all files of {name}.");
    }
    let (workspace, fixtures) = (Workspace::read()?, legal_fixtures(&problem)?);
    let path = PasteFile::path(&problem);
    let old = files::read(&path).unwrap_or_default();
    let new = paste::write(&problem, &workspace, &fixtures, false, |_, _| {})?;
    if !is_quiet && new != old {
        eprintln!("Wrote {path}");
    }
    Ok(())
}

/// A test with "fresh" in its name checks a generated file. Under `REFRESH` it writes that file.
fn refresh_by_tests(crates: &[String], arguments: &Arguments) -> Result<bool> {
    let mut cargo = warp_testkit::cargo::command();
    cargo
        .env("REFRESH", "1")
        .args(["test", "fresh", "--no-fail-fast"])
        .args(crates);
    cargo
        .args(arguments.quiet.then_some("--quiet"))
        .args(&arguments.cargo_flags);
    if !arguments.test_flags.is_empty() {
        cargo.arg("--").args(&arguments.test_flags);
    }
    Ok(cargo.status()?.success())
}
