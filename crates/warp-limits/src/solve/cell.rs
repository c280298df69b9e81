//! What one comparison allows for one value, given the values that are already there.

use super::bounds::Bounds;
use super::narrow::{Knowledge, narrow};
use super::range::Range;
use crate::model::{Claim, Expression, Indexes, Place, Value};

/// The part of `range` in which `unknown`, one of the claim's own parts, lets the claim hold.
pub fn allowed(
    claim: &Claim,
    unknown: &Expression,
    range: Range,
    input: &Value,
    indexes: &Indexes,
    bounds: &Bounds,
) -> Range {
    let mut known = Surroundings {
        unknown,
        range,
        input,
        indexes,
        bounds,
    };
    if let Claim::Compare(left, relation, right) = claim
        && exists(left, input, indexes)
        && exists(right, input, indexes)
    {
        narrow(left, *relation, right, &mut known);
    }
    known.range
}

/// Whether all values of a comparison are there, and break it.
pub fn is_broken(claim: &Claim, input: &Value, indexes: &Indexes) -> bool {
    let Claim::Compare(left, relation, right) = claim else {
        return false;
    };
    let sides = left
        .evaluate(input, indexes)
        .zip(right.evaluate(input, indexes));
    sides.is_some_and(|(left, right)| !relation.holds(left, right))
}

fn exists(part: &Expression, input: &Value, indexes: &Indexes) -> bool {
    match part {
        Expression::Place(place) => place.get(input, indexes).is_some(),
        Expression::Binary(_, left, right) => {
            exists(left, input, indexes) && exists(right, input, indexes)
        }
        Expression::Absolute(inner) => exists(inner, input, indexes),
        _ => true,
    }
}

struct Surroundings<'a> {
    unknown: &'a Expression,
    range: Range,
    input: &'a Value,
    indexes: &'a Indexes,
    bounds: &'a Bounds,
}

impl Knowledge for Surroundings<'_> {
    fn of_part(&self, part: &Expression) -> Option<Range> {
        match part {
            _ if std::ptr::eq(part, self.unknown) => Some(self.range),
            Expression::Binary(..) | Expression::Absolute(_) => None,
            _ => part.evaluate(self.input, self.indexes).map(Range::only),
        }
    }

    fn of_place(&self, place: &Place) -> Range {
        self.bounds.of(place)
    }

    fn learn(&mut self, part: &Expression, range: Range) {
        if std::ptr::eq(part, self.unknown) {
            self.range = self.range.and(range);
        }
    }
}
