//! Mistakes in what one roll can do.

use super::Patience::Brief;
use super::{Hang, Mistake, USUAL};
use crate::models::{FreeStep, Stop};
use crate::problems::Feature::{EndsOnFirstOrLast, SharedSquares};

pub const OPTIONAL_WARPS: Mistake = Mistake {
    name: "optional-warps",
    what: "The piece can stay where a snake or a ladder starts, and roll on from there.",
    fix: "Never roll on from there. Go to its end, even if that was reached before.",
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
    what: "The piece can stay at the foot of a ladder, and roll on from there. It does go down \
        every snake.",
    fix: "Treat a ladder like a snake: the piece must go to its end. Do not roll on from the \
        foot.",
    fixture: "forced-ladder",
    forms: &[
        |m| m.stays_on_ladders = true,
        |m| (m.stays_on_ladders, m.stays_only_if_seen) = (true, true),
    ],
    ..USUAL
};

pub const ALWAYS_STEPS_SIX: Mistake = Mistake {
    name: "always-steps-six",
    what: "After a six, the piece can stay on a snake or a ladder.",
    fix: "Step to the farthest of the six squares that has no snake or ladder, if there is one.",
    fixture: "forced-warp",
    forms: &[|m| m.stays_on_sixes = true],
    // The farthest square outdoes the nearer ones, so the right to stay on it is all it takes.
    looks_like: Some(OPTIONAL_WARPS.name),
    most_combined: 1,
    ..USUAL
};

pub const IGNORES_SNAKES: Mistake = Mistake {
    name: "ignores-snakes",
    what: "Snakes change nothing: every answer is right for the same board without its snakes.",
    fix: "Print the snakes as your program has them. Then see that landing on one moves the piece \
        down.",
    fixture: "snake-helps",
    forms: &[|m| m.ignores_snakes = true],
    most_combined: 1,
    ..USUAL
};

pub const WRONG_DIE: Mistake = Mistake {
    name: "wrong-die",
    what: "The rolls that are tried are not 1, 2, 3, 4, 5 and 6. One is missing, or there is one \
        too many.",
    fix: "Try exactly the rolls from 1 to 6. Check both ends: in Python, for example, that is \
        `range(1, 7)`.",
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
    what: "A snake or a ladder is a step of its own that costs no roll, but that step is taken \
        too late, after steps that cost more.",
    fix: "Take the snake or ladder as part of the roll that lands on it.",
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
    fix: "Take one snake or ladder at most, and only where a roll lands. The next roll starts \
        from its end.",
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
    what: "The program wins when a roll lands on the goal, but not when a ladder ends there.",
    fix: "Take that ladder like any other, and test for the goal after that.",
    problems: EndsOnFirstOrLast.problems(),
    fixture: "ladder-to-goal",
    forms: &[
        |m| m.queue.stop = Stop::OnLanding,
        |m| m.queue.stop = Stop::OnUnseenLanding,
        |m| m.queue.stop = Stop::OnOvershoot,
    ],
    ..USUAL
};
