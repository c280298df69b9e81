//! Asking Cargo about the workspace, and having it build.

use crate::files::{try_read, workspace};
use anyhow::{Context, Result, ensure};
use serde_json::Value;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
pub use warp_bundle::{Dependency, Package};

/// What a build has made, by the name of each target.
pub type Artifacts = Vec<(String, PathBuf)>;

fn cargo(arguments: &[&str]) -> Result<Vec<u8>> {
    let mut command = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    command.args(arguments).current_dir(workspace(""));
    let output = command.stderr(Stdio::inherit()).output()?;
    ensure!(
        output.status.success(),
        "`cargo {}` failed; see above",
        arguments[0]
    );
    Ok(output.stdout)
}

/// The workspace's own crates.
pub fn members() -> Result<Vec<Package>> {
    Ok(items(&metadata()?["packages"]).map(package).collect())
}

/// The judge's template, which `cargo new-problem` keeps in the manifest.
pub fn template(package: &Package) -> Result<Option<String>> {
    let metadata = metadata()?;
    let found = items(&metadata["packages"]).find(|json| json["name"] == package.name);
    Ok(found.and_then(|json| json["metadata"]["template"].as_str().map(String::from)))
}

fn metadata() -> Result<Value> {
    let metadata = cargo(&["metadata", "--no-deps", "--format-version=1"])?;
    Ok(serde_json::from_slice(&metadata)?)
}

pub fn member<'a>(members: &'a [Package], name: &str) -> Result<&'a Package> {
    let found = members.iter().find(|it| it.name == name);
    found.with_context(|| format!("the workspace has no crate {name:?}"))
}

fn package(json: &Value) -> Package {
    let is_library =
        |it: &&Value| text(&it["kind"][0]).ends_with("lib") || it["kind"][0] == "proc-macro";
    let library = items(&json["targets"]).find(is_library);
    let dependency = |json: &Value| Dependency {
        package: text(&json["name"]),
        name: (json["rename"]
            .as_str()
            .map_or(text(&json["name"]), String::from))
        .replace('-', "_"),
        features: items(&json["features"]).map(text).collect(),
    };
    let normal = items(&json["dependencies"]).filter(|it| it["kind"].is_null());
    Package {
        name: text(&json["name"]),
        folder: Path::new(&text(&json["manifest_path"])).with_file_name(""),
        edition: text(&json["edition"]),
        library: library.map(|it| (text(&it["name"]), text(&it["src_path"]).into())),
        is_proc_macro: library.is_some_and(|it| it["kind"][0] == "proc-macro"),
        default_features: items(&json["features"]["default"]).map(text).collect(),
        dependencies: normal.map(dependency).collect(),
    }
}

fn items(list: &Value) -> impl Iterator<Item = &Value> {
    list.as_array().into_iter().flatten()
}

fn text(json: &Value) -> String {
    json.as_str().unwrap_or_default().into()
}

/// Runs a command that builds, and gives the programs and the libraries.
pub fn build(arguments: &[&str]) -> Result<Artifacts> {
    let messages = cargo(&[arguments, &["--message-format=json-render-diagnostics"]].concat())?;
    let artifact = |message: Value| {
        let mut files = items(&message["filenames"]).filter_map(Value::as_str);
        let library = files.find(|it| !it.ends_with(".rmeta"));
        let file = message["executable"].as_str().or(library)?;
        Some((text(&message["target"]["name"]), file.into()))
    };
    let messages = serde_json::Deserializer::from_slice(&messages).into_iter();
    Ok(messages.flatten().filter_map(artifact).collect())
}

pub fn artifact(artifacts: &Artifacts, target: &str) -> Result<PathBuf> {
    let found = artifacts.iter().rfind(|(name, _)| name == target);
    Ok(found
        .with_context(|| format!("Cargo did not build {target}"))?
        .1
        .clone())
}

/// Brings `Cargo.lock` up to date with the workspace's manifests, and changes no version.
pub fn update_lock() -> Result<()> {
    cargo(&["update", "-q", "--workspace", "--offline"]).map(drop)
}

/// Puts `bench = false` on the crate's library. Otherwise `cargo bench` would run that library's
/// tests with Criterion's flags, which they refuse.
pub fn keep_out_of_benchmarks(package: &Package) -> Result<()> {
    let path = package.folder.join("Cargo.toml");
    let old = try_read(&path)?;
    let new = match old.split_once("\n[lib]") {
        _ if package.library.is_none() => return Ok(()),
        None => format!("{old}\n[lib]\nbench = false\n"),
        Some((_, rest))
            if rest
                .split("\n[")
                .next()
                .is_some_and(|it| it.contains("bench")) =>
        {
            return Ok(());
        }
        Some((before, rest)) => format!("{before}\n[lib]\nbench = false{rest}"),
    };
    eprintln!(
        "Added `bench = false` to the library of {}, so that `cargo bench` takes flags.",
        package.name
    );
    Ok(std::fs::write(path, new)?)
}

/// The text as `cargo fmt` would leave it. Where there is no rustfmt, nobody checks that.
pub fn formatted(text: &str, edition: &str) -> String {
    let mut rustfmt = Command::new("rustfmt");
    rustfmt
        .args(["--edition", edition])
        .current_dir(workspace(""));
    match crate::runner::run_tool(&mut rustfmt, text) {
        Ok(ran) if ran.ending.is_success() => ran.stdout,
        _ => text.into(),
    }
}
