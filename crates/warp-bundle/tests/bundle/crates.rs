//! A small workspace in a temporary folder.

use pretty_assertions::assert_eq;
use std::fs;
use std::process::Command;
use tempfile::TempDir;
use warp_bundle::{Bundle, Dependency, Package, bundle};

/// The problem `a` depends on the libraries `lib` and `base`, and `lib` on `base`.
pub struct Crates {
    folder: TempDir,
    /// In that order. Without its entry here, `base` is an outside crate.
    pub members: Vec<Package>,
}

/// The paste file of a program and one library, once it is known to print what they print.
pub fn paste(library: &str, main: &str) -> String {
    Crates::of(&[("a/src/main.rs", main), ("lib/src/lib.rs", library)]).pasted()
}

fn dependency(package: &str) -> Dependency {
    Dependency {
        package: package.into(),
        name: package.replace('-', "_"),
    }
}

impl Crates {
    pub fn of(files: &[(&str, &str)]) -> Self {
        let folder = TempDir::new().unwrap();
        for (path, text) in [("lib/src/lib.rs", ""), ("base/src/lib.rs", "")]
            .iter()
            .chain(files)
        {
            let path = folder.path().join(path);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        let package = |(name, needs): (&str, &[&str])| {
            let folder = folder.path().join(name);
            Package {
                name: name.into(),
                edition: "2021".into(),
                library: (name != "a").then(|| (name.into(), folder.join("src/lib.rs"))),
                folder,
                is_proc_macro: false,
                features: vec!["fast".into()],
                dependencies: needs.iter().copied().map(dependency).collect(),
            }
        };
        let members = [
            ("a", &["lib", "base"][..]),
            ("lib", &["base"]),
            ("base", &[]),
        ]
        .map(package)
        .into();
        Self { folder, members }
    }

    /// Gives `lib` another name as a package, and another in Rust.
    pub fn rename_library(&mut self, package: &str, library: &str) {
        self.members[0].dependencies[0] = dependency(package);
        self.members[1].name = package.into();
        self.members[1].library.as_mut().unwrap().0 = library.into();
    }

    pub fn bundle(&self, parts: &[&str], supplied: &[&str]) -> anyhow::Result<Bundle> {
        bundle(&self.members, &self.members[0], parts, supplied)
    }

    /// Builds the programs `crates` and `pasted`, and gives the paste file.
    pub fn build_both(&self) -> String {
        let (library, _) = self.members[1].library.as_ref().unwrap();
        self.rustc("base/src/lib.rs", "--crate-type=lib --crate-name=base");
        let flags = format!("--crate-type=lib --crate-name={library} --extern=base -L.");
        self.rustc("lib/src/lib.rs", &flags);
        let flags = format!("--extern={library} --extern=base -L. -o crates.exe");
        self.rustc("a/src/main.rs", &flags);
        let text = self.bundle(&["src/main.rs"], &[]).unwrap().text;
        self.build_alone(&text);
        text
    }

    /// Builds the program `pasted`, which cannot find the workspace's libraries.
    pub fn build_alone(&self, text: &str) {
        fs::write(self.folder.path().join("pasted.rs"), text).unwrap();
        let is_outside = self.members.iter().all(|member| member.name != "base");
        let outside = if is_outside {
            "--extern=base=libbase.rlib"
        } else {
            ""
        };
        self.rustc("pasted.rs", &format!("{outside} -o pasted.exe"));
    }

    pub fn output(&self, program: &str, input: &str) -> String {
        let path = self.folder.path().join(format!("{program}.exe"));
        let ran = Command::new(path)
            .args(input.split_whitespace())
            .output()
            .unwrap();
        assert!(ran.status.success(), "{program} {input}: {ran:?}");
        String::from_utf8(ran.stdout).unwrap()
    }

    /// The paste file, once it is known to print what the crates print.
    pub fn pasted(&self) -> String {
        let text = self.build_both();
        let expected = self.output("crates", "");
        assert!(!expected.is_empty(), "this prints nothing:\n{text}");
        assert_eq!(self.output("pasted", ""), expected, "{text}");
        text
    }

    fn rustc(&self, file: &str, flags: &str) {
        let mut rustc = Command::new("rustc");
        rustc
            .current_dir(&self.folder)
            .args([file, "--edition=2021", "-Awarnings"])
            .args((file != "pasted.rs").then_some(r#"--cfg=feature="fast""#));
        let ran = rustc.args(flags.split_whitespace()).output().unwrap();
        let source = fs::read_to_string(self.folder.path().join(file)).unwrap();
        let errors = String::from_utf8_lossy(&ran.stderr);
        assert!(ran.status.success(), "{source}\n{errors}");
    }
}
