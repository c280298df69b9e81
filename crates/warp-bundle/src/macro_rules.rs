//! Working out what a call of a `macro_rules!` macro writes.
//!
//! The result only shows which items a call defines. It never goes into a paste file.

use crate::syntax::is;
use proc_macro2::{Delimiter, Group, Spacing, TokenStream, TokenTree};
use std::collections::BTreeMap;
use syn::parse::{Parse, ParseStream, Parser};

/// Marks that Rust reads as one token. The longest come first.
const OPERATORS: &str =
    "<<= >>= ... ..= :: -> => == != <= >= && || += -= *= /= %= ^= &= |= << >> ..";

/// A part of either side of a rule.
enum Part {
    Token(Vec<TokenTree>),
    Group(Delimiter, Vec<Part>),
    /// `$name`, with its kind, such as `expr`, on the left side.
    Variable(TokenTree, String),
    Repeat {
        parts: Vec<Part>,
        separator: Vec<TokenTree>,
        /// `*`, `+` or `?`.
        mark: String,
    },
}

#[derive(Clone)]
enum Value {
    One(TokenStream),
    Many(Vec<Value>),
}

type Values = BTreeMap<String, Value>;

/// What the first rule that fits the arguments writes.
pub fn written_by(rules: &TokenStream, arguments: &TokenStream) -> Option<TokenStream> {
    let groups = rules.clone().into_iter().filter_map(|token| match token {
        TokenTree::Group(group) => Some(group.stream()),
        _ => None,
    });
    for rule in groups.collect::<Vec<_>>().chunks_exact(2) {
        let mut values = Values::new();
        if match_all(
            &parts_of(rule[0].clone(), true)?,
            arguments.clone(),
            &mut values,
        )
        .is_some()
        {
            return write(&parts_of(rule[1].clone(), false)?, &values);
        }
    }
    None
}

fn parts_of(tokens: TokenStream, is_left_side: bool) -> Option<Vec<Part>> {
    let tokens = Vec::from_iter(tokens);
    let (mut rest, mut parts) = (&tokens[..], Vec::new());
    while !rest.is_empty() {
        let (part, length) = match rest {
            [dollar, TokenTree::Group(group), after @ ..] if is(dollar, "$") => {
                let is_mark = ["*", "+", "?"].contains(&&*text_of(first_token(after)));
                let separator = if is_mark { &[] } else { first_token(after) };
                let repeat = Part::Repeat {
                    parts: parts_of(group.stream(), is_left_side)?,
                    separator: separator.to_vec(),
                    mark: after.get(separator.len())?.to_string(),
                };
                (repeat, separator.len() + 3)
            }
            [dollar, name @ TokenTree::Ident(_), after @ ..] if is(dollar, "$") => {
                match is_left_side {
                    true => (Part::Variable(name.clone(), after.get(1)?.to_string()), 4),
                    false => (Part::Variable(name.clone(), String::new()), 2),
                }
            }
            [TokenTree::Group(group), ..] => {
                let inside = parts_of(group.stream(), is_left_side)?;
                (Part::Group(group.delimiter(), inside), 1)
            }
            _ => (
                Part::Token(first_token(rest).to_vec()),
                first_token(rest).len(),
            ),
        };
        parts.push(part);
        rest = &rest[length..];
    }
    Some(parts)
}

/// The first token as rustc sees it. For `proc_macro2`, `+=` and `'a` are two each.
fn first_token(tokens: &[TokenTree]) -> &[TokenTree] {
    let mut marks = String::new();
    for token in tokens.iter().take(3) {
        let TokenTree::Punct(mark) = token else { break };
        marks.push(mark.as_char());
        if mark.spacing() == Spacing::Alone {
            break;
        }
    }
    let operator = OPERATORS.split(' ').find(|text| marks.starts_with(text));
    let length = operator.map_or(1 + usize::from(marks.starts_with('\'')), str::len);
    &tokens[..length.min(tokens.len())]
}

fn text_of(tokens: &[TokenTree]) -> String {
    tokens.iter().map(TokenTree::to_string).collect()
}

fn after_token<'a>(token: &[TokenTree], tokens: &'a [TokenTree]) -> Option<&'a [TokenTree]> {
    let is_group = matches!(tokens, [TokenTree::Group(_), ..]);
    let fits = token.is_empty() || !is_group && text_of(first_token(tokens)) == text_of(token);
    fits.then(|| &tokens[token.len()..])
}

fn match_all(parts: &[Part], tokens: TokenStream, values: &mut Values) -> Option<()> {
    let tokens = Vec::from_iter(tokens);
    match_start(parts, &tokens, values)?
        .is_empty()
        .then_some(())
}

/// Gives the tokens that are left.
fn match_start<'a>(
    parts: &[Part],
    mut tokens: &'a [TokenTree],
    values: &mut Values,
) -> Option<&'a [TokenTree]> {
    for part in parts {
        tokens = match (part, tokens) {
            (Part::Token(token), _) => after_token(token, tokens)?,
            (Part::Group(delimiter, inside), [TokenTree::Group(group), rest @ ..])
                if group.delimiter() == *delimiter =>
            {
                match_all(inside, group.stream(), values)?;
                rest
            }
            (Part::Group(..), _) => return None,
            (Part::Variable(name, kind), _) => {
                let (taken, rest) = tokens.split_at(fragment_length(kind, tokens)?);
                let mut value = TokenStream::from_iter(taken.iter().cloned());
                // Another macro cannot look inside a type or an expression that it is handed.
                if !["tt", "ident", "lifetime"].contains(&kind.as_str()) {
                    value = TokenTree::from(Group::new(Delimiter::None, value)).into();
                }
                values.insert(name.to_string(), Value::One(value));
                rest
            }
            (
                Part::Repeat {
                    parts,
                    separator,
                    mark,
                },
                _,
            ) => match_repeat(parts, separator, mark, tokens, values)?,
        };
    }
    Some(tokens)
}

