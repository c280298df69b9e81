//! An input as text, in both directions.

mod call;
mod program;
mod tree;

use crate::model::{Input, ROOT, Schema, SlotId};
use crate::signature::Signature;
use std::fmt::Write;

/// The columns of the numbers that only the limits name stay empty.
pub fn parse<'a>(
    text: &str,
    schema: &'a Schema,
    signature: &Signature,
) -> Result<Input<'a>, String> {
    let mut input = Input::new(schema);
    match signature {
        Signature::Program => program::parse(text, &mut input),
        Signature::Function(_) => {
            call::parse_arguments(&warp_text::values(text)?, ROOT, &mut input)
        }
        Signature::Struct(_) => call::parse_struct(text, &mut input),
    }?;
    Ok(input)
}

pub fn print(input: &Input, signature: &Signature) -> String {
    match signature {
        Signature::Program => program::print(input),
        Signature::Function(_) => call::print_function(input),
        Signature::Struct(methods) => call::print_struct(input, &methods[0].name),
    }
}

fn push_number(text: &mut String, number: i128) {
    write!(text, "{number}").expect("a string takes any text");
}

fn parse_string(text: &str, slot: SlotId, input: &mut Input) {
    input.push(slot, text.chars().count() as i128);
    let characters = &mut input.columns[input.schema[slot].children[0]];
    characters.extend(text.chars().map(|character| character as i128));
}

/// The characters of a string, or one character on its own.
fn string(input: &Input, slot: SlotId, row: usize) -> String {
    let letter = *input.schema[slot].children.first().unwrap_or(&slot);
    let codes = input.columns[letter][input.rows_in(slot, row, letter)].iter();
    codes
        .filter_map(|&code| char::from_u32(code as u32))
        .collect()
}
