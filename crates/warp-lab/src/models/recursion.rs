//! Recursion: with a memo, which counts the rolls that are left, or with a seen set.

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
    /// As `CutsCycles`, but the memo keeps no hopeless square. Those are worked out again and again.
    KeepsOnlyRoutes,
    /// It has no memo, and enters no square twice. It may mark where a roll lands, and not where
    /// the piece then stands. If it marks the goal too, only the first route to that counts.
    SeenSet {
        marks_landing: bool,
        marks_goal: bool,
    },
}

struct Calls<'a> {
    recursion: Recursion,
    model: &'a Model,
    view: &'a View,
    ends: Vec<usize>,
    memo: Vec<Option<i32>>,
    /// How many more squares may be worked out before it counts as running away.
    patience: usize,
}

impl Recursion {
    /// The program's answer, or `None` if it runs away.
    pub(super) fn run(self, model: &Model, view: &View, patience: usize) -> Option<i32> {
        let mut calls = Calls {
            recursion: self,
            model,
            view,
            ends: view.all_ends()?,
            memo: vec![None; view.ends.len()],
            patience: view.ends.len() + 1 + patience,
        };
        if let Self::SeenSet {
            marks_landing,
            marks_goal,
        } = self
        {
            calls.memo[view.start] = Some(FAR);
            return Some(calls.go_deep(view.start, marks_landing, marks_goal));
        }
        calls.memo[view.goal] = Some(0);
        let rolls = calls.rolls_left(view.start);
        (calls.patience > 0).then_some(rolls)
    }
}

impl Calls<'_> {
    /// The memo only says which squares were seen.
    fn go_deep(&mut self, from: usize, marks_landing: bool, marks_goal: bool) -> i32 {
        if from == self.view.goal {
            return 0;
        }
        let mut best = FAR;
        for landed in self.view.landings(from) {
            let end = self.ends[landed];
            let marked = if marks_landing { landed } else { end };
            if self.memo[marked].replace(FAR).is_none() || (end == self.view.goal && !marks_goal) {
                best = best.min(1 + self.go_deep(end, marks_landing, marks_goal));
            }
        }
        best
    }

    fn rolls_left(&mut self, from: usize) -> i32 {
        if let Some(known) = self.memo[from] {
            return known;
        }
        self.memo[from] = Some(FAR);
        self.patience = self.patience.saturating_sub(1);
        let best = if self.recursion == Recursion::CutsCyclesAtStarts && self.ends[from] != from {
            self.rolls_left(self.ends[from])
        } else {
            let landings = self.view.landings(from);
            landings.fold(FAR, |best, landed| best.min(1 + self.after(from, landed)))
        };
        let forgets = self.recursion == Recursion::KeepsOnlyRoutes && self.patience > 0;
        self.memo[from] = Some(best).filter(|_| best < FAR || !forgets);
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
