//! Chooses the lengths and counts of an input, before any of it is made.

use crate::model::{Expression, Form, Kind};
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
}

impl Largest {
    pub fn of(space: &Space) -> Self {
        let mut planner = Planner::new(space);
        let aims = planner.plan(Range::HUGE, true, Shape::Random, &mut Rng::with_seed(0));
        let most = |slot: usize| {
            if planner.is_capped {
                aims[slot]
            } else {
                space.range(slot).most
            }
        };
        let counts = space
            .with_role(Role::Size)
            .filter(|&slot| !space.slots[slot].kind.is_single() || most(slot) <= GREATEST_COUNT);
        let longest = counts.map(most).max().unwrap_or(0);
        let mut lone = space
            .with_role(Role::Lone)
            .map(|slot| space.range(slot).magnitude())
            .max()
            .unwrap_or(0);
        if space
            .with_role(Role::Size)
            .any(|slot| space.range(slot).count() > 1)
        {
            lone = lone.min(LONE_SIZE);
        }
        Self {
            size: longest.max(lone).clamp(1, usize::MAX as i128),
            is_capped: planner.is_capped,
        }
    }
}

pub struct Planner<'a> {
    space: &'a Space,
    bounds: Bounds,
    is_capped: bool,
}

impl<'a> Planner<'a> {
    pub fn new(space: &'a Space) -> Self {
        Self {
            space,
            bounds: space.bounds.clone(),
            is_capped: false,
        }
    }

    /// Whether even the least input is beyond the cap.
    pub fn is_beyond_cap(&self) -> bool {
        self.values(0, &self.bounds) > MAX_VALUES as i128
    }

    /// The number to aim at, for each slot. All aims together keep to the rules and to the cap.
    pub fn plan(
        &mut self,
        size: i128,
        is_largest: bool,
        shape: Shape,
        random: &mut Rng,
    ) -> Vec<i128> {
        let space = self.space;
        let mut sizes: Vec<usize> = space.with_role(Role::Size).collect();
        sizes.sort_by_key(|&slot| (space.slots[slot].depth, !space.slots[slot].kind.is_single()));
        let case_size = sizes
            .iter()
            .filter(|&&slot| space.slots[slot].depth > 0)
            .map(|&slot| space.range(slot).most)
            .max();
        let has_cases = case_size.is_some()
            && space
                .slots
                .iter()
                .any(|slot| slot.kind.form() == Some(Form::Cases));
        let mut wishes = vec![0; space.slots.len()];
        for (position, &slot) in sizes.iter().enumerate() {
            let is_outer = space.slots[slot].depth == 0;
            wishes[slot] = space.range(slot).nearest(match size {
                _ if is_largest => Range::HUGE,
                ..=SMALL_SIZE if is_outer && has_cases && shape != Shape::ManyCases => {
                    random.i128(1..=size.clamp(1, 3))
                }
                _ if is_outer && has_cases && shape != Shape::ManyCases => {
                    (size / case_size.unwrap_or(1).max(1)).max(1)
                }
                ..=SMALL_SIZE if is_outer && position > 0 => random.i128(0..=size + size / 2),
                _ => size,
            });
        }
        // The slots of the first group get their wish before the others get anything.
        let (first, second): (Vec<usize>, Vec<usize>) =
            sizes.iter().partition(|&&slot| match shape {
                Shape::ManyCases => slot == sizes[0],
                _ => !(self.shares_a_sum(slot) || has_cases && space.slots[slot].depth == 0),
            });
        for group in [first, second] {
            if size > SMALL_SIZE {
                self.raise(&group, &wishes);
            }
            group.into_iter().for_each(|slot| self.fix(slot, &wishes));
        }
        self.bounds.ranges.iter().map(|range| range.least).collect()
    }

    /// Whether this list gets shorter as the lists in it get longer.
    fn shares_a_sum(&self, slot: usize) -> bool {
        self.space
            .uniform
            .iter()
            .flat_map(|rule| rule.claim.parts())
            .any(|part| match part {
                Expression::Sum { term, lists } => {
                    lists[0].slots.contains(&slot)
                        && term
                            .places()
                            .iter()
                            .flat_map(|place| &place.slots)
                            .any(|&inner| self.space.roles[inner] == Role::Size)
                }
                _ => false,
            })
    }

    /// Lets the slots grow side by side, as far as they can towards their wishes.
    fn raise(&mut self, slots: &[usize], wishes: &[i128]) {
        let (mut reached, mut too_far) = (
            0,
            slots.iter().map(|&slot| wishes[slot]).max().unwrap_or(0) + 1,
        );
        let mut level = too_far - 1;
        while level > reached {
            let floor = |slot: usize| {
                (
                    slot,
                    Range::at_least(level.min(wishes[slot]).min(self.bounds.ranges[slot].most)),
                )
            };
            let floors: Vec<_> = slots.iter().copied().map(floor).collect();
            if self.confine(&floors) {
                reached = level;
            } else {
                too_far = level;
            }
            level = (reached + too_far) / 2;
        }
    }

    fn fix(&mut self, slot: usize, wishes: &[i128]) {
        if self.confine(&[(
            slot,
            Range::only(self.bounds.ranges[slot].nearest(wishes[slot])),
        )]) {
            return;
        }
        self.raise(&[slot], wishes);
        let least = self.bounds.ranges[slot].least;
        (least..least + SMALL_SIZE).any(|number| self.confine(&[(slot, Range::only(number))]));
    }

    /// Changes nothing, and says false, if the rules or the cap do not allow it.
    fn confine(&mut self, ranges: &[(usize, Range)]) -> bool {
        let mut bounds = self.bounds.clone();
        ranges
            .iter()
            .for_each(|&(slot, range)| bounds.confine(slot, range));
        if bounds.ranges.iter().any(|range| range.is_empty())
            || bounds.settle(&self.space.uniform).is_err()
        {
            return false;
        }
        let fits = self.values(0, &bounds) <= MAX_VALUES as i128;
        self.is_capped |= !fits;
        if fits {
            self.bounds = bounds;
        }
        fits
    }

    /// How many values a slot holds at the least. The few numbers beside the lists are left out.
    fn values(&self, index: usize, bounds: &Bounds) -> i128 {
        let slot = &self.space.slots[index];
        let children = slot
            .children()
            .filter(|&child| index != 0 || !self.space.slots[child].kind.is_single());
        let inner = children.map(|child| self.values(child, bounds));
        match slot.kind {
            Kind::Record(_) => inner.fold(0, i128::saturating_add),
            Kind::List(..) => bounds.ranges[index]
                .least
                .saturating_mul(inner.max().unwrap_or(0).max(1)),
            Kind::Rank => 0,
            _ => 1,
        }
    }
}
