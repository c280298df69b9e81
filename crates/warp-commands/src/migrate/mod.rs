//! Moving a problem's crate from an older form to today's.
//!
//! - In version 1, a function has no template, and its `main.rs` names it in one line.
//! - In version 2, the template is `package.metadata.template`. A build script and a generated
//!   `main` serve the solution, and each rival has a `[[bench]]` and a `main` of its own.
//! - In both, the settings are calls in `tests/judge.rs`.
//!
//! A file is replaced or deleted only if it is still as we made it.

mod calls;

use crate::manifest::Manifest;
use crate::scaffold::{BENCH, BENCH_PATH, FUNCTION_MAIN, formatted};
use anyhow::{Context, Result, ensure};
use std::path::Path;
use toml_edit::Item;
use warp_leetcode::{Template, functions_in};
use warp_problem::cargo::{Workspace, update_lock};
use warp_problem::{PasteFile, Problem, SOLVE, TEST_WITHOUT_RULE, files};
use warp_testkit::workspace;

const TEST_HEADINGS: [&str; 2] = [
    "//! A test for each fixture, and the test of `submission.rs`.",
    "//! Says when an answer is right, for the tests and for all other commands.",
];
const GENERATORS_MAIN: &str = include_str!("generators_main.txt");

/// It does nothing to a crate of today's form.
pub fn bring_up_to_date(name: &str) -> Result<()> {
    let path = |file: &str| format!("crates/{name}/{file}");
    let mut manifest = Manifest::read(&path("Cargo.toml"))?;
    let metadata = |key| manifest.0.get("package")?.get("metadata")?.get(key);
    if metadata("problem").is_some() {
        return Ok(());
    }
    ensure!(
        !files::exists(&path(BENCH_PATH)),
        "it is of today's form, but {} has lost its line [package.metadata.problem]",
        path("Cargo.toml")
    );
    let (test, main) = (path("tests/judge.rs"), files::read(&path("src/main.rs"))?);
    let (mut settings, test_text) =
        calls::take_settings(&files::read(&test)?).context(test.clone())?;
    let is_called = main.contains("warp_text::call(")
        || (settings.judge_adds.is_some() && main.contains("Solution::"));
    let template = match metadata("template").and_then(Item::as_str) {
        Some(text) => Some(Template::parse(text)?),
        None if is_called => Some(function_called_by(&main, &files::read(&path(SOLVE))?)?),
        None => None,
    };
    settings.template = template.as_ref().map(Template::empty_solution);
    settings.judge = template.as_ref().map(|_| "leetcode".into());
    remove_old_entries(&mut manifest);
    manifest.make_problem(name, &settings)?;

    // The settings are in their new place before they leave the old one.
    files::create(path(BENCH_PATH), BENCH)?;
    files::write(&path("Cargo.toml"), &manifest.0.to_string())?;
    files::write(&test, &todays_test(&test_text))?;
    if let Some(template) = &template {
        files::write(&path("src/main.rs"), &todays_main(&main, template))?;
    }
    remove_rivals_mains(&path("rivals/mains"), template.as_ref())?;
    update_lock()?;
    adopt_paste_file(name)?;
    eprintln!(
        "Brought {name} up to date. Its settings are now in {}.",
        path("Cargo.toml")
    );
    Ok(())
}

fn function_called_by(main: &str, solve: &str) -> Result<Template> {
    let (_, functions) = functions_in(solve)?;
    let is_called = |name: &syn::Ident| main.contains(&format!("Solution::{name}("));
    let called = functions
        .iter()
        .find(|(_, signature)| is_called(&signature.ident));
    Template::parse(&called.context("main.rs calls no function of solve.rs")?.0)
}

fn remove_old_entries(manifest: &mut Manifest) {
    let document = &mut manifest.0;
    if let Some(package) = document["package"].as_table_mut() {
        let is_ours = |path: &str| path.ends_with("build/solutions.rs");
        package.retain(|key, value| key != "build" || !value.as_str().is_some_and(is_ours));
        if let Some(metadata) = package.get_mut("metadata").and_then(Item::as_table_mut) {
            metadata.remove("template");
            metadata.set_implicit(true);
        }
    }
    let name = |target: &toml_edit::Table| {
        target
            .get("name")
            .and_then(Item::as_str)
            .unwrap_or("")
            .to_owned()
    };
    if let Some(benches) = document
        .get_mut("bench")
        .and_then(Item::as_array_of_tables_mut)
    {
        benches.retain(|bench| name(bench) != "inputs" && !name(bench).starts_with("rival-"));
    }
    if let Some(tests) = document
        .get_mut("test")
        .and_then(Item::as_array_of_tables_mut)
    {
        let ours = tests.iter_mut().filter(|test| name(test) == "judge");
        ours.for_each(|test| drop(test.remove("bench")));
    }
}

