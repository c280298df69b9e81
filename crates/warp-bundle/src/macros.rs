//! A library's `#[macro_export]` macros.
//!
//! Rust puts such a macro at the top level of the whole file, where its name could collide. So it
//! gets a longer name, and the library's module offers it under the old one.

use super::edits::Edits;
use super::syntax::{Names, each_token, is, tokens_of};
use regex_lite::{Captures, Regex};

/// The text of a library that becomes `module`, with its macros renamed and offered.
pub fn rename(module: &str, library: &str) -> String {
    let names = found(r"#\[macro_export[^{}]*?macro_rules!\s*(\w+)", library);
    let mut edits = Edits::default();
    each_token(tokens_of(library), &mut |before, token, after| {
        let (name, range) = (token.to_string(), token.span().byte_range());
        let is_call = after.first().is_some_and(|it| is(it, "!"))
            && !before.last().is_some_and(|it| is(it, ":"));
        match before {
            _ if !names.contains(&name) => {}
            [.., word, _] if is(word, "macro_rules") => {
                edits.replace(range, format!("exported_{module}_{name}"))
            }
            _ if is_call => edits.replace(range, format!("crate::exported_{module}_{name}")),
            _ => {}
        }
    });
    let offer = |name| format!("pub use crate::exported_{module}_{name} as {name};\n");
    edits.apply(library) + &names.iter().map(offer).collect::<String>()
}

/// Puts a macro of the old name in place of `#[macro_use] extern crate`, for each that is called.
pub fn resolve_macro_use(text: &str, libraries: &str) -> String {
    let forwarders = |import: &Captures| {
        let module = &import[1];
        let names = found(
            &format!(r"macro_rules!\s*exported_{module}_(\w+)"),
            libraries,
        );
        let forwarder = |name: &String| {
            format!(
                "macro_rules! {name} {{ ($($all:tt)*) => {{ crate::{module}::{name}! {{ $($all)* }} }} }}\n"
            )
        };
        names
            .iter()
            .filter(|name| text.contains(&format!("{name}!")))
            .map(forwarder)
            .collect::<String>()
    };
    regex(r"all_macros_of!\((\w+)\);\n?")
        .replace_all(text, forwarders)
        .into()
}

/// Stands for `#[macro_use] extern crate`, until the library's macros are known.
pub fn all_of(module: &str) -> String {
    format!("all_macros_of!({module});")
}

fn found(pattern: &str, text: &str) -> Names {
    regex(pattern)
        .captures_iter(text)
        .map(|it| it[1].into())
        .collect()
}

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("it is our own")
}
