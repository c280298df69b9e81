//! The crates that a paste file is made from.

use anyhow::{Context, Result};
use std::path::{Path, PathBuf};

/// A crate of the workspace.
pub struct Package {
    /// Its name in `Cargo.toml`.
    pub name: String,
    /// The folder of its `Cargo.toml`.
    pub folder: PathBuf,
    /// Its edition of Rust, such as `2021`.
    pub edition: String,
    /// Its library's name in Rust, and that library's root file.
    pub library: Option<(String, PathBuf)>,
    /// Whether its library is a procedural macro.
    pub is_proc_macro: bool,
    /// The features that are on when the solution is built.
    pub features: Vec<String>,
    /// What its code may use, without what only its tests or its build script use.
    pub dependencies: Vec<Dependency>,
}

/// A crate that a package uses.
#[derive(Clone, PartialEq)]
pub struct Dependency {
    /// Its name in its own `Cargo.toml`.
    pub package: String,
    /// What the code calls it.
    pub name: String,
}

/// The folder that holds all the members. Messages give paths from there.
pub(crate) fn top_folder(members: &[Package]) -> &Path {
    let holds_all = |folder: &&Path| members.iter().all(|one| one.folder.starts_with(folder));
    let first = members.first().map(|member| member.folder.ancestors());
    let top = first.and_then(|mut folders| folders.find(holds_all));
    top.unwrap_or(Path::new(""))
}

/// A source file, with lines that end in `\n` and no byte-order mark.
pub(crate) fn read_source(path: &Path) -> Result<String> {
    let bytes = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    Ok(warp_leetcode::with_plain_usage(&text))
}
