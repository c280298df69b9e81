//! Which grids LeetCode may give. Chains, cycles and an unreachable goal are all legal.

use crate::Grid;
use std::fmt;
use std::ops::RangeInclusive;

/// The values of n that LeetCode allows.
pub const SIDES: RangeInclusive<usize> = 2..=20;

/// A rule of LeetCode's that a grid breaks, although it still has one meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BrokenRule {
    /// This n is outside [`SIDES`].
    Side(usize),
}

impl Grid {
    /// Each rule that this grid breaks. Empty for a legal one.
    pub fn broken_rules(&self) -> Vec<BrokenRule> {
        let side = self.rows().len();
        Vec::from_iter((!SIDES.contains(&side)).then_some(BrokenRule::Side(side)))
    }
}

impl fmt::Display for BrokenRule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self::Side(side) = self;
        write!(
            f,
            "n must be {} to {}, not {side}",
            SIDES.start(),
            SIDES.end()
        )
    }
}
