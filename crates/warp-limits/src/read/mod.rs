//! Reads the text of the limits into the structure of an input and the rules about it.

mod alphabet;
mod chain;
mod grammar;
mod graphs;
mod implied;
mod layout;
mod lists;
mod meaning;
mod names;
mod reader;
mod sentences;
mod spelling;
mod subjects;
mod values;

pub use spelling::plain_signs;

use crate::error::Error;
use crate::model::{Field, Form, Kind, Rule};
use crate::signature::Signature;
use layout::Line;
use names::Names;
use reader::Reader;

/// The grammar calls itself for each bracket, so a line must have an end.
const LONGEST_LINE: usize = 500;

pub struct Description {
    /// A record. It has no fields for a program without `Input:`.
    pub kind: Kind,
    pub rules: Vec<Rule>,
    /// The lines that start with `?`.
    pub unread: Vec<String>,
}

/// The error has each line that is not understood.
pub fn read(text: &str, signature: &Signature) -> Result<Description, Vec<Error>> {
    let (mut input, mut constraints, mut unread) = (Vec::new(), Vec::new(), Vec::new());
    let mut is_input = false;
    for (index, line) in text.trim_start_matches('\u{feff}').lines().enumerate() {
        let fault = |cause: &str| Err(vec![Error::on_line(index, line, cause)]);
        match plain_signs(line)
            .to_lowercase()
            .trim_end_matches([':', ' '])
        {
            "" => {}
            comment if comment.starts_with('#') => {}
            doubt if doubt.starts_with('?') => unread.push(line.trim().to_owned()),
            "input" if *signature != Signature::Program => {
                return fault("only a program has `Input:`; a function has its arguments");
            }
            "input" => is_input = true,
            "constraints" => is_input = false,
            long if long.len() > LONGEST_LINE => {
                return fault(&format!(
                    "a line can have at most {LONGEST_LINE} characters"
                ));
            }
            _ if is_input => input.push((index, line)),
            _ => constraints.push((index, line)),
        }
    }
    let mut reader = match signature {
        Signature::Program => layout::read(&input, &constraints).map_err(|error| vec![error])?,
        _ => Reader {
            names: Names::new(arguments(signature), false),
            rules: Vec::new(),
            line: 0,
        },
    };
    if *signature != Signature::Program || !input.is_empty() {
        read_constraints(&mut reader, constraints)?;
    }
    reader.rules.sort_by_key(|rule| rule.line);
    reader.add_implied_rules();
    Ok(Description {
        kind: reader.names.kind,
        rules: reader.rules,
        unread,
    })
}

/// A struct's record has the arguments of its constructor, and then the calls to each method.
fn arguments(signature: &Signature) -> Kind {
    let (parameters, methods) = match signature {
        Signature::Function(parameters) => (&parameters[..], &[][..]),
        Signature::Struct(methods) if !methods.is_empty() => {
            (&methods[0].parameters[..], &methods[1..])
        }
        _ => (&[][..], &[][..]),
    };
    let calls = methods.iter().map(|method| {
        let fields = method
            .parameters
            .iter()
            .map(Field::of)
            .chain([Field::new("", Kind::Rank)]);
        Field::new(
            &method.name,
            Kind::list(Form::Calls, Kind::Record(fields.collect())),
        )
    });
    Kind::Record(parameters.iter().map(Field::of).chain(calls).collect())
}

/// A line may use a name that a later line gives, so the lines that fail get another turn.
fn read_constraints(reader: &mut Reader, mut lines: Vec<Line>) -> Result<(), Vec<Error>> {
    // The names of columns come first, since two lists may share them.
    lines.sort_by_key(|(_, line)| !line.replace(' ', "").contains("=["));
    loop {
        let names_before = reader.names.count();
        lines.retain(|&(index, line)| {
            reader.line = index;
            reader
                .constraint(&spelling::bare_constraint(line))
                .is_none()
        });
        if lines.is_empty() {
            return Ok(());
        }
        if reader.names.count() == names_before {
            lines.sort();
            return Err(lines
                .iter()
                .map(|&(index, line)| Error::on_line(index, line, why_unread(reader, line)))
                .collect());
        }
    }
}

fn why_unread(reader: &Reader, line: &str) -> String {
    let terms = grammar::parse_chain(&spelling::bare_constraint(line))
        .map_or(Vec::new(), |chain| chain.groups.concat());
    let unknown = terms
        .iter()
        .flat_map(grammar::Term::paths)
        .find(|path| path.word != "i" && !reader.names.is_known(&path.word));
    let cause = unknown.map_or("this line is not understood".to_owned(), |path| {
        format!("the input has no `{}`", path.word)
    });
    format!("{cause}; rewrite the line, or put `? ` before it")
}
