//! Building one file with rustc, as a judge does.

use crate::Problem;
use crate::cargo::{Built, Workspace};
use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;
use warp_leetcode::includable;
use warp_process::new_folder;
use warp_testkit::workspace;

/// What Cargo's test profile turns on.
pub const CHECKS: [&str; 2] = ["-Coverflow-checks", "-Cdebug-assertions"];

/// A built program. Dropping it deletes it.
pub struct Program {
    pub path: PathBuf,
    _folder: TempDir,
}

/// Builds the files of a problem's crate that are no part of its solution.
pub struct Builder<'a> {
    problem: &'a Problem,
    flags: Vec<String>,
}

/// What the judge gives rustc for this problem.
pub fn judges_flags(problem: &Problem, workspace: &Workspace) -> Result<Vec<String>> {
    let judge = problem.settings.judge();
    let edition = format!(
        "--edition={}",
        judge.edition(workspace.edition(&problem.name)?)
    );
    let cfg = judge.cfg.map(|name| format!("--cfg={name}"));
    Ok([edition].into_iter().chain(cfg).collect())
}

impl Program {
    /// A relative `source` starts at `folder`, which also gets the program.
    pub fn compile(folder: TempDir, source: &Path, flags: &[String]) -> Result<Self> {
        let path = folder.path().join("Main.exe");
        let mut rustc = Command::new(std::env::var_os("RUSTC").unwrap_or("rustc".into()));
        rustc.current_dir(&folder).arg(source).arg("-o").arg(&path);
        // A panic then names a file as the owner knows it.
        let short_paths = format!("--remap-path-prefix={}=", workspace("").display());
        rustc
            .args(["--crate-name=main", "-O", "-Awarnings", &short_paths])
            .args(flags);
        let output = rustc.output().context("cannot run rustc")?;
        let errors = String::from_utf8_lossy(&output.stderr);
        let first_error = errors.split("\n\n").next().unwrap_or_default();
        ensure!(output.status.success(), "{first_error}");
        Ok(Self {
            path,
            _folder: folder,
        })
    }

    pub fn from_text(text: &str, flags: &[String]) -> Result<Self> {
        let folder = new_folder()?;
        std::fs::write(folder.path().join("main.rs"), text)?;
        Self::compile(folder, Path::new("main.rs"), flags)
    }
}

impl<'a> Builder<'a> {
    /// `built` has the crates that the problem uses.
    pub fn new(
        problem: &'a Problem,
        workspace: &Workspace,
        built: &Built,
        more_flags: &[&str],
    ) -> Result<Self> {
        let mut flags = built.link(&workspace.dependencies(&problem.name, built));
        flags.push(format!("--edition={}", workspace.edition(&problem.name)?));
        flags.extend(more_flags.iter().map(|&flag| flag.into()));
        Ok(Self { problem, flags })
    }

    pub fn rival(&self, name: &str) -> Result<Program> {
        let path = self.problem.path(&format!("rivals/{name}.rs"));
        let (file, folder) = (workspace(&path), new_folder()?);
        let program = match &self.problem.template {
            Some(template) => {
                let included = includable(&file, &folder.path().join(&path))?;
                let mut flags = self.flags.clone();
                flags.push(format!("--remap-path-prefix={}=", folder.path().display()));
                Program::from_text(&template.program_around(&included), &flags)
            }
            None => Program::compile(folder, &file, &self.flags),
        };
        program.with_context(|| format!("{path} does not compile"))
    }

    /// A program around `inputs.rs`. Its stdin is a size, a seed and a count.
    pub fn generator(&self) -> Result<Program> {
        let path = self.problem.path("inputs.rs");
        let main = include_str!("../templates/run_inputs.rs");
        let text = format!("#[path = {:?}]\nmod inputs;\n{main}", workspace(&path));
        Program::from_text(&text, &self.flags).with_context(|| format!("{path} does not compile"))
    }
}
