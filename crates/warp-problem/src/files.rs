//! The owner's files, as editors save them. A path starts at the top of the workspace.

use anyhow::{Context, Result};
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use warp_testkit::workspace;

/// Its lines end in `\n`.
pub fn read(path: &str) -> Result<String> {
    let bytes = fs::read(workspace(path)).with_context(|| format!("cannot read {path}"))?;
    Ok(decode(&bytes))
}

/// UTF-8, or UTF-16 with a byte-order mark, as PowerShell saves it.
pub fn decode(bytes: &[u8]) -> String {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    match text.contains('\r') {
        true => text.replace("\r\n", "\n").replace('\r', "\n"),
        false => text.into(),
    }
}

/// Also a link that leads nowhere.
pub fn exists(path: &str) -> bool {
    workspace(path).symlink_metadata().is_ok()
}

/// Writes a file that is not there yet, and makes its folders.
pub fn create(path: impl AsRef<Path>, text: &str) -> Result<()> {
    let path = workspace("").join(path);
    fs::create_dir_all(path.parent().unwrap_or(&path))?;
    let written = File::create_new(&path).and_then(|mut file| file.write_all(text.as_bytes()));
    written.with_context(|| format!("cannot make {}", path.display()))
}

/// Writes a file, and makes its folders.
pub fn write(path: &str, text: &str) -> Result<()> {
    let file = workspace(path);
    fs::create_dir_all(file.parent().unwrap_or(&file))?;
    fs::write(file, text).with_context(|| format!("cannot write {path}"))
}

/// The sorted names in a folder, without the hidden ones. A folder that is not there has none.
pub fn names_in(folder: &str) -> Vec<String> {
    let entries = workspace(folder).read_dir().into_iter().flatten().flatten();
    let names = entries.map(|entry| entry.file_name().display().to_string());
    let mut names: Vec<String> = names.filter(|name| !name.starts_with('.')).collect();
    names.sort();
    names
}
