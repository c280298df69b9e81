//! Problems where the judge calls a function, as LeetCode does.

use crate::read;
use serde_json::Value;
use syn::spanned::Spanned;
use syn::{FnArg, GenericArgument, ImplItem, Item, PathArguments, ReturnType, Signature, Type};

pub const SOLVE: &str = "src/solve.rs";
/// With `Vec`, these are the types that `warp_text::call` can read and write.
const PLAIN_TYPES: &str = "i8 i16 i32 i64 isize u8 u16 u32 u64 usize f32 f64 bool char String";
/// LeetCode's usual allowance for a real number.
const TOLERANCE: f64 = 1e-5;

/// The function of a judge's template, without its body. Refuses a type that no fixture can hold.
pub fn from_template(template: &str) -> Result<(String, Signature), String> {
    let from_fn = template.find("fn ").map_or(template, |at| &template[at..]);
    let line = from_fn.split(['{', ';']).next().unwrap_or_default().trim();
    let signature: Signature = syn::parse_str(line)
        .map_err(|error| format!("`{line}` is not the first line of a Rust function: {error}"))?;

    let ReturnType::Type(_, result) = &signature.output else {
        return Err("the function returns nothing, so a fixture has no answer to compare".into());
    };
    let mut types = vec![&**result];
    for parameter in &signature.inputs {
        match parameter {
            FnArg::Typed(parameter) => types.push(&parameter.ty),
            FnArg::Receiver(_) => {
                return Err("a function that takes `self` cannot be tested".into());
            }
        }
    }
    match types.into_iter().find(|kind| !is_supported(kind)) {
        Some(kind) => Err(format!(
            "a fixture cannot hold the type `{}`.\n\
             It can hold numbers, `String`, `char`, `bool`, and a `Vec` of any of these.",
            &line[kind.span().byte_range()]
        )),
        None => Ok((line.into(), signature)),
    }
}

fn is_supported(kind: &Type) -> bool {
    let Type::Path(kind) = kind else {
        return false;
    };
    let last = kind.path.segments.last().expect("a path has a name");
    match &last.arguments {
        PathArguments::AngleBracketed(inside) if last.ident == "Vec" => {
            matches!(inside.args.first(), Some(GenericArgument::Type(item)) if is_supported(item))
        }
        _ => PLAIN_TYPES.split(' ').any(|name| last.ident == name),
    }
}

/// A `main` that calls the function on a fixture.
pub fn main_for(function: &Signature) -> String {
    let arguments = vec!["input.take()?"; function.inputs.len()].join(", ");
    let name = &function.ident;
    format!(
        "fn main() -> std::process::ExitCode {{\n    \
         warp_text::call(|input| Ok(Solution::{name}({arguments})))\n}}\n"
    )
}

/// The function of `impl Solution` in a crate's `solve.rs` that its `main.rs` calls.
pub fn of_crate(problem: &str) -> Option<Signature> {
    let path = |file| format!("crates/{problem}/{file}");
    crate::workspace(&path(SOLVE)).exists().then_some(())?;
    let (solve, main) = (read(&path(SOLVE)), read(&path("src/main.rs")));
    let blocks = syn::parse_file(&solve).ok()?.items.into_iter();
    let mut members = blocks.flat_map(|item| match item {
        Item::Impl(block) => block.items,
        _ => Vec::new(),
    });
    members.find_map(|member| match member {
        ImplItem::Fn(it) if main.contains(&format!("Solution::{}(", it.sig.ident)) => Some(it.sig),
        _ => None,
    })
}

/// Stands in for the code that the judge puts after a solution. Like that, it has imports of its
/// own, which a solution's must not collide with.
pub fn judges_code(function: &Signature) -> String {
    format!(
        "\n#[allow(unused_imports)]\nuse std::io::{{self, BufRead}};\nstruct Solution;\n\
         #[allow(dead_code)]\nmod warp_text {{\n{}}}\n{}",
        read("crates/warp-text/src/call.rs"),
        main_for(function)
    )
}

/// Whether two texts are the same JSON value, however they are spaced.
pub fn is_same_value(expected: &str, got: &str) -> bool {
    match [expected, got].map(serde_json::from_str) {
        [Ok(expected), Ok(got)] => is_close(&expected, &got),
        _ => false,
    }
}

fn is_close(expected: &Value, got: &Value) -> bool {
    match (expected, got) {
        (Value::Array(expected), Value::Array(got)) => {
            expected.len() == got.len() && expected.iter().zip(got).all(|(a, b)| is_close(a, b))
        }
        (Value::Number(a), Value::Number(b)) if a.is_f64() || b.is_f64() => {
            let pair = a.as_f64().zip(b.as_f64());
            pair.is_some_and(|(a, b)| (a - b).abs() <= TOLERANCE)
        }
        _ => expected == got,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use pretty_assertions::assert_eq;

    #[test]
    fn a_template_is_read_however_much_of_it_is_copied() {
        let line = "fn f(a: Vec<Vec<char>>, mut b: f64) -> Vec<String>";
        for template in [
            format!("pub {line}"),
            format!("    pub {line} {{"),
            format!("impl Solution {{\r\n  pub {line} {{\r\n  }}\r\n}}"),
        ] {
            let (text, function) = from_template(&template).unwrap();
            assert_eq!((&*text, function.inputs.len()), (line, 2));
        }
    }

    #[test]
    fn other_types_are_refused_by_name() {
        for (template, cause) in [
            ("fn f(l: Option<Box<Node>>) -> i32", "`Option<Box<Node>>`"),
            ("fn f(a: &mut Vec<i32>) -> i32", "`&mut Vec<i32>`"),
            ("fn f(a: i32) -> Vec<(i32, i32)>", "`Vec<(i32, i32)>`"),
            ("fn f(a: i32)", "returns nothing"),
            ("fn f(&self) -> i32", "`self`"),
            ("int f(int a)", "not the first line of a Rust function"),
        ] {
            let error = from_template(template).err().expect(template);
            assert!(error.contains(cause), "{error}");
        }
    }

    #[test]
    fn answers_are_compared_as_values() {
        for (expected, got, is_same) in [
            ("[[1, 2], []]\n", "[[1,2],[]]", true),
            ("[2.00000,0.33333]", "[2,0.3333333333]", true),
            ("0.333", "0.3333333333", false),
            ("9007199254740993", "9007199254740992", false),
            (r#""a b""#, r#""ab""#, false),
            ("[1]", "[1,2]", false),
            ("", "x", false),
        ] {
            assert_eq!(is_same_value(expected, got), is_same, "{expected} {got}");
        }
    }
}
