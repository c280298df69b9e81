//! A problem's other solutions and its generator of inputs, as built programs.

use crate::failure::verdict;
use crate::files::workspace;
use crate::metadata;
use crate::runner::run_command;
use anyhow::{Result, ensure};
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

/// The rival that is believed.
pub const BRUTE: &str = "brute";
pub const GENERATOR: &str = "inputs";

pub struct Rivals {
    problem: &'static str,
    /// Each with its name.
    pub programs: Vec<(String, PathBuf)>,
    /// With no arguments, it does nothing.
    pub generator: PathBuf,
}

/// The name of a rival's target in the manifest.
pub fn target(rival: &str) -> String {
    format!("rival-{rival}")
}

pub fn names(problem: &str) -> Vec<String> {
    let entries = workspace(&format!("crates/{problem}/rivals")).read_dir();
    let name = |entry: std::fs::DirEntry| {
        Some(entry.file_name().to_str()?.strip_suffix(".rs")?.to_owned())
    };
    let mut names: Vec<String> = entries
        .into_iter()
        .flatten()
        .flatten()
        .filter_map(name)
        .collect();
    names.sort_by_key(|name| (name != BRUTE, name.clone()));
    names
}

impl Rivals {
    /// Builds these rivals as the running test was built.
    pub fn build(problem: &'static str, names: &[String]) -> Result<Self> {
        for name in names {
            crate::new_rival::register(problem, name)?;
        }
        let profile = if cfg!(debug_assertions) {
            "test"
        } else {
            "bench"
        };
        let targets: Vec<String> = names.iter().map(|it| target(it)).collect();
        let mut arguments = vec![
            "build",
            "-p",
            problem,
            "--profile",
            profile,
            "--bench",
            GENERATOR,
        ];
        arguments.extend(targets.iter().flat_map(|it| ["--bench", it]));
        let built = metadata::build(&arguments)?;
        let program =
            |name: &String| Ok((name.clone(), metadata::artifact(&built, &target(name))?));
        Ok(Self {
            problem,
            programs: names.iter().map(program).collect::<Result<_>>()?,
            generator: metadata::artifact(&built, GENERATOR)?,
        })
    }

    /// The same arguments give the same inputs. `None` if they are too large to make.
    pub fn inputs(&self, size: usize, seed: u64, count: usize) -> Result<Option<Vec<String>>> {
        let mut generator = Command::new(&self.generator);
        generator.args([size as u64, seed, count as u64].map(|it| it.to_string()));
        let ran = run_command(&mut generator, "", Duration::from_secs(2))?;
        if size > 1 && !matches!(ran.ending, crate::runner::Ending::Exited(_)) {
            return Ok(None);
        }
        ensure!(
            ran.ending.is_success(),
            "the fault is in crates/{}/inputs.rs: at size {size}, {}\n{:.2000}",
            self.problem,
            verdict(&ran),
            ran.stderr.trim()
        );
        let inputs = ran.result.unwrap_or_default();
        Ok(Some(
            inputs.split_terminator('\0').map(String::from).collect(),
        ))
    }
}
