//! What a line of the limits says about an input.

use super::expression::{Expression, Relation};
use super::place::Place;
use super::value::Value;

#[derive(Clone, Debug, PartialEq)]
pub struct Rule {
    /// The line that it comes from, counted from 0.
    pub line: usize,
    pub claim: Claim,
    /// The line may or may not mean this. Our own inputs keep to it, and other inputs need not.
    pub is_caution: bool,
}

/// Each claim holds for all values of its indexes.
#[derive(Clone, Debug, PartialEq)]
pub enum Claim {
    Compare(Expression, Relation, Expression),
    /// The values are sorted.
    OneOf(Place, Vec<Value>),
    /// Two strings or lists are not the same.
    Differ(Place, Place),
    /// `item` is, or is not, one of the values that `pool` stands for.
    Among {
        item: Place,
        pool: Place,
        is_in: bool,
    },
    /// The `columns` inside one `list` have a property, when they are seen together.
    Group {
        list: Place,
        columns: Vec<Place>,
        property: Property,
    },
    /// The `columns` inside one `list` hold all of so many nodes, unless there is only one.
    Spans {
        list: Place,
        columns: Vec<Place>,
        nodes: Expression,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Property {
    Distinct,
    Ascending,
    Descending,
    /// The two columns are the ends of edges.
    Graph(Graph),
    /// Each item is the index of its parent in a tree. The root has -1.
    Parents,
    /// `zero` is the digit 0, as a number or as a character.
    NoLeadingZero {
        zero: i128,
    },
    NoOuterSpaces,
    NoDoubleSpaces,
    /// `value` comes from `least` to `most` times.
    Count {
        value: i128,
        least: usize,
        most: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Graph {
    Tree,
    /// All nodes that have an edge are connected.
    Connected,
    /// Its edges have a direction, and make no cycle.
    Acyclic,
    /// No two edges join the same nodes, in either direction.
    Simple,
}

impl Claim {
    pub fn at_most(left: impl Into<Expression>, right: impl Into<Expression>) -> Self {
        Self::Compare(left.into(), Relation::AtMost, right.into())
    }

    pub fn less(left: impl Into<Expression>, right: impl Into<Expression>) -> Self {
        Self::Compare(left.into(), Relation::Less, right.into())
    }

    pub fn equal(left: impl Into<Expression>, right: impl Into<Expression>) -> Self {
        Self::Compare(left.into(), Relation::Equal, right.into())
    }

    /// Its places. A sum counts as its outermost list.
    pub fn places(&self) -> Vec<&Place> {
        match self {
            Self::Compare(left, _, right) => [left.places(), right.places()].concat(),
            Self::OneOf(place, _) => vec![place],
            Self::Differ(first, second)
            | Self::Among {
                item: first,
                pool: second,
                ..
            } => vec![first, second],
            Self::Group { list, columns, .. } | Self::Spans { list, columns, .. } => {
                [list].into_iter().chain(columns).collect()
            }
        }
    }

    /// All of its places, also those inside a sum.
    pub fn places_mut(&mut self) -> Vec<&mut Place> {
        match self {
            Self::Compare(left, _, right) => left
                .places_mut()
                .into_iter()
                .chain(right.places_mut())
                .collect(),
            Self::OneOf(place, _) => vec![place],
            Self::Differ(first, second)
            | Self::Among {
                item: first,
                pool: second,
                ..
            } => vec![first, second],
            Self::Group { list, columns, .. } | Self::Spans { list, columns, .. } => {
                [list].into_iter().chain(columns).collect()
            }
        }
    }

    /// The place with the most index variables. Going over it goes over the whole comparison.
    pub fn deepest(&self) -> Option<&Place> {
        self.places()
            .into_iter()
            .max_by_key(|place| place.variables().count_ones())
    }

    pub fn is_unequal(&self) -> bool {
        matches!(self, Self::Compare(_, Relation::Unequal, _))
    }

    /// All that the two sides of a comparison are made of.
    pub fn parts(&self) -> Vec<&Expression> {
        match self {
            Self::Compare(left, _, right) => [left.parts(), right.parts()].concat(),
            _ => Vec::new(),
        }
    }
}
