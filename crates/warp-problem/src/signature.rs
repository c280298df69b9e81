//! Telling the limits what arguments a template has.

use crate::Fixture;
use warp_leetcode::{Function, Kind, Template};
use warp_limits::{Method, Parameter, Signature, Type};

/// With no template, it is a program's.
pub fn signature(template: Option<&Template>, fixtures: &[Fixture]) -> Signature {
    let Some(template) = template else {
        return Signature::Program;
    };
    let parameters = |function: &Function| {
        let parameters = function.parameters.iter().map(|parameter| Parameter {
            name: parameter.name.trim_start_matches("r#").into(),
            kind: type_of(&parameter.kind),
        });
        parameters.collect()
    };
    let method = |function: &Function| Method {
        name: match function.name.as_str() {
            "new" => template.owner.clone(),
            name => camel_case(name.trim_start_matches("r#")),
        },
        parameters: parameters(function),
    };
    match &template.functions[..] {
        [only] => {
            let mut parameters: Vec<Parameter> = parameters(only);
            // A tree that is given as one number is a node of another, which we cannot generate.
            let sample = fixtures.iter().find(|fixture| !fixture.is_found());
            let values = sample.and_then(|sample| warp_text::values(&sample.input).ok());
            for (parameter, value) in parameters.iter_mut().zip(values.unwrap_or_default()) {
                if parameter.kind == Type::Tree && value.is_number() {
                    parameter.kind = Type::Other;
                }
            }
            Signature::Function(parameters)
        }
        [_new, encode, _decode] if template.is_codec() => Signature::Function(parameters(encode)),
        functions => Signature::Struct(functions.iter().map(method).collect()),
    }
}

fn type_of(kind: &Kind) -> Type {
    let integer = |least: i128, greatest: i128| Type::Integer { least, greatest };
    match kind {
        Kind::List => Type::LinkedList,
        Kind::Tree => Type::Tree,
        Kind::Vec(item) => Type::List(Box::new(type_of(item))),
        Kind::Plain(name) => match name.as_str() {
            "i8" => integer(i8::MIN.into(), i8::MAX.into()),
            "u8" => integer(0, u8::MAX.into()),
            "i16" => integer(i16::MIN.into(), i16::MAX.into()),
            "u16" => integer(0, u16::MAX.into()),
            "i32" => integer(i32::MIN.into(), i32::MAX.into()),
            "u32" => integer(0, u32::MAX.into()),
            "i64" | "isize" => integer(i64::MIN.into(), i64::MAX.into()),
            "u64" | "usize" => integer(0, u64::MAX.into()),
            "f32" | "f64" => Type::Real,
            "bool" => Type::Bool,
            "char" => Type::Char,
            "String" => Type::String,
            _ => Type::Other,
        },
    }
}

fn camel_case(name: &str) -> String {
    let mut words = name.split('_');
    let first = words.next().unwrap_or_default().to_owned();
    words.fold(first, |text, word| {
        let mut letters = word.chars();
        let capital: String = letters
            .next()
            .into_iter()
            .flat_map(char::to_uppercase)
            .collect();
        text + &capital + letters.as_str()
    })
}
