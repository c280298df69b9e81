//! The one search with a queue that every BFS mistake is a setting of.

mod choices;

pub use choices::*;

use super::{Model, View};
use std::collections::VecDeque;

/// A square and its number of rolls.
type Entry = (usize, i32);

struct Search<'a> {
    model: &'a Model,
    choices: Choices,
    view: &'a View,
    queue: VecDeque<Entry>,
    seen: Vec<bool>,
    popped: Vec<bool>,
    table: Vec<Option<i32>>,
    /// For the ways of counting that go by levels: the level, and the pops made in it.
    level: (i32, usize),
    answer: Option<i32>,
}

/// The program's answer, or `None` if it runs away: a sound search pops each square once, and
/// this one may pop `patience` more.
pub(super) fn search(model: &Model, view: &View, patience: usize) -> Option<i32> {
    let (choices, size) = (model.queue, view.ends.len());
    let mut search = Search {
        model,
        choices,
        view,
        queue: VecDeque::with_capacity(size),
        seen: vec![false; size],
        popped: vec![false; size],
        table: vec![None; size],
        level: (0, 0),
        answer: None,
    };
    search.arrive(view.start, 0, false);
    search.seen[view.start] &= !choices.start_unmarked;
    search.seen[1] |= choices.marks_square_one;
    for _ in 0..=size + patience {
        let Some((from, rolls)) = search.pop() else {
            let missed = matches!(choices.stop, Stop::OnLanding | Stop::OnUnseenLanding);
            return search.table[view.goal].filter(|_| !missed).or(Some(-1));
        };
        search.visit(from, rolls)?;
        if search.answer.is_some() {
            return search.answer;
        }
    }
    None
}

impl Search<'_> {
    fn pop(&mut self) -> Option<Entry> {
        loop {
            let (level, pops) = self.level;
            let is_over = match self.choices.counting {
                Counting::EveryPop => pops > 0,
                _ => pops >= self.queue.len(),
            };
            self.level = if is_over {
                (level + 1, 1)
            } else {
                (level, pops + 1)
            };

            let (square, carried) = self.queue.pop_front()?;
            let is_repeat = std::mem::replace(&mut self.popped[square], true);
            let is_stale = self.table[square] < Some(carried);
            if (is_repeat && self.choices.skips_repeats) || (is_stale && self.choices.skips_stale) {
                continue;
            }
            self.seen[square] |= self.choices.seen == Seen::OnPop;
            let rolls = match self.choices.counting {
                Counting::Carried => carried,
                Counting::FromTable | Counting::FromTableEachRoll => self.table[square]?,
                Counting::LiveLevels | Counting::EveryPop => self.level.0,
            };
            return Some((square, rolls));
        }
    }

    /// All that happens to one popped square. `None` if the program loops for ever.
    fn visit(&mut self, from: usize, rolls: i32) -> Option<()> {
        let (choices, goal) = (self.choices, self.view.goal);
        match choices.stop {
            Stop::OnPop if from == goal => self.answer = Some(rolls),
            Stop::OnOvershoot if from + 6 >= goal => {
                self.answer = Some(self.model.stored(rolls + 1))
            }
            _ if choices.free_step == FreeStep::Never => self.roll(from, rolls)?,
            _ => self.roll_or_take_warp(from, rolls)?,
        }
        if choices.stop == Stop::OnPush {
            self.answer = self.table[goal];
        }
        Some(())
    }

    fn roll_or_take_warp(&mut self, from: usize, rolls: i32) -> Option<()> {
        let end = self.view.ends[from]?;
        if end != from && self.choices.free_step == FreeStep::BeforeRolls {
            self.arrive(end, rolls, true);
        }
        if end == from || self.model.may_stay(0, from, end) {
            self.roll(from, rolls)?;
        }
        if end != from && self.choices.free_step == FreeStep::AfterRolls {
            self.arrive(end, rolls, true);
        }
        Some(())
    }

    fn roll(&mut self, from: usize, mut rolls: i32) -> Option<()> {
        let choices = self.choices;
        for landed in self.view.landings(from) {
            if choices.counting == Counting::FromTableEachRoll {
                rolls = self.table[from]?;
            }
            let after = self.model.stored(rolls + 1);
            let looks_for_goal = choices.stop == Stop::OnLanding
                || (choices.stop == Stop::OnUnseenLanding && !self.seen[landed]);
            if looks_for_goal && landed == self.view.goal {
                self.answer = Some(after);
                break;
            }
            let end = match choices.free_step {
                FreeStep::Never => self.view.ends[landed]?,
                _ => landed,
            };
            self.land(landed - from, landed, end, after);
        }
        Some(())
    }

    fn land(&mut self, roll: usize, landed: usize, end: usize, rolls: i32) {
        if self.choices.checks_landing && self.seen[landed] {
            return;
        }
        let queued = self.arrive(end, rolls, end != landed);
        if self.model.may_stay(roll, landed, end) && !(queued && self.model.stays_only_if_seen) {
            self.arrive(landed, rolls, false);
        }
        self.seen[landed] |= match self.choices.marks_landing {
            MarksLanding::Never => false,
            MarksLanding::IfQueued => queued,
            MarksLanding::Always => true,
        };
    }

    /// Whether the square was queued.
    fn arrive(&mut self, square: usize, rolls: i32, by_warp: bool) -> bool {
        let choices = self.choices;
        let is_better = self.table[square].is_none_or(|known| rolls < known);
        let is_new = match choices.seen {
            Seen::UnlessBetter => is_better,
            Seen::WithinLevel => !self.queue.contains(&(square, rolls)),
            _ => !self.seen[square],
        };
        let queued = is_new || (by_warp && choices.trusts_warp_end);
        let written = match choices.overwrite {
            Overwrite::None if choices.seen == Seen::UnlessBetter => is_better,
            Overwrite::None => queued && self.table[square].is_none(),
            Overwrite::Queued => queued,
            Overwrite::WarpEnds => queued || by_warp,
            Overwrite::All => true,
        };
        if written {
            self.table[square] = Some(rolls);
        }
        if queued {
            let looks_unseen = self
                .model
                .byte
                .is_some_and(|byte| byte.unseen == Some(rolls));
            let forgets = if by_warp {
                choices.forgets_warp_end
            } else {
                choices.forgets_plain
            };
            self.seen[square] |= choices.seen == Seen::OnPush && !looks_unseen && !forgets;
            self.push((square, rolls));
        }
        queued
    }

    /// A heap is a queue that is kept sorted.
    fn push(&mut self, entry: Entry) {
        let place = match self.choices.order {
            Order::Oldest => return self.queue.push_back(entry),
            Order::Newest => 0,
            Order::MostRolls => self
                .queue
                .partition_point(|it| (it.1, it.0) > (entry.1, entry.0)),
            Order::LowestSquare => self.queue.partition_point(|it| *it < entry),
            Order::HighestSquare => self.queue.partition_point(|it| *it > entry),
        };
        self.queue.insert(place, entry);
    }
}
