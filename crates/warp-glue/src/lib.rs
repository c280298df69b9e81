//! Writes the code around a problem's solutions while its crate is built. So that code is in no
//! problem's folder, and a fix to it reaches every problem.

use anyhow::{Context, Result};
use proc_macro::TokenStream;
use std::fs;
use std::path::{Path, PathBuf};
use toml_edit::DocumentMut;
use warp_leetcode::{Template, includable};

/// A file with one of these is a whole crate, and cannot be shown as a module.
const ONLY_IN_A_ROOT: [&str; 3] = ["crate::", "extern crate", "macro_export"];

/// The `main` of a problem whose judge calls a function. It reads a fixture on stdin, calls
/// `src/solve.rs` with the types of the template in `Cargo.toml`, and prints the answer.
#[proc_macro]
pub fn function(_: TokenStream) -> TokenStream {
    expand(|folder| {
        let template = template(folder)?.context("Cargo.toml has no `template`")?;
        program_around(&template, folder, &folder.join("src/solve.rs"))
    })
}

/// Each rival and `inputs.rs` as a module, for clippy and for an editor. Nothing runs these: the
/// commands build each file alone, so that an unfinished one stops no other.
#[proc_macro]
pub fn rivals(_: TokenStream) -> TokenStream {
    expand(|folder| {
        let template = template(folder)?;
        let generator = folder.join("inputs.rs");
        let entries = fs::read_dir(folder.join("rivals")).into_iter().flatten();
        let rivals = entries.flatten().map(|entry| entry.path());
        let files = rivals.chain([generator.clone()]);
        let mut code = String::new();
        for (number, file) in files.filter(|file| can_be_a_module(file)).enumerate() {
            code += "#[allow(dead_code)]";
            code += &match &template {
                Some(template) if file != generator => {
                    let program = program_around(template, folder, &file)?;
                    format!("mod rival_{number} {{ {program} }}")
                }
                _ => format!("#[path = {file:?}] mod rival_{number};"),
            };
        }
        Ok(code)
    })
}

/// `write` gets the problem's folder.
fn expand(write: impl Fn(&Path) -> Result<String>) -> TokenStream {
    let folder = PathBuf::from(std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default());
    let code = match write(&folder) {
        Ok(code) => code + &watch(&folder.join("Cargo.toml")),
        Err(error) => format!("compile_error!({:?}); fn main() {{}}", format!("{error:#}")),
    };
    code.parse().expect("we write whole tokens")
}

fn template(folder: &Path) -> Result<Option<Template>> {
    let manifest: DocumentMut = fs::read_to_string(folder.join("Cargo.toml"))?.parse()?;
    let keys = ["package", "metadata", "problem", "template"];
    let item = keys
        .iter()
        .try_fold(manifest.as_item(), |table, key| table.get(key));
    let text = item.and_then(|item| item.as_str());
    let template = text.map(Template::parse).transpose();
    template.context("the `template` in Cargo.toml")
}

fn program_around(template: &Template, folder: &Path, file: &Path) -> Result<String> {
    let crates = folder.parent().context("a problem is in `crates`")?;
    let copies = crates.with_file_name("target/included");
    let included = includable(file, &copies.join(file.strip_prefix(crates)?));
    let included = included.with_context(|| format!("cannot read {}", file.display()))?;
    // From `main.rs`, the short path gives short messages.
    let included = included
        .strip_prefix(folder.join("src"))
        .unwrap_or(&included);
    Ok(template.program_around(included) + &watch(file))
}

fn can_be_a_module(file: &Path) -> bool {
    let is_module = |text: String| !ONLY_IN_A_ROOT.iter().any(|words| text.contains(words));
    file.extension().is_some_and(|end| end == "rs") && fs::read_to_string(file).is_ok_and(is_module)
}

/// Code that makes Cargo build again when this file changes.
fn watch(file: &Path) -> String {
    format!("const _: &[u8] = include_bytes!({file:?});")
}
