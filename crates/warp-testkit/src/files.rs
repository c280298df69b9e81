//! The workspace's files, and keeping the generated ones fresh.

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
    let text = std::fs::read_to_string(workspace(path));
    let text = text.unwrap_or_else(|error| panic!("cannot read {path}: {error}"));
    text.replace("\r\n", "\n")
}

/// Fails unless the file holds `fresh`. Under `cargo refresh`, it rewrites the file instead.
pub fn assert_fresh(path: &str, fresh: &str) {
    let old = workspace(path).exists().then(|| read(path));
    if old.as_deref() == Some(fresh) {
        return;
    }
    if std::env::var_os("REFRESH").is_some() {
        return std::fs::write(workspace(path), fresh).expect(path);
    }
    let package = std::env::var("CARGO_PKG_NAME").unwrap_or_default();
    let ignored = std::env::args().any(|argument| argument.ends_with("ignored"));
    let flags = if ignored { " -- --include-ignored" } else { "" };
    let state = old.map_or("is missing.".into(), |old| first_difference(&old, fresh));
    panic!("{path} {state}\nTo write it, run: cargo refresh -p {package}{flags}")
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
