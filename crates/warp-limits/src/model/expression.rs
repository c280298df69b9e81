//! Arithmetic on the slots of an input.

use super::schema::SlotId;

#[derive(Clone, PartialEq)]
pub enum Expression {
    Number(i128),
    /// A number, or the length of a list.
    Slot(SlotId),
    Binary(Operator, Box<Expression>, Box<Expression>),
    /// The sum of a term over these lists, of which each lies in the one before it.
    Sum(Box<Expression>, Vec<SlotId>),
    /// How many different values the limits leave for a slot. Only the generator knows.
    Room(SlotId),
}

#[derive(Clone, Copy, PartialEq)]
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

impl Operator {
    /// `None` after a division by 0.
    pub fn apply(self, left: i128, right: i128) -> Option<i128> {
        match self {
            Self::Add => Some(left.saturating_add(right)),
            Self::Subtract => Some(left.saturating_sub(right)),
            Self::Multiply => Some(left.saturating_mul(right)),
            Self::Divide => left.checked_div_euclid(right),
            Self::Remainder => left.checked_rem_euclid(right),
            Self::Power => Some(left.saturating_pow(right.try_into().ok()?)),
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

impl From<i128> for Expression {
    fn from(number: i128) -> Self {
        Self::Number(number)
    }
}

impl From<SlotId> for Expression {
    fn from(slot: SlotId) -> Self {
        Self::Slot(slot)
    }
}

impl Expression {
    pub fn plus(self, number: i128) -> Self {
        Operator::Add.of(self, Self::Number(number))
    }

    pub fn product(factors: impl Iterator<Item = Self>) -> Self {
        let product = factors.reduce(|left, right| Operator::Multiply.of(left, right));
        product.unwrap_or(Self::Number(1))
    }

    /// `known` gives the parts that depend on the input, if it can.
    pub fn evaluate(&self, known: &dyn Fn(&Self) -> Option<i128>) -> Option<i128> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Binary(operator, left, right) => {
                operator.apply(left.evaluate(known)?, right.evaluate(known)?)
            }
            _ => known(self),
        }
    }

    /// The parts that depend on the input.
    pub fn unknowns(&self) -> Vec<&Self> {
        match self {
            Self::Number(_) => Vec::new(),
            Self::Binary(_, left, right) => [left.unknowns(), right.unknowns()].concat(),
            _ => vec![self],
        }
    }

    /// The slots of which it takes one value. A sum counts as its outermost list.
    pub fn slots(&self) -> Vec<SlotId> {
        let slot = |part: &Self| match part {
            Self::Slot(slot) => Some(*slot),
            Self::Sum(_, lists) => Some(lists[0]),
            _ => None,
        };
        self.unknowns().into_iter().filter_map(slot).collect()
    }
}
