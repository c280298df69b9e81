//! Each solution is built twice: as crates, which say what it means, and as one file.

use super::bundle;
use crate::{Dependency, Package};
use pretty_assertions::assert_eq;
use std::process::Command;
use tempfile::TempDir;

/// The problem `a` depends on the library `lib`, and that on `base`.
struct Crates(TempDir);

impl Crates {
    fn of(files: &[(&str, &str)]) -> Self {
        let crates = Self(TempDir::new().unwrap());
        for (path, text) in files
            .iter()
            .chain(&[("lib/src/lib.rs", ""), ("base/src/lib.rs", "")])
        {
            let path = crates.0.path().join(path);
            if !path.exists() {
                std::fs::create_dir_all(path.parent().unwrap()).unwrap();
                std::fs::write(path, text).unwrap();
            }
        }
        crates
    }

    fn bundle(&self, parts: &[&str], supplied: &[&str]) -> anyhow::Result<String> {
        let package = |(name, needs): (&str, &[&str])| {
            let folder = self.0.path().join(name);
            let dependency = |&it: &&str| Dependency {
                package: it.into(),
                name: it.into(),
                features: vec![],
            };
            Package {
                name: name.into(),
                edition: "2021".into(),
                library: (name != "a").then(|| (name.into(), folder.join("src/lib.rs"))),
                folder,
                is_proc_macro: false,
                default_features: vec!["fast".into()],
                dependencies: needs.iter().map(dependency).collect(),
            }
        };
        let members = [("a", &["lib"][..]), ("lib", &["base"]), ("base", &[])].map(package);
        Ok(bundle(&members, &members[0], parts, supplied)?.text)
    }

    fn rustc(&self, arguments: &str, pasted: &str) {
        let mut rustc = Command::new("rustc");
        rustc
            .current_dir(&self.0)
            .args(["--edition=2021", "-Awarnings", "-L."]);
        std::fs::write(self.0.path().join("pasted.rs"), pasted).unwrap();
        let ran = rustc.args(arguments.split(' ')).output().unwrap();
        let errors = String::from_utf8_lossy(&ran.stderr);
        assert!(ran.status.success(), "{pasted}\n{errors}");
    }

    fn output(&self) -> String {
        let ran = Command::new(self.0.path().join("main.exe")).output();
        String::from_utf8(ran.unwrap().stdout).unwrap()
    }

    /// The paste file, once it is known to print what the crates print.
    fn pasted(&self) -> String {
        self.rustc("base/src/lib.rs --crate-type=lib --crate-name=base", "");
        self.rustc(
            "lib/src/lib.rs --crate-type=lib --crate-name=lib --extern=base",
            "",
        );
        self.rustc("a/src/main.rs --extern=lib -o main.exe", "");
        let (expected, text) = (self.output(), self.bundle(&["src/main.rs"], &[]).unwrap());
        self.rustc("pasted.rs -o main.exe", &text);
        assert_eq!(
            (self.output(), expected.is_empty()),
            (expected, false),
            "{text}"
        );
        text
    }
}

fn without_title(text: &str) -> &str {
    text.split_once("\n\n").unwrap().1
}

#[test]
fn one_file_is_pasted_as_it_was_written_less_its_tests() {
    let written = "//! Mine.\n#![allow(unused)]\nuse std::error;\npub const N: u32 = 7;\n\nmod calc {\n    \
        pub use crate::N;\nTESTS}\n\n\nfn main() -> Result<(), Box<dyn error::Error>> {\nTESTS    \
        Ok(println!(\"{}\", calc::N))\n}\n";
    let tests = "    #[allow(unused)]\n    #[cfg(test)]\n    mod tests {\n    }\n";
    let text = Crates::of(&[("a/src/main.rs", &written.replace("TESTS", tests))]).pasted();
    assert_eq!(without_title(&text), written.replace("TESTS", ""));
}

#[test]
fn modules_keep_their_names_their_order_and_their_strings() {
    let main = r#"
        macro_rules! double { ($x:expr) => { 2 * $x }; }
        #[macro_use] mod modular;
        #[path = "../../shared.rs"] mod shared;
        #[cfg(any())] mod absent;
        const BASE: u64 = 7;
        fn main() {
            let sum = |a: u64, b: u64| a + b;
            println!("{} {} {:?}", modular::sum(sum(5, 6), 0), deep!(), shared::TEXT);
        }"#;
    let modular = "//! Sums.\npub mod inner;\nuse super::BASE;\n\
        pub fn sum(a: u64, b: u64) -> u64 { double!(a + b) % BASE }\n\
        macro_rules! deep { () => { $crate::modular::inner::get() }; }";
    Crates::of(&[
        ("a/src/main.rs", main),
        ("a/src/modular.rs", modular),
        (
            "a/src/modular/inner/mod.rs",
            "pub fn get() -> &'static str { include_str!(\"t.txt\") }",
        ),
        ("a/src/modular/inner/t.txt", "a \"table\"\n"),
        (
            "shared.rs",
            "pub const TEXT: &str = \"one\n  two\n\nthree\";",
        ),
    ])
    .pasted();
}

