//! Mistakes with the set of squares that were seen.

use super::{Hang, Mistake, Twin, USUAL};
use crate::check::Patience::{Brief, Long};
use crate::models::{MarksLanding, Seen, Stop};
use crate::problems::Feature::{NoRoute, SharedSquares};

pub const SEEN_CHECKED_BEFORE_WARP: Mistake = Mistake {
    name: "seen-checked-before-warp",
    what: "The seen check comes before the snake or ladder. So when one of them ends on a \
        square, the one that starts there is never taken.",
    mend: "Take the snake or ladder first. Then check and mark only the square where the piece stands.",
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
    mend: "Mark only the square where the piece stands after the snake or ladder.",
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
    what: "The end of a snake or a ladder is queued with no seen check. The same squares come \
        again and again, and the queue gets huge.",
    mend: "Take the snake or ladder first. Then give its end the same seen check as any other square.",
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
    what: "A square gets into the queue many times before it first comes out, so the queue gets \
        huge.",
    mend: "Queue each square only once. Mark it when you put it in, not when you take it out. If \
        you compare numbers of rolls, use `<` and not `<=`.",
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
    what: "Squares are never marked seen, or only some are. So the search visits the same \
        squares again and again.",
    mend: "Mark every square that you queue, and never queue a marked one.",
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
    what: "The loop runs until it finds the goal. When there is no route, it never ends.",
    mend: "Answer -1 when a round finds no new square.",
    problems: NoRoute.problems(),
    fixture: "unreachable",
    hangs: &[Hang {
        on: ("unreachable", Brief),
        unless: &[("snake-pit", Brief), ("long-walk", Brief)],
        fills_memory: false,
        form: |m| m.queue.seen = Seen::WithinLevel,
    }],
    twin: Some(Twin {
        name: NO_SEEN_SET.name,
        behaviour: "The search does not end when there is no route. One of these is the usual cause:",
        causes: [
            "the same squares come back. Keep all that were seen.",
            "the loop needs a way out. Answer -1 if nothing is new.",
        ],
    }),
    ..USUAL
};
