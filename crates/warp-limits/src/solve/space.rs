//! All legal inputs: the rules, and what they leave for each slot.

use super::bounds::Bounds;
use super::range::Range;
use super::roles::Role;
use crate::model::{Claim, Group, Input, Kind, Relation, Rule, Schema, SlotId};

pub struct Space {
    pub schema: Schema,
    pub rules: Vec<Rule>,
    /// They are a guess for the slots in `unbounded`.
    pub bounds: Bounds,
    pub unbounded: Vec<SlotId>,
    pub roles: Vec<Role>,
    /// The only values that a slot may have, sorted.
    pub options: Vec<Option<Vec<i128>>>,
    /// The texts of the sample's copied values.
    pub copied: Vec<String>,
}

impl Space {
    /// The error is a line that no input can meet.
    pub fn new(schema: &Schema, rules: Vec<Rule>, samples: &[Input]) -> Result<Self, usize> {
        let natural = (0..schema.slots().end).map(|slot| match schema[slot].kind {
            Kind::Bool => Range::new(0, 1),
            Kind::Rank => Range::new(0, u32::MAX.into()),
            Kind::List(_) => Range::at_least(0),
            _ => Range::ALL,
        });
        let mut space = Self {
            schema: schema.clone(),
            rules,
            bounds: Bounds(natural.collect()),
            unbounded: Vec::new(),
            roles: Vec::new(),
            options: vec![None; schema.slots().end],
            copied: Vec::new(),
        };
        // The rules come in one by one, so that the error names the first line that is too much.
        for (position, rule) in space.rules.iter().enumerate() {
            if let Claim::OneOf(slot, values) = &rule.claim {
                let options = space.options[*slot].get_or_insert_with(|| values.clone());
                options.retain(|option| values.contains(option));
                let range = Range::around(options).ok_or(rule.line)?;
                space.bounds = space.bounds.with(&[(*slot, range)], &[]).ok_or(rule.line)?;
            }
            let so_far = &space.rules[..=position];
            space.bounds.settle(so_far).map_err(|_| rule.line)?;
        }
        space.roles = (0..schema.slots().end)
            .map(|slot| space.role(slot))
            .collect();
        let is_open =
            |&slot: &SlotId| !space.bounds.0[slot].is_bounded() && space.pool(slot).is_none();
        space.unbounded = schema.slots().filter(is_open).collect();
        for slot in space.unbounded.clone() {
            space.guess(slot, samples);
        }
        for slot in schema.slots() {
            space.keep_to_type(slot)?;
        }
        Ok(space)
    }

    pub fn with_role(&self, role: Role) -> impl Iterator<Item = SlotId> {
        let slots = self.schema.slots();
        slots.filter(move |&slot| self.roles[slot] == role)
    }

    pub fn groups(&self) -> impl Iterator<Item = &Group> {
        self.rules.iter().filter_map(|rule| match &rule.claim {
            Claim::Group(group) => Some(group),
            _ => None,
        })
    }

    /// The slot whose values it must have, as `nums[i]` in "target is in nums".
    pub fn pool(&self, slot: SlotId) -> Option<SlotId> {
        self.rules.iter().find_map(|rule| match rule.claim {
            Claim::Among(item, pool) if item == slot => Some(pool),
            _ => None,
        })
    }

    /// Works out the numbers that only the limits name, from the first values that they equal.
    pub fn fill_in_names(&self, input: &mut Input) {
        let first = |column: &Vec<i128>| column.first().copied().map_or(Range::ALL, Range::only);
        let mut bounds = Bounds(input.columns.iter().map(first).collect());
        let is_named = |&slot: &SlotId| self.schema[slot].kind == Kind::Named;
        for claim in self.rules.iter().map(|rule| &rule.claim) {
            for slot in claim.slots().into_iter().filter(is_named) {
                if matches!(claim, Claim::Compare(_, Relation::Equal, _))
                    && input.columns[slot].is_empty()
                {
                    bounds.narrow(claim);
                    let range = Some(bounds.0[slot]).filter(|range| range.is_bounded());
                    input.columns[slot].extend(range.map(|range| range.least));
                }
            }
        }
    }

    fn keep_to_type(&mut self, slot: SlotId) -> Result<(), usize> {
        if let Kind::Integer(least, greatest) = self.schema[slot].kind {
            let mut rules = self.rules.iter();
            let last = rules.rfind(|rule| rule.claim.slots().contains(&slot));
            let range = Range::new(least, greatest);
            let bounds = self.bounds.with(&[(slot, range)], &self.rules);
            self.bounds = bounds.ok_or(last.or(self.rules.last()).map_or(0, |rule| rule.line))?;
        }
        Ok(())
    }
}
