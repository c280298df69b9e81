//! A copy of the workspace to work in.

use std::fs;
use std::path::Path;
use std::process::Command;
use tempfile::TempDir;
use warp_testkit::{run, workspace};

const PARTS: &str = "Cargo.toml Cargo.lock README.md .cargo benches crates fixtures";

pub struct Copy(TempDir);

impl Copy {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// Makes it equal to the workspace.
    pub fn reset(&self) {
        for name in PARTS.split(' ') {
            mirror(&workspace(name), &self.0.path().join(name));
        }
    }

    pub fn write(&self, path: &str, text: &str) {
        let path = self.0.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    /// The exit code, stdout and stderr.
    pub fn shell(&self, line: &str) -> (i32, String, String) {
        let mut bash = Command::new("bash");
        bash.args(["-o", "pipefail", "-c", line])
            .current_dir(&self.0);
        bash.env_remove("REFRESH")
            .env("CARGO_TARGET_DIR", env!("CARGO_TARGET_TMPDIR"));
        run(&mut bash, "")
    }
}

/// A file that is equal already is not touched, so that Cargo does not build it again.
fn mirror(from: &Path, to: &Path) {
    let names = |folder: &Path| {
        Vec::from_iter(folder.read_dir().unwrap().map(|it| it.unwrap().file_name()))
    };
    if from.is_dir() {
        fs::create_dir_all(to).unwrap();
        for name in [names(from), names(to)].concat() {
            mirror(&from.join(&name), &to.join(&name));
        }
    } else if !from.exists() {
        fs::remove_dir_all(to)
            .or_else(|_| fs::remove_file(to))
            .unwrap();
    } else if fs::read(from).ok() != fs::read(to).ok() {
        fs::copy(from, to).unwrap();
    }
}
