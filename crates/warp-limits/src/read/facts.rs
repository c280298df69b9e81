//! What the sentences say, for those that are no comparison in other words.

use super::alphabet::alphabet;
use super::grammar::parse_term;
use super::reader::Reader;
use super::subjects::{Subjects, split_list};
use crate::model::{Claim, Expression, Form, Kind, Operator, Property, Relation, SlotId, Spot};
use crate::pattern::pattern;

impl Reader {
    fn constant(&self, text: &str) -> Option<i128> {
        match self.numbers(&parse_term(text)?)[..] {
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
                let mut values: Vec<i128> = match self.kind(leaf) {
                    Kind::Char => alphabet(phrase)?
                        .into_iter()
                        .map(|letter| letter as i128)
                        .collect(),
                    Kind::Copied => return None,
                    _ => {
                        let choices = split_list(phrase.trim_matches(['[', ']', '{', '}']));
                        let numbers = choices
                            .iter()
                            .map(|choice| self.constant(choice.trim_end_matches("'s")));
                        numbers.collect::<Option<_>>()?
                    }
                };
                // A program's input is read word by word.
                if self.is_program
                    && self.kind(leaf) == Kind::Char
                    && values.contains(&(' ' as i128))
                {
                    return None;
                }
                values.sort_unstable();
                values.dedup();
                self.claim(Claim::OneOf(leaf, values));
            }
        }
        Some(())
    }

    /// "s is a letter" also gives the length of a string, and so does a program's "c is L or R".
    fn one_letter(&mut self, string: SlotId, phrase: &str) -> Option<()> {
        if phrase.starts_with("a") || self.is_program && !phrase.ends_with('s') {
            self.claim(Claim::Compare(
                Expression::Slot(string),
                Relation::Equal,
                Expression::Number(1),
            ));
        }
        (!pattern!(r#""[^" ]{2,}""#).is_match(phrase)).then_some(())
    }

    /// A character, or a digit in a list of digits, does not stand at these spots.
    pub fn never(&mut self, subject: &str, character: char, spots: &[Spot]) -> Option<()> {
        for slot in self.subjects(subject)? {
            let [item] = self.schema.leaves(slot)[..] else {
                return None;
            };
            let value = match self.kind(item) {
                _ if item == slot => return None,
                Kind::Char => character as i128,
                _ => character.to_digit(10)?.into(),
            };
            spots
                .iter()
                .for_each(|&spot| self.claim(Claim::Never(item, value, spot)));
        }
        Some(())
    }

    /// "At most 100 calls will be made to push and pop."
    pub fn calls(&mut self, relation: &str, number: &str, methods: &str) -> Option<()> {
        let is_calls = |&slot: &SlotId| self.kind(slot) == Kind::List(Form::Calls);
        let all: Vec<SlotId> = self.schema.slots().filter(is_calls).collect();
        let filler = pattern!(
            "^(?:|will|be|are|made|in|total|to|for|of|and|or|the|each|all|both|methods?|functions?|considering)$"
        );
        let mut named = Vec::new();
        for word in methods.split([' ', ',', '(', ')', ':']) {
            match all
                .iter()
                .find(|&&calls| self.schema[calls].name.eq_ignore_ascii_case(word))
            {
                Some(&calls) => named.push(calls),
                None => filler.is_match(word).then_some(())?,
            }
        }
        let counts = if named.is_empty() { all } else { named }
            .into_iter()
            .map(Expression::Slot);
        let calls = counts.reduce(|sum, count| Operator::Add.of(sum, count))?;
        let number = Expression::Number(self.constant(&number.replace("one", "1"))?);
        self.claim(match relation {
            "least" => Claim::Compare(number, Relation::AtMost, calls),
            _ => Claim::Compare(calls, Relation::AtMost, number),
        });
        Some(())
    }

    /// The list and the column that "all x" means: the items of a list, or a value in each row.
    fn column(&self, slot: SlotId, is_within: bool) -> Option<(SlotId, SlotId)> {
        let is_once = self.schema.is_once_a_case(slot);
        if is_once || is_within && !self.kind(slot).is_single() {
            return Some((slot, self.items(slot)?));
        }
        let lists = self.schema.lists_around(slot);
        let outermost = lists
            .filter(|&list| self.kind(list) != Kind::List(Form::Cases))
            .last()?;
        Some((outermost, slot))
    }

    /// With `things`, as in "x consists of distinct integers", it speaks of what is in `x`.
    pub fn distinct(&mut self, subject: &str, things: &str) -> Option<()> {
        if let Some(tuple) = pattern!(r"[\[(](\w[^()]*,[^()]*\w\]?)[\])]$").captures(subject) {
            let (list, columns) = self.tuple(&tuple[1])?;
            self.distinct_rows(list, &columns);
            return Some(());
        }
        let subjects = Subjects::of(subject);
        let things = [things, &subjects.things].concat();
        let slots = self.subjects(subject)?;
        for &slot in &slots {
            let is_within = match self.kind(slot) {
                Kind::List(Form::Text) => pattern!("char|letter|digit").is_match(&things),
                _ => !things.is_empty(),
            };
            let (list, mut column) = self.column(slot, is_within)?;
            // "ai and bi are distinct" has two meanings.
            (slots.len() == 1 || list == slot).then_some(())?;
            if pattern!("integer|number|value").is_match(&things)
                || pattern!("grid|mat|board").is_match(subject)
            {
                column =
                    Some(self.innermost(column)).filter(|&item| self.kind(item) != Kind::Tuple)?;
            }
            match self
                .ends(list)
                .filter(|_| self.is_edges(list) && self.kind(column) == Kind::Tuple)
            {
                Some(ends) => self.distinct_rows(list, &ends),
                None => self.distinct_rows(list, &[column]),
            }
        }
        Some(())
    }

    /// Values in the same rows, such as "u, v", with their list.
    fn tuple(&self, words: &str) -> Option<(SlotId, Vec<SlotId>)> {
        let columns = self.subjects(words)?;
        let list = self.schema[columns[0]].scope;
        let is_in_row = |&column: &SlotId| {
            self.schema[column].scope == list && !self.schema.is_once_a_case(column)
        };
        columns.iter().all(is_in_row).then_some((list, columns))
    }

    fn distinct_rows(&mut self, list: SlotId, columns: &[SlotId]) {
        self.claim(Claim::group(list, columns, Property::Distinct));
        // If edges have no direction, then `[a, b]` repeats `[b, a]`.
        if self.is_edges(list) && self.ends(list).is_some_and(|ends| ends == columns) {
            self.caution(Claim::group(list, columns, Property::DistinctEdges));
        }
    }

    pub fn sorted(&mut self, subject: &str, order: &str) -> Option<()> {
        let order = order.to_lowercase();
        let goes_down = order.contains("de") != order.starts_with("non");
        let property = if goes_down {
            Property::Descending
        } else {
            Property::Ascending
        };
        for slot in self.subjects(subject)? {
            let (list, column) = self.column(slot, true)?;
            (self.kind(column).is_single() && self.schema[column].scope == list).then_some(())?;
            self.claim(Claim::group(list, &[column], property));
            let distinct = Claim::group(list, &[column], Property::Distinct);
            if order.starts_with("strictly") {
                self.claim(distinct);
            } else if order == "increasing" || order == "decreasing" {
                self.caution(distinct);
            }
        }
        Some(())
    }

    /// "target is in nums."
    pub fn among(&mut self, subject: &str, pool: &str) -> Option<()> {
        let (&[mut item], &[list]) = (&self.subjects(subject)?[..], &self.subjects(pool)?[..])
        else {
            return None;
        };
        if !Subjects::of(subject).things.is_empty() {
            item = self.items(item)?;
        }
        let pool = self
            .items(list)
            .filter(|&pool| pool != item && self.schema.depth(pool) == 1)?;
        (self.kind(item).is_integer() && self.kind(pool).is_integer()).then_some(())?;
        self.claim(Claim::Among(item, pool));
        self.caution(Claim::Compare(
            Expression::Number(0),
            Relation::Less,
            Expression::Slot(list),
        ));
        Some(())
    }

    /// Some pages allow equal values in a search tree, and most do not.
    pub fn search_tree(&mut self, subject: &str) -> Option<()> {
        for tree in self.subjects(subject)? {
            let values = [self
                .items(tree)
                .filter(|_| self.kind(tree) == Kind::List(Form::Tree))?];
            self.claim(Claim::group(tree, &values, Property::Ascending));
            self.caution(Claim::group(tree, &values, Property::Distinct));
        }
        Some(())
    }

    /// `traits` has words such as "tree" and "loops". The subject is lists of edges, or "u, v".
    pub fn graph(&mut self, subject: &str, traits: &str) -> Option<()> {
        if traits.contains("tree")
            && self
                .find(subject)
                .iter()
                .any(|&list| self.ends(list).is_none())
        {
            // Unless a line says otherwise, an edge is a pair.
            self.attempt(|reader| reader.chain(&format!("{subject}[i].length == 2")));
        }
        let graphs = match self.tuple(subject.trim_matches(['(', ')'])) {
            Some((list, ends)) => vec![(list, ends.try_into().ok()?)],
            None => {
                let lists = self.subjects(subject)?.into_iter();
                lists
                    .map(|list| Some((list, self.ends(list)?)))
                    .collect::<Option<_>>()?
            }
        };
        let has = |words: &[&str]| {
            words
                .iter()
                .any(|word| traits.to_lowercase().contains(word))
        };
        for (list, ends) in graphs {
            ends.iter()
                .all(|&end| self.kind(end).is_integer())
                .then_some(())?;
            if has(&["tree"]) {
                self.claim(Claim::group(list, &ends, Property::Tree));
            }
            if has(&["simple", "self"]) {
                let [from, to] = ends.map(Expression::Slot);
                self.claim(Claim::Compare(from, Relation::Unequal, to));
            }
            if has(&["simple", "repeat", "duplicate", "multi", "parallel"]) {
                self.claim(Claim::group(list, &ends, Property::Distinct));
                self.caution(Claim::group(list, &ends, Property::DistinctEdges));
            }
        }
        Some(())
    }
}
