//! Recursion with a memo, which counts the rolls that are left.

use super::{FAR, Model, View};

/// How it keeps from going round in a circle.
#[derive(Clone, Copy, PartialEq)]
pub enum Recursion {
    /// It never lands on a snake.
    AvoidsSnakes,
    /// A square that is still being worked out counts as hopeless, and the memo keeps what follows.
    CutsCycles,
    /// The same, where the start of a warp has a call and a memo of its own.
    CutsCyclesAtStarts,
}

struct Calls<'a> {
    recursion: Recursion,
    model: &'a Model,
    view: &'a View,
    ends: Vec<usize>,
    memo: Vec<Option<i32>>,
}

impl Recursion {
    /// The program's answer, or `None` if it runs away.
    pub(super) fn run(self, model: &Model, view: &View) -> Option<i32> {
        let mut calls = Calls {
            recursion: self,
            model,
            view,
            ends: view.all_ends()?,
            memo: vec![None; view.ends.len()],
        };
        calls.memo[view.goal] = Some(0);
        Some(calls.rolls_left(view.start))
    }
}

impl Calls<'_> {
    fn rolls_left(&mut self, from: usize) -> i32 {
        if let Some(known) = self.memo[from] {
            return known;
        }
        self.memo[from] = Some(FAR);
        let best = if self.recursion == Recursion::CutsCyclesAtStarts && self.ends[from] != from {
            self.rolls_left(self.ends[from])
        } else {
            let landings = self.view.landings(from);
            landings.fold(FAR, |best, landed| best.min(1 + self.after(from, landed)))
        };
        self.memo[from] = Some(best);
        best
    }

    /// The rolls that are left after landing on a square.
    fn after(&mut self, from: usize, landed: usize) -> i32 {
        let end = self.ends[landed];
        let rolls = match self.recursion {
            Recursion::AvoidsSnakes if end < landed => FAR,
            Recursion::CutsCyclesAtStarts => self.rolls_left(landed),
            _ => self.rolls_left(end),
        };
        if self.model.may_stay(landed - from, landed, end) {
            return rolls.min(self.rolls_left(landed));
        }
        rolls
    }
}
