//! Arithmetic on the parts of an input.

use super::place::{Indexes, Place};
use super::value::Value;

#[derive(Clone, Debug, PartialEq)]
pub enum Expression {
    Number(i128),
    /// A number, or the length of a list.
    Place(Place),
    /// An index variable.
    Index(usize),
    Binary(Operator, Box<Expression>, Box<Expression>),
    Absolute(Box<Expression>),
    /// The sum of `term` over all items of these lists, of which each lies in the one before it.
    Sum {
        term: Box<Expression>,
        lists: Vec<Place>,
    },
    /// How many values the limits leave for a place. Only the generator knows.
    Room(Place),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    /// It rounds down.
    Divide,
    Remainder,
    Power,
    Min,
    Max,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Relation {
    Less,
    AtMost,
    Equal,
    Unequal,
}

impl Operator {
    /// `None` after an overflow or a division by 0.
    pub fn apply(self, left: i128, right: i128) -> Option<i128> {
        match self {
            Self::Add => left.checked_add(right),
            Self::Subtract => left.checked_sub(right),
            Self::Multiply => left.checked_mul(right),
            Self::Divide => left.checked_div_euclid(right),
            Self::Remainder => left.checked_rem_euclid(right),
            Self::Power => left.checked_pow(right.try_into().ok()?),
            Self::Min => Some(left.min(right)),
            Self::Max => Some(left.max(right)),
        }
    }

    /// Joins two expressions, and works out the result if both are numbers.
    pub fn of(self, left: Expression, right: Expression) -> Expression {
        if let (Expression::Number(left), Expression::Number(right)) = (&left, &right)
            && let Some(number) = self.apply(*left, *right)
        {
            return Expression::Number(number);
        }
        Expression::Binary(self, Box::new(left), Box::new(right))
    }
}

impl Relation {
    pub fn holds(self, left: i128, right: i128) -> bool {
        match self {
            Self::Less => left < right,
            Self::AtMost => left <= right,
            Self::Equal => left == right,
            Self::Unequal => left != right,
        }
    }
}

impl From<i128> for Expression {
    fn from(number: i128) -> Self {
        Self::Number(number)
    }
}

impl From<&Place> for Expression {
    fn from(place: &Place) -> Self {
        Self::Place(place.clone())
    }
}

impl Expression {
    pub fn plus(self, number: i128) -> Self {
        Operator::Add.of(self, Self::Number(number))
    }

    /// `None` if a part of it is not known.
    pub fn evaluate(&self, input: &Value, indexes: &Indexes) -> Option<i128> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Place(place) => place.get(input, indexes)?.measure(),
            Self::Index(variable) => indexes.0[*variable].map(i128::from),
            Self::Binary(operator, left, right) => {
                let (left, right) = (
                    left.evaluate(input, indexes)?,
                    right.evaluate(input, indexes)?,
                );
                let is_huge = matches!(operator, Operator::Multiply | Operator::Power)
                    && left > 0
                    && right > 0;
                operator.apply(left, right).or(is_huge.then_some(i128::MAX))
            }
            Self::Absolute(inner) => inner.evaluate(input, indexes)?.checked_abs(),
            Self::Sum { term, lists } => {
                lists[0].get(input, indexes)?.measure()?;
                let mut sum = 0_i128;
                let is_known = term.deepest()?.all(input, indexes, &mut |_, indexes| {
                    let number = term.evaluate(input, indexes);
                    sum = sum.saturating_add(number.unwrap_or(0));
                    number.is_some()
                });
                is_known.then_some(sum)
            }
            Self::Room(_) => None,
        }
    }

    /// It and all that it is made of, but not what is inside a sum.
    pub fn parts(&self) -> Vec<&Expression> {
        match self {
            Self::Binary(_, left, right) => [vec![self], left.parts(), right.parts()].concat(),
            Self::Absolute(inner) => [vec![self], inner.parts()].concat(),
            _ => vec![self],
        }
    }

    /// Its places. A sum counts as its outermost list.
    pub fn places(&self) -> Vec<&Place> {
        let places = self.parts().into_iter().filter_map(|part| match part {
            Self::Place(place) => Some(place),
            Self::Sum { lists, .. } => lists.first(),
            _ => None,
        });
        places.collect()
    }

    /// The place with the most index variables.
    pub fn deepest(&self) -> Option<&Place> {
        match self {
            Self::Place(place) => Some(place),
            _ => self
                .places()
                .into_iter()
                .max_by_key(|place| place.variables().count_ones()),
        }
    }

    /// All of its places, also those inside a sum.
    pub fn places_mut(&mut self) -> Vec<&mut Place> {
        match self {
            Self::Number(_) | Self::Index(_) => Vec::new(),
            Self::Place(place) | Self::Room(place) => vec![place],
            Self::Binary(_, left, right) => left
                .places_mut()
                .into_iter()
                .chain(right.places_mut())
                .collect(),
            Self::Absolute(inner) => inner.places_mut(),
            Self::Sum { term, lists } => term.places_mut().into_iter().chain(lists).collect(),
        }
    }
}
