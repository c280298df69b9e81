//! An input as text, in both directions.

mod call;
mod program;
mod tree;

use crate::model::{Kind, REAL_UNIT, Value};
use crate::signature::Signature;
use std::fmt::Write;

pub fn parse(text: &str, kind: &Kind, signature: &Signature) -> Result<Value, String> {
    match signature {
        Signature::Program => program::parse(text, kind),
        Signature::Function(_) => call::parse_function(text, kind),
        Signature::Struct(methods) => call::parse_struct(text, kind, methods),
    }
}

pub fn print(input: &Value, kind: &Kind, signature: &Signature) -> String {
    match signature {
        Signature::Program => program::print(input, kind),
        Signature::Function(_) => call::print_function(input, kind),
        Signature::Struct(methods) => call::print_struct(input, kind, methods),
    }
}

/// A tiny number does not become 0, so that it stays on its side of `0 < x`.
fn from_real(real: f64) -> Value {
    let parts = (real * REAL_UNIT as f64).round() as i128;
    Value::Number(if parts == 0 && real != 0.0 {
        real.signum() as i128
    } else {
        parts
    })
}

fn push_number(text: &mut String, number: i128, kind: &Kind) {
    let written = match (kind, i64::try_from(number)) {
        (Kind::Real, _) => write!(text, "{:?}", number as f64 / REAL_UNIT as f64),
        (Kind::Bool, _) => write!(text, "{}", number != 0),
        // An `i64` is much quicker to print.
        (_, Ok(number)) => write!(text, "{number}"),
        (_, Err(_)) => write!(text, "{number}"),
    };
    written.expect("a string takes any text");
}

fn characters(values: &[Value]) -> impl Iterator<Item = char> {
    values
        .iter()
        .filter_map(|value| char::from_u32(value.measure()? as u32))
}
