//! Running the checker, and making files for it.

use serde_json::Value;
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;

pub fn judge() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_warp-judge"));
    command
        .current_dir(warp_testkit::workspace(""))
        .env_remove("CLICOLOR_FORCE")
        // A command would inherit it, and then each of its crashes takes long.
        .env_remove("RUST_BACKTRACE");
    command
}

/// The exit code, stdout and stderr.
pub fn run(arguments: &[&str], stdin: impl AsRef<[u8]>) -> (i32, String, String) {
    warp_testkit::run(judge().args(arguments), stdin)
}

/// The report on a file, once its exit code has been held to its verdict.
pub fn check(file: &Path, flags: &[&str]) -> Value {
    check_with(judge(), file, flags)
}

pub fn check_with(mut judge: Command, file: &Path, flags: &[&str]) -> Value {
    judge
        .args(["check", "--json"])
        .arg(std::path::absolute(file).unwrap());
    let (code, stdout, stderr) = warp_testkit::run(judge.args(flags), "");
    let report: Value =
        serde_json::from_str(&stdout).unwrap_or_else(|_| panic!("{}: {stderr}", file.display()));
    let expected = match report["verdict"].as_str().unwrap() {
        "pass" => 0,
        "not-checked" => 2,
        "not-ready" => 3,
        _ => 1,
    };
    assert_eq!(code, expected, "{report}");
    report
}

/// The text of a program in `tests/programs/right`.
pub fn right(name: &str) -> String {
    warp_testkit::read(&format!("crates/warp-judge/tests/programs/right/{name}"))
}

/// The same with one change, which must apply.
pub fn changed(name: &str, old: &str, new: &str) -> String {
    let text = right(name);
    assert!(text.contains(old), "{name} lacks {old}");
    text.replace(old, new)
}

/// The strings of a JSON list.
pub fn strings(list: &Value) -> Vec<&str> {
    let items = list.as_array().into_iter().flatten();
    items.map(|item| item.as_str().unwrap()).collect()
}

/// A source file in a folder of its own.
pub fn source(name: &str, text: impl AsRef<[u8]>) -> (TempDir, PathBuf) {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join(name);
    std::fs::write(&path, text).unwrap();
    (folder, path)
}

pub fn check_source(name: &str, text: &str, flags: &[&str]) -> Value {
    check(&source(name, text).1, flags)
}

/// The files in a folder, sorted.
pub fn files(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let mut files: Vec<_> = folder
        .as_ref()
        .read_dir()
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    files.sort();
    files
}

/// A folder with these files, each given as its path and its text.
pub fn folder_of(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }
    folder
}
