//! The solution is pasted as it was written.

use crate::crates::Crates;
use pretty_assertions::assert_eq;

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
            "use std::collections::HashSet;\n",
            "use std::collections::HashSet;\n",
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
            .unwrap()
            .text;
        assert_eq!(without_title(&text), format!("{kept}{solution}"));
    }
}

#[test]
fn what_cannot_be_pasted_is_refused_with_its_file_and_line() {
    for (code, cause) in [
        ("include!(\"b.rs\");", "`include!`"),
        ("const A: &str = env!(\"HOME\");", "`env!`"),
        ("mod absent;", "cannot find the file"),
        ("#[path = \"main.rs\"] mod again;", "holds itself"),
        ("fn f() -> {}", "expected"),
    ] {
        let crates = Crates::of(&[("a/src/main.rs", &format!("\n{code}"))]);
        let error = format!("{:#}", crates.bundle(&["src/main.rs"], &[]).err().unwrap());
        assert!(
            error.contains("main.rs, line 2: ") && error.contains(cause),
            "{error}"
        );
    }
}

#[test]
fn the_judges_stand_in_is_left_out_and_the_owners_modules_stay() {
    let solve = "use crate::{Solution, helper};\nimpl Solution {\n    pub fn f() -> u8 { helper::get() }\n}\n";
    let helper = "use super::*;\npub fn get() -> u8 { ListNode(1).0 + BASE.with(|base| *base) }\n\
        impl Drop for ListNode { fn drop(&mut self) { print!(\"dropped \") } }";
    let judge = "struct Solution; struct ListNode(u8); fn main() { print!(\"{}\", Solution::f()) }";
    for stand_in in [
        "warp_text::define!(ListNode);",
        "use warp_text::*; warp_glue::function!();",
    ] {
        let main = format!("mod solve; mod helper; thread_local!(static BASE: u8 = 2); {stand_in}");
        let mut crates = Crates::of(&[
            ("a/src/main.rs", &main),
            ("a/src/solve.rs", solve),
            ("a/src/helper.rs", helper),
            ("lib/src/lib.rs", "pub struct ListNode(pub u8);"),
        ]);
        crates.rename_library("warp-text", "warp_text");
        let bundle = crates
            .bundle(&["src/solve.rs"], &["main", "Solution", "ListNode"])
            .unwrap();
        assert!(!bundle.text.contains("warp_text"), "{}", bundle.text);
        crates.build_alone(&(bundle.text + judge));
        assert_eq!(crates.output("pasted", ""), "dropped 3", "{stand_in}");
    }
}

#[test]
fn a_name_around_the_solution_is_meant_only_if_it_is_imported() {
    let main = "use std::cmp::max; mod solve; fn get() -> u8 { max(4, 2) } fn main() {}";
    for (import, expected) in [
        ("", "7"),
        ("use super::get;", "4"),
        ("use crate::{get};", "4"),
    ] {
        let solve =
            format!("use lib::*; {import} use std::cmp::max; pub fn f() -> u8 {{ max(get(), 3) }}");
        let crates = Crates::of(&[
            ("a/src/main.rs", main),
            ("a/src/solve.rs", &solve),
            ("lib/src/lib.rs", "pub fn get() -> u8 { 7 }"),
        ]);
        let text = crates.bundle(&["src/solve.rs"], &["main"]).unwrap().text;
        crates.build_alone(&(text + "fn main() { print!(\"{}\", f()) }"));
        assert_eq!(crates.output("pasted", ""), expected, "{import}");
    }
}

#[test]
fn a_feature_that_is_on_stays_on() {
    let library = r#"
        #[cfg(feature = "fast")] pub fn get() -> u8 { 1 }
        #[cfg(any(feature = "slow", not(feature = "fast")))] pub fn get() -> u8 { 2 }"#;
    let main = r#"fn main() { let feature = "fast"; print!("{feature} {} {}", lib::get(), cfg!(feature = "fast")) }"#;
    Crates::of(&[("a/src/main.rs", main), ("lib/src/lib.rs", library)]).pasted();
}

#[test]
fn only_our_own_library_gets_our_licence() {
    let library = "#[doc(hidden)]\npub fn get() {}\n";
    let module = "mod warp_bfs {\n    pub fn get() {}\n}\n\n";
    let main = "fn main() { warp_bfs::get() }\n";
    for (package, notice) in [
        ("mine", ""),
        (
            "warp-bfs",
            "// This module is from warp-bfs (MIT licence).\n",
        ),
    ] {
        let mut crates = Crates::of(&[("a/src/main.rs", main), ("lib/src/lib.rs", library)]);
        crates.rename_library(package, "warp_bfs");
        assert_eq!(
            crates.bundle(&["src/main.rs"], &[]).unwrap().text,
            format!("// a. Made by `cargo paste` in warp-bfs.\n\n{notice}{module}{main}")
        );
    }
}

#[test]
fn a_byte_order_mark_and_windows_line_ends_change_nothing() {
    let main = "// Mine.\nfn main() {\n    println!(\"{}\", lib::get());\n}\n";
    let library = "/// Unused.\npub fn idle() {}\n\npub fn get() -> u8 {\n    7\n}\n";
    let paste = |save: fn(&str) -> String| {
        Crates::of(&[
            ("a/src/main.rs", &save(main)),
            ("lib/src/lib.rs", &save(library)),
        ])
        .pasted()
    };
    assert_eq!(
        paste(|text| format!("\u{feff}{}", text.trim_end().replace('\n', "\r\n"))),
        paste(str::to_owned)
    );
}
