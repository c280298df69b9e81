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
use crate::model::{ROOT, Rule, Schema};
use crate::pattern::pattern;
use crate::signature::Signature;
use reader::Reader;

/// The grammar calls itself for each bracket, so a line must have an end.
const LONGEST_LINE: usize = 500;

pub struct Description {
    /// It has no slots for a program without `Input:`.
    pub schema: Schema,
    pub rules: Vec<Rule>,
    /// The lines that start with `?`.
    pub unread: Vec<String>,
}

/// The error has each line that is not understood.
pub fn read(text: &str, signature: &Signature) -> Result<Description, Vec<Error>> {
    let is_program = *signature == Signature::Program;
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
            "input" if is_program => is_input = true,
            "input" => return fault("only a program has `Input:`; a function has its arguments"),
            "constraints" | "constraint" => is_input = false,
            long if long.len() > LONGEST_LINE => {
                return fault(&format!(
                    "a line can have at most {LONGEST_LINE} characters"
                ));
            }
            rule if pattern!(r"[<=*-] ?10(?:[3-9]|1[0-8])\b").is_match(rule) => {
                return fault(
                    "a copy turns 10^5 into 105, so this may be a power. Write it with `^`, or \
                     else as a sum such as `100 + 5`",
                );
            }
            _ if is_input => input.push((index, line)),
            _ => constraints.push((index, line)),
        }
    }
    let lines = constraints.iter().map(|(_, line)| spelling::bare(line));
    let mut reader = Reader::new(signature, lines.collect());
    reader.layout(&input, ROOT).map_err(|error| vec![error])?;
    if !is_program || !input.is_empty() {
        read_constraints(&mut reader, constraints)?;
    }
    reader.add_implied_rules();
    reader.rules.sort_by_key(|rule| rule.line);
    Ok(Description {
        schema: reader.schema,
        rules: reader.rules,
        unread,
    })
}

/// A line may use a name that a later line gives, so the lines that fail get another turn.
fn read_constraints(reader: &mut Reader, mut lines: Vec<layout::Line>) -> Result<(), Vec<Error>> {
    // The lines that make tuples come first, since they change what `edges[i][j]` means.
    let first = [
        pattern!(r"= ?\["),
        pattern!(r"length ?==? ?\d\b"),
        pattern!("tree"),
    ];
    lines.sort_by_key(|(_, line)| first.map(|pattern| !pattern.is_match(line)));
    loop {
        let names_before = reader.names.len();
        lines.retain(|&(index, line)| {
            reader.line = index;
            reader.sentence(&spelling::bare(line), 0).is_none()
        });
        if lines.is_empty() {
            return Ok(());
        } else if reader.names.len() == names_before {
            lines.sort();
            let error = |(index, line)| Error::on_line(index, line, why_unread(reader, line));
            return Err(lines.into_iter().map(error).collect());
        }
    }
}

fn why_unread(reader: &Reader, line: &str) -> String {
    let line = spelling::bare(line);
    let chains = grammar::parse_chains(&line).unwrap_or_default();
    let terms = chains.iter().flat_map(|chain| &chain.groups).flatten();
    let mut paths = terms.flat_map(grammar::Term::paths);
    let cause = match paths.find(|path| path.word != "i" && reader.find(&path.word).is_empty()) {
        Some(path) => format!("the input has no `{}`", path.word),
        None => "this line is not understood".to_owned(),
    };
    format!("{cause}; rewrite the line as the manual shows, or put `? ` before it")
}
