//! Each way to name a library, or one of its macros, works in the paste file.

use crate::crates::{Crates, paste};
use pretty_assertions::assert_eq;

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
        "mod a { use l::*; pub fn f() -> u32 { seven!() + l::get() } } #[macro_use] extern crate lib as l; fn main() { println!(\"{}\", a::f()) }",
    ] {
        paste(library, main);
    }
}

#[test]
fn a_macros_name_can_mean_other_things_too() {
    let library = r#"
        pub fn early() -> String { format!("std's") }
        #[macro_export] macro_rules! format { ($text:expr) => { String::from("ours") }; }
        #[macro_export] macro_rules! max { ($a:expr, $b:expr) => { if $a > $b { $a } else { $b } }; }
        pub struct Range { pub top: i64 }
        pub fn capped(value: i64, max: i64) -> i64 { if max != 0 { value.min(max) } else { value } }
        pub fn range() -> Range { Range { top: max!(1, 2) } }
        #[macro_export] macro_rules! one { () => { 1 }; }
        pub mod own { macro_rules! one { () => { 11 }; } pub fn get() -> u8 { one!() } }
        pub fn late() -> (String, u8) { (format!("std's"), one!()) }"#;
    let main = r#"fn main() {
        print!("{:?}", (lib::early(), lib::late(), lib::capped(30, 9), lib::range().top, lib::own::get()))
    }"#;
    paste(library, main);
}

#[test]
fn a_library_is_called_by_its_own_name_and_not_its_packages() {
    for main in [
        r#"fn main() { print!("{}", tools::tools()) }"#,
        r#"fn main() { print!("{}", ::tools::tools()) }"#,
        r#"fn main() { extern crate tools; print!("{}", tools::tools()) }"#,
        r#"mod a { pub use tools::tools; } fn main() { print!("{}", a::tools()) }"#,
        r#"mod a { pub use tools::{self as all, tools as f}; } fn main() { print!("{}", a::all::tools()) }"#,
        r#"macro_rules! get { () => { tools::tools() } } mod a { pub fn f() -> u8 { get!() } } fn main() { print!("{}", a::f()) }"#,
    ] {
        let mut crates = Crates::of(&[
            ("a/src/main.rs", main),
            ("lib/src/lib.rs", "pub fn tools() -> u8 { 8 }"),
        ]);
        crates.rename_library("contest-tools-rs", "tools");
        crates.pasted();
    }
}

const TWICE: &str =
    "#[macro_export] macro_rules! twice { ($n:expr) => { 2 * $n }; } pub fn one() -> u8 { 1 }";

#[test]
fn a_library_can_take_its_macros_with_macro_use() {
    let library = "#[macro_use] extern crate base as other; pub mod a { pub fn f() -> u8 { twice!(other::one()) } }";
    for is_outside in [false, true] {
        let main = r#"fn main() { print!("{}", lib::a::f()) }"#;
        let mut crates = Crates::of(&[
            ("a/src/main.rs", main),
            ("lib/src/lib.rs", library),
            ("base/src/lib.rs", TWICE),
        ]);
        if is_outside {
            crates.members.pop();
        }
        crates.pasted();
    }
}

#[test]
fn an_outside_crate_is_listed_if_the_paste_file_needs_it() {
    let library =
        "#[macro_use] extern crate base; pub fn one() -> u8 { 1 } pub fn two() -> u8 { twice!(1) }";
    for (main, expected) in [
        (
            r#"#[macro_use] extern crate base; fn main() { print!("{}", twice!(1)) }"#,
            &["base"][..],
        ),
        (
            r#"#[macro_use] extern crate base as b; fn main() { print!("{}", twice!(b::one())) }"#,
            &["base"],
        ),
        (r#"fn main() { print!("{}", lib::two()) }"#, &["base"]),
        (r#"fn main() { print!("{}", lib::one()) }"#, &[]),
    ] {
        let mut crates = Crates::of(&[
            ("a/src/main.rs", main),
            ("lib/src/lib.rs", library),
            ("base/src/lib.rs", TWICE),
        ]);
        crates.members.pop();
        crates.pasted();
        let outside = crates.bundle(&["src/main.rs"], &[]).unwrap().outside;
        assert_eq!(
            Vec::from_iter(outside.iter().map(|needed| &needed.name)),
            expected,
            "{main}"
        );
    }
}

#[test]
fn only_a_library_that_is_pasted_counts() {
    let library = "pub fn plain() {} pub fn fresh() { base::get() }";
    for (function, needs_base, edition) in [("plain", false, "2021"), ("fresh", true, "2024")] {
        let mut crates = Crates::of(&[
            (
                "a/src/main.rs",
                &format!("fn main() {{ lib::{function}() }}"),
            ),
            ("lib/src/lib.rs", library),
            ("base/src/lib.rs", "pub fn get() {}"),
        ]);
        crates.members[1].edition = "2018".into();
        crates.members[2].edition = "2024".into();
        let bundle = crates.bundle(&["src/main.rs"], &[]).unwrap();
        assert_eq!(bundle.text.contains("mod base"), needs_base, "{function}");
        assert_eq!(bundle.newest_edition, edition, "{function}");

        crates.members[2].is_proc_macro = true;
        let error = crates
            .bundle(&["src/main.rs"], &[])
            .err()
            .map(|error| error.to_string());
        let expected = "base is a procedural macro, which cannot be pasted";
        assert_eq!(error.as_deref(), needs_base.then_some(expected));
    }
}
