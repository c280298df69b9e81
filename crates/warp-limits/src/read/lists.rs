//! Sentences on how the items of a list stand to each other.

use super::reader::Reader;
use super::subjects::Subjects;
use crate::model::Property::{Ascending, Descending, Distinct};
use crate::model::{Claim, Form, Kind, SlotId};
use crate::pattern::pattern;

impl Reader {
    /// The list and the column that "all x" means: the items of a list, or a value in each row.
    fn column(&self, slot: SlotId, is_within: bool) -> Option<(SlotId, SlotId)> {
        let is_copied = |leaf: SlotId| self.kind(leaf) == Kind::Copied;
        if self.schema.leaves(slot).into_iter().any(is_copied) {
            return None;
        } else if self.schema.is_once_a_case(slot) || is_within && !self.kind(slot).is_single() {
            return Some((slot, self.items(slot)?));
        }
        let mut lists = self.schema.lists_around(slot);
        Some((lists.find(|&list| self.schema.is_once_a_case(list))?, slot))
    }

    /// With `things`, as in "x consists of distinct integers", it speaks of what is in `x`.
    pub fn distinct(&mut self, subject: &str, things: &str) -> Option<()> {
        if let Some(tuple) = pattern!(r"[\[(](\w[^()]*,[^()]*\w\]?)[\])]$").captures(subject) {
            let (list, columns) = self.row(&tuple[1])?;
            self.distinct_rows(list, &columns);
            return Some(());
        }
        let things = [things, &Subjects::of(subject).things].concat();
        let is_grid = self.is_program || pattern!("grid|mat|board").is_match(subject);
        let is_of_cells = is_grid || pattern!("integer|number|value").is_match(&things);
        let slots = self.subjects(subject)?;
        for &slot in &slots {
            let is_within = match self.kind(slot) {
                Kind::List(Form::Text) => pattern!("char|letter|digit").is_match(&things),
                _ => !things.is_empty(),
            };
            let (list, mut column) = self.column(slot, is_within)?;
            if is_of_cells {
                column = self.innermost(column);
            }
            let is_tuple = self.kind(column) == Kind::Tuple;
            match self.ends(list) {
                // Equal trees may have other ranks, so they cannot be compared.
                _ if self.kind(self.innermost(column)) == Kind::List(Form::Tree) => return None,
                // "ai and bi are distinct" has two meanings.
                _ if slots.len() > 1 && list != slot || is_tuple && is_of_cells => return None,
                Some(ends) if is_tuple && self.is_edges(list) => self.distinct_rows(list, &ends),
                _ => self.distinct_rows(list, &[column]),
            }
        }
        Some(())
    }

    pub fn sorted(&mut self, subject: &str, order: &str) -> Option<()> {
        let order = order.to_lowercase();
        let goes_down = order.contains("de") != order.starts_with("non");
        let property = if goes_down { Descending } else { Ascending };
        for slot in self.subjects(subject)? {
            let (list, column) = self.column(slot, true)?;
            (self.kind(column).is_single() && self.schema[column].scope == list).then_some(())?;
            self.claim(Claim::group(list, &[column], property));
            if order.starts_with("strictly") {
                self.claim(Claim::group(list, &[column], Distinct));
            } else if order == "increasing" || order == "decreasing" {
                self.caution(Claim::group(list, &[column], Distinct));
            }
        }
        Some(())
    }

    /// "target is in nums."
    pub fn among(&mut self, subject: &str, list: &str) -> Option<()> {
        let [mut item] = self.subjects(subject)?.try_into().ok()?;
        let [list] = self.subjects(list)?.try_into().ok()?;
        if !Subjects::of(subject).things.is_empty() {
            item = self.items(item)?;
        }
        let pool = self.items(list)?;
        let are_numbers = self.kind(item).is_integer() && self.kind(pool).is_integer();
        (are_numbers && pool != item && self.schema.depth(list) == 0).then_some(())?;
        self.claim(Claim::Among(item, pool));
        self.caution(Claim::at_most(1_i128, list));
        Some(())
    }
}
