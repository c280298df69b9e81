//! The table of known mistakes.

use crate::Problem::{self, Boj, LeetCode};
use crate::models::{Byte, Model, Overwrite, Rows, Seen, Stop, Sweep};
use crate::{Case, Prediction};

/// One way in which people write a mistake, as the choices that it changes.
pub(crate) type Form = fn(&mut Model);

/// A way in which real solutions go wrong.
pub struct Mistake {
    /// A name that explains itself.
    pub name: &'static str,
    /// What goes wrong.
    pub what: &'static str,
    /// How to mend it.
    pub mend: &'static str,
    /// The problems whose legal boards can show it.
    pub problems: &'static [Problem],
    /// A fixture that refutes it, in the folder of the first of `problems`.
    pub fixture: &'static str,
    pub(crate) symptom: Symptom,
    /// The plainest comes first.
    pub(crate) forms: &'static [Form],
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Symptom {
    WrongAnswer,
    Runaway,
    /// Wrong answers that equal the named mistake's on every board.
    SameAs(&'static str),
}

impl Mistake {
    /// The mistake of that name.
    pub fn named(name: &str) -> Option<&'static Self> {
        MISTAKES.iter().find(|mistake| mistake.name == name)
    }

    /// What a program that makes only this mistake does on a board. A search that takes
    /// 200,000 steps more than a sound one is stopped, and called a runaway.
    pub fn run(&self, case: &Case) -> Prediction {
        let mut model = Model::default();
        (self.forms[0])(&mut model);
        model.run(case, 200_000)
    }

    /// The mistakes that no board can tell from this one.
    pub fn look_alikes(&self) -> impl Iterator<Item = &'static Self> {
        MISTAKES
            .iter()
            .filter(|other| other.symptom == Symptom::SameAs(self.name))
    }
}

const BOTH: &[Problem] = &[Boj, LeetCode];

