//! All legal inputs: the rules, and what they leave for each slot.

use super::bounds::{Bounds, is_uniform};
use super::range::Range;
use super::roles::Role;
use super::slots::{self, Slot};
use crate::model::{Claim, Kind, Rule, Value};

pub struct Space {
    pub rules: Vec<Rule>,
    /// The rules that can narrow `bounds`.
    pub uniform: Vec<Rule>,
    pub slots: Vec<Slot>,
    pub bounds: Bounds,
    pub roles: Vec<Role>,
    /// The only values that a slot may have, sorted.
    pub options: Vec<Option<Vec<Value>>>,
    /// The slots that the rules leave without bounds, each with its range before its type counts.
    pub unbounded: Vec<(usize, Range)>,
    /// The range to keep to, as far as the rules allow. It is a guess for a slot without bounds.
    pub usual: Vec<Range>,
}

impl Space {
    /// The error is a line that no input can meet.
    pub fn new(kind: &Kind, mut rules: Vec<Rule>) -> Result<Self, usize> {
        let slots = slots::split(
            kind,
            rules
                .iter_mut()
                .flat_map(|rule| rule.claim.places_mut())
                .collect(),
        );
        let natural = slots.iter().map(|slot| match slot.kind {
            Kind::Bool => Range::new(0, 1),
            Kind::Rank => Range::new(0, u32::MAX.into()),
            Kind::List(..) => Range::at_least(0),
            _ => Range::ALL,
        });
        let mut space = Self {
            uniform: rules
                .iter()
                .filter(|rule| is_uniform(&rule.claim))
                .cloned()
                .collect(),
            rules,
            bounds: Bounds::new(natural.collect()),
            roles: vec![Role::None; slots.len()],
            options: vec![None; slots.len()],
            unbounded: Vec::new(),
            usual: vec![Range::ALL; slots.len()],
            slots,
        };
        space.gather_options()?;
        // The lines come in one by one, so that the error names the first that is too much.
        space.uniform.sort_by_key(|rule| rule.line);
        for (position, rule) in space.uniform.iter().enumerate() {
            space
                .bounds
                .settle(&space.uniform[..=position])
                .map_err(|_| rule.line)?;
        }
        space.assign_roles(0);
        let is_open = |&slot: &usize| {
            space.roles[slot] != Role::None
                && !space.bounds.ranges[slot].is_bounded()
                && !space.is_copied(slot)
        };
        space.unbounded = (0..space.slots.len())
            .filter(is_open)
            .map(|slot| (slot, space.bounds.ranges[slot]))
            .collect();
        space.keep_to_types()?;
        Ok(space)
    }

    /// The range that the generator takes a slot's numbers from.
    pub fn range(&self, slot: usize) -> Range {
        self.bounds.ranges[slot].and(self.usual[slot])
    }

    pub fn with_role(&self, role: Role) -> impl Iterator<Item = usize> {
        (0..self.slots.len()).filter(move |&slot| self.roles[slot] == role)
    }

    fn gather_options(&mut self) -> Result<(), usize> {
        for rule in &self.rules {
            let Claim::OneOf(place, values) = &rule.claim else {
                continue;
            };
            if !is_uniform(&Claim::equal(place, 0)) {
                continue;
            }
            for &slot in &place.slots {
                let options = self.options[slot].get_or_insert_with(|| values.clone());
                options.retain(|option| values.contains(option));
                self.bounds
                    .confine(slot, extent(options.iter()).ok_or(rule.line)?);
            }
        }
        Ok(())
    }

    fn keep_to_types(&mut self) -> Result<(), usize> {
        for (index, slot) in self.slots.iter().enumerate() {
            let Kind::Integer { least, greatest } = slot.kind else {
                continue;
            };
            let has_slot = |rule: &&Rule| {
                rule.claim
                    .places()
                    .iter()
                    .any(|place| place.slots.contains(&index))
            };
            let last_line = self
                .rules
                .iter()
                .rfind(has_slot)
                .map_or(0, |rule| rule.line);
            let bounds = self
                .bounds
                .with(index, Range::new(least, greatest), &self.uniform);
            self.bounds = bounds.map_err(|line| line.unwrap_or(last_line))?;
        }
        Ok(())
    }
}

/// The least range that holds all of these.
pub fn extent<'a>(values: impl Iterator<Item = &'a Value>) -> Option<Range> {
    values
        .filter_map(Value::measure)
        .map(Range::only)
        .reduce(Range::or)
}
