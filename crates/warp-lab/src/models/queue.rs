//! The one queue search that every BFS mistake is a setting of.

use super::{Model, View};
use std::collections::VecDeque;

#[derive(Clone, Copy, Default)]
pub struct Choices {
    pub stop: Stop,
    /// Tries the die from 6 down. Harmless alone, as is the next.
    pub descending: bool,
    /// Looks up the popped square's distance for each roll, not once.
    pub rereads: bool,
    pub seen: Seen,
    /// Looks up the square landed on in the seen set, before taking its warp.
    pub checks_landing: bool,
    /// Queues a warp's end without looking it up.
    pub trusts_warp_end: bool,
    /// Marks the square landed on when its warp's end is queued, or even when it is not.
    pub marks_landing_if_queued: bool,
    pub marks_landing_always: bool,
    /// Leaves a warp's end unmarked.
    pub forgets_warp_end: bool,
    pub overwrite: Overwrite,
    /// Queues a warp's start, and takes the warp as a step of its own when that is popped.
    pub free_step: bool,
}

/// When the search notices the goal. The first three are sound.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Stop {
    #[default]
    OnPush,
    OnPop,
    AtTheEnd,
    /// Only when a roll lands on it.
    OnLanding,
    /// Only when a roll lands on it before any warp has led there.
    OnUnseenLanding,
    /// Only when a roll lands on it or would pass it, as even one from the goal itself does.
    OnOvershoot,
}

/// When a square counts as seen.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Seen {
    #[default]
    OnPush,
    OnPop,
    /// And copies of it that are still queued are dropped, which is sound.
    OnPopOnce,
    Never,
}

/// Which arrivals replace a square's distance.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Overwrite {
    #[default]
    None,
    Queued,
    WarpEnds,
    All,
}

struct Search<'a> {
    model: &'a Model,
    seen: Vec<bool>,
    rolls: Vec<Option<i32>>,
    queue: VecDeque<(usize, i32)>,
}

/// The program's answer, or `None` if it runs away: a sound search pops each square once, and
/// this one may pop `patience` more.
pub(super) fn search(model: &Model, view: &View, patience: usize) -> Option<i32> {
    let (choices, size) = (model.queue, view.ends.len());
    let mut search = Search {
        model,
        seen: vec![false; size],
        rolls: vec![None; size],
        queue: VecDeque::new(),
    };
    search.arrive(view.start, 0, false);
    for _ in 0..=size + patience {
        let Some((from, carried)) = search.queue.pop_front() else {
            let missed = matches!(choices.stop, Stop::OnLanding | Stop::OnUnseenLanding);
            return search.rolls[view.goal].filter(|_| !missed).or(Some(-1));
        };
        if choices.seen == Seen::OnPopOnce && search.seen[from] {
            continue;
        }
        search.seen[from] |= matches!(choices.seen, Seen::OnPop | Seen::OnPopOnce);
        let rolls = if choices.overwrite == Overwrite::None {
            carried
        } else {
            search.rolls[from]?
        };
        if choices.stop == Stop::OnPop && from == view.goal {
            return Some(rolls);
        }
        if choices.stop == Stop::OnOvershoot && from + 6 >= view.goal {
            return Some(model.stored(rolls + 1));
        }
        if choices.free_step && view.ends[from]? != from {
            search.arrive(view.ends[from]?, rolls, true);
            if !model.may_stay(0, from, view.ends[from]?) {
                continue;
            }
        }
        let landings = view.landings(from);
        for landed in landings.clone() {
            let landed = if choices.descending {
                from + landings.end - landed
            } else {
                landed
            };
            let rolls = model.stored(
                1 + if choices.rereads {
                    search.rolls[from]?
                } else {
                    rolls
                },
            );
            let noticed = choices.stop == Stop::OnLanding
                || (choices.stop == Stop::OnUnseenLanding && !search.seen[landed]);
            if noticed && landed == view.goal {
                return Some(rolls);
            }
            let end = if choices.free_step {
                landed
            } else {
                view.ends[landed]?
            };
            search.land(landed - from, landed, end, rolls);
        }
        if choices.stop == Stop::OnPush && search.rolls[view.goal].is_some() {
            return search.rolls[view.goal];
        }
    }
    None
}

impl Search<'_> {
    fn land(&mut self, roll: usize, landed: usize, end: usize, rolls: i32) {
        let (model, choices) = (self.model, self.model.queue);
        if choices.checks_landing && self.seen[landed] {
            return;
        }
        let queued = self.arrive(end, rolls, end != landed);
        if model.may_stay(roll, landed, end) && !(queued && model.stays_only_if_seen) {
            self.arrive(landed, rolls, false);
        }
        self.seen[landed] |=
            choices.marks_landing_always || (queued && choices.marks_landing_if_queued);
    }

    /// Whether the square was queued.
    fn arrive(&mut self, square: usize, rolls: i32, by_warp: bool) -> bool {
        let choices = self.model.queue;
        let queued = !self.seen[square] || (by_warp && choices.trusts_warp_end);
        let written = match choices.overwrite {
            Overwrite::None => queued && self.rolls[square].is_none(),
            Overwrite::Queued => queued,
            Overwrite::WarpEnds => queued || by_warp,
            Overwrite::All => true,
        };
        if written {
            self.rolls[square] = Some(rolls);
        }
        if queued {
            let looks_unseen = self
                .model
                .byte
                .is_some_and(|byte| byte.unseen == Some(rolls));
            let forgotten = looks_unseen || (by_warp && choices.forgets_warp_end);
            self.seen[square] |= choices.seen == Seen::OnPush && !forgotten;
            self.queue.push_back((square, rolls));
        }
        queued
    }
}
