//! Tells the numbers that set an input's size from the others.

use super::space::Space;
use crate::model::{Claim, Expression, Form, Kind, Relation};

/// How the generator chooses a slot's number.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// A length, or a number that lengths or items depend on. It follows the input's size.
    Size,
    /// A number on its own, such as `k`. A slow solution may count up to it.
    Lone,
    /// An item of a list, or a number that is just like one.
    Item,
    /// A record, or a slot that no input has.
    None,
}

impl Space {
    pub fn assign_roles(&mut self, index: usize) {
        let (slot, range) = (&self.slots[index], self.bounds.ranges[index]);
        let is_whole = self.options[index].is_some()
            || self.is_copied(index)
            || slot.kind.form() == Some(Form::Json);
        self.roles[index] = match slot.kind {
            _ if is_whole => Role::Item,
            Kind::Record(_) => Role::None,
            Kind::List(..) => Role::Size,
            Kind::Integer { .. } if self.is_count(index) => Role::Size,
            Kind::Integer { .. } if self.is_lone(index) => Role::Lone,
            _ => Role::Item,
        };
        let is_record = slot.other.is_none();
        let fixed = slot
            .fixed
            .iter()
            .filter(|&&(position, _)| is_record || (position as i128) < range.most);
        let mut inner: Vec<usize> = fixed.map(|&(_, child)| child).collect();
        inner.extend(slot.other.filter(|_| range.most > inner.len() as i128));
        for child in inner.into_iter().filter(|_| !is_whole) {
            self.assign_roles(child);
        }
    }

    /// Whether its value is one of the items of another list.
    pub fn is_copied(&self, slot: usize) -> bool {
        self.rules.iter().any(|rule| match &rule.claim {
            Claim::Among { item, is_in, .. } => *is_in && item.slots.contains(&slot),
            _ => false,
        })
    }

    /// Whether it lies in a record, and not in a list.
    pub fn is_field(&self, index: usize) -> bool {
        self.slots[index]
            .parent
            .is_some_and(|parent| self.slots[parent].other.is_none())
    }

    /// Whether a length or an item goes up to this number, or its sum over cases has a limit.
    fn is_count(&self, index: usize) -> bool {
        let has_it = |side: &Expression| {
            side.places()
                .iter()
                .any(|place| place.slots.contains(&index))
        };
        let is_larger = |side: &Expression| {
            let mut slots = side
                .places()
                .into_iter()
                .flat_map(|place| &place.slots)
                .map(|&slot| &self.slots[slot]);
            slots.any(|slot| slot.kind.item().is_some() || slot.depth > self.slots[index].depth)
        };
        let is_summed = |side: &Expression| match side {
            Expression::Sum { term, lists } => {
                has_it(term) && self.slots[lists[0].slots[0]].kind.form() == Some(Form::Cases)
            }
            _ => false,
        };
        self.is_field(index)
            && self.uniform.iter().any(|rule| match &rule.claim {
                Claim::Compare(_, Relation::Unequal, _) => false,
                Claim::Compare(left, relation, right) => {
                    is_summed(left)
                        || (has_it(right) && is_larger(left))
                        || (*relation == Relation::Equal && has_it(left) && is_larger(right))
                }
                _ => false,
            })
    }

    /// A `target` with the very range of `nums[i]` is no lone number.
    fn is_lone(&self, index: usize) -> bool {
        let record = self.slots[index]
            .parent
            .and_then(|parent| self.slots[parent].parent);
        let is_like = |other: usize| {
            self.slots[other].kind.is_integer()
                && self.slots[other].depth > self.slots[index].depth
                && self.bounds.ranges[other] == self.bounds.ranges[index]
        };
        self.is_field(index)
            && record.is_none_or(|list| {
                matches!(
                    self.slots[list].kind.form(),
                    Some(Form::Cases | Form::Calls)
                )
            })
            && !(0..self.slots.len()).any(is_like)
    }
}
