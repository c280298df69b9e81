//! Sentences on graphs and trees.

use super::reader::Reader;
use crate::model::{Claim, Form, Kind, Property, Relation, SlotId};
use crate::pattern::pattern;

impl Reader {
    /// The first two numbers in each row of a list.
    pub fn ends(&self, list: SlotId) -> Option<[SlotId; 2]> {
        let row = match self.kind(list) {
            Kind::List(Form::Rows) => list,
            _ => self.items(list)?,
        };
        let [from, to] = *self.schema[row].children.first_chunk()?;
        (self.kind(from).is_integer() && self.kind(to).is_integer()).then_some([from, to])
    }

    /// A program's edges are the rows that start with `u` or `a`.
    pub fn is_edges(&self, list: SlotId) -> bool {
        let words = pattern!("(?i)edge|road|connection|relation|flight|prereq|path|times");
        match self.ends(list) {
            Some([from, _]) if self.is_program => {
                pattern!("^[uUaA]$").is_match(&self.schema[from].name)
            }
            ends => ends.is_some() && words.is_match(&self.schema[list].name),
        }
    }

    /// Values in the same rows, such as "u, v", with their list.
    pub fn row(&self, words: &str) -> Option<(SlotId, Vec<SlotId>)> {
        let columns = self.subjects(words)?;
        let list = self.schema[columns[0]].scope;
        let is_in_row = |&column: &SlotId| self.schema[column].scope == list;
        let is_row = columns.iter().all(is_in_row) && !self.schema.is_once_a_case(columns[0]);
        is_row.then_some((list, columns))
    }

    pub fn distinct_rows(&mut self, list: SlotId, columns: &[SlotId]) {
        self.claim(Claim::group(list, columns, Property::Distinct));
        // If edges have no direction, then `[a, b]` repeats `[b, a]`.
        if self.is_edges(list) && self.ends(list).is_some_and(|ends| ends == columns) {
            self.caution(Claim::group(list, columns, Property::DistinctEdges));
        }
    }

    /// `traits` has words such as "tree" and "loops". The subject is lists of edges, or "u, v".
    pub fn graph(&mut self, subject: &str, traits: &str) -> Option<()> {
        let lacks_ends = |&list: &SlotId| self.ends(list).is_none();
        if self.find(subject).iter().any(lacks_ends) {
            // Unless a line says otherwise, an edge is a pair.
            self.chains(&format!("{subject}[i].length == 2"))?;
        }
        if let Some((list, ends)) = self.row(subject.trim_matches(['(', ')'])) {
            return self.edges(list, ends.try_into().ok()?, traits);
        }
        let mut lists = self.subjects(subject)?.into_iter();
        lists.try_for_each(|list| self.edges(list, self.ends(list)?, traits))
    }

    fn edges(&mut self, list: SlotId, [from, to]: [SlotId; 2], traits: &str) -> Option<()> {
        if pattern!("(?i)tree").is_match(traits) {
            self.claim(Claim::group(list, &[from, to], Property::Tree));
        }
        if pattern!("(?i)connected").is_match(traits) {
            self.claim(Claim::group(list, &[from, to], Property::Connected));
        }
        if pattern!("(?i)simple|self").is_match(traits) {
            self.claim(Claim::Compare(from.into(), Relation::Unequal, to.into()));
        }
        if pattern!("(?i)simple|repeat|duplicate|multi|parallel").is_match(traits) {
            self.claim(Claim::group(list, &[from, to], Property::Distinct));
            self.caution(Claim::group(list, &[from, to], Property::DistinctEdges));
        }
        (self.kind(from).is_integer() && self.kind(to).is_integer()).then_some(())
    }

    /// Some pages allow equal values in a search tree, and most do not.
    pub fn search_tree(&mut self, subject: &str) -> Option<()> {
        for tree in self.subjects(subject)? {
            (self.kind(tree) == Kind::List(Form::Tree)).then_some(())?;
            let values = [self.items(tree)?];
            self.claim(Claim::group(tree, &values, Property::Ascending));
            self.caution(Claim::group(tree, &values, Property::Distinct));
        }
        Some(())
    }
}
