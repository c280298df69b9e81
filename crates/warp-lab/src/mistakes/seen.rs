//! Mistakes with the set of squares that were seen.

use super::Patience::{Brief, Long};
use super::{Hang, Mistake, USUAL};
use crate::models::{MarksLanding, Seen, Stop};
use crate::problems::Feature::{NoRoute, SharedSquares};

pub const SEEN_CHECKED_BEFORE_WARP: Mistake = Mistake {
    name: "seen-checked-before-warp",
    what: "A square that was reached before is skipped before its snake or ladder is taken. So \
        when one of them ends on a square, the one that starts there is never taken.",
    fix: "Take the snake or ladder first. Then check and mark only the square where the piece stands.",
    problems: SharedSquares.problems(),
    fixture: "ladder-onto-ladder",
    forms: &[
        |m| m.queue.checks_landing = true,
        |m| (m.queue.checks_landing, m.queue.trusts_warp_end) = (true, true),
        |m| (m.queue.checks_landing, m.queue.marks_landing) = (true, MarksLanding::Always),
        |m| {
            (m.queue.checks_landing, m.queue.marks_landing) = (true, MarksLanding::Always);
            m.queue.trusts_warp_end = true;
        },
    ],
    ..USUAL
};

pub const WARP_START_MARKED_SEEN: Mistake = Mistake {
    name: "warp-start-marked-seen",
    what: "The square where the roll landed is marked seen, although the piece moved on by a \
        snake or a ladder. Later the piece cannot stand there.",
    fix: "Mark only the square where the piece stands after the snake or ladder.",
    problems: SharedSquares.problems(),
    fixture: "snake-onto-snake",
    forms: &[
        |m| m.queue.marks_landing = MarksLanding::IfQueued,
        |m| m.queue.marks_landing = MarksLanding::Always,
        |m| (m.queue.marks_landing, m.queue.forgets_warp_end) = (MarksLanding::IfQueued, true),
    ],
    ..USUAL
};

pub const WARP_END_QUEUED_UNCHECKED: Mistake = Mistake {
    name: "warp-end-queued-unchecked",
    what: "The search goes on from the end of a snake or a ladder every time, even if it has been \
        there before. So the same squares come again and again.",
    fix: "Take the snake or ladder first. Then skip its end if it was reached before, like any \
        other square.",
    fixture: "snake-pit",
    hangs: &[
        Hang {
            on: ("snake-pit", Brief),
            unless: &[("long-walk", Brief)],
            fills_memory: true,
            form: |m| m.queue.trusts_warp_end = true,
        },
        // A search that only marks too late gets through this pit.
        Hang {
            on: ("short-pit", Long),
            unless: &[("twelve-rolls", Brief)],
            fills_memory: true,
            form: |m| m.queue.trusts_warp_end = true,
        },
        Hang {
            on: ("twin-ladders", Brief),
            unless: &[("long-walk", Brief)],
            fills_memory: true,
            form: |m| {
                (m.queue.trusts_warp_end, m.queue.skips_stale) = (true, true);
                m.queue.stop = Stop::AtTheEnd;
            },
        },
    ],
    ..USUAL
};

pub const MARKED_WHEN_POPPED: Mistake = Mistake {
    name: "marked-when-popped",
    what: "The search goes on from one square many times, once for each route that gets there \
        equally fast. There can be billions of those.",
    fix: "Go on from each square only once. Mark it as soon as you first reach it. If you compare \
        numbers of rolls, skip ties too: only fewer rolls are better.",
    fixture: "long-walk",
    hangs: &[Hang {
        on: ("long-walk", Brief),
        unless: &[("twelve-rolls", Long)],
        fills_memory: true,
        form: |m| m.queue.seen = Seen::OnPop,
    }],
    ..USUAL
};

pub const NO_SEEN_SET: Mistake = Mistake {
    name: "no-seen-set",
    what: "The search comes back to squares that it has visited, again and again.",
    fix: "Mark every square when you first reach it, and never go on from a marked one again. \
        Visit them level by level, as a BFS does, until none is left.",
    fixture: "twelve-rolls",
    hangs: &[
        Hang {
            on: ("twelve-rolls", Long),
            unless: &[],
            fills_memory: true,
            form: |m| m.queue.seen = Seen::Never,
        },
        // Each level is a set, so only a board with no route shows it.
        Hang {
            on: ("unreachable", Brief),
            unless: &[("snake-pit", Brief), ("long-walk", Brief)],
            fills_memory: false,
            form: |m| m.queue.seen = Seen::WithinLevel,
        },
        Hang {
            on: ("alternating", Brief),
            unless: &[("snake-pit", Brief), ("long-walk", Brief)],
            fills_memory: false,
            form: |m| m.queue.seen = Seen::WithinLevel,
        },
    ],
    ..USUAL
};

pub const NEVER_GIVES_UP: Mistake = Mistake {
    name: "never-gives-up",
    what: "When there is no route, the search never ends. It stops only at the goal.",
    fix: "Answer -1 when a round finds no new square.",
    problems: NoRoute.problems(),
    fixture: "unreachable",
    hangs: &[Hang {
        on: ("unreachable", Brief),
        unless: &[("snake-pit", Brief), ("long-walk", Brief)],
        fills_memory: false,
        form: |m| m.queue.seen = Seen::WithinLevel,
    }],
    looks_like: Some(NO_SEEN_SET.name),
    ..USUAL
};
