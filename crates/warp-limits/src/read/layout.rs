//! Reads the lines under a program's `Input:`.

use super::grammar::{Path, Term, parse_paths, parse_term};
use super::meaning::Unit;
use super::names::Names;
use super::reader::Reader;
use super::spelling::{bare_constraint, plain_signs};
use crate::error::Error;
use crate::model::{Claim, Expression, Field, Form, Kind, Place, Step};
use crate::pattern::pattern;

/// Each `times` takes one of the few index variables.
const DEEPEST: usize = 4;

/// A line of the file with its index.
pub type Line<'a> = (usize, &'a str);

/// A length as it is written, until all names are known.
struct Length<'a> {
    line: Line<'a>,
    list: Place,
    term: Term,
}

struct Layout<'a> {
    constraints: Vec<String>,
    words: Vec<String>,
    lengths: Vec<Length<'a>>,
}

/// The constraints say which names are strings or real numbers.
pub fn read(lines: &[Line], constraints: &[Line]) -> Result<Reader, Error> {
    let constraints = constraints
        .iter()
        .map(|(_, line)| bare_constraint(line))
        .collect();
    let mut layout = Layout {
        constraints,
        words: Vec::new(),
        lengths: Vec::new(),
    };
    let kind = layout.block(lines, &Place::default())?;
    let mut reader = Reader {
        names: Names::new(kind, true),
        rules: Vec::new(),
        line: 0,
    };
    for Length {
        line: (index, text),
        list,
        term,
    } in layout.lengths
    {
        let length = reader
            .names
            .each_meaning()
            .find_map(|meaning| meaning.number(&term));
        let is_usable = |(length, unit): &(Expression, Unit)| {
            *unit == Unit::Whole
                && length
                    .places()
                    .iter()
                    .all(|place| comes_before(place, &list))
        };
        let Some((length, _)) = length.filter(is_usable) else {
            return Err(Error::on_line(
                index,
                text,
                "a length can use only single numbers that come before it",
            ));
        };
        field_mut(&mut reader.names.kind, &list.steps).formula = Some(length.clone());
        reader.line = index;
        reader.claim(Claim::equal(&list, length));
    }
    Ok(reader)
}

fn comes_before(number: &Place, list: &Place) -> bool {
    let last = number.steps.len() - 1;
    matches!((&number.steps[last], list.steps.get(last)), (Step::Fixed(first), Some(Step::Fixed(second))) if first < second)
        && number.steps[..last] == list.steps[..last]
}

fn field_mut<'a>(kind: &'a mut Kind, steps: &[Step]) -> &'a mut Field {
    match (kind, steps) {
        (Kind::Record(fields), [Step::Fixed(position)]) => &mut fields[*position],
        (Kind::Record(fields), [Step::Fixed(position), rest @ ..]) => {
            field_mut(&mut fields[*position].kind, rest)
        }
        (Kind::List(_, item), [_, rest @ ..]) => field_mut(item, rest),
        _ => unreachable!("a list is a field of a record"),
    }
}

fn indent(line: &str) -> usize {
    line.chars()
        .take_while(|letter| letter.is_whitespace())
        .map(|space| if space == '\t' { 4 } else { 1 })
        .sum()
}

