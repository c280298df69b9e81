use crate::{assert_fresh, fixtures, read, run};
use pretty_assertions::assert_eq;
use std::process::Command;

/// How a problem's `submission.rs` is made and tried.
pub struct Submission {
    /// The crate's name.
    pub problem: &'static str,
    /// The file's first line.
    pub title: &'static str,
    /// What follows the search in the file, as paths within the crate.
    pub parts: &'static [&'static str],
    /// What the judge appends to it.
    pub harness: &'static str,
}

impl Submission {
    fn path(&self) -> String {
        format!("crates/{}/submission.rs", self.problem)
    }

    /// The sources end to end. Without `pub` on top-level items, rustc reports unused ones.
    fn generate(&self) -> String {
        let paste = |path: &str| {
            let lines = read(path).replace("//!", "//");
            let lines = lines.lines().filter(|line| !line.starts_with("use "));
            let lines: Vec<&str> = lines.map(|l| l.strip_prefix("pub ").unwrap_or(l)).collect();
            lines.join("\n").trim().to_owned()
        };
        let mut text = format!(
            "// {}\n{}\n",
            self.title,
            paste("crates/warp-bfs/src/search.rs")
        );
        for part in self.parts {
            text += &format!("\n{}\n", paste(&format!("crates/{}/{part}", self.problem)));
        }
        text
    }

    /// The committed file is what the sources give, short, and safe to paste.
    pub fn assert_fresh(&self) {
        let text = self.generate();
        assert_fresh(&self.path(), &text);
        assert!(
            text.lines().count() <= 100,
            "{} lines",
            text.lines().count()
        );
        for banned in ["unsafe", "#!", "allow(", "crate::", "struct Solution"] {
            assert!(!text.contains(banned), "{} holds `{banned}`", self.path());
        }
    }

    /// Compiles the committed file alone, with no diagnostics, and runs it on every fixture.
    pub fn assert_works(&self, rustc: &str, editions: &[&str]) {
        let folder = tempfile::tempdir().unwrap();
        let binary = folder.path().join("Main.exe");
        let source = read(&self.path()) + self.harness;
        for edition in editions {
            let mut compile = Command::new(rustc);
            compile
                .args(["-", "-D", "warnings", "--edition", edition, "-o"])
                .arg(&binary);
            assert_eq!(
                run(&mut compile, &source),
                (0, "".into(), "".into()),
                "edition {edition}"
            );
            for fixture in fixtures(self.problem) {
                fixture.assert_answered_by(&mut Command::new(&binary));
            }
        }
    }

    /// The same with the compiler in `OLD_RUSTC`, as judges lag years behind.
    pub fn assert_works_on_old_rustc(&self) {
        let rustc = std::env::var("OLD_RUSTC").expect("OLD_RUSTC should name a rustc 1.63");
        let (_, version, _) = run(Command::new(&rustc).arg("--version"), "");
        assert!(version.starts_with("rustc 1.63"), "OLD_RUSTC is {version}");
        self.assert_works(&rustc, &["2018", "2021"]);
    }
}
