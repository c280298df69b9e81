//! LeetCode's test text, for a function and for a struct.

use super::{characters, from_real, push_number, tree};
use crate::model::{Field, Form, Indexes, Kind, Value};
use crate::signature::Method;
use serde_json::Value as Json;

pub fn parse_function(text: &str, kind: &Kind) -> Result<Value, String> {
    let fields = parse_arguments(&warp_text::values(text)?, kind.fields())?;
    Ok(derive(Value::List(fields), kind))
}

pub fn parse_struct(text: &str, kind: &Kind, methods: &[Method]) -> Result<Value, String> {
    let wrong_form = "the input must be a list of names, and as many lists of arguments";
    let lines = warp_text::values(text)?;
    let [Json::Array(names), Json::Array(arguments)] = &lines[..] else {
        return Err(wrong_form.into());
    };
    let lists: Option<Vec<_>> = arguments.iter().map(Json::as_array).collect();
    let lists = lists
        .filter(|lists| lists.len() == names.len() && !lists.is_empty())
        .ok_or(wrong_form)?;
    let mut fields = parse_arguments(lists[0], kind.fields())?;
    let first_method = methods[0].parameters.len();
    for (rank, (name, arguments)) in names.iter().zip(lists).enumerate().skip(1) {
        let method = methods[1..].iter().position(|method| *name == *method.name);
        let field = first_method + method.ok_or_else(|| format!("there is no method {name}"))?;
        let call = kind.fields()[field].kind.item().expect("calls are a list");
        let mut call = parse_arguments(arguments, call.fields())?;
        *call.last_mut().expect("a call has a rank") = Value::Number(rank as i128);
        if let Value::List(calls) = &mut fields[field] {
            calls.push(Value::List(call));
        }
    }
    Ok(derive(Value::List(fields), kind))
}

/// The fields that are no arguments come last, and start as empty lists.
fn parse_arguments(arguments: &[Json], fields: &[Field]) -> Result<Vec<Value>, String> {
    let count = fields.iter().filter(|field| field.is_argument()).count();
    if arguments.len() != count {
        return Err(format!(
            "the input has {} arguments in place of {count}",
            arguments.len()
        ));
    }
    let mut values = vec![Value::List(Vec::new()); fields.len()];
    for ((value, json), field) in values.iter_mut().zip(arguments).zip(fields) {
        *value = from_json(json, &field.kind)
            .ok_or_else(|| format!("`{}` has a value of the wrong type", field.name))?;
    }
    Ok(values)
}

/// Works out the numbers that only the limits name, such as `n` in `n == nums.length`.
fn derive(mut input: Value, kind: &Kind) -> Value {
    for (position, field) in kind.fields().iter().enumerate() {
        if let Some(formula) = &field.formula {
            let number = formula.evaluate(&input, &Indexes::default());
            *input.at_mut(&[position]) = number.map_or(Value::Unset, Value::Number);
        }
    }
    input
}

fn from_json(json: &Json, kind: &Kind) -> Option<Value> {
    let integer = |json: &Json| json.as_number()?.as_i128();
    match kind {
        Kind::Real => json.as_f64().map(from_real),
        Kind::Bool => Some(Value::Number(json.as_bool()?.into())),
        Kind::Char => json.as_str()?.parse().ok().map(Value::character),
        Kind::List(Form::Text, _) => json.as_str().map(Value::text),
        Kind::List(Form::Json, _) => Some(Value::text(&json.to_string())),
        Kind::List(Form::Tree, _) => {
            let node = |json: &Json| {
                if json.is_null() {
                    Some(None)
                } else {
                    integer(json).map(Some)
                }
            };
            tree::from_levels(
                &json
                    .as_array()?
                    .iter()
                    .map(node)
                    .collect::<Option<Vec<_>>>()?,
            )
        }
        Kind::List(_, item) => {
            let items = json.as_array()?.iter().map(|json| from_json(json, item));
            items.collect::<Option<_>>().map(Value::List)
        }
        _ => integer(json).map(Value::Number),
    }
}

pub fn print_function(input: &Value, kind: &Kind) -> String {
    let mut text = String::new();
    for (field, value) in arguments(input, kind) {
        text += &format!("{} = ", field.name);
        push_json(&mut text, value, &field.kind);
        text.push('\n');
    }
    text
}

pub fn print_struct(input: &Value, kind: &Kind, methods: &[Method]) -> String {
    let mut calls = vec![(None, &methods[0].name, input, kind)];
    for (field, list) in kind.fields().iter().zip(input.items()) {
        if let Kind::List(Form::Calls, kind) = &field.kind {
            calls.extend(
                list.items()
                    .iter()
                    .map(|call| (call.items().last(), &field.name, call, &**kind)),
            );
        }
    }
    calls.sort_by_key(|&(rank, ..)| rank);
    let mut text = String::new();
    push_list(&mut text, &calls, |text, (_, name, ..)| {
        text.extend(["\"", name, "\""])
    });
    text.push('\n');
    push_list(&mut text, calls, |text, (_, _, call, kind)| {
        push_list(text, arguments(call, kind), |text, (field, value)| {
            push_json(text, value, &field.kind)
        });
    });
    text + "\n"
}

fn arguments<'a>(
    record: &'a Value,
    kind: &'a Kind,
) -> impl Iterator<Item = (&'a Field, &'a Value)> {
    kind.fields()
        .iter()
        .zip(record.items())
        .filter(|(field, _)| field.is_argument())
}

fn push_json(text: &mut String, value: &Value, kind: &Kind) {
    let quoted = |values| Json::String(characters(values).collect()).to_string();
    match kind {
        Kind::Char => *text += &quoted(std::slice::from_ref(value)),
        Kind::List(Form::Text, _) => *text += &quoted(value.items()),
        Kind::List(Form::Json, _) => text.extend(characters(value.items())),
        Kind::List(Form::Tree, _) => push_list(
            text,
            tree::to_levels(value.items()),
            |text, node| match node {
                Some(number) => push_number(text, number, &Kind::ANY_INTEGER),
                None => *text += "null",
            },
        ),
        Kind::List(_, item) => push_list(text, value.items(), |text, value| {
            push_json(text, value, item)
        }),
        _ => push_number(text, value.measure().unwrap_or_default(), kind),
    }
}

fn push_list<T>(
    text: &mut String,
    items: impl IntoIterator<Item = T>,
    push: impl Fn(&mut String, T),
) {
    text.push('[');
    for (position, item) in items.into_iter().enumerate() {
        if position > 0 {
            text.push(',');
        }
        push(text, item);
    }
    text.push(']');
}
