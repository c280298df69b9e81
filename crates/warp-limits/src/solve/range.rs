//! Arithmetic on ranges of whole numbers.

use crate::model::Operator;

/// Both ends belong to it.
#[derive(Clone, Copy, PartialEq)]
pub struct Range {
    pub least: i128,
    pub most: i128,
}

/// The end of a range that has none.
const ENDLESS: i128 = 10_i128.pow(36);

fn end(number: i128) -> i128 {
    if number.unsigned_abs() < Range::HUGE as u128 {
        number
    } else {
        ENDLESS * number.signum()
    }
}

/// Rounds down. `divisor` is above 0, except at the end of an empty range.
fn divide(number: i128, divisor: i128) -> i128 {
    if number.abs() == ENDLESS {
        number
    } else {
        number.div_euclid(divisor.max(1))
    }
}

impl Range {
    /// Numbers from here on count as endless.
    pub const HUGE: i128 = 10_i128.pow(30);
    pub const ALL: Self = Self {
        least: -ENDLESS,
        most: ENDLESS,
    };

    pub fn new(least: i128, most: i128) -> Self {
        Self {
            least: end(least),
            most: end(most),
        }
    }

    pub fn only(number: i128) -> Self {
        Self::new(number, number)
    }

    pub fn at_least(least: i128) -> Self {
        Self::new(least, ENDLESS)
    }

    pub fn at_most(most: i128) -> Self {
        Self::new(-ENDLESS, most)
    }

    /// The least range that holds all of these.
    pub fn around(numbers: &[i128]) -> Option<Self> {
        numbers.iter().copied().map(Self::only).reduce(Self::or)
    }

    pub fn is_empty(self) -> bool {
        self.least > self.most
    }

    pub fn is_bounded(self) -> bool {
        self.least > -ENDLESS && self.most < ENDLESS
    }

    pub fn count(self) -> i128 {
        self.most - self.least + 1
    }

    pub fn magnitude(self) -> i128 {
        self.most.max(-self.least)
    }

    pub fn nearest(self, number: i128) -> i128 {
        number.min(self.most).max(self.least)
    }

    /// The part of it that lies within `reach` of its number that is nearest to 0.
    pub fn near_zero(self, reach: i128) -> Self {
        let middle = self.nearest(0);
        self.and(Self::new(middle - reach, middle + reach))
    }

    pub fn and(self, other: Self) -> Self {
        Self::new(self.least.max(other.least), self.most.min(other.most))
    }

    pub fn or(self, other: Self) -> Self {
        Self::new(self.least.min(other.least), self.most.max(other.most))
    }

    /// Where the result lies, when each operand lies in its range.
    pub fn apply(self, operator: Operator, other: Self) -> Self {
        let (Self { least, most }, is_positive) = (self, other.least > 0);
        match operator {
            Operator::Add => Self::new(least + other.least, most + other.most),
            Operator::Subtract => Self::new(least - other.most, most - other.least),
            Operator::Multiply => {
                let times = |factor: i128| {
                    Self::only(factor.saturating_mul(other.least))
                        .or(Self::only(factor.saturating_mul(other.most)))
                };
                times(least).or(times(most))
            }
            Operator::Divide if is_positive => {
                let by = |divisor| Self::new(divide(least, divisor), divide(most, divisor));
                by(other.least).or(by(other.most))
            }
            Operator::Remainder if is_positive => Self::new(0, other.most - 1),
            Operator::Min => Self::new(least.min(other.least), most.min(other.most)),
            Operator::Max => Self::new(least.max(other.least), most.max(other.most)),
            _ => Self::ALL,
        }
    }

    /// Where a factor lies, when the product lies in this range and the other factor in `other`.
    pub fn factor(self, other: Self) -> Self {
        let round_up = |number: i128, divisor| -divide(-number, divisor);
        if other.least > 0 {
            let least = round_up(self.least, other.least).min(round_up(self.least, other.most));
            Self::new(
                least,
                divide(self.most, other.least).max(divide(self.most, other.most)),
            )
        } else if other.least == 0 && other.most > 0 && self.least > 0 {
            Self::new(round_up(self.least, other.most), self.most)
        } else {
            Self::ALL
        }
    }
}
