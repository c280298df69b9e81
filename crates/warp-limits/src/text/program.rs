//! A program's stdin. It is printed line by line, and read word by word.

use super::{characters, from_real, push_number};
use crate::model::{Field, Form, Indexes, Kind, Value};

pub fn parse(text: &str, kind: &Kind) -> Result<Value, String> {
    let mut words: Vec<&str> = text
        .trim_start_matches('\u{feff}')
        .split_whitespace()
        .collect();
    words.reverse();
    let mut parser = Parser {
        words,
        input: Value::Unset,
        path: Vec::new(),
    };
    parser.record(kind.fields(), Indexes::default(), 0)?;
    match parser.words.pop() {
        Some(word) => Err(format!(
            "the input has `{word}` after all that `Input:` describes"
        )),
        None => Ok(parser.input),
    }
}

struct Parser<'a> {
    /// The words that are left, the next one last.
    words: Vec<&'a str>,
    input: Value,
    path: Vec<usize>,
}

impl Parser<'_> {
    /// `depth` counts the `times` around it. Each has the index variable of that number.
    fn record(
        &mut self,
        fields: &[Field],
        mut indexes: Indexes,
        depth: usize,
    ) -> Result<(), String> {
        *self.input.at_mut(&self.path) = Value::List(vec![Value::Unset; fields.len()]);
        for (position, field) in fields.iter().enumerate() {
            self.path.push(position);
            match (&field.formula, field.kind.item()) {
                (Some(formula), Some(item)) => {
                    let count = self.count(formula.evaluate(&self.input, &indexes), field)?;
                    *self.input.at_mut(&self.path) = Value::List(vec![Value::Unset; count]);
                    for row in 0..count {
                        self.path.push(row);
                        indexes.0[depth] = Some(row as u32);
                        match item {
                            Kind::Record(fields) => self.record(fields, indexes, depth + 1)?,
                            _ => self.word(item, &field.name)?,
                        }
                        self.path.pop();
                    }
                }
                _ => self.word(&field.kind, &field.name)?,
            }
            self.path.pop();
        }
        Ok(())
    }

    fn count(&self, count: Option<i128>, field: &Field) -> Result<usize, String> {
        match count.map(usize::try_from) {
            Some(Ok(count)) if count <= self.words.len() => Ok(count),
            Some(Ok(count)) => Err(format!(
                "the input is too short for {count} of `{}`",
                field.name
            )),
            _ => Err(format!("the input gives `{}` a length below 0", field.name)),
        }
    }

    fn word(&mut self, kind: &Kind, name: &str) -> Result<(), String> {
        let word = self
            .words
            .pop()
            .ok_or_else(|| format!("the input ends before `{name}`"))?;
        let value = match kind {
            Kind::List(..) => Some(Value::text(word)),
            Kind::Real => word.parse().ok().map(from_real),
            _ => word.parse().ok().map(Value::Number),
        };
        *self.input.at_mut(&self.path) =
            value.ok_or_else(|| format!("the input has `{word}` for the number `{name}`"))?;
        Ok(())
    }
}

pub fn print(input: &Value, kind: &Kind) -> String {
    let mut text = String::new();
    push(&mut text, input, kind);
    text
}

/// Each word gets a space after it, which the end of its line replaces.
fn push(text: &mut String, value: &Value, kind: &Kind) {
    match kind {
        Kind::Record(fields) => {
            for (field, value) in fields.iter().zip(value.items()) {
                push(text, value, &field.kind);
                if field.ends_line {
                    text.truncate(text.trim_end_matches(' ').len());
                    text.push('\n');
                }
            }
        }
        Kind::List(Form::Text, _) => text.extend(characters(value.items()).chain([' '])),
        Kind::List(_, item) => value
            .items()
            .iter()
            .for_each(|value| push(text, value, item)),
        _ => {
            push_number(text, value.measure().unwrap_or_default(), kind);
            text.push(' ');
        }
    }
}
