//! The kinds of input that the generator makes.

use std::fmt;

/// What an input looks like, as far as the limits allow it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    /// Values from the whole range.
    Random,
    /// Values near 0, or near the least, so that they repeat.
    Small,
    /// Both ends of each range, mixed.
    Ends,
    /// Each value is the greatest.
    Greatest,
    /// Each value is the least.
    Least,
    /// In a pair such as `l <= r`, one is the least. All other values are the greatest.
    Widest,
    /// Each list goes up.
    Sorted,
    /// Each list goes down.
    Reversed,
    /// No list has a value twice.
    Distinct,
    /// A tree is one long path.
    Path,
    /// A tree is as flat as it can be.
    Star,
    /// The first size is as great as it can be, as in a grid with many short rows.
    FirstSize,
    /// The last size is, as in a grid with a few long rows.
    LastSize,
    /// Many small test cases, in place of a few large ones.
    ManyCases,
}

impl fmt::Display for Shape {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Random => "random",
            Self::Small => "small values",
            Self::Ends => "ends of the ranges",
            Self::Greatest => "all greatest",
            Self::Least => "all least",
            Self::Widest => "the widest ranges",
            Self::Sorted => "sorted",
            Self::Reversed => "reversed",
            Self::Distinct => "all distinct",
            Self::Path => "a path",
            Self::Star => "a flat tree",
            Self::FirstSize => "the first size is greatest",
            Self::LastSize => "the last size is greatest",
            Self::ManyCases => "many small cases",
        })
    }
}
