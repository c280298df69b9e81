//! Reads the lines under a program's `Input:`.

use super::grammar::{Term, parse_paths, parse_term};
use super::reader::Reader;
use super::spelling::plain_signs;
use crate::error::Error;
use crate::model::{Claim, Expression, Form, Kind, ROOT, SlotId};
use crate::pattern::pattern;
use crate::signature::Type;

/// A line of the file with its index.
pub type Line<'a> = (usize, &'a str);

fn indent(line: &Line) -> usize {
    let spaces = line.1.chars().take_while(|letter| letter.is_whitespace());
    spaces.map(|space| if space == '\t' { 4 } else { 1 }).sum()
}

impl Reader {
    /// Reads the lines that make one row of `list`.
    pub fn layout(&mut self, mut lines: &[Line], list: SlotId) -> Result<(), Error> {
        while let Some((line, rest)) = lines.split_first() {
            let fault = |cause: String| Error::on_line(line.0, line.1, cause);
            let text = plain_signs(line.1);
            let is_inner = |next: &&Line| indent(next) > indent(line);
            let inner;
            (inner, lines) = rest.split_at(rest.iter().take_while(is_inner).count());
            self.line = line.0;
            let Some(times) = pattern!(r"^(.+?) times\b ?:? ?(.*)$").captures(&text) else {
                if let Some(&(index, text)) = inner.first() {
                    let cause = "only a line under `times:` is indented";
                    return Err(Error::on_line(index, text, cause));
                }
                self.values(&text, list).map_err(fault)?;
                continue;
            };
            let (count, values) = (&times[1], &times[2]);
            if values.is_empty() == inner.is_empty() {
                let cause =
                    "what `times` repeats either follows its colon, or is indented under it";
                return Err(fault(cause.into()));
            }
            let is_all = list == ROOT && self.schema[ROOT].children.len() == 1 && lines.is_empty();
            let is_cases = is_all && (inner.len() > 1 || count.eq_ignore_ascii_case("t"));
            let form = if is_cases { Form::Cases } else { Form::Rows };
            let name = format!("{count} times");
            let rows = self.schema.add(list, &name, Kind::List(form));
            self.set_length(rows, parse_term(count)).map_err(fault)?;
            match inner {
                [] => self.values(values, rows).map_err(fault)?,
                _ => self.layout(inner, rows)?,
            }
        }
        Ok(())
    }

    fn set_length(&mut self, list: SlotId, term: Option<Term>) -> Result<(), String> {
        let comes_before = |part: &Expression| match *part {
            Expression::Slot(slot) => self.kind(slot).is_integer() && self.schema.sees(list, slot),
            _ => false,
        };
        let length = term.and_then(|term| self.meanings(&term).pop());
        let length = length.filter(|length| length.unknowns().into_iter().all(comes_before));
        let length =
            length.ok_or("this count must be a number from an earlier place in the layout")?;
        self.schema[list].length = Some(length.clone());
        self.claim(Claim::equal(list, length));
        Ok(())
    }

    /// Reads the names on one line of the input.
    fn values(&mut self, text: &str, list: SlotId) -> Result<(), String> {
        let paths =
            parse_paths(text).filter(|paths| paths.iter().all(|path| path.member.is_none()));
        let mut last = list;
        for mut path in paths.ok_or("a line of the input has names, as in `n k` or `a[n]`")? {
            let word = path.word;
            if self.names.iter().any(|(name, _)| *name == word) {
                return Err(format!(
                    "`{word}` is there twice; write `{word}[n]` for n values"
                ));
            }
            // A page writes a row as `u_i v_i`.
            if path.has_subscripts && list != ROOT {
                path.indexes.remove(0);
            }
            let length = path.indexes.pop();
            if !path.indexes.is_empty() || length.is_some() && path.has_subscripts {
                return Err(
                    "write `a[n]` for n values on a line, and `n times: a[m]` for a grid".into(),
                );
            }
            let mut of_type = self.type_of(&word, length.is_some());
            if length.is_some() {
                of_type = Type::List(Box::new(of_type));
            }
            last = self.schema.add_typed(list, &word, &of_type);
            if length.is_some() {
                self.set_length(last, length)?;
            }
            if self.kind(self.innermost(last)) == Kind::List(Form::Text) {
                // An empty string would be no word of the input.
                self.caution(Claim::at_most(1_i128, self.innermost(last)));
            }
            self.names.push((word, last));
        }
        self.schema[last].ends_line = true;
        Ok(())
    }

    /// A name is a whole number, unless a constraint gives it letters or a length.
    fn type_of(&self, word: &str, is_list: bool) -> Type {
        let has_letters = pattern!(concat!(
            r"(?i)^(.*?) (?:is|are|consists?|contains?|has) (?:.*(?:string|letter|digit|character|['\x22])",
            r"|(?:only )?of (?:only )?[^\d]|(?:either )?(?:[a-z]|[^\w ]),? or )"
        ));
        let has_length = pattern!(r"([A-Za-z\d]+)([\[_]\S*)?\.length");
        let says_so = |line: &String| {
            let subject = has_letters.captures(line).and_then(|parts| parts.get(1));
            let mut words = subject
                .map_or("", |subject| subject.as_str())
                .split([' ', ',', '[', '_']);
            let mut lengths = has_length.captures_iter(line);
            // A bound on the size of a number has no lower end, as in `|x| <= 100`.
            let is_in_bars = line.contains(&format!("|{word}|"))
                && !pattern!(r"^(?:0 ?<= ?)?\|[^=]*<").is_match(line);
            words.any(|other| other == word)
                || is_in_bars && !is_list
                || lengths.any(|parts| parts[1] == *word && (parts.get(2).is_some() || !is_list))
        };
        if self.constraints.iter().any(says_so) {
            return Type::String;
        }
        Type::Integer {
            least: i128::MIN,
            greatest: i128::MAX,
        }
    }
}
