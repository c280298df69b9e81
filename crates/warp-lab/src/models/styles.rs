//! The sound ways to write a search. None changes an answer, but each shapes what a mistake does.

use super::{Counting, MarksLanding, Method, Model, Order, Overwrite, Stop};
use crate::Problem;
use crate::problems::Feature;

impl Model {
    /// Every style, the plainest first. Without `quirks`, only the common ones.
    pub fn styles(problem: Problem, quirks: bool) -> Vec<Self> {
        let mut styles = vec![Self::default()];
        let mut vary = |changes: &[fn(&mut Self)]| {
            for style in styles.clone() {
                styles.extend(changes.iter().map(|change| {
                    let mut changed = style;
                    change(&mut changed);
                    changed
                }));
            }
        };
        vary(&[
            |m| m.queue.stop = Stop::OnPop,
            |m| m.queue.stop = Stop::AtTheEnd,
        ]);
        vary(&[
            |m| m.queue.counting = Counting::FromTable,
            |m| m.queue.counting = Counting::FromTableEachRoll,
        ]);
        if !quirks {
            return styles;
        }
        vary(&[|m| m.descending = true]);
        vary(&[|m| m.queue.start_unmarked = true]);
        // Where no warp ends on another's start, it is harmless to look up and mark the start.
        if !problem.has(Feature::SharedSquares) {
            vary(&[
                |m| m.queue.checks_landing = true,
                |m| (m.queue.checks_landing, m.queue.marks_landing) = (true, MarksLanding::Always),
            ]);
        }
        styles
    }

    /// Whether it makes a choice that has no effect, so that a plainer model says the same.
    pub fn is_redundant(&self) -> bool {
        let queue = self.queue;
        let reads_table = matches!(
            queue.counting,
            Counting::FromTable | Counting::FromTableEachRoll
        );
        let table_changes = queue.overwrite != Overwrite::None || queue.order != Order::Oldest;
        match self.method {
            Method::Queue => reads_table && !table_changes,
            Method::Sweep(_) => queue != Default::default() || self.descending,
            Method::Recursion(_) | Method::Greedy(_) => queue != Default::default(),
        }
    }
}
