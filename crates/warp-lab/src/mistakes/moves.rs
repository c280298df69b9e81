//! Mistakes in what one roll can do.

use super::{Hang, Mistake, Twin, USUAL};
use crate::check::Patience::Brief;
use crate::models::{FreeStep, Stop};
use crate::problems::Feature::{EndsOnFirstOrLast, SharedSquares};

pub const OPTIONAL_WARPS: Mistake = Mistake {
    name: "optional-warps",
    what: "The piece may stay at the start of a snake or a ladder, and roll on from there. The \
        rules say that it must move.",
    mend: "After a roll, first move to the end of the snake or ladder. Store or queue only that \
        square.",
    fixture: "forced-warp",
    forms: &[
        |m| (m.stays_on_ladders, m.stays_on_snakes) = (true, true),
        |m| (m.stays_on_ladders, m.stays_on_snakes, m.stays_only_if_seen) = (true, true, true),
        |m| m.stays_on_snakes = true,
        |m| (m.stays_on_snakes, m.stays_only_if_seen) = (true, true),
    ],
    ..USUAL
};

pub const OPTIONAL_LADDERS: Mistake = Mistake {
    name: "optional-ladders",
    what: "The piece always goes down a snake, but it may stay at the foot of a ladder.",
    mend: "Treat both in the same way. Look for `if ladder … if snake … else`: that `else` also \
        runs after a ladder.",
    fixture: "forced-ladder",
    forms: &[
        |m| m.stays_on_ladders = true,
        |m| (m.stays_on_ladders, m.stays_only_if_seen) = (true, true),
    ],
    ..USUAL
};

pub const ALWAYS_STEPS_SIX: Mistake = Mistake {
    name: "always-steps-six",
    what: "The piece may always step six squares and stay there, even if a snake or a ladder \
        starts there.",
    mend: "Step to the farthest of the six squares that has no snake or ladder, if there is one.",
    fixture: "forced-warp",
    forms: &[|m| m.stays_on_sixes = true],
    // The farthest square outdoes the nearer ones, so the right to stay on it is all it takes.
    twin: Some(Twin {
        name: OPTIONAL_WARPS.name,
        behaviour: "The piece can stay where it must move on. One of these is the usual cause:",
        causes: [
            "keep only the end of a snake or ladder, never its start.",
            "a step of six is taken without a look at that square.",
        ],
    }),
    most_combined: 1,
    ..USUAL
};

pub const IGNORES_SNAKES: Mistake = Mistake {
    name: "ignores-snakes",
    what: "Snakes change nothing: every answer is right for the same board without its snakes.",
    mend: "Print the snakes after you read them. Then check that landing on one moves the piece down.",
    fixture: "snake-helps",
    forms: &[|m| m.ignores_snakes = true],
    most_combined: 1,
    ..USUAL
};

pub const WRONG_DIE: Mistake = Mistake {
    name: "wrong-die",
    what: "The rolls that are tried are not 1, 2, 3, 4, 5 and 6. One is missing, or there is one \
        too many.",
    mend: "Check both ends of the loop. For six rolls, write `range(1, 7)` in Python, and \
        `d = 1; d <= 6` in other languages.",
    fixture: "first-roll",
    forms: &[
        |m| m.die = Some((1, 5)),
        |m| m.die = Some((1, 7)),
        |m| m.die = Some((2, 6)),
        |m| m.die = Some((0, 5)),
        |m| m.die = Some((2, 7)),
    ],
    most_combined: 2,
    ..USUAL
};

pub const WARP_QUEUED_AS_FREE_STEP: Mistake = Mistake {
    name: "warp-queued-as-free-step",
    what: "A snake or a ladder is a step of its own that costs no roll. But it goes to the back \
        of the queue, behind squares that cost more.",
    mend: "Take the snake or ladder as part of the roll that lands on it.",
    fixture: "short-ladder",
    forms: &[
        |m| m.queue.free_step = FreeStep::BeforeRolls,
        |m| (m.queue.free_step, m.queue.trusts_warp_end) = (FreeStep::BeforeRolls, true),
        |m| m.queue.free_step = FreeStep::AfterRolls,
    ],
    ..USUAL
};

pub const FOLLOWS_CHAINS: Mistake = Mistake {
    name: "follows-chains",
    what: "When a snake or a ladder ends where another starts, the piece takes that one too. In \
        a circle this never ends.",
    mend: "Take at most one in a roll. Use `if`, not `while`, and take none when you pop a square.",
    problems: SharedSquares.problems(),
    fixture: "chain",
    forms: &[
        |m| m.extra_warps = usize::MAX,
        |m| m.extra_warps = 1,
        |m| m.one_number_a_square = true,
    ],
    hangs: &[Hang {
        on: ("cycle", Brief),
        unless: &[("snake-pit", Brief)],
        fills_memory: false,
        form: |m| m.extra_warps = usize::MAX,
    }],
    ..USUAL
};

pub const MISSES_LADDER_TO_GOAL: Mistake = Mistake {
    name: "misses-ladder-to-goal",
    what: "The program sees the goal when a roll lands on it, but not when a ladder ends there.",
    mend: "Test for the goal after you take the ladder.",
    problems: EndsOnFirstOrLast.problems(),
    fixture: "ladder-to-goal",
    forms: &[
        |m| m.queue.stop = Stop::OnLanding,
        |m| m.queue.stop = Stop::OnUnseenLanding,
        |m| m.queue.stop = Stop::OnOvershoot,
    ],
    ..USUAL
};
