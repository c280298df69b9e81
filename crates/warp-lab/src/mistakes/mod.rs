//! The known mistakes. Each has its words, its fixture and its model side by side.

mod counting;
mod method;
mod moves;
mod plain;
mod reading;
mod seen;

pub(crate) use plain::{DEBUG_PRINTS, ENDLESS_RECURSION, NO_ANSWER, STATE_LEAKS};

use crate::models::Model;
use crate::{Case, Problem};

/// One way in which people write a mistake, as the choices that it changes.
pub(crate) type Form = fn(&mut Model);

/// A way in which real solutions go wrong.
pub struct Mistake {
    /// A name that explains itself.
    pub name: &'static str,
    /// What the program does. It must be true of a queue, a recursion and a sweep alike, and of a
    /// function too, because we have not read the code. Its first sentence must stand alone.
    pub what: &'static str,
    /// What it must do instead. A shape of code is only an example.
    pub fix: &'static str,
    /// The problems whose legal boards can show it.
    pub problems: &'static [Problem],
    /// A fixture that refutes it, in the folder of the first of `problems`.
    pub fixture: &'static str,
    /// The forms that give wrong answers, the plainest first.
    pub(crate) forms: &'static [Form],
    /// The forms that give no answer.
    pub(crate) hangs: &'static [Hang],
    /// The boards where it could show in a real program. Others are no evidence for it.
    pub(crate) shows_on: fn(&Case) -> bool,
    /// A commoner mistake that can give the very same answers. Its fix must serve for both.
    pub looks_like: Option<&'static str>,
    /// It is looked for in programs with up to this many mistakes. Each more costs much time.
    pub(crate) most_combined: usize,
}

/// How long a quick run is waited for.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Patience {
    /// A few times what the program usually takes.
    Brief,
    /// Long enough to tell slow from endless.
    Long,
}

/// A form that is known by the fixtures that hang it. Each is named with how long to wait: `Long`
/// where another mistake only makes it slow.
pub(crate) struct Hang {
    /// This one hangs it for certain.
    pub on: (&'static str, Patience),
    /// If one of these hangs the program too, a wider mistake may be the cause.
    pub unless: &'static [(&'static str, Patience)],
    /// Whether it is a queue that grows.
    pub fills_memory: bool,
    pub form: Form,
}

/// What a mistake has unless it says otherwise.
const USUAL: Mistake = Mistake {
    name: "",
    what: "",
    fix: "",
    problems: Problem::ALL,
    fixture: "sample-1",
    forms: &[],
    hangs: &[],
    shows_on: |_| true,
    looks_like: None,
    most_combined: 3,
};

/// Every known mistake in a search.
pub static MISTAKES: &[Mistake] = &[
    method::SINGLE_SWEEP,
    method::BOUNDED_SWEEPS,
    method::SNAKE_IS_DEAD_END,
    method::MEMO_ON_CYCLE,
    method::GREEDY,
    method::STACK_FOR_QUEUE,
    method::WRONG_HEAP_ORDER,
    moves::OPTIONAL_WARPS,
    moves::OPTIONAL_LADDERS,
    moves::ALWAYS_STEPS_SIX,
    moves::IGNORES_SNAKES,
    moves::WRONG_DIE,
    moves::WARP_QUEUED_AS_FREE_STEP,
    moves::FOLLOWS_CHAINS,
    moves::MISSES_LADDER_TO_GOAL,
    counting::OVERWRITTEN_DISTANCE,
    counting::LEVEL_SIZE_REREAD,
    counting::COUNTS_EVERY_POP,
    counting::GIVES_UP_EARLY,
    counting::EIGHT_BIT_DISTANCE,
    reading::STARTS_AT_ZERO,
    reading::GOAL_AT_TOP_LEFT,
    reading::ROWS_COUNTED_FROM_TOP,
    reading::ROWS_ALL_LEFT_TO_RIGHT,
    seen::SEEN_CHECKED_BEFORE_WARP,
    seen::WARP_START_MARKED_SEEN,
    seen::WARP_END_QUEUED_UNCHECKED,
    seen::MARKED_WHEN_POPPED,
    seen::NO_SEEN_SET,
    seen::NEVER_GIVES_UP,
];

/// The mistakes that are plain from what a program does, and need no model.
pub static PLAIN_MISTAKES: &[Mistake] = &[STATE_LEAKS, DEBUG_PRINTS, NO_ANSWER, ENDLESS_RECURSION];

impl Mistake {
    /// What the program does, in one sentence.
    pub fn summary(&self) -> &'static str {
        &self.what[..self.what.find(". ").map_or(self.what.len(), |dot| dot + 1)]
    }

    /// What the search of a program that makes only this mistake does on a board. One that takes
    /// 200,000 steps more than a sound one is stopped, and has no answer.
    pub fn run(&self, case: &Case) -> Option<i32> {
        let mut model = Model::default();
        let hang = self.hangs.first().map(|hang| &hang.form);
        if let Some(form) = self.forms.first().or(hang) {
            form(&mut model);
        }
        model.run(case, 200_000)
    }
}
