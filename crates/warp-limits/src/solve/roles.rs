//! Tells the numbers that set an input's size from the others.

use super::space::Space;
use crate::model::{Claim, Expression, Form, Kind, Relation, Rule, SlotId};

/// How the generator chooses a slot's numbers.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// A length, or a number that lengths or items depend on. It follows the input's size.
    Size,
    /// A number on its own, such as `k`. A slow solution may count up to it.
    Lone,
    /// An item of a list, or a number that is just like one.
    Item,
}

impl Space {
    pub fn role(&self, slot: SlotId) -> Role {
        let (schema, ranges) = (&self.schema, &self.bounds.0);
        let is_in_call = schema[schema[slot].scope].kind == Kind::List(Form::Calls);
        // A `target` with the very range of `nums[i]` is no lone number.
        let is_like = |item: SlotId| {
            let is_deeper = schema.depth(item) > schema.depth(slot);
            schema[item].kind.is_integer() && is_deeper && ranges[item] == ranges[slot]
        };
        match schema[slot].kind {
            Kind::List(_) => Role::Size,
            kind if !kind.is_integer() || self.pool(slot).is_some() => Role::Item,
            _ if self.rules.iter().any(|rule| self.is_count_by(slot, rule)) => Role::Size,
            _ if schema.slots().any(is_like) => Role::Item,
            _ if schema.is_once_a_case(slot) || is_in_call => Role::Lone,
            _ => Role::Item,
        }
    }

    /// Whether a length or an item goes up to this number, or its sum over cases has a limit.
    fn is_count_by(&self, slot: SlotId, rule: &Rule) -> bool {
        let schema = &self.schema;
        let counts = |count: &Expression, counted: &Expression| {
            let is_larger =
                |other| schema[other].kind.is_list() || schema.depth(other) > schema.depth(slot);
            count.slots().contains(&slot) && counted.slots().into_iter().any(is_larger)
        };
        match &rule.claim {
            Claim::Compare(Expression::Sum(term, _), ..) if term.slots().contains(&slot) => {
                schema.is_once_a_case(slot)
            }
            Claim::Compare(left, Relation::Equal, right) => {
                counts(left, right) || counts(right, left)
            }
            Claim::Compare(left, Relation::Less | Relation::AtMost, right) => counts(right, left),
            _ => false,
        }
    }
}
