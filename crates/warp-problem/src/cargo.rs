//! What Cargo knows of the workspace, and what it has built.

use anyhow::{Context, Result};
use serde::Deserialize;
use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use warp_bundle::{Dependency, Package};
use warp_testkit::cargo;

/// These stand in for the judge, so they and their dependencies are never pasted.
const STAND_INS: [&str; 2] = ["warp-glue", "warp-text"];

/// The workspace's own crates.
#[derive(Deserialize)]
pub struct Workspace {
    packages: Vec<Member>,
}

#[derive(Deserialize)]
struct Member {
    name: String,
    manifest_path: PathBuf,
    edition: String,
    targets: Vec<Target>,
    features: HashMap<String, Vec<String>>,
    dependencies: Vec<Entry>,
}

#[derive(Deserialize)]
struct Target {
    name: String,
    kind: Vec<String>,
    src_path: PathBuf,
}

/// A line of `[dependencies]` or the like.
#[derive(Default, Deserialize)]
struct Entry {
    name: String,
    rename: Option<String>,
    /// `None`, unless only tests or the build script use it.
    kind: Option<String>,
    features: Vec<String>,
    uses_default_features: bool,
}

/// What one build has made.
#[derive(Default)]
pub struct Built(Vec<Artifact>);

#[derive(Deserialize)]
struct Artifact {
    package_id: String,
    target: Target,
    filenames: Vec<PathBuf>,
    executable: Option<PathBuf>,
}

impl Workspace {
    pub fn read() -> Result<Self> {
        let metadata = cargo::output(&["metadata", "--no-deps", "--format-version=1"])?;
        Ok(serde_json::from_str(&metadata)?)
    }

    fn member(&self, name: &str) -> Option<&Member> {
        self.packages.iter().find(|member| member.name == name)
    }

    pub fn edition(&self, name: &str) -> Result<&str> {
        let member = self.member(name);
        Ok(&member
            .with_context(|| format!("the workspace has no crate {name}"))?
            .edition)
    }

    /// Whether this crate needs one from outside the workspace, also through a library.
    pub fn needs_outside(&self, name: &str) -> bool {
        let needs = |entry: &Entry| {
            !STAND_INS.contains(&entry.name.as_str()) && self.needs_outside(&entry.name)
        };
        self.member(name)
            .is_none_or(|member| member.own_dependencies().any(needs))
    }

    /// Adds a crate's feature to `on`, with those that come with it and with its dependencies.
    fn turn_on<'a>(&'a self, name: &'a str, feature: &'a str, on: &mut BTreeSet<[&'a str; 2]>) {
        let Some(member) = self.member(name).filter(|_| on.insert([name, feature])) else {
            return;
        };
        for entry in member.own_dependencies() {
            let default = if entry.uses_default_features {
                "default"
            } else {
                ""
            };
            for feature in entry.features.iter().map(String::as_str).chain([default]) {
                self.turn_on(&entry.name, feature, on);
            }
        }
        for next in member.features.get(feature).into_iter().flatten() {
            let (name, feature) = next.split_once('/').unwrap_or((name, next));
            self.turn_on(name.trim_end_matches('?'), feature, on);
        }
    }

    /// For bundling this problem. Only a build tells what the code calls an outside crate.
    pub fn packages(&self, problem: &str, built: &Built) -> Vec<Package> {
        let mut on = BTreeSet::new();
        self.turn_on(problem, "default", &mut on);
        let package = |member: &Member| {
            let library = member.targets.iter().find(|target| target.is_library());
            let features = on.iter().filter(|[name, _]| *name == member.name);
            let entries = member.own_dependencies();
            Package {
                name: member.name.clone(),
                folder: member.manifest_path.with_file_name(""),
                edition: member.edition.clone(),
                library: library.map(|target| (target.name.clone(), target.src_path.clone())),
                is_proc_macro: library.is_some_and(|target| target.kind[0] == "proc-macro"),
                features: features.map(|&[_, feature]| feature.into()).collect(),
                dependencies: entries.map(|entry| self.dependency(entry, built)).collect(),
            }
        };
        self.packages.iter().map(package).collect()
    }

    /// All that this crate's tests may use.
    pub fn dependencies(&self, name: &str, built: &Built) -> Vec<Dependency> {
        let entries = self
            .member(name)
            .into_iter()
            .flat_map(|member| &member.dependencies);
        let own = Entry {
            name: name.into(),
            ..Entry::default()
        };
        entries
            .chain([&own])
            .map(|entry| self.dependency(entry, built))
            .collect()
    }

    fn dependency(&self, entry: &Entry, built: &Built) -> Dependency {
        let targets = self
            .member(&entry.name)
            .into_iter()
            .flat_map(|member| &member.targets);
        let mut targets =
            targets.chain(built.library(&entry.name).map(|artifact| &artifact.target));
        let library = targets
            .find(|target| target.is_library())
            .map(|target| &target.name);
        let name = entry.rename.as_ref().or(library).unwrap_or(&entry.name);
        Dependency {
            package: entry.name.clone(),
            name: name.replace('-', "_"),
        }
    }
}

impl Member {
    /// Without those that only its tests or its build script use.
    fn own_dependencies(&self) -> impl Iterator<Item = &Entry> {
        self.dependencies
            .iter()
            .filter(|entry| entry.kind.is_none())
    }
}

impl Target {
    fn is_library(&self) -> bool {
        self.kind[0].ends_with("lib") || self.kind[0] == "proc-macro"
    }
}

impl Built {
    pub fn by(arguments: &[&str]) -> Result<Self> {
        let messages = cargo::build(arguments)?;
        // The other messages do not have an artifact's fields.
        Ok(Self(
            messages.lines().flat_map(serde_json::from_str).collect(),
        ))
    }

    /// The problem's test, and with it its program and all that they use.
    pub fn test_of(problem: &str) -> Result<Self> {
        Self::by(&["test", "--no-run", "-p", problem, "--test", "judge"])
    }

    pub fn program(&self, target: &str) -> Result<&Path> {
        let mut named = self
            .0
            .iter()
            .filter(|artifact| artifact.target.name == target);
        let program = named.find_map(|artifact| artifact.executable.as_deref());
        program.with_context(|| format!("Cargo did not build {target}"))
    }

    fn library(&self, package: &str) -> Option<&Artifact> {
        // An id is `SOURCE#NAME@VERSION`, or `SOURCE/NAME#VERSION`.
        let forms = [format!("#{package}@"), format!("/{package}#")];
        let has_name = |id: &str| forms.iter().any(|form| id.contains(form));
        let mut libraries = self
            .0
            .iter()
            .filter(|artifact| artifact.target.is_library());
        libraries.rfind(|artifact| has_name(&artifact.package_id))
    }

    /// The flags that let rustc find these crates.
    pub fn link(&self, dependencies: &[Dependency]) -> Vec<String> {
        let mut flags = Vec::new();
        for dependency in dependencies {
            let library = self.library(&dependency.package);
            let file = library.and_then(|artifact| artifact.filenames.first());
            flags.extend(
                file.map(|file| format!("--extern={}={}", dependency.name, file.display())),
            );
        }
        let files = self.0.iter().flat_map(|artifact| &artifact.filenames);
        let folders = files.filter_map(|file| file.parent());
        flags.extend(folders.map(|folder| format!("-Ldependency={}", folder.display())));
        flags.sort();
        flags.dedup();
        flags
    }
}

/// Brings `Cargo.lock` up to date with the workspace's manifests, and changes no version.
pub fn update_lock() -> Result<()> {
    cargo::output(&["update", "-q", "--workspace", "--offline"])?;
    Ok(())
}
