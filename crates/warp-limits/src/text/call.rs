//! LeetCode's test text, for a function and for a struct.

use super::{parse_string, push_number, string, tree};
use crate::model::{Form, Input, Kind, ROOT, SlotId};
use serde_json::Value as Json;

/// The arguments in each row of the root, or of a list of calls.
fn arguments(input: &Input, list: SlotId) -> Vec<SlotId> {
    let mut slots = input.schema[list].children.clone();
    slots.retain(|&slot| {
        let kind = input.schema[slot].kind;
        !matches!(kind, Kind::Named | Kind::Rank | Kind::List(Form::Calls))
    });
    slots
}

/// Each list of calls, with the slot of its ranks.
fn methods(input: &Input) -> Vec<(SlotId, SlotId)> {
    let with_ranks = |calls: SlotId| Some((calls, *input.schema[calls].children.last()?));
    let lists = input.schema.lists(Form::Calls).into_iter();
    lists.filter_map(with_ranks).collect()
}

pub fn parse_struct(text: &str, input: &mut Input) -> Result<(), String> {
    let wrong_form = "the input must be a list of names, and as many lists of arguments";
    let lines = warp_text::values(text)?;
    let [Json::Array(names), Json::Array(lists)] = &lines[..] else {
        return Err(wrong_form.into());
    };
    let lists: Option<Vec<_>> = lists.iter().map(Json::as_array).collect();
    let lists = lists.filter(|lists| lists.len() == names.len() && !lists.is_empty());
    let lists = lists.ok_or(wrong_form)?;
    parse_arguments(lists[0], ROOT, input)?;
    let methods = methods(input);
    for (rank, (name, values)) in names.iter().zip(lists).enumerate().skip(1) {
        let method = methods
            .iter()
            .find(|(calls, _)| *name == *input.schema[*calls].name);
        let &(calls, ranks) = method.ok_or_else(|| format!("there is no method {name}"))?;
        parse_arguments(values, calls, input)?;
        input.push(ranks, rank as i128);
    }
    for (calls, ranks) in methods {
        input.push(calls, input.columns[ranks].len() as i128);
    }
    Ok(())
}

pub fn parse_arguments(values: &[Json], list: SlotId, input: &mut Input) -> Result<(), String> {
    let slots = arguments(input, list);
    let (found, wanted) = (values.len(), slots.len());
    if found != wanted {
        return Err(format!(
            "the input has {found} arguments in place of {wanted}"
        ));
    }
    for (json, slot) in values.iter().zip(slots) {
        let name = &input.schema[slot].name;
        parse_json(json, slot, input).ok_or(format!("`{name}` has a value of the wrong type"))?;
    }
    Ok(())
}

fn parse_json(json: &Json, slot: SlotId, input: &mut Input) -> Option<()> {
    let children = &input.schema[slot].children;
    match input.schema[slot].kind {
        Kind::Bool => input.push(slot, json.as_bool()?.into()),
        Kind::Char => input.push(slot, json.as_str()?.parse::<char>().ok()? as i128),
        Kind::Copied => {
            input.push(slot, input.copied.len() as i128);
            input.copied.push(json.to_string());
        }
        Kind::List(Form::Text) => parse_string(json.as_str()?, slot, input),
        Kind::List(Form::Tree) => {
            let nodes = tree::from_levels(json.as_array()?)?;
            input.push(slot, nodes.len() as i128);
            for (value, rank) in nodes {
                input.push(children[0], value);
                input.push(children[1], rank);
            }
        }
        Kind::List(_) => {
            input.push(slot, json.as_array()?.len() as i128);
            for item in json.as_array()? {
                parse_json(item, children[0], input)?;
            }
        }
        // A wrong length is left to the validator, which can name the line that it breaks.
        Kind::Tuple => {
            let items = json.as_array().filter(|items| !items.is_empty())?;
            input.push(slot, items.len() as i128);
            for (&child, item) in children.iter().zip(items.iter().cycle()) {
                parse_json(item, child, input)?;
            }
        }
        _ => input.push(slot, json.as_number()?.as_i128()?),
    }
    Some(())
}

pub fn print_function(input: &Input) -> String {
    let mut text = String::new();
    for slot in arguments(input, ROOT) {
        text.extend([&input.schema[slot].name, " = "]);
        push_json(&mut text, input, slot, 0);
        text.push('\n');
    }
    text
}

pub fn print_struct(input: &Input, constructor: &str) -> String {
    let mut calls = vec![(-1, constructor, ROOT, 0)];
    for (list, ranks) in methods(input) {
        for (row, &rank) in input.columns[ranks].iter().enumerate() {
            calls.push((rank, &input.schema[list].name, list, row));
        }
    }
    calls.sort_by_key(|&(rank, ..)| rank);
    let names: Json = calls.iter().map(|&(_, name, ..)| name).collect();
    let mut text = format!("{names}\n");
    push_list(&mut text, calls, |text, (.., list, row)| {
        push_list(text, arguments(input, list), |text, slot| {
            push_json(text, input, slot, row)
        });
    });
    text + "\n"
}

fn push_json(text: &mut String, input: &Input, slot: SlotId, row: usize) {
    let (number, children) = (input.columns[slot][row], &input.schema[slot].children);
    match input.schema[slot].kind {
        Kind::Bool => *text += &(number != 0).to_string(),
        Kind::Copied => *text += &input.copied[number as usize],
        Kind::Char | Kind::List(Form::Text) => {
            *text += &Json::String(string(input, slot, row)).to_string();
        }
        Kind::List(Form::Tree) => {
            let rows = input.items(slot, row);
            let levels = tree::to_levels(&input.columns[children[1]][rows.clone()]);
            push_list(text, levels, |text, node| match node {
                Some(node) => push_json(text, input, children[0], rows.start + node),
                None => *text += "null",
            });
        }
        Kind::List(_) => push_list(text, input.items(slot, row), |text, item| {
            push_json(text, input, children[0], item);
        }),
        Kind::Tuple => push_list(text, children, |text, &child| {
            push_json(text, input, child, row)
        }),
        _ => push_number(text, number),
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
