//! `cargo paste`: making `submission.rs`, and trying it alone, as a judge does.

use crate::files::workspace;
use crate::fixtures::find_fixtures;
use crate::metadata::{self, Package};
use crate::runner::run_tool;
use crate::template::Template;
use crate::{Fixture, Problem};
use anyhow::{Result, bail, ensure};
use std::io::Write;
use std::process::Command;
use std::rc::Rc;
use std::time::Duration;
use tempfile::TempDir;
use warp_bundle::{Bundle, bundle};

/// What our stand-in for the judge calls `warp_text`, which the solution must not find.
const JUDGES_LIBRARY: &str = "warp_judges_text";

#[derive(Clone)]
pub struct Submission<'a> {
    problem: &'a Problem,
    members: Rc<[Package]>,
    bundle: Bundle,
    /// What the judge puts after it.
    judges_code: String,
}

pub struct Compiler<'a> {
    pub rustc: &'a str,
    pub edition: &'a str,
    pub lints: &'a str,
}

/// A folder that holds the built program.
pub struct Compiled(TempDir);

pub fn paste(problem: &Problem, is_forced: bool) -> Result<()> {
    let submission = Submission::of(problem)?;
    let show_time = |fixture: &Fixture, time: Duration| {
        eprintln!("ok  {:>7.3} s  {}", time.as_secs_f64(), fixture.name);
    };
    let path = Submission::path(problem);
    match submission.try_on_fixtures(&submission.compile()?, show_time) {
        Ok(()) => {}
        Err(failure) if is_forced => eprintln!("warning: {failure:#}"),
        Err(failure) => {
            bail!("{failure:#}\n{path} was not changed. To get it anyway, add --force.")
        }
    }
    submission.save()?;
    eprintln!("Wrote {path}");
    // A reader that has gone, as in `| head`, is no error.
    let _ = std::io::stdout().write_all(submission.text().as_bytes());
    Ok(())
}

impl<'a> Submission<'a> {
    pub fn path(problem: &Problem) -> String {
        format!("crates/{}/submission.rs", problem.name)
    }

    pub fn of(problem: &'a Problem) -> Result<Self> {
        let members: Rc<[Package]> = metadata::members()?.into();
        let package = metadata::member(&members, problem.name)?;
        let template = Template::of_crate(package)?;
        let judges_code = match (problem.judge_adds, &template) {
            (Some(code), _) => code.into(),
            (None, Some(template)) => template.judges_code().replace("warp_text", JUDGES_LIBRARY),
            (None, None) => String::new(),
        };
        let supplied = template
            .as_ref()
            .map(Template::supplied)
            .unwrap_or_default();
        let bundle = bundle(&members, package, problem.parts, &supplied)?;
        Ok(Self {
            problem,
            members,
            bundle,
            judges_code,
        })
    }

    pub fn text(&self) -> &str {
        &self.bundle.text
    }

    pub fn with_text(mut self, text: String) -> Self {
        self.bundle.text = text;
        self
    }

    pub fn save(&self) -> Result<()> {
        std::fs::write(workspace(&Self::path(self.problem)), self.text())?;
        let outside: Vec<&str> = self
            .bundle
            .outside
            .iter()
            .map(|it| it.package.as_str())
            .collect();
        if !outside.is_empty() {
            eprintln!("The judge must have these crates: {}", outside.join(", "));
        }
        let is_used = |it: &&Package| {
            it.name == self.problem.name || self.bundle.libraries.contains(&it.name)
        };
        self.members
            .iter()
            .filter(is_used)
            .try_for_each(metadata::keep_out_of_benchmarks)
    }

    pub fn compile(&self) -> Result<Compiled> {
        let rustc = std::env::var("RUSTC").unwrap_or("rustc".into());
        let edition = &metadata::member(&self.members, self.problem.name)?.edition;
        self.compile_with(Compiler {
            rustc: &rustc,
            edition,
            lints: "-Awarnings",
        })
    }

    pub fn compile_with(&self, compiler: Compiler) -> Result<Compiled> {
        let folder = TempDir::new()?;
        let text = format!("{}{}", self.text(), self.judges_code);
        std::fs::write(folder.path().join("submission.rs"), text)?;
        let mut rustc = Command::new(compiler.rustc);
        rustc
            .current_dir(&folder)
            .args(["submission.rs", "-O", "-o", "Main.exe"]);
        rustc.args(["--edition", compiler.edition, compiler.lints]);
        let ran = run_tool(rustc.args(self.library_flags()?), "")?;
        let first_error = ran.stderr.split("\n\n").next().unwrap_or_default();
        ensure!(
            ran.ending.is_success(),
            "the paste file does not compile alone:\n{first_error}"
        );
        Ok(Compiled(folder))
    }

    /// Lets rustc find the crates that the judge has, and the one that stands in for the judge.
    fn library_flags(&self) -> Result<Vec<String>> {
        let outside = self.bundle.outside.iter();
        let mut wanted: Vec<(&str, &str)> = outside.map(|it| (&*it.name, &*it.package)).collect();
        // Only the problem's own build has the right versions of outside crates. In a release
        // build, it does not replace the program that other tests are running.
        let build: &[&str] = match wanted[..] {
            [] => &["build", "-q", "-p", "warp-text"],
            _ => &["build", "-q", "-p", self.problem.name, "--release"],
        };
        if self.judges_code.contains(JUDGES_LIBRARY) {
            wanted.push((JUDGES_LIBRARY, "warp-text"));
        }
        if wanted.is_empty() {
            return Ok(Vec::new());
        }
        let (built, mut flags) = (metadata::build(build)?, Vec::new());
        for (name, package) in wanted {
            let file = metadata::artifact(&built, &package.replace('-', "_"))?;
            flags.push(format!("--extern={name}={}", file.display()));
        }
        let folders = built.iter().filter_map(|(_, file)| file.parent());
        flags.extend(folders.map(|it| format!("-Ldependency={}", it.display())));
        flags.dedup();
        Ok(flags)
    }

    /// `passed` gets each fixture that is answered rightly, with its time.
    pub fn try_on_fixtures(
        &self,
        compiled: &Compiled,
        passed: impl Fn(&Fixture, Duration),
    ) -> Result<()> {
        let (problem, program) = (self.problem, compiled.0.path().join("Main.exe"));
        for fixture in find_fixtures(problem.name)? {
            passed(&fixture, problem.require_right(&program, &fixture)?);
        }
        Ok(())
    }
}
