//! A library of 30 modules, all of which have the same names for their types, methods and macros.

use crate::crates::Crates;
use fastrand::Rng;
use pretty_assertions::assert_eq;
use std::collections::BTreeSet;

const MODULES: usize = 30;

const ROOT: &str = "
    pub trait Value { fn value(self) -> u64; }
    macro_rules! node {
        ($name:ident) => {
            #[derive(Clone, Copy)]
            pub struct $name(pub u64);
            impl crate::Value for $name { fn value(self) -> u64 { self.0 } }
        };
    }";

/// Without what `reduce!` writes, `value` would still compile, and mean the trait's method.
const MODULE: &str = "
    use crate::Value;
    node!(Node);
    impl Node { pub fn new(number: u64) -> Self { Self(number % 1000 * FACTOR) } }
    mod operators {
        macro_rules! reduce {
            ($($kind:ty),* ; $by:expr) => { $(
                impl $kind { pub fn value(self) -> u64 { self.0 % $by } }
                impl std::ops::Add for $kind { type Output = Self; fn add(self, other: Self) -> Self { Self(self.0 + 3 * other.0) } }
            )* };
        }
        reduce!(super::Node; FACTOR + 7);
    }
    #[macro_export]
    macro_rules! step_NUMBER { ($number:expr) => { $crate::part_NUMBER::step($number) }; }
    pub fn step(number: u64) -> u64 { (Node::new(number) + Node::new(EARLIER)).value() }";

/// Code that calls the function `step` of a module, in one of the ways that a path can lead there.
fn call(random: &mut Rng, library: &str, module: usize) -> String {
    match random.u8(..4) {
        0 => format!("{library}::part_{module}::step(number)"),
        1 => format!("{library}::step_{module}!(number)"),
        2 => format!("{{ use {library}::prelude::*; run_{module}(number) }}"),
        _ => format!("{{ use {library}::part_{module} as other; other::step(number) }}"),
    }
}

/// Gives the library, and for each module the earlier one that it uses.
fn library(random: &mut Rng) -> (String, Vec<Option<usize>>) {
    let (mut text, mut prelude, mut uses) = (ROOT.to_owned(), String::new(), Vec::new());
    for module in 0..MODULES {
        let earlier = (module > 0 && random.bool()).then(|| random.usize(..module));
        let code = MODULE
            .replace(
                "EARLIER",
                &earlier.map_or("1".into(), |other| call(random, "crate", other)),
            )
            .replace("FACTOR", &random.u64(2..100).to_string())
            .replace("NUMBER", &module.to_string());
        text += &format!("\npub mod part_{module} {{{code}\n}}");
        prelude += &format!("pub use crate::part_{module}::step as run_{module};\n");
        uses.push(earlier);
    }
    (format!("{text}\npub mod prelude {{\n{prelude}}}"), uses)
}

#[test]
fn only_the_modules_in_use_are_pasted_and_the_answers_are_the_same() {
    for seed in 0..3 {
        let random = &mut Rng::with_seed(seed);
        let (library, uses) = library(random);
        let called = random.choose_multiple(0..MODULES, 4);
        let calls = Vec::from_iter(called.iter().map(|&module| call(random, "lib", module)));
        let main = format!(
            "fn main() {{
                let number: u64 = std::env::args().nth(1).unwrap().parse().unwrap();
                println!(\"{{:?}}\", [{}]);
            }}",
            calls.join(", ")
        );
        let crates = Crates::of(&[("a/src/main.rs", &main), ("lib/src/lib.rs", &library)]);
        let text = crates.build_both();

        let with_earlier = |module| std::iter::successors(Some(module), |&later| uses[later]);
        let used: BTreeSet<usize> = called.into_iter().flat_map(with_earlier).collect();
        let is_pasted = |module: &usize| text.contains(&format!("mod part_{module} "));
        let pasted: BTreeSet<usize> = (0..MODULES).filter(is_pasted).collect();
        assert_eq!(pasted, used, "seed {seed}:\n{text}");
        for _ in 0..50 {
            let input = random.u64(..).to_string();
            let [got, expected] =
                ["pasted", "crates"].map(|program| crates.output(program, &input));
            assert_eq!(got, expected, "seed {seed}, input {input}");
        }
    }
}
