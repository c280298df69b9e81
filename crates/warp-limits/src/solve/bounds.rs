//! Narrows the range of each slot, so that the comparisons can hold.
//!
//! A sum counts as its term times the number of its terms. So each term keeps to an equal share.

use super::range::Range;
use crate::model::{Claim, Expression, Operator, Relation, Rule, SlotId};

/// Rules such as `a < b < a` would narrow a wide range for ever, by 1 in each round.
const MOST_ROUNDS: usize = 20;

/// The range of each slot.
#[derive(Clone, PartialEq)]
pub struct Bounds(pub Vec<Range>);

impl Bounds {
    /// Narrows until nothing changes. The error is the line of a rule that cannot hold.
    pub fn settle(&mut self, rules: &[Rule]) -> Result<(), usize> {
        for _ in 0..MOST_ROUNDS {
            let before = self.clone();
            if let Some(rule) = rules.iter().find(|rule| !self.narrow(&rule.claim)) {
                return Err(rule.line);
            } else if *self == before {
                break;
            }
        }
        Ok(())
    }

    /// These bounds with some slots confined, if the rules allow that.
    pub fn with(&self, ranges: &[(SlotId, Range)], rules: &[Rule]) -> Option<Self> {
        let mut bounds = self.clone();
        let mut ranges = ranges.iter();
        let has_room = ranges.all(|&(slot, range)| bounds.confine(&Expression::Slot(slot), range));
        (has_room && bounds.settle(rules).is_ok()).then_some(bounds)
    }

    /// Says false if the claim cannot hold.
    pub fn narrow(&mut self, claim: &Claim) -> bool {
        let Claim::Compare(left, relation, right) = claim else {
            return true;
        };
        let (lefts, rights) = (self.range(left), self.range(right));
        let gap = i128::from(*relation == Relation::Less);
        let (for_left, for_right) = match relation {
            Relation::Equal => (rights, lefts),
            Relation::Unequal => (without(lefts, rights), without(rights, lefts)),
            _ => (
                Range::at_most(rights.most - gap),
                Range::at_least(lefts.least + gap),
            ),
        };
        self.confine(left, for_left) && self.confine(right, for_right)
    }

    fn range(&self, part: &Expression) -> Range {
        match part {
            Expression::Number(number) => Range::only(*number),
            Expression::Slot(slot) => self.0[*slot],
            Expression::Binary(operator, left, right) => {
                self.range(left).apply(*operator, self.range(right))
            }
            Expression::Sum(term, lists) => self.range(&as_product(term, lists)),
            Expression::Room(slot) => Range::new(0, self.0[*slot].count()),
        }
    }

    /// Says false if no value of `part` is left.
    fn confine(&mut self, part: &Expression, range: Range) -> bool {
        match part {
            Expression::Slot(slot) => {
                self.0[*slot] = self.0[*slot].and(range);
                !self.0[*slot].is_empty()
            }
            _ if self.range(part).and(range).is_empty() => false,
            Expression::Binary(operator, left, right) => {
                let ranges = operands(*operator, range, self.range(left), self.range(right));
                self.confine(left, ranges.0) && self.confine(right, ranges.1)
            }
            Expression::Sum(term, lists) => self.confine(&as_product(term, lists), range),
            _ => true,
        }
    }
}

fn as_product(term: &Expression, lists: &[SlotId]) -> Expression {
    let lengths = lists.iter().copied().map(Expression::Slot);
    Expression::product(lengths.chain([term.clone()]))
}

/// A range can lose a single number only at an end.
fn without(range: Range, other: Range) -> Range {
    let is_lost = |end| i128::from(other == Range::only(end));
    Range::new(
        range.least + is_lost(range.least),
        range.most - is_lost(range.most),
    )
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
            let most = multiples.most + right.least - 1;
            (Range::new(multiples.least, most), Range::ALL)
        }
        Operator::Remainder if is_constant && result.count() == 1 => {
            let up = (result.least - left.least).rem_euclid(right.least);
            let down = (left.most - result.least).rem_euclid(right.least);
            (Range::new(left.least + up, left.most - down), Range::ALL)
        }
        Operator::Min => (Range::at_least(result.least), Range::at_least(result.least)),
        Operator::Max => (Range::at_most(result.most), Range::at_most(result.most)),
        _ => (Range::ALL, Range::ALL),
    }
}