/// Every known mistake.
pub static MISTAKES: &[Mistake] = &[
    Mistake {
        name: "single-sweep",
        what: "The squares are swept once, in order, so a route that goes down a snake is never found.",
        mend: "Use a BFS, which visits squares in order of rolls, or sweep until nothing improves.",
        problems: BOTH,
        fixture: "snake-helps",
        symptom: Symptom::WrongAnswer,
        forms: &[
            |m| m.sweep = Some(Sweep::Push(1)),
            |m| m.sweep = Some(Sweep::Pull(1)),
            |m| m.sweep = Some(Sweep::Backward),
        ],
    },
    Mistake {
        name: "bounded-sweeps",
        what: "The squares are swept a fixed number of times, or rewound once per snake. A route with more snakes needs more.",
        mend: "Sweep until a whole pass improves nothing, or use a BFS.",
        problems: BOTH,
        fixture: "two-snakes",
        symptom: Symptom::WrongAnswer,
        forms: &[
            |m| m.sweep = Some(Sweep::Rewind),
            |m| m.sweep = Some(Sweep::Push(2)),
            |m| m.sweep = Some(Sweep::Pull(2)),
            |m| m.sweep = Some(Sweep::Push(3)),
            |m| m.sweep = Some(Sweep::Pull(3)),
            |m| m.sweep = Some(Sweep::Push(4)),
            |m| m.sweep = Some(Sweep::Pull(4)),
            |m| m.sweep = Some(Sweep::Push(5)),
            |m| m.sweep = Some(Sweep::Pull(5)),
            |m| m.sweep = Some(Sweep::Push(10)),
            |m| m.sweep = Some(Sweep::Pull(10)),
        ],
    },
    Mistake {
        name: "optional-warps",
        what: "The piece may stay on the start of a warp and roll on from there.",
        mend: "Replace the square landed on with the warp's end before you store or queue anything.",
        problems: BOTH,
        fixture: "forced-warp",
        symptom: Symptom::WrongAnswer,
        forms: &[
            |m| (m.stays_on_ladders, m.stays_on_snakes) = (true, true),
            |m| (m.stays_on_ladders, m.stays_on_snakes, m.stays_only_if_seen) = (true, true, true),
            |m| m.stays_on_snakes = true,
        ],
    },
    Mistake {
        name: "optional-ladders",
        what: "Snakes are forced, but the piece may stay at the foot of a ladder.",
        mend: "Treat both alike. Look for `if ladder … if snake … else`, whose `else` also runs after a ladder.",
        problems: BOTH,
        fixture: "forced-ladder",
        symptom: Symptom::WrongAnswer,
        forms: &[
            |m| m.stays_on_ladders = true,
            |m| (m.stays_on_ladders, m.stays_only_if_seen) = (true, true),
        ],
    },
    Mistake {
        name: "always-steps-six",
        what: "A step of six is always allowed, even onto the start of a warp.",
        mend: "Step to the farthest of the six squares that has no warp, if there is one.",
        problems: &[LeetCode, Boj],
        fixture: "six-onto-snake",
        // The farthest square outdoes the nearer ones, so the right to stay on it is all it takes.
        symptom: Symptom::SameAs("optional-warps"),
        forms: &[|m| m.stays_on_sixes = true],
    },
    Mistake {
        name: "overwritten-distance",
        what: "A later, longer arrival overwrites a square's distance.",
        mend: "Write a distance only on the first arrival, checking the square after the warp.",
        problems: BOTH,
        fixture: "first-roll",
        symptom: Symptom::WrongAnswer,
        forms: &[
            |m| m.queue.overwrite = Overwrite::WarpEnds,
            |m| m.queue.overwrite = Overwrite::All,
            |m| (m.queue.overwrite, m.queue.seen) = (Overwrite::Queued, Seen::OnPopOnce),
            |m| (m.queue.overwrite, m.queue.seen) = (Overwrite::Queued, Seen::OnPop),
            requeues_warp_ends,
            |m| {
                requeues_warp_ends(m);
                m.queue.marks_landing_always = true;
            },
            |m| {
                requeues_warp_ends(m);
                (m.queue.marks_landing_always, m.queue.forgets_warp_end) = (true, true);
            },
        ],
    },
    Mistake {
        name: "starts-at-zero",
        what: "The piece starts on square 0, one short of the board.",
        mend: "Start on square 1, or number the warps and the goal from 0 as well.",
        problems: BOTH,
        fixture: "first-roll",
        symptom: Symptom::WrongAnswer,
        forms: &[|m| m.starts_at_zero = true],
    },
    Mistake {
        name: "warp-queued-as-free-step",
        what: "A warp is a step that costs nothing, yet goes to the back of the queue, behind squares that cost more.",
        mend: "Take the warp as part of the roll that lands on it.",
        problems: BOTH,
        fixture: "short-ladder",
        symptom: Symptom::WrongAnswer,
        forms: &[
            |m| m.queue.free_step = true,
            |m| (m.queue.free_step, m.queue.trusts_warp_end) = (true, true),
        ],
    },
    Mistake {
        name: "gives-up-early",
        what: "The search gives up after about n²/6 rolls, but snakes can make the best route longer than on an empty board.",
        mend: "Stop only when the queue is empty.",
        problems: &[LeetCode, Boj],
        fixture: "slow-start",
        symptom: Symptom::WrongAnswer,
        forms: &[|m| m.roll_cap = Some(1), |m| m.roll_cap = Some(2)],
    },
    Mistake {
        name: "seen-checked-before-warp",
        what: "The seen check comes before the warp, so arriving on a square by a warp disables that square's own warp.",
        mend: "Take the warp first, then check and mark only the square where the piece stands.",
        problems: &[LeetCode],
        fixture: "ladder-onto-ladder",
        symptom: Symptom::WrongAnswer,
        forms: &[
            |m| m.queue.checks_landing = true,
            |m| (m.queue.checks_landing, m.queue.trusts_warp_end) = (true, true),
            |m| {
                (
                    m.queue.checks_landing,
                    m.queue.trusts_warp_end,
                    m.queue.marks_landing_always,
                ) = (true, true, true)
            },
        ],
    },
    Mistake {
        name: "warp-start-marked-seen",
        what: "A warp's start is marked seen along with its end, so a later warp that ends on that start is dropped.",
        mend: "Mark only the square where the piece stands after the warp.",
        problems: &[LeetCode],
        fixture: "snake-onto-snake",
        symptom: Symptom::WrongAnswer,
        forms: &[
            |m| m.queue.marks_landing_if_queued = true,
            |m| m.queue.marks_landing_always = true,
        ],
    },
    Mistake {
        name: "follows-chains",
        what: "When a warp ends where another starts, the same roll takes that one too. On a cycle this may never end.",
        mend: "Take one warp a roll: `if`, not `while`, and none when the square is popped.",
        problems: &[LeetCode],
        fixture: "chain",
        symptom: Symptom::WrongAnswer,
        forms: &[
            |m| m.extra_warps = usize::MAX,
            |m| m.extra_warps = 1,
            |m| m.one_number_a_square = true,
        ],
    },
    Mistake {
        name: "misses-ladder-to-goal",
        what: "The goal is noticed only when a roll lands on it, not when a ladder leads there.",
        mend: "Test for the goal after taking the warp.",
        problems: &[LeetCode],
        fixture: "ladder-to-goal",
        symptom: Symptom::WrongAnswer,
        forms: &[
            |m| m.queue.stop = Stop::OnLanding,
            |m| m.queue.stop = Stop::OnUnseenLanding,
            |m| m.queue.stop = Stop::OnOvershoot,
        ],
    },
    Mistake {
        name: "goal-at-top-left",
        what: "`board[0][0]` is taken for the goal, but with odd n the goal is at the top right.",
        mend: "Compare square numbers: the goal is n².",
        problems: &[LeetCode],
        fixture: "odd-side",
        symptom: Symptom::WrongAnswer,
        forms: &[|m| m.goal_at_top_left = true],
    },
    Mistake {
        name: "rows-counted-from-top",
        what: "A row's direction comes from its index from the top, which is right for only odd n or only even n.",
        mend: "Count from the bottom: square s is in row (s - 1) / n, and odd rows run right to left.",
        problems: &[LeetCode],
        fixture: "bottom-row",
        symptom: Symptom::WrongAnswer,
        forms: &[
            |m| m.rows = Rows::EvenFromTop,
            |m| m.rows = Rows::OddFromTop,
        ],
    },
    Mistake {
        name: "rows-all-left-to-right",
        what: "Every row is read from left to right.",
        mend: "Reverse every second row, counting from the bottom.",
        problems: &[LeetCode],
        fixture: "second-row",
        symptom: Symptom::WrongAnswer,
        forms: &[|m| m.rows = Rows::None],
    },
    Mistake {
        name: "eight-bit-distance",
        what: "Distances are kept in 8 bits, but an answer can be close to n².",
        mend: "Use a wider integer.",
        problems: &[LeetCode],
        fixture: "above-255",
        symptom: Symptom::WrongAnswer,
        forms: &[
            |m| in_a_byte(m, true, None),
            |m| in_a_byte(m, true, Some(-1)),
            |m| in_a_byte(m, false, None),
            |m| in_a_byte(m, false, Some(0)),
            |m| in_a_byte(m, false, Some(255)),
        ],
    },
    Mistake {
        name: "warp-end-queued-unchecked",
        what: "A warp's end is queued without a seen check, so short snakes feed each other and the queue explodes.",
        mend: "Take the warp first, then put its end through the same seen check as any square.",
        problems: BOTH,
        fixture: "snake-pit",
        symptom: Symptom::Runaway,
        forms: &[|m| m.queue.trusts_warp_end = true],
    },
    Mistake {
        name: "marked-when-popped",
        what: "A square is marked seen only when it is popped, so it is queued many times first and the queue explodes.",
        mend: "Mark a square when you queue it.",
        problems: BOTH,
        fixture: "long-walk",
        symptom: Symptom::Runaway,
        forms: &[|m| m.queue.seen = Seen::OnPop],
    },
    Mistake {
        name: "no-seen-set",
        what: "Squares are never marked seen, or only some are, so the search goes round for ever when there is no route.",
        mend: "Mark every square that you queue, and never queue a marked one.",
        problems: &[LeetCode, Boj],
        fixture: "unreachable",
        symptom: Symptom::Runaway,
        forms: &[|m| m.queue.seen = Seen::Never],
    },
];

/// Checks the square landed on, then queues its warp's end and writes that distance regardless.
fn requeues_warp_ends(model: &mut Model) {
    model.queue.overwrite = Overwrite::Queued;
    (model.queue.checks_landing, model.queue.trusts_warp_end) = (true, true);
}

/// If a distance doubles as "not seen", a square that wraps round to it is queued and written again.
fn in_a_byte(model: &mut Model, signed: bool, unseen: Option<i32>) {
    model.byte = Some(Byte { signed, unseen });
    if unseen.is_some() {
        model.queue.overwrite = Overwrite::Queued;
    }
}
