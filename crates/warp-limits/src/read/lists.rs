//! Sentences on how the items of a list stand to each other.

use super::grammar::parse_term;
use super::reader::{Reader, group};
use super::subjects::Subjects;
use crate::model::{Claim, Expression, Form, Graph, Operator, Place, Property, Relation};
use crate::pattern::pattern;

impl Reader {
    /// The list and the column that "all x" means: the items of a list, or a value in each row.
    fn column(&self, place: &Place, is_within: bool) -> Option<(Place, Place)> {
        match (
            self.names.items(place),
            self.names.lists_in_case(place).first(),
        ) {
            (Some(items), rows) if is_within || rows.is_none() => Some((place.clone(), items)),
            (_, rows) => Some((rows?.clone(), self.with_own_variables(place, rows?))),
        }
    }

    /// The same place in one spelling, so that equal rules are seen to be equal.
    pub fn with_own_variables(&self, place: &Place, list: &Place) -> Place {
        let steps = place.steps[list.steps.len()..].iter();
        steps.fold(list.clone(), |place, step| {
            if step.is_each() {
                place.each()
            } else {
                place.then(step.clone())
            }
        })
    }

    /// With `things`, as in "x consists of distinct integers", it speaks of what is in `x`.
    pub fn distinct(&mut self, subject: &str, things: &str) -> Option<()> {
        let subjects = Subjects::of(subject);
        let things = if things.is_empty() {
            &subjects.things
        } else {
            things
        };
        if let Some(tuple) = pattern!(r"[\[(](\w[^()]*,[^()]*\w\]?)[\])]$").captures(subject) {
            return self.distinct_tuples(&self.subjects(&tuple[1])?);
        }
        let places = subjects.places(&self.names)?;
        if places.len() > 1
            && places
                .iter()
                .all(|place| self.names.kind_of(place).is_single() && place.depth() == 0)
        {
            for (position, first) in subjects.words.iter().enumerate() {
                for second in &subjects.words[..position] {
                    self.compare(&parse_term(first)?, Relation::Unequal, &parse_term(second)?)?;
                }
            }
            return Some(());
        }
        // "ai and bi are distinct" has two meanings.
        if subjects.words.len() > 1
            && places
                .iter()
                .any(|place| !self.names.lists_in_case(place).is_empty())
        {
            return None;
        }
        for place in places {
            let is_text = self.names.form_of(&place) == Some(Form::Text);
            let is_within = if is_text {
                pattern!("char|letter|digit").is_match(things)
            } else {
                !things.is_empty()
            };
            let (list, mut column) = self.column(&place, is_within)?;
            if pattern!("integer|number|value").is_match(things)
                || pattern!("grid|mat|board").is_match(subject)
            {
                column = self
                    .names
                    .innermost(&column, |kind| kind.form() == Some(Form::Plain));
            }
            if self.is_edges(&list) && self.names.items(&column).is_some() {
                self.distinct_tuples(&self.ends(&list)?)?;
            } else {
                self.group(&list, &[column], Property::Distinct);
            }
        }
        Some(())
    }

    fn distinct_tuples(&mut self, places: &[Place]) -> Option<()> {
        let list = self.names.lists_in_case(&places[0]).pop()?;
        places
            .iter()
            .all(|place| place.lists().last() == Some(&list))
            .then_some(())?;
        let columns: Vec<_> = places
            .iter()
            .map(|place| self.with_own_variables(place, &list))
            .collect();
        self.group(&list, &columns, Property::Distinct);
        // If edges have no direction, then `[a, b]` repeats `[b, a]`.
        if self.is_edges(&list) && self.ends(&list).is_some_and(|ends| ends == columns) {
            self.caution(group(&list, &columns, Property::Graph(Graph::Simple)));
        }
        Some(())
    }

    pub fn sorted(&mut self, subject: &str, order: &str, by: &str) -> Option<()> {
        let order = order.to_lowercase();
        let goes_down = (order.contains("decreasing") || order.contains("descending"))
            != order.starts_with("non");
        let property = if goes_down {
            Property::Descending
        } else {
            Property::Ascending
        };
        for place in self.subjects(if by.is_empty() { subject } else { by })? {
            let (list, column) = self.column(&place, true)?;
            (self.names.kind_of(&column).is_single() && column.depth() == list.depth() + 1)
                .then_some(())?;
            let distinct = group(&list, std::slice::from_ref(&column), Property::Distinct);
            self.group(&list, &[column], property);
            if order.starts_with("strictly") {
                self.claim(distinct);
            } else if order == "increasing" || order == "decreasing" {
                self.caution(distinct);
            }
        }
        Some(())
    }

    pub fn permutation(&mut self, subject: &str, least: &str, most: &str) -> Option<()> {
        let meaning = self.names.each_meaning().next()?;
        let (least, most, _) = meaning.pair(&parse_term(least)?, &parse_term(most)?)?;
        for place in self.subjects(subject)? {
            let (list, column) = self.column(&place, true)?;
            self.names.kind_of(&column).is_integer().then_some(())?;
            let (item, count) = (
                Expression::Place(column.clone()),
                Operator::Subtract.of(most.clone(), least.clone()).plus(1),
            );
            self.claim(Claim::at_most(least.clone(), item.clone()));
            self.claim(Claim::at_most(item, most.clone()));
            self.claim(Claim::equal(&list, count));
            self.group(&list, &[column], Property::Distinct);
        }
        Some(())
    }

    /// "target is in nums."
    pub fn among(&mut self, subject: &str, pool: &str, is_in: bool) -> Option<()> {
        let [list] = &self.subjects(pool)?[..] else {
            return None;
        };
        let pool = self.names.items(list).filter(|_| list.depth() == 0)?;
        for mut item in self.subjects(subject)? {
            if !Subjects::of(subject).things.is_empty() {
                item = self.names.items(&item)?;
            }
            let is_alike = self.names.kind_of(&item) == self.names.kind_of(&pool);
            (is_alike && item.steps[0] != pool.steps[0] && (is_in || item.depth() == 0))
                .then_some(())?;
            self.claim(Claim::Among {
                item,
                pool: pool.clone(),
                is_in,
            });
        }
        Some(())
    }
}
