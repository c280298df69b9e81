//! Sentences on which values there are, and how many calls.

use super::alphabet::alphabet;
use super::grammar::parse_term;
use super::reader::Reader;
use super::subjects::{Subjects, split_list};
use crate::model::{Claim, Expression, Form, Kind, Operator, SlotId, Spot};
use crate::pattern::pattern;

impl Reader {
    fn constant(&self, text: &str) -> Option<i128> {
        match self.meanings(&parse_term(text.trim_end_matches("'s"))?)[..] {
            [Expression::Number(number)] => Some(number),
            _ => None,
        }
    }

    /// "x is 1 or 2", or with `is_of_items`, "x consists of digits and '.'".
    pub fn choices(&mut self, subject: &str, phrase: &str, is_of_items: bool) -> Option<()> {
        let is_of_items = is_of_items || !Subjects::of(subject).things.is_empty();
        for slot in self.subjects(subject)? {
            if self.kind(self.innermost(slot)) == Kind::List(Form::Text) && !is_of_items {
                self.one_letter(self.innermost(slot), phrase)?;
            } else if !is_of_items && !self.is_program && !self.kind(slot).is_single() {
                return None;
            }
            for leaf in self.schema.leaves(slot) {
                let mut values = self.listed(phrase, self.kind(leaf))?;
                values.sort_unstable();
                values.dedup();
                self.claim(Claim::OneOf(leaf, values));
            }
        }
        Some(())
    }

    /// The values of a kind that a phrase lists.
    fn listed(&self, phrase: &str, kind: Kind) -> Option<Vec<i128>> {
        if kind == Kind::Char {
            // A program's input is read word by word.
            let letters =
                alphabet(phrase).filter(|all| !(self.is_program && all.contains(&' ')))?;
            return Some(letters.into_iter().map(|letter| letter as i128).collect());
        }
        let choices = split_list(phrase.trim_matches(['[', ']', '{', '}']));
        let numbers = choices.iter().map(|choice| self.constant(choice));
        numbers
            .collect::<Option<_>>()
            .filter(|_| kind != Kind::Copied)
    }

    /// "s is a letter" also gives the length of a string, and so does a program's "c is L or R".
    fn one_letter(&mut self, string: SlotId, phrase: &str) -> Option<()> {
        let is_one = pattern!(r"^an? [\w ]*(?:letter|digit)\b").is_match(phrase);
        if is_one || self.is_program && !pattern!("letters|digits|characters").is_match(phrase) {
            self.claim(Claim::equal(string, 1_i128));
        }
        (!pattern!(r#""[^" ]{2,}""#).is_match(phrase)).then_some(())
    }

    /// A character, or a digit in a list of digits, does not stand at these spots.
    pub fn never(&mut self, subject: &str, character: char, spots: &[Spot]) -> Option<()> {
        for slot in self.subjects(subject)? {
            let item = self.items(self.innermost(slot)).or(self.items(slot))?;
            let value = match self.kind(item) {
                Kind::Char => character as i128,
                kind => character.to_digit(10).filter(|_| kind.is_integer())?.into(),
            };
            for &spot in spots {
                self.claim(Claim::Never(item, value, spot));
            }
        }
        Some(())
    }

    /// "At most 100 calls will be made to push and pop."
    pub fn calls(&mut self, bound: &str, number: &str, methods: &str) -> Option<()> {
        const FILLER: &str = "will be are made in total to for of and or the each all both \
            method methods function functions considering ";
        let (all, mut named) = (self.schema.lists(Form::Calls), Vec::new());
        for word in methods.split([' ', ',', '(', ')', ':']) {
            let is_named = |&calls: &SlotId| self.schema[calls].name.eq_ignore_ascii_case(word);
            match all.iter().copied().find(is_named) {
                Some(calls) => named.push(Expression::Slot(calls)),
                None => FILLER.split(' ').find(|&filler| filler == word).map(drop)?,
            }
        }
        if named.is_empty() {
            named.extend(all.into_iter().map(Expression::Slot));
        }
        let calls = named
            .into_iter()
            .reduce(|sum, count| Operator::Add.of(sum, count))?;
        let number = self.constant(&number.replace("one", "1"))?;
        self.claim(match bound {
            "least" => Claim::at_most(number, calls),
            _ => Claim::at_most(calls, number),
        });
        Some(())
    }
}