#[test]
fn a_library_comes_with_what_is_needed_and_no_more() {
    let library = r#"
        pub mod lcm;
        pub mod unused { pub fn of() { env!("PATH"); } pub struct Idle; impl Drop for Idle { fn drop(&mut self) {} } }
        pub mod prelude { pub use crate::traits::*; pub use crate::unused::Idle; }
        mod traits { pub trait Twice { fn twice(&self) -> u64; } }
        mod impls {
            use crate::traits::Twice;
            macro_rules! twice_for { ($t:ty) => { impl Twice for $t { fn twice(&self) -> u64 { 2 * *self as u64 } } } }
            twice_for!(u64);
        }
        pub struct Loud;
        mod noise { impl Drop for crate::Loud { fn drop(&mut self) { println!("{WORD}") } } const WORD: u8 = 1; }
        pub(crate) fn drop<T>(it: T) { std::mem::forget(it) }"#;
    let main = r#"
        use lib::{prelude::*, *};
        mod inner { pub fn get() -> u64 { lib::lcm::of(4, 6) } }
        fn main() { drop(Loud); println!("{}", inner::get().twice()); }"#;
    let text = Crates::of(&[
        ("a/src/main.rs", main),
        ("lib/src/lib.rs", library),
        ("lib/src/lcm.rs", "pub fn of(a: u64, b: u64) -> u64 { a / base::gcd(a, b) * b }"),
        ("base/src/lib.rs", "pub fn gcd(a: u64, b: u64) -> u64 { if b == 0 { a } else { crate::gcd(b, a % b) } }\n/// Idle.\npub fn idle() {}"),
    ])
    .pasted();
    assert!(
        !text.contains("unused") && !text.to_lowercase().contains("idle"),
        "{text}"
    );
}

#[test]
fn a_librarys_macro_can_be_reached_in_each_way() {
    let library = "#[macro_use] mod seven {
            pub fn get() -> u32 { 7 }
            #[macro_export] macro_rules! seven { () => { $crate::get() }; ($n:expr) => { $n * $crate::seven!() }; }
        }
        pub use seven::get;
        pub fn twice() -> u32 { seven!(2) }";
    for main in [
        "use lib::seven; fn main() { println!(\"{} {}\", seven!(3), lib::twice()) }",
        "fn main() { println!(\"{}\", lib::seven!()) }",
        "#[macro_use] extern crate lib; mod a { pub fn f() -> u32 { seven!() } } fn main() { println!(\"{}\", a::f()) }",
    ] {
        Crates::of(&[("a/src/main.rs", main), ("lib/src/lib.rs", library)]).pasted();
    }
}

#[test]
fn a_function_leaves_out_what_the_judge_supplies() {
    let main = "use std::collections::{HashMap, HashSet};\nstruct Solution;\nconst N: i32 = 1;\nmod solve;\nfn main() {}";
    let solution = "impl Solution {\n    pub fn f() {}\n}\n";
    let node = "pub struct ListNode;\nimpl ListNode {\n    fn new() {}\n}\n";
    for (before, kept) in [
        ("", ""),
        ("use crate::Solution;\n\n", ""),
        (
            "#![allow(dead_code)]\nuse super::*;\npub struct Solution {}\nfn main() {}\n",
            "",
        ),
        (node, ""),
        ("//! Mine.\n", "// Mine.\n"),
        (
            "type A = HashSet<u8>;\n",
            "use std::collections::HashSet;\n\ntype A = HashSet<u8>;\n",
        ),
        (
            "type A = std::collections::HashSet<u8>;\n",
            "type A = std::collections::HashSet<u8>;\n",
        ),
        (
            "const M: i32 = super::N;\n",
            "const N: i32 = 1;\n\nconst M: i32 = crate::N;\n",
        ),
    ] {
        let crates = Crates::of(&[
            ("a/src/main.rs", main),
            ("a/src/solve.rs", &format!("{before}{solution}")),
        ]);
        let text = crates
            .bundle(&["src/solve.rs"], &["main", "Solution", "ListNode"])
            .unwrap();
        assert_eq!(without_title(&text), format!("{kept}{solution}"));
    }
}

#[test]
fn what_cannot_be_pasted_is_refused_with_its_file_and_line() {
    for (code, cause) in [
        ("include!(\"b.rs\");", "`include!`"),
        ("const A: &str = env!(\"HOME\");", "`env!`"),
        ("#[cfg(feature = \"fast\")] fn f() {}", "feature"),
        ("mod absent;", "cannot find the file"),
        ("#[path = \"main.rs\"] mod again;", "holds itself"),
        ("fn f() -> {}", "expected"),
    ] {
        let crates = Crates::of(&[("a/src/main.rs", &format!("\n{code}"))]);
        let error = format!("{:#}", crates.bundle(&["src/main.rs"], &[]).unwrap_err());
        assert!(
            error.contains("main.rs, line 2: ") && error.contains(cause),
            "{error}"
        );
    }
}
