//! All legal inputs: the rules, and what they leave for each slot.

use super::bounds::{Bounds, is_uniform};
use super::range::Range;
use super::slots::{self, Slot};
use crate::model::{Claim, Expression, Form, Kind, REAL_UNIT, Relation, Rule, Value};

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
            if !is_uniform(&Claim::Compare(
                Expression::Place(place.clone()),
                Relation::Equal,
                Expression::Number(0),
            )) {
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

    fn assign_roles(&mut self, index: usize) {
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
    fn is_copied(&self, slot: usize) -> bool {
        self.rules.iter().any(|rule| matches!(&rule.claim, Claim::Among { item, is_in: true, .. } if item.slots.contains(&slot)))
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
        let is_summed = |side: &Expression| matches!(side, Expression::Sum { term, lists } if has_it(term) && self.slots[lists[0].slots[0]].kind.form() == Some(Form::Cases));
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

    /// Chooses the usual range of each slot that has no bounds.
    pub fn guess_from(&mut self, samples: &[Value]) {
        let mut seen = vec![Vec::new(); self.slots.len()];
        samples
            .iter()
            .for_each(|sample| self.sort_into_slots(sample, 0, &mut seen));
        for &(index, range) in &self.unbounded {
            let slot = &self.slots[index];
            if slot.kind == Kind::Char || slot.kind.form() == Some(Form::Json) {
                let mut options: Vec<Value> =
                    seen[index].iter().map(|&value| value.clone()).collect();
                if options.is_empty() && slot.kind == Kind::Char {
                    options.extend(('a'..='z').map(Value::character));
                }
                options.sort();
                options.dedup();
                self.options[index] = Some(options);
                continue;
            }
            let seen = extent(seen[index].iter().copied());
            let unit = if slot.kind == Kind::Real {
                REAL_UNIT
            } else {
                1
            };
            let guess = match (self.roles[index], seen) {
                (Role::Size, _)
                    if slot.depth == 0
                        || slot.kind.form() == Some(Form::Text) && seen.is_none() =>
                {
                    Range::new(1, if slot.depth == 0 { 1000 } else { 10 })
                }
                (Role::Size, seen) => seen.unwrap_or(Range::new(1, 10)),
                (_, Some(seen)) if seen.least < 0 => seen.or(Range::new(-10 * unit, 10 * unit)),
                (_, seen) => Range::new(unit, 10 * unit).or(seen.unwrap_or(Range::only(unit))),
            };
            let least = if range.least > -Range::HUGE && self.roles[index] != Role::Size {
                range.least
            } else {
                range.nearest(guess.least)
            };
            let most = if range.most < Range::HUGE {
                range.most
            } else {
                guess.most.max(least)
            };
            self.usual[index] = Range::new(least, most);
        }
    }

    fn sort_into_slots<'a>(&self, value: &'a Value, slot: usize, seen: &mut [Vec<&'a Value>]) {
        seen[slot].push(value);
        for (position, item) in value.items().iter().enumerate() {
            self.sort_into_slots(item, self.slots[slot].child(position), seen);
        }
    }
}

fn extent<'a>(values: impl Iterator<Item = &'a Value>) -> Option<Range> {
    values
        .filter_map(Value::measure)
        .map(Range::only)
        .reduce(Range::or)
}
