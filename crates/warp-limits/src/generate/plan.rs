//! Chooses the lengths and counts of an input, before any of it is made.

use crate::model::{Form, Kind, ROOT, SlotId};
use crate::shape::Shape;
use crate::solve::{Bounds, Range, Role, Space};
use fastrand::Rng;

/// The most numbers and characters that one generated input has.
pub const MAX_VALUES: usize = 10_000_000;

/// Up to this size, the lengths in one input differ at random.
pub const SMALL_SIZE: i128 = 32;

/// A number that goes higher only bounds values, and counts nothing.
const GREATEST_COUNT: i128 = 1_000_000;

/// Lone numbers stay small up to this size, even if the lists stop growing earlier.
const LONE_SIZE: i128 = 100;

/// Where inputs stop growing.
#[derive(Clone, Copy)]
pub struct Largest {
    pub size: i128,
    pub is_capped: bool,
    /// Whether even the least input is beyond the cap.
    pub is_beyond_cap: bool,
}

impl Largest {
    pub fn of(space: &Space) -> Self {
        let (plan, ranges) = (Plan::largest(space, Shape::Random), &space.bounds.0);
        let reached = if plan.is_capped {
            &plan.bounds.0
        } else {
            ranges
        };
        let counts = |&slot: &SlotId| {
            space.schema[slot].kind.is_list() || reached[slot].most <= GREATEST_COUNT
        };
        let sizes = || space.with_role(Role::Size);
        let longest = sizes().filter(counts).map(|slot| reached[slot].most);
        let has_sizes = sizes().any(|slot| ranges[slot].count() > 1);
        let lone_size = if has_sizes { LONE_SIZE } else { Range::HUGE };
        let lone = space.with_role(Role::Lone);
        let lone = lone.map(|slot| ranges[slot].magnitude().min(lone_size));
        Self {
            size: longest
                .chain(lone)
                .fold(1, i128::max)
                .min(usize::MAX as i128),
            is_capped: plan.is_capped,
            is_beyond_cap: plan.values(ROOT, &space.bounds) > MAX_VALUES as i128,
        }
    }
}

pub struct Plan<'a> {
    space: &'a Space,
    /// They keep to the rules and to the cap, with each size at or near its wish.
    pub bounds: Bounds,
    is_capped: bool,
}

impl<'a> Plan<'a> {
    pub fn largest(space: &'a Space, shape: Shape) -> Self {
        Self::new(space, Range::HUGE, true, shape, &mut Rng::with_seed(0))
    }

    pub fn new(
        space: &'a Space,
        size: i128,
        is_largest: bool,
        shape: Shape,
        random: &mut Rng,
    ) -> Self {
        let schema = &space.schema;
        let mut sizes: Vec<SlotId> = space.with_role(Role::Size).collect();
        sizes.sort_by_key(|&slot| (schema.depth(slot), schema[slot].kind.is_list()));
        let has_cases = !schema.lists(Form::Cases).is_empty();
        let is_inner = |slot: SlotId| schema.depth(slot) > 0;
        // Test cases are few, unless they have no size of their own.
        let has_few_cases =
            has_cases && shape != Shape::ManyCases && sizes.iter().copied().any(is_inner);
        let first_in_case = sizes.iter().find(|&&slot| !has_few_cases || is_inner(slot));
        let is_small = size <= SMALL_SIZE;

        // The first sizes get their wishes before the others get anything.
        let (mut first, mut others) = (Vec::new(), Vec::new());
        for &slot in &sizes {
            let counts_cases = has_few_cases && !is_inner(slot);
            let wish = if is_largest {
                Range::HUGE
            } else if counts_cases {
                random.i128(1..=size.clamp(1, 3))
            } else if is_small && !is_inner(slot) && slot != sizes[0] {
                random.i128(0..=size + size / 2)
            } else if is_small && shape == Shape::Small {
                // A short list beside a larger number finds what a full one hides.
                random.i128(size.min(2)..=size)
            } else {
                size
            };
            let wish = space.bounds.0[slot].nearest(wish);
            let waits = match shape {
                Shape::ManyCases => slot != sizes[0],
                Shape::FirstSize => first_in_case != Some(&slot),
                Shape::LastSize => sizes.last() != Some(&slot),
                _ => counts_cases,
            };
            if waits { &mut others } else { &mut first }.push((slot, wish));
        }
        let mut plan = Self {
            space,
            bounds: space.bounds.clone(),
            is_capped: false,
        };
        for wishes in [first, others] {
            if !is_small {
                plan.raise(&wishes);
            }
            for (slot, wish) in wishes {
                let wish = plan.bounds.0[slot].nearest(wish);
                let may_differ = is_small && is_inner(slot) && shape != Shape::Greatest;
                if !(may_differ && plan.confine(&[(slot, Range::at_most(wish))])) {
                    plan.fix(slot, wish);
                }
            }
        }
        plan
    }

    /// Lets the slots grow side by side, as far as they can towards their wishes.
    fn raise(&mut self, wishes: &[(SlotId, i128)]) {
        let mut level = wishes.iter().map(|&(_, wish)| wish).max().unwrap_or(0);
        let (mut reached, mut too_far) = (0, level + 1);
        while level > reached {
            let floor = |&(slot, wish): &(SlotId, i128)| {
                let least = level.min(wish).min(self.bounds.0[slot].most);
                (slot, Range::at_least(least))
            };
            let floors: Vec<_> = wishes.iter().map(floor).collect();
            if self.confine(&floors) {
                reached = level;
            } else {
                too_far = level;
            }
            level = reached.midpoint(too_far);
        }
    }

    fn fix(&mut self, slot: SlotId, wish: i128) {
        if !self.confine(&[(slot, Range::only(wish))]) {
            self.raise(&[(slot, wish)]);
            let least = self.bounds.0[slot].least;
            (least..least + SMALL_SIZE).any(|number| self.confine(&[(slot, Range::only(number))]));
        }
    }

    /// Changes nothing, and says false, if the rules or the cap do not allow it.
    fn confine(&mut self, ranges: &[(SlotId, Range)]) -> bool {
        let Some(bounds) = self.bounds.with(ranges, &self.space.rules) else {
            return false;
        };
        if self.values(ROOT, &bounds) > MAX_VALUES as i128 {
            self.is_capped = true;
            return false;
        }
        self.bounds = bounds;
        true
    }

    /// How many values a slot holds at the least. The few numbers beside the lists are left out.
    fn values(&self, slot: SlotId, bounds: &Bounds) -> i128 {
        let schema = &self.space.schema;
        let inner = schema[slot]
            .children
            .iter()
            .map(|&child| self.values(child, bounds));
        let row = inner.fold(0, i128::saturating_add);
        match schema[slot].kind {
            _ if slot == ROOT => row,
            Kind::List(_) => bounds.0[slot].least.saturating_mul(row.max(1)),
            Kind::Tuple => row,
            kind => i128::from(kind != Kind::Rank && schema[slot].scope != ROOT),
        }
    }
}
