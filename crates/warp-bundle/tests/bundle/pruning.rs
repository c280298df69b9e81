//! A library loses only what the solution cannot use.

use crate::crates::{Crates, paste};

/// Each library here calls what must not be pasted `Idle`.
fn assert_pruned(library: &str, main: &str) {
    let text = paste(library, main);
    assert!(!text.to_lowercase().contains("idle"), "{text}");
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
        pub(crate) fn drop<T>(value: T) { std::mem::forget(value) }"#;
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
fn an_impl_that_a_macro_writes_stays() {
    let library = "
        pub trait Value { fn value(self) -> i64; }
        pub struct Mod7(pub i64);
        impl Value for Mod7 { fn value(self) -> i64 { self.0 } }
        mod reduced {
            macro_rules! reduce { ($kind:ty, $by:expr) => { impl $kind { pub fn value(self) -> i64 { self.0 % $by } } }; }
            reduce!(super::Mod7, 7);
        }
        mod operators {
            use super::Mod7;
            macro_rules! operators {
                () => {};
                ($name:ident::$method:ident is $mark:tt $(; $($rest:tt)*)?) => {
                    impl std::ops::$name<i64> for Mod7 { fn $method(&mut self, other: i64) { self.0 $mark other } }
                    operators!($($($rest)*)?);
                };
            }
            operators!(AddAssign::add_assign is +=; ShlAssign::shl_assign is <<=);
        }";
    let main = r#"use lib::*; fn main() { let mut n = Mod7(10); n += 5; n <<= 1; println!("{}", n.value()) }"#;
    paste(library, main);
}

#[test]
fn an_impl_stays_however_it_names_its_type() {
    let body = r#"{ fn drop(&mut self) { print!("dropped") } }"#;
    for block in [
        "use crate::Loud as Other; impl Drop for Other BODY",
        "type Other = crate::Loud; impl Drop for Other BODY",
        "macro_rules! kind { () => { crate::Loud } } impl Drop for kind!() BODY",
        "#[cfg(any())] use crate::Quiet as Other; #[cfg(all())] use crate::Loud as Other; impl Drop for Other BODY",
        "macro_rules! all { ($($kind:ty),*) => { $(impl Drop for $kind BODY)* } } type Other = crate::Loud; all!(crate::Quiet, Other);",
        "macro_rules! noisy { ($kind:ty) => { impl Drop for $kind BODY } } macro_rules! apply { ($name:ident) => { $name!(crate::Loud); } } apply!(noisy);",
        "macro_rules! define { ($name:ident) => { struct $name; impl Drop for crate::Loud BODY } } define!(Other);",
        "const _: () = { impl Drop for crate::Loud BODY };",
        "macro_rules! noisy { () => { impl Drop for crate::Loud BODY } } const _: () = { noisy!(); };",
        "fn never_called() { use crate::Loud; impl Drop for Loud BODY }",
        "macro_rules! wrap { ($($item:item)*) => { mod inner { $($item)* } } } wrap! { impl Drop for crate::Loud BODY }",
        "macro_rules! define { ($name:ident) => { macro_rules! $name { ($kind:ty) => { impl Drop for $kind BODY } } } }
         define!(noisy); noisy!(crate::Loud);",
    ] {
        let library = format!("pub struct Loud; pub struct Quiet; mod noise {{ {} }}", block.replace("BODY", body));
        paste(&library, "fn main() { let _loud = lib::Loud; }");
    }
}

#[test]
fn an_impl_stays_when_only_rustc_names_its_types() {
    let library = "
        pub struct Tree<T>(pub Vec<T>);
        pub trait Pow { fn square(self) -> Self; }
        mod sums { pub struct Sum; impl crate::Tree<Sum> { pub fn of_sums() -> Self { Self(vec![Sum]) } } }
        mod rings {
            struct T;
            pub trait Ring: Copy + std::ops::Mul<Output = Self> {}
            impl Ring for u8 {}
            impl<T: Ring> crate::Pow for T { fn square(self) -> T { self * self } }
        }";
    let main =
        r#"use lib::*; fn main() { println!("{} {}", Tree::of_sums().0.len(), 3u8.square()) }"#;
    paste(library, main);
}

#[test]
fn an_impl_for_an_associated_type_stays() {
    let library = r#"
        pub struct Leaf;
        mod trees {
            use std::fmt::{Display, Formatter, Result};
            pub struct Tree;
            pub trait Grows { type End; }
            impl Grows for Tree { type End = crate::Leaf; }
            impl Display for <Tree as Grows>::End { fn fmt(&self, to: &mut Formatter) -> Result { write!(to, "leaf") } }
        }"#;
    paste(library, r#"fn main() { print!("{}", lib::Leaf) }"#);
}

#[test]
fn an_import_from_another_library_brings_nothing_by_itself() {
    let text = Crates::of(&[
        ("a/src/main.rs", r#"fn main() { print!("{}", lib::get()) }"#),
        (
            "lib/src/lib.rs",
            "use base::{Idle, Used}; pub fn get() -> Used { 1 } pub fn rest(_: Idle) {}",
        ),
        ("base/src/lib.rs", "pub struct Idle; pub type Used = u8;"),
    ])
    .pasted();
    assert!(!text.contains("Idle"), "{text}");
}

/// Without the trait, `len` would still compile, and give 1.
#[test]
fn a_trait_stays_in_scope_however_it_is_imported() {
    let traits = "
        pub mod traits {
            pub trait Long { fn len(self) -> usize; }
            impl Long for Vec<u8> { fn len(self) -> usize { 9 } }
            pub trait Idle { fn rest(self); }
        }
        pub mod prelude { pub use crate::traits::{Idle as _, Long as _}; }";
    for (outside, inside) in [
        ("use crate::traits::{Idle, Long};", ""),
        ("use crate::traits::Long as Other;", ""),
        ("use crate::traits::*;", ""),
        ("use crate::prelude::*;", ""),
        ("", "use crate::prelude::*;"),
        (
            "macro_rules! import { () => { use $crate::traits::*; } } import!();",
            "",
        ),
    ] {
        let user = format!(
            "pub mod user {{ {outside} pub fn get() -> usize {{ {inside} vec![0u8].len() }} }}"
        );
        assert_pruned(
            &format!("{traits} {user}"),
            r#"fn main() { print!("{}", lib::user::get()) }"#,
        );
    }
}

#[test]
fn paths_are_followed_through_macros_and_local_imports() {
    let library = r#"
        pub mod ways {
            pub mod fast { pub fn run() -> u8 { 1 } pub fn idle() {} }
            pub mod slow { pub fn run() -> u8 { let idle = 2; idle } }
        }
        pub const WIDTH: usize = 3;
        pub enum Side { Left = 4 }
        pub mod sides { pub use crate::Side::*; }
        impl Side { pub fn pow(self, _: u8) -> Self { self } }
        #[macro_export] macro_rules! powers { ($($n:expr),*) => { $crate::Side::Left $(.pow($n))* }; }
        pub fn r#loop() -> u8 { 5 }
        #[macro_export] macro_rules! run { ($way:ident) => { $crate::ways::$way::run() }; }
        #[macro_export] macro_rules! run_in { ($way:ident) => { $way::run() }; }
        #[macro_export] macro_rules! apply { ($name:ident) => { $name!(fast) }; }"#;
    for main in [
        r#"fn main() { print!("{}", lib::run!(fast)) }"#,
        r#"use lib::ways::*; fn main() { print!("{}", lib::run_in!(fast)) }"#,
        r#"fn main() { print!("{}", lib::powers!(1, 2) as u8) }"#,
        r#"use lib::*; fn main() { print!("{}", apply!(run)) }"#,
        r#"fn main() { use lib::ways::{self as all}; use all::{fast::{*}}; print!("{}", run()) }"#,
        r#"use lib::ways::*; fn main() { mod inner { pub use super::fast::run; } print!("{}", inner::run()) }"#,
        r#"use lib::{*, sides::*}; fn main() { print!("{:WIDTH$} {:?}", Left as u8, 0..r#loop()) }"#,
    ] {
        assert_pruned(library, main);
    }
}

#[test]
fn a_name_that_two_modules_have_brings_only_the_one_that_is_meant() {
    let library = r#"
        #[macro_use] mod wrap { macro_rules! wrapper { ($name:ident, $inner:ty) => { pub struct $name(pub $inner); }; } }
        pub trait Show { fn show(&self) -> String; }
        pub mod chain {
            use crate::*;
            pub struct Node(u32);
            impl Node { pub fn new() -> Self { Node("5".parse().unwrap()) } pub fn idle(&self) {} }
            impl Show for Node { fn show(&self) -> String { self.0.to_string() } }
        }
        pub mod forest {
            pub struct Idle;
            wrapper!(Node, Idle);
            impl Node { pub fn new() -> Self { Node(Idle) } pub fn unwrap(self) -> Idle { self.0 } }
            macro_rules! show { ($($kind:ty),+) => { $(impl crate::Show for $kind { fn show(&self) -> String { todo!() } })+ } }
            show!(Node, Idle);
        }"#;
    let main = r#"use lib::Show; fn main() { print!("{}", lib::chain::Node::new().show()) }"#;
    assert_pruned(library, main);
}

#[test]
fn a_glob_brings_only_the_modules_that_have_what_is_named() {
    let library = r#"
        pub mod prelude { pub use crate::{idle::*, numbers::*, written::*}; }
        pub mod numbers { pub use self::deep::*; mod deep { pub fn one() -> u8 { 1 } } }
        pub mod written { macro_rules! define { () => { pub const TWO: u8 = 2; } } define!(); }
        pub mod idle {
            pub struct Rest;
            thread_local!(static COUNT: u8 = 0);
            macro_rules! quiet { ($kind:ty) => { impl Drop for $kind { fn drop(&mut self) {} } } }
            quiet!(Rest);
        }"#;
    assert_pruned(
        library,
        r#"use lib::prelude::*; fn main() { print!("{}", one() + TWO) }"#,
    );
}

/// Most modules of a contest library give their types the trait that reads input.
#[test]
fn a_kept_trait_does_not_bring_each_type_that_has_it() {
    let library = r#"
        pub mod io {
            pub mod input {
                pub trait Readable { fn read() -> Self; }
                macro_rules! read { ($($kind:ty)+) => { $(impl Readable for $kind { fn read() -> Self { 2 } })+ } }
                read!(i64 u8);
            }
        }
        pub mod misc {
            #[macro_export] macro_rules! wrapper { ($name:ident = $inner:ty) => { pub struct $name($inner); } }
            #[macro_export] macro_rules! scan { () => { $crate::graph::idle::Node::new() } }
        }
        pub mod graph {
            pub mod idle {
                use crate::{io::input::Readable, wrapper};
                wrapper!(Node = u8);
                pub type Leaf = Node;
                impl Leaf { pub fn new() -> Self { Self(0) } }
                impl Readable for Node { fn read() -> Self { Self::new() } }
                impl From<Node> for i64 { fn from(_: Node) -> i64 { 0 } }
                pub fn sorted() -> impl Sized { struct Key; impl Drop for Key { fn drop(&mut self) {} } }
            }
        }"#;
    let main = r#"use lib::{io::input::Readable, *}; fn main() { let scan = i64::read(); print!("{}", scan + i64::read()) }"#;
    assert_pruned(library, main);
}

#[test]
fn an_outside_trait_is_not_taken_for_one_of_the_same_name() {
    let library = r#"
        #[derive(Debug)] pub struct Fault;
        pub mod own { pub struct Error; }
        mod faults {
            use crate::{Fault, own::*};
            use std::{error::Error, fmt};
            impl Error for Fault {}
            impl fmt::Display for Fault { fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result { write!(to, "fault") } }
        }"#;
    paste(
        library,
        r#"fn main() { print!("{}", std::io::Error::other(lib::Fault)) }"#,
    );
}

#[test]
fn what_may_be_turned_off_hides_nothing() {
    let library = "
        mod plain { pub fn get() -> u8 { 1 } }
        pub mod choice {
            #[cfg(any())] pub use super::plain::*;
            pub use crate::plain::*;
            #[cfg(any())] pub fn get() -> u8 { 2 }
        }
        #[cfg(any())] #[macro_export] macro_rules! print { ($($all:tt)*) => {}; }";
    paste(
        library,
        r#"use lib::*; fn main() { print!("{}", choice::get()) }"#,
    );
}

#[test]
fn a_macro_or_an_import_that_never_ends_is_left_for_rustc_to_report() {
    let library = "pub fn get(_: A) {} use B as A; use A as B; macro_rules! again { () => { again!(); } } again!();";
    let crates = Crates::of(&[
        ("a/src/main.rs", "fn main() { lib::get() }"),
        ("lib/src/lib.rs", library),
    ]);
    let text = crates.bundle(&["src/main.rs"], &[]).unwrap().text;
    assert!(text.contains(library), "{text}");
}
