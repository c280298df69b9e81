//! The workspace's files, and keeping the generated ones fresh.

use anyhow::{Context, Result, bail};
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

/// A path from the top of the workspace.
pub fn workspace(path: &str) -> PathBuf {
    // Cargo sets this when it runs a test. A build folder may be shared by copies of the workspace.
    let member = std::env::var_os("CARGO_MANIFEST_DIR");
    let member = member.map_or(env!("CARGO_MANIFEST_DIR").into(), PathBuf::from);
    let is_top = |folder: &&Path| folder.join("crates").is_dir();
    let top = member.ancestors().find(is_top).expect("a workspace");
    top.join(path)
}

/// A text file, by its path from the top of the workspace. Its lines end in `\n`.
pub fn read(path: &str) -> String {
    try_read(path).unwrap_or_else(|error| panic!("{error:#}"))
}

pub(crate) fn try_read(path: impl AsRef<Path>) -> Result<String> {
    let path = path.as_ref();
    let bytes = std::fs::read(workspace("").join(path));
    Ok(decode(&bytes.with_context(|| {
        format!("cannot read {}", path.display())
    })?))
}

/// UTF-8, or UTF-16 with a byte-order mark, as PowerShell saves it.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    text.replace("\r\n", "\n").replace('\r', "\n")
}

/// Writes a file that is not there yet, and makes its folders.
pub(crate) fn create(path: &Path, text: &str) -> Result<()> {
    std::fs::create_dir_all(path.parent().unwrap_or(path))?;
    let written = File::create_new(path).and_then(|mut file| file.write_all(text.as_bytes()));
    written.with_context(|| format!("cannot make {}", path.display()))
}

/// Whether this is `cargo refresh`.
pub(crate) fn is_refreshing() -> bool {
    std::env::var_os("REFRESH").is_some()
}

/// Fails unless the file holds `fresh`. Under `cargo refresh`, it rewrites the file instead.
pub fn assert_fresh(path: &str, fresh: &str) {
    if let Err(message) = keep_fresh(path, fresh) {
        panic!("{message:#}");
    }
}

pub(crate) fn keep_fresh(path: &str, fresh: &str) -> Result<()> {
    let old = workspace(path).exists().then(|| read(path));
    if old.as_deref() == Some(fresh) {
        return Ok(());
    }
    if is_refreshing() {
        return std::fs::write(workspace(path), fresh).context(path.to_owned());
    }
    let package = std::env::var("CARGO_PKG_NAME").unwrap_or_default();
    let ignored = std::env::args().any(|argument| argument.ends_with("ignored"));
    let flags = if ignored { " -- --include-ignored" } else { "" };
    let state = old.map_or("is missing.".into(), |old| first_difference(&old, fresh));
    bail!("{path} {state}\nTo write it, run: cargo refresh -p {package}{flags}")
}

/// Words for where a generated file is out of date, to follow its name.
pub fn first_difference(old: &str, fresh: &str) -> String {
    let same = old.lines().zip(fresh.lines()).take_while(|(a, b)| a == b);
    let index = same.count();
    let [old, fresh] = [old, fresh].map(|text| text.lines().nth(index).unwrap_or("(the end)"));
    format!(
        "is out of date from line {}.\n  it has:    {old:.200}\n  should be: {fresh:.200}",
        index + 1
    )
}

/// The page with new text between its `<!-- name -->` and `<!-- /name -->` lines.
pub fn with_section(page: &str, name: &str, text: &str) -> String {
    let (open, close) = (format!("<!-- {name} -->\n"), format!("<!-- /{name} -->"));
    let (before, rest) = page
        .split_once(&open)
        .unwrap_or_else(|| panic!("no {open}"));
    let (_, after) = rest
        .split_once(&close)
        .unwrap_or_else(|| panic!("no {close}"));
    format!("{before}{open}{text}{close}{after}")
}
