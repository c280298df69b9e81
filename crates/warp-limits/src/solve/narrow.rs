//! Narrows the ranges of the parts of a comparison, so that it can hold.

use super::range::Range;
use crate::model::{Expression, Operator, Place, Relation};

/// What is known of an input.
pub trait Knowledge {
    /// The range of a part, if more is known of it than its own parts tell.
    fn of_part(&self, part: &Expression) -> Option<Range>;
    fn of_place(&self, place: &Place) -> Range;
    /// Takes note that a part must lie in `range`.
    fn learn(&mut self, part: &Expression, range: Range);
}

/// Says false if the comparison cannot hold.
pub fn narrow(
    left: &Expression,
    relation: Relation,
    right: &Expression,
    known: &mut dyn Knowledge,
) -> bool {
    let (lefts, rights) = (range_of(left, known), range_of(right, known));
    let gap = i128::from(relation == Relation::Less);
    let (for_left, for_right) = match relation {
        Relation::Equal => (rights, lefts),
        Relation::Unequal => (without(lefts, rights), without(rights, lefts)),
        _ => (
            Range::at_most(rights.most - gap),
            Range::at_least(lefts.least + gap),
        ),
    };
    confine(left, for_left, known);
    confine(right, for_right, known);
    !lefts.and(for_left).is_empty()
}

/// A range can lose a single number only at an end.
fn without(range: Range, other: Range) -> Range {
    let is_lost = |end| i128::from(other == Range::only(end));
    Range::new(
        range.least + is_lost(range.least),
        range.most - is_lost(range.most),
    )
}

fn range_of(part: &Expression, known: &dyn Knowledge) -> Range {
    known.of_part(part).unwrap_or_else(|| match part {
        Expression::Number(number) => Range::only(*number),
        Expression::Place(place) => known.of_place(place),
        Expression::Index(_) => Range::at_least(0),
        Expression::Binary(operator, left, right) => {
            range_of(left, known).apply(*operator, range_of(right, known))
        }
        Expression::Absolute(inner) => {
            let inner = range_of(inner, known);
            Range::new(inner.nearest(0).abs(), inner.magnitude())
        }
        Expression::Sum { term, lists } => {
            range_of(term, known).apply(Operator::Multiply, count_of(lists, known))
        }
        Expression::Room(place) => Range::new(0, known.of_place(place).count()),
    })
}

fn count_of(lists: &[Place], known: &dyn Knowledge) -> Range {
    lists.iter().fold(Range::only(1), |count, list| {
        count.apply(Operator::Multiply, known.of_place(list))
    })
}

fn confine(part: &Expression, range: Range, known: &mut dyn Knowledge) {
    known.learn(part, range);
    match part {
        Expression::Binary(operator, left, right) => {
            let (for_left, for_right) = operands(
                *operator,
                range,
                range_of(left, known),
                range_of(right, known),
            );
            confine(left, for_left, known);
            confine(right, for_right, known);
        }
        Expression::Absolute(inner) => confine(inner, Range::new(-range.most, range.most), known),
        Expression::Sum { term, lists } => {
            let (terms, count) = (range_of(term, known), count_of(lists, known));
            if terms.least >= 0 {
                let others = terms.least.saturating_mul((count.least - 1).max(0));
                confine(
                    term,
                    Range::at_most(range.most.saturating_sub(others)),
                    known,
                );
            }
            if let [list] = &lists[..] {
                known.learn(&Expression::Place(list.clone()), range.factor(terms));
            }
        }
        _ => {}
    }
}

/// Where the two operands must lie, so that the result lies in `result`.
fn operands(operator: Operator, result: Range, left: Range, right: Range) -> (Range, Range) {
    let minus = |one: Range, other| one.apply(Operator::Subtract, other);
    let is_constant = right.count() == 1 && right.least > 0;
    match operator {
        Operator::Add => (minus(result, right), minus(result, left)),
        Operator::Subtract => (result.apply(Operator::Add, right), minus(left, result)),
        Operator::Multiply => (result.factor(right), result.factor(left)),
        Operator::Divide if is_constant => {
            let multiples = result.apply(Operator::Multiply, right);
            (
                Range::new(multiples.least, multiples.most + right.least - 1),
                Range::ALL,
            )
        }
        Operator::Remainder if is_constant && result.count() == 1 => {
            let up = (result.least - left.least).rem_euclid(right.least);
            let down = (left.most - result.least).rem_euclid(right.least);
            (Range::new(left.least + up, left.most - down), Range::ALL)
        }
        Operator::Power if left.least > 1 && result.most > 0 && result.most < Range::HUGE => (
            Range::ALL,
            Range::at_most(result.most.ilog(left.least).into()),
        ),
        Operator::Min => (Range::at_least(result.least), Range::at_least(result.least)),
        Operator::Max => (Range::at_most(result.most), Range::at_most(result.most)),
        _ => (Range::ALL, Range::ALL),
    }
}