fn match_repeat<'a>(
    parts: &[Part],
    separator: &[TokenTree],
    mark: &str,
    mut tokens: &'a [TokenTree],
    values: &mut Values,
) -> Option<&'a [TokenTree]> {
    let mut turns: Vec<Values> = Vec::new();
    while mark != "?" || turns.is_empty() {
        let mut turn = Values::new();
        let start = after_token(if turns.is_empty() { &[] } else { separator }, tokens);
        match start.and_then(|start| match_start(parts, start, &mut turn)) {
            Some(rest) if rest.len() < tokens.len() => tokens = rest,
            _ => break,
        }
        turns.push(turn);
    }
    for name in variables_in(parts) {
        let all = turns.iter_mut().filter_map(|turn| turn.remove(&name));
        values.insert(name.clone(), Value::Many(all.collect()));
    }
    (mark != "+" || !turns.is_empty()).then_some(tokens)
}

/// How many of the tokens a variable of this kind takes.
fn fragment_length(kind: &str, tokens: &[TokenTree]) -> Option<usize> {
    fn skip<T: Parse>(input: ParseStream) -> syn::Result<()> {
        input.parse::<T>().map(drop)
    }
    let skip_fragment: fn(ParseStream) -> syn::Result<()> = match (kind, tokens) {
        ("tt", [_, ..]) => return Some(first_token(tokens).len()),
        ("ident", [TokenTree::Ident(name), ..]) if name != "_" => return Some(1),
        ("literal", [minus, TokenTree::Literal(_), ..]) if is(minus, "-") => return Some(2),
        ("block", _) => skip::<syn::Block>,
        ("expr" | "expr_2021", _) => skip::<syn::Expr>,
        ("item", _) => skip::<syn::Item>,
        ("lifetime", _) => skip::<syn::Lifetime>,
        ("literal", _) => skip::<syn::Lit>,
        ("meta", _) => skip::<syn::Meta>,
        ("pat", _) => |input| syn::Pat::parse_multi_with_leading_vert(input).map(drop),
        ("pat_param", _) => |input| syn::Pat::parse_single(input).map(drop),
        ("path", _) => skip::<syn::Path>,
        // A `let` without its `;` reads as an expression too.
        ("stmt", _) => skip::<syn::Expr>,
        ("ty", _) => skip::<syn::Type>,
        ("vis", _) => skip::<syn::Visibility>,
        _ => return None,
    };
    let rest = |input: ParseStream| skip_fragment(input).and_then(|()| input.parse());
    let rest: TokenStream = rest.parse2(tokens.iter().cloned().collect()).ok()?;
    tokens.len().checked_sub(rest.into_iter().count())
}

fn variables_in(parts: &[Part]) -> Vec<String> {
    let variables = |part: &Part| match part {
        Part::Token(_) => Vec::new(),
        Part::Variable(name, _) => vec![name.to_string()],
        Part::Group(_, parts) | Part::Repeat { parts, .. } => variables_in(parts),
    };
    parts.iter().flat_map(variables).collect()
}

fn write(parts: &[Part], values: &Values) -> Option<TokenStream> {
    let mut written = TokenStream::new();
    for part in parts {
        match part {
            Part::Token(token) => written.extend(token.iter().cloned()),
            Part::Group(delimiter, inside) => {
                let group = Group::new(*delimiter, write(inside, values)?);
                written.extend([TokenTree::from(group)]);
            }
            Part::Variable(name, _) => match values.get(&name.to_string()) {
                Some(Value::One(value)) => written.extend(value.clone()),
                Some(Value::Many(_)) => return None,
                None if is(name, "crate") => written.extend([name.clone()]),
                // It belongs to a macro that this one defines.
                None => written.extend(quote::quote!($#name)),
            },
            Part::Repeat {
                parts, separator, ..
            } => {
                for (index, turn) in turns_of(parts, values)?.iter().enumerate() {
                    written.extend(separator.iter().filter(|_| index > 0).cloned());
                    written.extend(write(parts, turn)?);
                }
            }
        }
    }
    Some(written)
}

/// The values for each turn of a repetition.
fn turns_of(parts: &[Part], values: &Values) -> Option<Vec<Values>> {
    let mut used = variables_in(parts);
    used.retain(|name| values.contains_key(name));
    let count = used.iter().find_map(|name| match &values[name] {
        Value::Many(all) => Some(all.len()),
        Value::One(_) => None,
    })?;
    let turn = |index: usize| {
        let value = |name: &String| match &values[name] {
            Value::Many(all) => Some((name.clone(), all.get(index)?.clone())),
            one => Some((name.clone(), one.clone())),
        };
        used.iter().map(value).collect()
    };
    (0..count).map(turn).collect()
}
