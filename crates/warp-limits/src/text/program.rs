//! A program's stdin. It is printed line by line, and read word by word.

use super::{parse_string, push_number, string};
use crate::model::{Form, Input, Kind, ROOT, SlotId};

pub fn parse(text: &str, input: &mut Input) -> Result<(), String> {
    let words = text.trim_start_matches('\u{feff}').split_whitespace();
    let mut words: Vec<&str> = words.rev().collect();
    parse_row(&mut words, ROOT, input)?;
    match words.pop() {
        Some(word) => Err(format!(
            "the input has `{word}` after all that `Input:` describes"
        )),
        None => Ok(()),
    }
}

/// `words` has the next word last.
fn parse_row(words: &mut Vec<&str>, list: SlotId, input: &mut Input) -> Result<(), String> {
    for &slot in &input.schema[list].children {
        let name = input.schema[slot].name.trim_end_matches("[i]");
        if let Some(length) = &input.schema[slot].length {
            let length = length.evaluate(&|part| input.columns[part.slots()[0]].last().copied());
            let length = length.filter(|&length| length >= 0);
            let length =
                length.ok_or_else(|| format!("the input gives `{name}` a length below 0"))?;
            if length > words.len() as i128 {
                return Err(format!(
                    "`{name}` needs {length} values, and the input has fewer"
                ));
            }
            input.push(slot, length);
            (0..length).try_for_each(|_| parse_row(words, slot, input))?;
            continue;
        }
        let word = words
            .pop()
            .ok_or_else(|| format!("the input ends before `{name}`"))?;
        match word.parse() {
            _ if input.schema[slot].kind.is_list() => parse_string(word, slot, input),
            Ok(number) => input.push(slot, number),
            Err(_) => return Err(format!("the input has `{word}` for the number `{name}`")),
        }
    }
    Ok(())
}

pub fn print(input: &Input) -> String {
    let mut text = String::new();
    push_row(&mut text, input, ROOT, 0);
    text
}

/// Each word gets a space after it, which the end of its line replaces.
fn push_row(text: &mut String, input: &Input, list: SlotId, row: usize) {
    for &slot in &input.schema[list].children {
        match input.schema[slot].kind {
            Kind::List(Form::Text) => text.extend([&string(input, slot, row), " "]),
            Kind::List(_) => {
                for item in input.items(slot, row) {
                    push_row(text, input, slot, item);
                }
            }
            _ => {
                push_number(text, input.columns[slot][row]);
                text.push(' ');
            }
        }
        if input.schema[slot].ends_line {
            text.truncate(text.trim_end_matches(' ').len());
            text.push('\n');
        }
    }
}
