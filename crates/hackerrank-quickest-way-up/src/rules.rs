//! Which boards HackerRank may give.

use crate::{BrokenRule, Game};

/// The most boards in a legal input.
pub const MAX_GAMES: usize = 10;

impl Game {
    /// Each rule that this board breaks. Empty for a legal board.
    ///
    /// The rules are BOJ's, but a warp may end on square 1 or 100, and there may be no route.
    pub fn broken_rules(&self) -> Vec<BrokenRule> {
        use BrokenRule::{EndsOnFirstOrLast, Unreachable};
        let mut rules = self.lists().broken_rules();
        rules.retain(|rule| !matches!(rule, EndsOnFirstOrLast(_) | Unreachable));
        rules
    }
}
