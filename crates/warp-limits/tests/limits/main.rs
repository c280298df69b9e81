//! Tests of the public API. The pages and limits in them were written for these tests.

mod legal;
mod mistakes;
mod pages;
mod sentences;
mod shrinking;
mod sizes;

use warp_limits::{Error, Limits, Method, Parameter, Signature, Type};

/// Reads a signature such as `nums: [int], k: int`, or `Stack(); push(value: int)` for a struct.
/// An empty one is a program.
fn signature(text: &str) -> Signature {
    let method = |text: &str| {
        let (name, rest) = text.trim_end_matches(')').split_once('(').unwrap();
        Method {
            name: name.to_owned(),
            parameters: parameters(rest),
        }
    };
    match text {
        "" => Signature::Program,
        _ if text.contains('(') => Signature::Struct(text.split("; ").map(method).collect()),
        _ => Signature::Function(parameters(text)),
    }
}

fn parameters(text: &str) -> Vec<Parameter> {
    let pairs = text.split(", ").filter_map(|pair| pair.split_once(": "));
    pairs
        .map(|(name, text)| Parameter {
            name: name.to_owned(),
            kind: kind(text),
        })
        .collect()
}

fn kind(text: &str) -> Type {
    match text {
        "int" => Type::Integer {
            least: i32::MIN.into(),
            greatest: i32::MAX.into(),
        },
        "real" => Type::Real,
        "bool" => Type::Bool,
        "char" => Type::Char,
        "string" => Type::String,
        "linked" => Type::LinkedList,
        "tree" => Type::Tree,
        "other" => Type::Other,
        _ => Type::List(Box::new(kind(&text[1..text.len() - 1]))),
    }
}

/// `; ` ends a line.
fn limits(arguments: &str, lines: &str) -> Limits {
    let read = Limits::read(&lines.replace("; ", "\n"), &signature(arguments), &[]);
    read.unwrap_or_else(|error| panic!("{lines}\n{error}"))
}

/// The number of the line that an error names.
fn line_of(error: Option<Error>) -> Option<usize> {
    let message = error?.to_string();
    let (number, _) = message.strip_prefix("line ")?.split_once(',')?;
    number.parse().ok()
}

/// All whole numbers in a text.
fn numbers(text: &str) -> Vec<i64> {
    let words = text.split([' ', '\n', ',', '[', ']']);
    words.filter_map(|word| word.parse().ok()).collect()
}
