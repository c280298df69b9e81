//! Finding a problem, and reading what it says about itself.

use crate::{Settings, files};
use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;
use warp_leetcode::Template;
use warp_testkit::workspace;

/// Where a function's solution is.
pub const SOLVE: &str = "src/solve.rs";
/// The rival whose answers count as right.
pub const BRUTE: &str = "brute";

/// A crate in `crates`, with a folder of the same name in `fixtures`.
pub struct Problem {
    pub name: String,
    pub settings: Settings,
    /// `None` if the judge runs a whole program.
    pub template: Option<Template>,
}

#[derive(Deserialize)]
struct Manifest {
    package: Package,
}

#[derive(Deserialize)]
struct Package {
    name: String,
    metadata: Option<Metadata>,
}

#[derive(Deserialize)]
struct Metadata {
    problem: Option<Settings>,
}

impl Problem {
    /// The names of all problems, also of those that cannot be loaded.
    pub fn names() -> Vec<String> {
        let mut names = files::names_in("crates");
        names.retain(|name| Self::exists(name));
        names
    }

    pub fn exists(name: &str) -> bool {
        let has_settings = |manifest: String| manifest.contains("[package.metadata.problem]");
        !name.contains(['/', '\\'])
            && (files::exists(&format!("crates/{name}/tests/judge.rs"))
                || files::read(&format!("crates/{name}/Cargo.toml")).is_ok_and(has_settings))
    }

    /// With no name, the problem whose crate or fixtures we are in.
    pub fn find(name: Option<&str>) -> Result<Self> {
        let name = match name {
            // A shell completes a folder's name with a slash.
            Some(name) => name.trim_end_matches('/').into(),
            None => name_of_current_folder().context(
                "give a problem's name, or go to its folder. `cargo problems` lists them",
            )?,
        };
        if !Self::exists(&name) {
            let likeness = |other: &String| strsim::normalized_damerau_levenshtein(&name, other);
            let near = Self::names()
                .into_iter()
                .filter(|other| likeness(other) >= 0.5);
            match near.max_by(|a, b| likeness(a).total_cmp(&likeness(b))) {
                Some(nearest) => bail!("there is no problem {name:?}. Did you mean {nearest}?"),
                None => bail!("there is no problem {name:?}. `cargo problems` lists them"),
            }
        }
        let path = format!("crates/{name}/Cargo.toml");
        Self::from_manifest(&name, &files::read(&path)?).context(path)
    }

    fn from_manifest(name: &str, text: &str) -> Result<Self> {
        let Manifest { package } = toml_edit::de::from_str(text)?;
        ensure!(
            package.name == name,
            "its folder has another name. Change each `name = {:?}` to `name = {name:?}`",
            package.name
        );
        let Some(settings) = package.metadata.and_then(|metadata| metadata.problem) else {
            bail!(
                "it has no [package.metadata.problem]. If an older release made it, run: cargo refresh -p {name}"
            );
        };
        let template = settings.template.as_deref().map(Template::parse);
        Ok(Self {
            name: package.name,
            template: template.transpose().context("`template`")?,
            settings,
        })
    }

    /// The path of a file in its crate.
    pub fn path(&self, file: &str) -> String {
        format!("crates/{}/{file}", self.name)
    }

    /// `brute` comes first.
    pub fn rivals(&self) -> Vec<String> {
        let files = files::names_in(&self.path("rivals"));
        let names = files.iter().filter_map(|file| file.strip_suffix(".rs"));
        let mut names: Vec<String> = names.map(String::from).collect();
        names.sort_by_key(|name| name != BRUTE);
        names
    }
}

fn name_of_current_folder() -> Option<String> {
    let here = std::env::current_dir().ok()?.canonicalize().ok()?;
    let inside = here.strip_prefix(workspace("").canonicalize().ok()?).ok()?;
    let name = inside.iter().nth(1)?.to_str()?;
    Problem::exists(name).then(|| name.into())
}

#[cfg(test)]
mod tests {
    use super::Problem;
    use pretty_assertions::assert_eq;

    fn load(settings: &str) -> Result<Problem, String> {
        let text = format!("[package]\nname = 'sum'\n[package.metadata.problem]\n{settings}");
        Problem::from_manifest("sum", &text).map_err(|error| format!("{error:#}"))
    }

    #[test]
    fn settings_are_read_as_people_write_them() {
        let problem = load("time-limit = 2\nany-order = true\njudge = 'codeforces'").unwrap();
        let settings = problem.settings;
        assert_eq!(
            (
                settings.time().as_secs(),
                settings.any_order,
                settings.judge().stack_mb
            ),
            (2, 1, 256)
        );
    }

    #[test]
    fn a_wrong_setting_is_named() {
        for line in [
            "tolerence = 1e-6",
            "tolerance = -1",
            "tolerance = nan",
            "time-limit = '2 s'",
            "memory-limit = 0",
            "any-order = 'yes'",
            "judge = 'codeforce'",
            "template = 'int f()'",
        ] {
            let error = load(line).err().expect(line);
            assert!(error.contains(line.split(' ').next().unwrap()), "{error}");
        }
    }
}