/// `text` has lost its settings already.
fn todays_test(text: &str) -> String {
    let code = TEST_WITHOUT_RULE.split_once('\n').unwrap_or_default().1;
    match TEST_HEADINGS
        .iter()
        .any(|heading| is_same_code(text, &format!("{heading}{code}")))
    {
        true => TEST_WITHOUT_RULE.into(),
        false => formatted(text),
    }
}

fn todays_main(main: &str, template: &Template) -> String {
    let versions = [
        main_of_version_1(template),
        main_of_version_2(template, SOLVE, "solve.rs"),
    ];
    match versions.iter().any(|ours| is_same_code(main, ours)) {
        true => FUNCTION_MAIN.into(),
        // The owner's own `main` goes on working, without the build script.
        false => main.replace(&from_build_script(SOLVE), "\"solve.rs\""),
    }
}

fn main_of_version_1(template: &Template) -> String {
    let function = &template.functions[0];
    format!(
        "//! Reads LeetCode's test text on stdin, and prints the answer.
        mod solve;
        /// The type that LeetCode supplies.
        struct Solution;
        fn main() -> std::process::ExitCode {{ warp_text::call(|input| Ok(Solution::{}({}))) }}",
        function.name,
        "input.take()?,".repeat(function.parameters.len())
    )
}

/// `path` leads to the solution from the crate, and `from_here` from the program's own file.
fn main_of_version_2(template: &Template, path: &str, from_here: &str) -> String {
    let for_rustfmt = format!(
        "/// This module is never compiled. It only shows the file to `cargo fmt`.
        #[cfg(false)] #[path = {from_here:?}] mod formatted;
        fn main()"
    );
    let program = template
        .program_around(Path::new("FILE"))
        .replace("\"FILE\"", &from_build_script(path))
        .replace("fn main()", &for_rustfmt);
    format!(
        "//! What LeetCode puts around {path}. It reads a fixture on stdin, and prints the answer.{program}"
    )
}

fn from_build_script(path: &str) -> String {
    format!(r#"concat!(env!("OUT_DIR"), "/{path}")"#)
}

fn remove_rivals_mains(folder: &str, template: Option<&Template>) -> Result<()> {
    for file in files::names_in(folder) {
        let ours = match template.zip(file.strip_prefix("rival-")) {
            Some((template, rival)) => {
                main_of_version_2(template, &format!("rivals/{rival}"), &format!("../{rival}"))
            }
            None => GENERATORS_MAIN.into(),
        };
        let path = format!("{folder}/{file}");
        match files::read(&path).is_ok_and(|text| is_same_code(&text, &ours)) {
            true => std::fs::remove_file(workspace(&path))?,
            false => {
                eprintln!("warning: {path} is no longer used. It stays, since you changed it.")
            }
        }
    }
    // This fails, as it should, if a file stayed.
    let _ = std::fs::remove_dir(workspace(folder));
    Ok(())
}

/// An older paste file has no checksum. It is surely ours if we would write the same code today.
fn adopt_paste_file(name: &str) -> Result<()> {
    let (problem, workspace) = (Problem::find(Some(name))?, Workspace::read()?);
    let path = PasteFile::path(&problem);
    let (Ok(old), Ok(file)) = (files::read(&path), PasteFile::draft(&problem, &workspace)) else {
        return Ok(());
    };
    let code = file.text.split_once('\n').unwrap_or_default().1;
    match old == format!("// {name}. Made by `cargo refresh` in warp-bfs (MIT).\n{code}") {
        true => files::write(&path, &file.text),
        false => Ok(()),
    }
}

/// Whether they differ only in what rustfmt may add or take away.
fn is_same_code(a: &str, b: &str) -> bool {
    let counts = |c: &char| !c.is_whitespace() && !",;{}".contains(*c);
    a.chars().filter(counts).eq(b.chars().filter(counts))
}
