//! Sentences on which values there are, and how many.

use super::alphabet::alphabet;
use super::grammar::{Term, parse_term};
use super::meaning::Unit;
use super::reader::Reader;
use super::subjects::{Subjects, split_list};
use crate::model::{
    Claim, Expression, Form, Kind, Operator, Place, Property, Relation, Step, Value,
};
use crate::pattern::pattern;

impl Reader {
    fn one_of(&mut self, place: Place, mut values: Vec<Value>) {
        values.sort();
        values.dedup();
        self.claim(match values[..] {
            [Value::Number(only)] => Claim::equal(&place, only),
            _ => Claim::OneOf(place, values),
        });
    }

    /// A constant of the kind that a place has.
    fn constant(&self, text: &str, place: &Place) -> Option<Value> {
        let kind = self.names.kind_of(place);
        let is_text = kind.form() == Some(Form::Text);
        // AtCoder shows a string in another font, and a copy has no quotes for it.
        if is_text
            && self.names.is_program
            && !text.contains([' ', '\'', '"'])
            && (text.len() == 1 || text.contains(char::is_uppercase))
        {
            return Some(Value::text(text));
        }
        let text = pattern!(r"^(\d|'.')'?s$").replace(text, "$1");
        match parse_term(&text)? {
            Term::Text(text) if is_text => Some(Value::text(&text)),
            Term::Char(letter) if is_text && self.names.is_program => {
                Some(Value::text(&letter.to_string()))
            }
            term => match (self.names.each_meaning().next()?.number(&term)?, kind) {
                ((Expression::Number(number), Unit::Whole), Kind::Integer { .. } | Kind::Bool)
                | ((Expression::Number(number), Unit::Char), Kind::Char) => {
                    Some(Value::Number(number))
                }
                _ => None,
            },
        }
    }

    /// "x is 1, 2 or 3", or with `is_of_items`, "x consists of 1, 2 and 3".
    pub fn choices(&mut self, subject: &str, choices: &str, is_of_items: bool) -> Option<()> {
        let choices = split_list(&pattern!(r"^[\[{](.*)[\]}]$").replace(choices, "$1"));
        if let Some(Term::Path(path)) = parse_term(subject)
            && path.member.as_deref() == Some("length")
        {
            let lengths: Option<Vec<i128>> =
                choices.iter().map(|choice| choice.parse().ok()).collect();
            let [first, second] = lengths?[..] else {
                return None;
            };
            let length = Term::Path(path);
            self.compare(&Term::Number(first), Relation::AtMost, &length)
                .filter(|()| first + 1 == second)?;
            return self.compare(&length, Relation::AtMost, &Term::Number(second));
        }
        let is_of_items = is_of_items || !Subjects::of(subject).things.is_empty();
        for place in self.subjects(subject)? {
            let place = self.names.innermost(&place, |kind| {
                (is_of_items || self.names.is_program) && kind.form() != Some(Form::Text)
            });
            let is_word = self.names.form_of(&place) == Some(Form::Text);
            let values = choices
                .iter()
                .map(|choice| self.constant(choice, &place))
                .collect::<Option<Vec<_>>>()?;
            // "s consists of "a" and "b"" speaks of characters.
            if is_word
                && is_of_items
                && (place.depth() == 0 || values.iter().all(|value| value.items().len() == 1))
            {
                return None;
            }
            self.one_of(place, values);
        }
        Some(())
    }

    pub fn characters(&mut self, subject: &str, phrase: &str) -> Option<()> {
        let places = self.subjects(subject)?;
        let allowed = alphabet(phrase)?;
        // A program's input is read word by word.
        if self.names.is_program && allowed.contains(&' ') {
            return None;
        }
        for place in places {
            let leaves = self.names.leaves(&place);
            (*self.names.kind_of(&leaves) == Kind::Char).then_some(())?;
            if self.names.form_of(&place) == Some(Form::Text)
                && pattern!(r"^an? [\w ]*(?:letter|digit)$").is_match(phrase)
            {
                self.claim(Claim::equal(&place, 1));
            }
            self.claim(Claim::OneOf(
                leaves,
                allowed.iter().copied().map(Value::character).collect(),
            ));
        }
        Some(())
    }

    /// A property of each string, or of each list of digits.
    pub fn of_each_string(&mut self, subject: &str, property: Property) -> Option<()> {
        for place in self.subjects(subject)? {
            let list = self.names.innermost(&place, |kind| {
                kind.item().is_some_and(|item| item.item().is_some())
            });
            let items = self.names.items(&list)?;
            let property = match (property, self.names.kind_of(&items)) {
                (_, Kind::Char) => property,
                (Property::NoLeadingZero { .. }, Kind::Integer { .. }) => {
                    Property::NoLeadingZero { zero: 0 }
                }
                _ => return None,
            };
            self.group(&list, &[items], property);
        }
        Some(())
    }

    /// "There is exactly one 'S' in grid."
    pub fn count(&mut self, subject: &str, bound: &str, number: &str, values: &str) -> Option<()> {
        let number = ["zero", "one", "two"]
            .iter()
            .position(|&word| word == number)
            .or(number.parse().ok())?;
        let least = if bound.ends_with("most") { 0 } else { number };
        let most = if bound.ends_with("least") {
            usize::MAX
        } else {
            number
        };
        for list in self.subjects(subject)? {
            let leaves = Some(self.names.leaves(&list)).filter(|leaves| *leaves != list)?;
            for value in split_list(values) {
                let value = self.constant(&value, &leaves)?.measure()?;
                self.group(
                    &list,
                    std::slice::from_ref(&leaves),
                    Property::Count { value, least, most },
                );
            }
        }
        Some(())
    }

    /// "At most 100 calls will be made to push and pop."
    pub fn calls(&mut self, bound: &str, number: &str, methods: &str) -> Option<()> {
        let fields = self.names.kind.fields();
        let all: Vec<usize> = (0..fields.len())
            .filter(|&field| fields[field].kind.form() == Some(Form::Calls))
            .collect();
        let filler = pattern!(
            "^(?:will|be|are|made|in|total|to|for|of|and|or|the|each|all|both|methods?|functions?|altogether|overall|combined|considering)$"
        );
        let mut named = Vec::new();
        for word in methods
            .split([' ', ',', '(', ')', ':'])
            .filter(|word| !word.is_empty())
        {
            match all
                .iter()
                .find(|&&field| fields[field].name.eq_ignore_ascii_case(word))
            {
                Some(&field) => named.push(field),
                None => filler.is_match(word).then_some(())?,
            }
        }
        let lengths = (if named.is_empty() { all } else { named })
            .into_iter()
            .map(|field| Expression::Place(Place::new(vec![Step::Fixed(field)])));
        let calls = lengths.reduce(|sum, length| Operator::Add.of(sum, length))?;
        let number = parse_term(match number {
            "one" | "once" => "1",
            _ => number,
        })?;
        let (number, _) = self.names.each_meaning().next()?.number(&number)?;
        self.claim(match bound.to_lowercase().as_str() {
            "at least" => Claim::at_most(number, calls),
            "exactly" => Claim::equal(calls, number),
            _ => Claim::at_most(calls, number),
        });
        Some(())
    }
}
