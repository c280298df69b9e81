//! All legal inputs: the rules, and what they leave for each slot.

use super::bounds::Bounds;
use super::range::Range;
use crate::model::{Claim, Expression, Form, Group, Input, Kind, Relation, Rule, Schema, SlotId};

/// How long a list without bounds gets, unless it lies in another.
const LONGEST_GUESS: i128 = 1000;

/// How far other numbers without bounds go, unless a sample goes further.
const FURTHEST_GUESS: i128 = 10;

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

    fn role(&self, slot: SlotId) -> Role {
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

    /// Gives a slot the bounds that it lacks, after the samples.
    fn guess(&mut self, slot: SlotId, samples: &[Input]) {
        let mut seen = Vec::new();
        for sample in samples {
            seen.extend(&sample.columns[slot]);
        }
        seen.sort_unstable();
        seen.dedup();
        let (range, usual) = (self.bounds.0[slot], Range::new(1, FURTHEST_GUESS));
        let guess = match (self.schema[slot].kind, Range::around(&seen)) {
            (Kind::Copied, _) => {
                let first = samples.first();
                self.copied = first.map_or(Vec::new(), |first| first.copied.clone());
                self.options[slot] =
                    Some(first.map_or(Vec::new(), |first| first.columns[slot].clone()));
                return;
            }
            (Kind::Char, None) => Range::new('a' as i128, 'z' as i128),
            (Kind::Char, Some(_)) => return self.options[slot] = Some(seen),
            _ if self.roles[slot] == Role::Size && self.schema.depth(slot) == 0 => {
                Range::new(1, LONGEST_GUESS)
            }
            (_, None) => usual,
            (_, Some(seen)) if self.roles[slot] == Role::Size => seen,
            (_, Some(seen)) if seen.least < 0 => seen.or(Range::new(-usual.most, usual.most)),
            (_, Some(seen)) => seen.or(usual),
        };
        let mut closed = Range::new(range.nearest(guess.least), range.nearest(guess.most));
        // A value still reaches an end that the rules give.
        for end in [range.least, range.most] {
            if end.abs() < Range::HUGE && self.roles[slot] != Role::Size {
                closed = closed.or(Range::only(end));
            }
        }
        if let Some(bounds) = self.bounds.with(&[(slot, closed)], &self.rules) {
            self.bounds = bounds;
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
