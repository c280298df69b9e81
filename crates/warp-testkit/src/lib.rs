//! What the workspace's tests share. It depends on none of the code that they test.

mod fixtures;
mod submission;

pub use fixtures::{Fixture, fixtures, test_fixtures};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
pub use submission::Submission;

/// The fewest rolls to each square, by trying every roll again until nothing improves.
pub fn oracle(squares: usize, warps: &[(usize, usize)]) -> Vec<Option<u32>> {
    let mut leads_to: Vec<usize> = (0..=squares).collect();
    warps.iter().for_each(|&(start, end)| leads_to[start] = end);
    let mut rolls = vec![None; squares + 1];
    rolls[1] = Some(0);
    loop {
        let before = rolls.clone();
        for from in 1..squares {
            let Some(so_far) = rolls[from] else { continue };
            for &to in leads_to[from + 1..].iter().take(6) {
                rolls[to] = Some(rolls[to].unwrap_or(u32::MAX).min(so_far + 1));
            }
        }
        if rolls == before {
            return rolls;
        }
    }
}

/// A path from the top of the workspace.
pub fn workspace(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("../..")
        .join(path)
}

/// A text file, by its path from the top of the workspace.
pub fn read(path: &str) -> String {
    std::fs::read_to_string(workspace(path)).unwrap_or_else(|error| panic!("{path}: {error}"))
}

/// Fails unless the committed file is `fresh`. With `REFRESH` set, it rewrites the file instead.
pub fn assert_fresh(path: &str, fresh: &str) {
    if std::env::var_os("REFRESH").is_some() {
        std::fs::write(workspace(path), fresh).unwrap();
    }
    let hint = "refresh it with `REFRESH=1 cargo test fresh -- --include-ignored`";
    pretty_assertions::assert_eq!(read(path), fresh, "{path} is stale; {hint}");
}

/// How a command ended: its exit code, stdout and stderr.
pub fn run(command: &mut Command, stdin: impl AsRef<[u8]>) -> (i32, String, String) {
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command
        .spawn()
        .unwrap_or_else(|error| panic!("{command:?}: {error}"));
    // The command may exit without reading everything.
    let _ = child.stdin.take().unwrap().write_all(stdin.as_ref());
    let output = child.wait_with_output().unwrap();
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    (
        output.status.code().unwrap_or(-1),
        text(&output.stdout),
        text(&output.stderr),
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
