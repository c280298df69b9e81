//! Mistakes in counting the rolls.

use super::{Mistake, USUAL};
use crate::models::{Byte, Counting, Model, Overwrite, Seen};
use crate::problems::Feature::Grid;

pub const OVERWRITTEN_DISTANCE: Mistake = Mistake {
    name: "overwritten-distance",
    what: "A square already has its number of rolls, and a later, longer route writes over it.",
    fix: "Never replace a square's number by a higher one. That holds for the end of a snake or a \
        ladder too.",
    fixture: "first-roll",
    forms: &[
        |m| {
            m.queue.overwrite = Overwrite::WarpEnds;
            m.queue.counting = Counting::FromTable;
        },
        |m| m.queue.overwrite = Overwrite::WarpEnds,
        |m| m.queue.overwrite = Overwrite::All,
        |m| (m.queue.overwrite, m.queue.seen) = (Overwrite::Queued, Seen::OnPop),
        |m| {
            (m.queue.overwrite, m.queue.seen) = (Overwrite::Queued, Seen::OnPop);
            m.queue.skips_repeats = true;
        },
        requeues_warp_ends,
        |m| {
            requeues_warp_ends(m);
            m.queue.forgets_warp_end = true;
        },
        |m| {
            requeues_warp_ends(m);
            m.queue.forgets_plain = true;
        },
        |m| (m.queue.overwrite, m.queue.forgets_plain) = (Overwrite::Queued, true),
        |m| (m.queue.overwrite, m.queue.forgets_warp_end) = (Overwrite::Queued, true),
    ],
    ..USUAL
};

/// Queues a warp's end, and writes its number, even if it was seen.
fn requeues_warp_ends(model: &mut Model) {
    (model.queue.overwrite, model.queue.trusts_warp_end) = (Overwrite::Queued, true);
}

pub const LEVEL_SIZE_REREAD: Mistake = Mistake {
    name: "level-size-reread",
    what: "The rolls are counted level by level, but a level ends at the wrong time, as when its \
        size is read again while the queue changes.",
    fix: "Fix the size of a level before you start on it, or keep a number of rolls with each \
        square.",
    forms: &[|m| m.queue.counting = Counting::LiveLevels],
    most_combined: 2,
    ..USUAL
};

pub const COUNTS_EVERY_POP: Mistake = Mistake {
    name: "counts-every-pop",
    what: "The count goes up for every square that is visited. But many squares need the same \
        number of rolls.",
    fix: "Keep a number of rolls with each square, or count once for each level.",
    forms: &[|m| m.queue.counting = Counting::EveryPop],
    most_combined: 1,
    ..USUAL
};

pub const GIVES_UP_EARLY: Mistake = Mistake {
    name: "gives-up-early",
    what: "Routes above some number of rolls are lost. But snakes can make the best route longer \
        than on an empty board.",
    fix: "Allow as many rolls as the board has squares. Look for a limit on the rolls, and for an \
        \"infinity\" that is too small.",
    fixture: "long-walk",
    forms: &[
        |m| m.roll_cap = Some(|side| side * side / 6 + 1),
        |m| m.roll_cap = Some(|side| side * side / 6 + 2),
        |m| m.roll_cap = Some(|side| side),
        |m| m.roll_cap = Some(|side| side + 1),
        |m| m.roll_cap = Some(|side| 2 * side),
    ],
    most_combined: 2,
    ..USUAL
};

pub const EIGHT_BIT_DISTANCE: Mistake = Mistake {
    name: "eight-bit-distance",
    what: "The number of rolls is kept in 8 bits, but an answer can be close to n².",
    fix: "Use a wider integer.",
    problems: Grid.problems(),
    fixture: "above-255",
    forms: &[
        |m| in_a_byte(m, true, None),
        |m| in_a_byte(m, true, Some(-1)),
        |m| in_a_byte(m, false, None),
        |m| in_a_byte(m, false, Some(0)),
        |m| in_a_byte(m, false, Some(255)),
    ],
    shows_on: |case| case.answer() > i8::MAX.into(),
    most_combined: 2,
    ..USUAL
};

/// If a distance doubles as "not seen", a square that wraps round to it is queued and written again.
fn in_a_byte(model: &mut Model, signed: bool, unseen: Option<i32>) {
    model.byte = Some(Byte { signed, unseen });
    if unseen.is_some() {
        model.queue.overwrite = Overwrite::Queued;
    }
}
