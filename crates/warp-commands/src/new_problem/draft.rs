//! A problem that is not on disk yet, and putting it there.

use super::summary;
use crate::manifest::Manifest;
use crate::scaffold::{self, BENCH, BENCH_PATH, FUNCTION_MAIN};
use anyhow::{Result, ensure};
use std::fs;
use std::path::Path;
use warp_leetcode::Template;
use warp_pages::{Page, Sample};
use warp_problem::{
    Fixture, Problem, SOLVE, Settings, TEST_WITHOUT_RULE, cargo, files, positive, signature,
};
use warp_testkit::workspace;

/// Cargo, Rust or we have another use for these.
const RESERVED: &str =
    "alloc build core deps examples incremental judge proc-macro starter std test";
/// The owner's crate whose sources and dependencies each new program gets.
const STARTER: &str = "crates/starter";

pub struct Draft {
    pub problem: Problem,
    pub(super) samples: Vec<Fixture>,
    /// The text of `limits.txt`.
    pub(super) limits: String,
    pub(super) warnings: Vec<String>,
}

impl Draft {
    /// `text` is the page as it was copied, if it was.
    pub fn new(name: &str, template: Option<Template>, page: Page, text: &str) -> Self {
        let settings = Settings {
            judge: page
                .judge
                .or(template.as_ref().map(|_| "leetcode"))
                .map(String::from),
            address: page.address,
            time_limit: page.time_limit.and_then(|seconds| positive(seconds).ok()),
            memory_limit: page
                .memory_limit
                .and_then(|mb| u32::try_from(mb).ok()?.try_into().ok()),
            tolerance: page.tolerance.and_then(|error| positive(error).ok()),
            any_order: page.any_order.into(),
            ignore_case: page.ignore_case,
            several_answers: page.has_several_answers,
            interactive: page.is_interactive,
            template: template.as_ref().map(Template::empty_solution),
            ..Settings::default()
        };
        let fixture = |(sample, number): (Sample, usize)| Fixture {
            name: format!("sample-{number}"),
            input: sample.input,
            answer: Some(sample.answer),
        };
        let samples: Vec<Fixture> = page.samples.into_iter().zip(1..).map(fixture).collect();
        Self {
            limits: warp_limits::from_page(text, &signature(template.as_ref(), &samples)),
            samples,
            warnings: page.warnings,
            problem: Problem {
                name: name.into(),
                settings,
                template,
            },
        }
    }

    /// Writes the crate and its fixtures, and tells the owner what is in them.
    pub fn create(&self) -> Result<()> {
        let name = &self.problem.name;
        check_name(name)?;
        // Cargo refuses a folder in `crates` that is half written, so it is made elsewhere and moved.
        let elsewhere = tempfile::tempdir_in(workspace("fixtures"))?;
        let folder = elsewhere.path().join(name);
        self.write_crate(&folder)?;
        fs::create_dir(workspace(&format!("fixtures/{name}")))?;
        fs::rename(folder, workspace(&format!("crates/{name}")))?;
        self.samples
            .iter()
            .try_for_each(|sample| sample.save(&self.problem))?;
        cargo::update_lock()?;
        summary::print(self)
    }

    fn write_crate(&self, folder: &Path) -> Result<()> {
        let Problem {
            name,
            settings,
            template,
        } = &self.problem;
        // Most judges have this edition.
        let edition = settings.judge().editions.first().unwrap_or(&"2021");
        let mut manifest = Manifest::new(name, edition);
        manifest.make_problem(name, settings)?;

        let write = |path: &str, text: &str| files::create(folder.join(path), text);
        let solution = scaffold::empty_solution(template.as_ref());
        if template.is_some() {
            write("src/main.rs", FUNCTION_MAIN)?;
            write(SOLVE, &solution)?;
        } else if files::exists(STARTER) {
            copy_folder(&format!("{STARTER}/src"), &folder.join("src"))?;
            manifest.take_dependencies(&Manifest::read(&format!("{STARTER}/Cargo.toml"))?);
        } else {
            write("src/main.rs", &solution)?;
        }
        write("tests/judge.rs", TEST_WITHOUT_RULE)?;
        write(BENCH_PATH, BENCH)?;
        write("limits.txt", &self.limits)?;
        write("Cargo.toml", &manifest.0.to_string())
    }
}

fn copy_folder(from: &str, to: &Path) -> Result<()> {
    fs::create_dir_all(to)?;
    for name in files::names_in(from) {
        let (from, to) = (format!("{from}/{name}"), to.join(name));
        match workspace(&from).is_dir() {
            true => copy_folder(&from, &to)?,
            false => drop(fs::copy(workspace(&from), to)?),
        }
    }
    Ok(())
}

pub fn check_name(name: &str) -> Result<()> {
    let is_allowed = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || "-_".contains(c);
    ensure!(
        name.starts_with(|c: char| c.is_ascii_lowercase()) && name.chars().all(is_allowed),
        "{name:?} cannot be a crate's name. Use small letters, digits and `-`, and start with a \
         letter, as in boj-1697"
    );
    for folder in [format!("crates/{name}"), format!("fixtures/{name}")] {
        ensure!(
            !files::exists(&folder),
            "{folder} exists already, so nothing was made"
        );
    }
    let (lock, plain) = (
        files::read("Cargo.lock")?.replace('_', "-"),
        name.replace('_', "-"),
    );
    // Cargo lists a crate of the workspace with no source, and still does so after it is deleted.
    let is_outside = |entry: &str| entry.contains("\nsource = ") || plain.starts_with("warp-");
    let mut entries = lock.split("[[package]]");
    let is_taken =
        entries.any(|entry| entry.contains(&format!("name = \"{plain}\"")) && is_outside(entry));
    ensure!(
        !is_taken && !RESERVED.split(' ').any(|word| word == plain),
        "the name {name} is in use; choose another"
    );
    Ok(())
}
