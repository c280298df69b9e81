//! What a line of the limits says about an input.

use super::expression::Expression;
use super::schema::{Schema, SlotId};

#[derive(Clone, PartialEq)]
pub struct Rule {
    /// The line that it comes from, counted from 0.
    pub line: usize,
    pub claim: Claim,
    /// The line may or may not mean this. Our own inputs keep to it, and other inputs need not.
    pub is_caution: bool,
}

/// Each claim holds for all values of its slots.
#[derive(Clone, PartialEq)]
pub enum Claim {
    Compare(Expression, Relation, Expression),
    /// The values are sorted.
    OneOf(SlotId, Vec<i128>),
    /// Each value of the first slot is also a value of the second.
    Among(SlotId, SlotId),
    /// A value does not stand at this spot of its list.
    Never(SlotId, i128, Spot),
    Group(Group),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Relation {
    Less,
    AtMost,
    Equal,
    Unequal,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Spot {
    /// First, with more after it.
    Leading,
    Last,
    AfterItself,
}

/// Within one `list`, the `columns` have a property. They all have the same scope.
#[derive(Clone, PartialEq)]
pub struct Group {
    pub list: SlotId,
    pub columns: Vec<SlotId>,
    pub property: Property,
    /// For a graph: how many nodes it has, if the lines say that.
    pub nodes: Option<Expression>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Property {
    Distinct,
    /// Like `Distinct`, but `[u, v]` repeats `[v, u]`.
    DistinctEdges,
    Ascending,
    Descending,
    /// The two columns are the ends of a tree's edges.
    Tree,
    /// The same for a graph in which each node is joined to each other by some path.
    Connected,
}

impl Group {
    pub fn new(list: SlotId, columns: &[SlotId], property: Property) -> Self {
        Self {
            list,
            columns: columns.to_vec(),
            property,
            nodes: None,
        }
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

impl Claim {
    pub fn at_most(left: impl Into<Expression>, right: impl Into<Expression>) -> Self {
        Self::Compare(left.into(), Relation::AtMost, right.into())
    }

    pub fn equal(left: impl Into<Expression>, right: impl Into<Expression>) -> Self {
        Self::Compare(left.into(), Relation::Equal, right.into())
    }

    pub fn group(list: SlotId, columns: &[SlotId], property: Property) -> Self {
        Self::Group(Group::new(list, columns, property))
    }

    /// The slots that it speaks of. A sum counts as its outermost list.
    pub fn slots(&self) -> Vec<SlotId> {
        match self {
            Self::Compare(left, _, right) => [left.slots(), right.slots()].concat(),
            Self::OneOf(slot, _) | Self::Among(slot, _) | Self::Never(slot, ..) => vec![*slot],
            Self::Group(group) => vec![group.list],
        }
    }

    /// The parts of a comparison that depend on the input.
    pub fn unknowns(&self) -> Vec<&Expression> {
        match self {
            Self::Compare(left, _, right) => [left.unknowns(), right.unknowns()].concat(),
            _ => Vec::new(),
        }
    }

    /// The claim is checked once for each value of this slot. It is `None` for plain numbers.
    pub fn deepest(&self, schema: &Schema) -> Option<SlotId> {
        let slots = self.slots().into_iter();
        slots.max_by_key(|&slot| schema.depth(slot))
    }
}