impl<'a> Layout<'a> {
    fn block(&mut self, mut lines: &[Line<'a>], record: &Place) -> Result<Kind, Error> {
        let mut fields = Vec::new();
        while let Some((&line, rest)) = lines.split_first() {
            let fault = |cause: &str| Error::on_line(line.0, line.1, cause);
            let text = plain_signs(line.1);
            let inner = rest
                .iter()
                .take_while(|next| indent(next.1) > indent(line.1))
                .count();
            lines = &rest[inner..];
            let Some(times) = pattern!(r"^(.+?) times ?:(.*)$").captures(&text) else {
                if inner > 0 {
                    return Err(Error::on_line(
                        rest[0].0,
                        rest[0].1,
                        "only a line under `times:` is indented",
                    ));
                }
                self.values(&text, line, record, &mut fields)?;
                continue;
            };
            let term = parse_term(&times[1])
                .ok_or_else(|| fault("what comes before `times` is not a number"))?;
            let list = record.then(Step::Fixed(fields.len()));
            let row = list.then(Step::each(list.depth()));
            let kind = match (times[2].trim(), inner) {
                _ if row.depth() > DEEPEST => {
                    return Err(fault("too many `times` lie inside each other"));
                }
                ("", 1..) => self.block(&rest[..inner], &row)?,
                (values, 0) if !values.is_empty() => {
                    let mut fields = Vec::new();
                    self.values(values, line, &row, &mut fields)?;
                    Kind::Record(fields)
                }
                _ => {
                    return Err(fault(
                        "what `times` repeats either follows its colon, or is indented under it",
                    ));
                }
            };
            let is_cases = record.depth() == 0
                && fields.len() == 1
                && lines.is_empty()
                && (inner > 1
                    || term
                        .word()
                        .is_some_and(|word| word.eq_ignore_ascii_case("t")));
            fields.push(Field::new(
                &format!("{} times", &times[1]),
                Kind::list(if is_cases { Form::Cases } else { Form::Rows }, kind),
            ));
            self.lengths.push(Length { line, list, term });
        }
        Ok(Kind::Record(fields))
    }

    fn values(
        &mut self,
        text: &str,
        line: Line<'a>,
        record: &Place,
        fields: &mut Vec<Field>,
    ) -> Result<(), Error> {
        let fault = |cause: &str| Error::on_line(line.0, line.1, cause);
        let paths =
            parse_paths(text).filter(|paths| paths.iter().all(|path| path.member.is_none()));
        let paths =
            paths.ok_or_else(|| fault("a line of the input has names, as in `n k` or `a[n]`"))?;
        let count = paths.len();
        for (
            position,
            Path {
                word,
                mut indexes,
                has_subscripts,
                ..
            },
        ) in paths.into_iter().enumerate()
        {
            if self.words.contains(&word) {
                return Err(fault(&format!(
                    "`{word}` is there twice; write `{word}[n]` for n values"
                )));
            }
            // A page writes a row as `u_i v_i`.
            if has_subscripts && record.depth() > 0 {
                indexes.remove(0);
            }
            let mut kind = self.kind_of(&word, !indexes.is_empty());
            match indexes.pop() {
                Some(term) if indexes.is_empty() && !has_subscripts => {
                    kind = Kind::list(Form::Plain, kind);
                    self.lengths.push(Length {
                        line,
                        list: record.then(Step::Fixed(fields.len())),
                        term,
                    });
                }
                Some(_) => {
                    return Err(fault(
                        "write `a[n]` for n values on a line, and `n times: a[m]` for a grid",
                    ));
                }
                None => {}
            }
            fields.push(Field {
                ends_line: position + 1 == count,
                ..Field::new(&word, kind)
            });
            self.words.push(word);
        }
        Ok(())
    }

    /// A name is a whole number, unless a constraint gives it letters, a length or a fraction.
    fn kind_of(&self, word: &str, is_list: bool) -> Kind {
        let subject = pattern!(r"^(.*?) (?:is|are|consists?|contains?|has) (.*)$");
        let letters = pattern!(
            r#"(?i)string|letter|digit|character|['"]|^(?:only )?of (?:only )?[^\d]|^(?:either )?(?:[a-z]|[^\w ]|(?-i:[A-Z]\w+)),? or "#
        );
        let has_word = |text: &str| {
            text.split(|letter: char| !letter.is_alphanumeric())
                .any(|part| part == word)
        };
        for line in &self.constraints {
            let has_length = line.match_indices(".length").any(|(end, _)| {
                let name = line[..end]
                    .rsplit([' ', '(', '<', '=', ','])
                    .next()
                    .unwrap_or_default();
                name.split(['[', '_']).next() == Some(word) && (name != word || !is_list)
            });
            let sentence = subject.captures(line).filter(|parts| has_word(&parts[1]));
            if has_length
                || sentence
                    .as_ref()
                    .is_some_and(|parts| letters.is_match(&parts[2]))
            {
                return Kind::list(Form::Text, Kind::Char);
            }
            if has_word(line) && pattern!(r"real number|\d\.\d+(?:$|[^\de])").is_match(line) {
                return Kind::Real;
            }
        }
        Kind::ANY_INTEGER
    }
}
