//! The range of each slot, as all comparisons together allow it.

use super::narrow::{Knowledge, narrow};
use super::range::Range;
use crate::model::{Claim, Expression, Place, Rule, Step};

/// Rules such as `a < b < a` would narrow a wide range for ever, by 1 in each round.
const MOST_ROUNDS: usize = 20;

#[derive(Clone)]
pub struct Bounds {
    pub ranges: Vec<Range>,
    has_changed: bool,
    has_empty_range: bool,
}

impl Bounds {
    pub fn new(ranges: Vec<Range>) -> Self {
        Self {
            ranges,
            has_changed: false,
            has_empty_range: false,
        }
    }

    /// Narrows until nothing changes. The error is the line of a rule that cannot hold.
    pub fn settle(&mut self, rules: &[Rule]) -> Result<(), usize> {
        for _ in 0..MOST_ROUNDS {
            self.has_changed = false;
            for rule in rules {
                if let Claim::Compare(left, relation, right) = &rule.claim
                    && (!narrow(left, *relation, right, self) || self.has_empty_range)
                {
                    return Err(rule.line);
                }
            }
            if !self.has_changed {
                break;
            }
        }
        Ok(())
    }

    /// These bounds with one slot confined. The error may have the line that does not allow that.
    pub fn with(&self, slot: usize, range: Range, rules: &[Rule]) -> Result<Self, Option<usize>> {
        let mut bounds = self.clone();
        bounds.confine(slot, range);
        if bounds.has_empty_range {
            return Err(None);
        }
        if bounds.ranges[slot] != self.ranges[slot] {
            bounds.settle(rules)?;
        }
        Ok(bounds)
    }

    pub fn confine(&mut self, slot: usize, range: Range) {
        let narrowed = self.ranges[slot].and(range);
        self.has_changed |= narrowed != self.ranges[slot];
        self.has_empty_range |= narrowed.is_empty();
        self.ranges[slot] = narrowed;
    }

    /// The range that holds all that a place stands for.
    pub fn of(&self, place: &Place) -> Range {
        place
            .slots
            .iter()
            .map(|&slot| self.ranges[slot])
            .reduce(Range::or)
            .unwrap_or(Range::ALL)
    }
}

impl Knowledge for Bounds {
    fn of_part(&self, _: &Expression) -> Option<Range> {
        None
    }

    fn of_place(&self, place: &Place) -> Range {
        self.of(place)
    }

    fn learn(&mut self, part: &Expression, range: Range) {
        if let Expression::Place(place) = part {
            place
                .slots
                .iter()
                .for_each(|&slot| self.confine(slot, range));
        }
    }
}

/// Whether a comparison speaks of all values in its slots alike. `a[i] < a[i + 1]`, `a[i][i] == 0`
/// and `a[n - 1] == 0` do not, so they say nothing about a slot's range.
pub fn is_uniform(claim: &Claim) -> bool {
    let places = claim.places();
    let steps = || places.iter().flat_map(|place| &place.steps);
    let mut offsets = steps().filter_map(|step| match step {
        Step::Each { offset, .. } => Some(*offset),
        _ => None,
    });
    let first = offsets.next().unwrap_or(0);
    matches!(claim, Claim::Compare(..))
        && first >= 0
        && offsets.all(|offset| offset == first)
        && !steps().any(|step| matches!(step, Step::Computed(_)))
        && places
            .iter()
            .all(|place| place.variables().count_ones() as usize == place.depth())
}
