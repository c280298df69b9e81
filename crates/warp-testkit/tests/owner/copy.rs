//! A copy of the workspace to work in.

use regex_lite::Regex;
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;
use warp_testkit::{run, workspace};

const PARTS: &str = "Cargo.toml Cargo.lock README.md .cargo benches crates fixtures";

pub struct Copy {
    folder: TempDir,
    target: PathBuf,
}

impl Copy {
    /// It has a build folder of its own, so a test may change any file. Reset it before each use.
    pub fn apart() -> Self {
        Self {
            folder: TempDir::new().unwrap(),
            target: env!("CARGO_TARGET_TMPDIR").into(),
        }
    }

    /// It uses what the workspace has built already. So a test may change no crate, and may add
    /// only one whose name the owner would never choose.
    pub fn with_our_build() -> Self {
        let mut copy = Self::apart();
        copy.target.pop();
        copy.mirror(true);
        copy
    }

    /// Makes it equal to the workspace.
    pub fn reset(&self) {
        self.mirror(false);
    }

    fn mirror(&self, keeps_times: bool) {
        for name in PARTS.split(' ') {
            mirror(
                &workspace(name),
                &self.folder.path().join(name),
                keeps_times,
            );
        }
    }

    pub fn write(&self, path: &str, text: &str) {
        let path = self.folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    /// The exit code, stdout and stderr.
    pub fn shell(&self, line: &str) -> (i32, String, String) {
        let mut bash = Command::new("bash");
        bash.args(["-o", "pipefail", "-c", line])
            .current_dir(&self.folder);
        bash.env_remove("REFRESH")
            .env("CARGO_TARGET_DIR", &self.target);
        run(&mut bash, "")
    }
}

/// Whether Cargo's own lines are there depends on what was built before, and on how long it took.
pub fn without_cargos_lines(said: &str) -> String {
    let verbs =
        "Adding|Blocking|Compiling|Download(ed|ing)|Executable|Finished|Locking|Running|Updating";
    let line = Regex::new(&format!(r"(?m)^ +({verbs}) .*\n")).unwrap();
    line.replace_all(said, "").into()
}

/// A file that is equal already is not touched, so that Cargo does not build it again.
fn mirror(from: &Path, to: &Path, keeps_times: bool) {
    let names = |folder: &Path| {
        Vec::from_iter(
            folder
                .read_dir()
                .unwrap()
                .map(|entry| entry.unwrap().file_name()),
        )
    };
    if from.is_dir() {
        fs::create_dir_all(to).unwrap();
        for name in BTreeSet::from_iter([names(from), names(to)].concat()) {
            mirror(&from.join(&name), &to.join(&name), keeps_times);
        }
    } else if !from.exists() {
        fs::remove_dir_all(to)
            .or_else(|_| fs::remove_file(to))
            .unwrap();
    } else if fs::read(from).ok() != fs::read(to).ok() {
        fs::write(to, fs::read(from).unwrap()).unwrap();
        if keeps_times {
            let time = from.metadata().unwrap().modified().unwrap();
            fs::File::options()
                .write(true)
                .open(to)
                .unwrap()
                .set_modified(time)
                .unwrap();
        }
    }
}
