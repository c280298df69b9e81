//! A program described by the choices that its author made. The default makes each one rightly,
//! and a mistake changes a choice or two, so mistakes combine as they do in real programs.

mod greedy;
mod queue;
mod recursion;
mod styles;
mod sweep;
mod view;

pub use greedy::Greedy;
pub use queue::{Counting, FreeStep, MarksLanding, Order, Overwrite, Seen, Stop};
pub use recursion::Recursion;
pub use sweep::Sweep;
pub use view::Rows;

use crate::Case;
use view::View;

/// More rolls than any route has.
const FAR: i32 = i32::MAX / 2;

#[derive(Clone, Copy, Default)]
pub struct Model {
    pub rows: Rows,
    pub goal_at_top_left: bool,
    /// Answers -1 at once if the top left cell has a warp.
    pub guards_top_left: bool,
    pub starts_at_zero: bool,
    pub ignores_snakes: bool,
    /// The lowest and the highest roll, if not 1 and 6.
    pub die: Option<(usize, usize)>,
    /// Tries the highest roll first, which is harmless alone.
    pub descending: bool,

    /// Whether a piece may stay on the start of a ladder, of a snake, or of whatever a six hits.
    pub stays_on_ladders: bool,
    pub stays_on_snakes: bool,
    pub stays_on_sixes: bool,
    /// It stays only when the warp's end is already seen, as after a slip in an `else if`.
    pub stays_only_if_seen: bool,
    /// How many warps a roll takes beyond the first.
    pub extra_warps: usize,
    /// A pulling sweep does not tell landing on a square from arriving there by a warp.
    pub one_number_a_square: bool,

    pub method: Method,
    pub queue: queue::Choices,
    /// From the board's side, the most rolls that it tries before it gives up.
    pub roll_cap: Option<fn(i32) -> i32>,
    pub byte: Option<Byte>,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Method {
    #[default]
    Queue,
    Sweep(Sweep),
    Recursion(Recursion),
    Greedy(Greedy),
}

/// Distances kept in 8 bits.
#[derive(Clone, Copy)]
pub struct Byte {
    pub signed: bool,
    /// The distance that doubles as "not seen", if one does.
    pub unseen: Option<i32>,
}

impl Model {
    /// The rolls that the program finds, or -1 if it finds no route. `None` if it runs away: it
    /// takes `patience` steps more than a sound search, and may never end.
    pub fn run(&self, case: &Case, patience: usize) -> Option<i32> {
        let side = case.side();
        let top_left = side * side - (side % 2) * (side - 1);
        if self.guards_top_left && case.board().warp_end(top_left).is_some() {
            return Some(-1);
        }
        let view = View::new(self, case, top_left);
        let rolls = match self.method {
            Method::Queue => queue::search(self, &view, patience),
            Method::Sweep(sweep) => sweep.run(self, &view),
            Method::Recursion(recursion) => recursion.run(self, &view, patience),
            Method::Greedy(greedy) => greedy.run(&view),
        };
        let cap = self.roll_cap.map_or(FAR - 1, |cap| cap(side as i32));
        rolls.map(|rolls| if rolls > cap { -1 } else { rolls })
    }

    /// Whether the piece may also stay on `landed`, where a warp to `end` starts.
    fn may_stay(&self, roll: usize, landed: usize, end: usize) -> bool {
        (end > landed && self.stays_on_ladders)
            || (end < landed && self.stays_on_snakes)
            || (end != landed && roll == 6 && self.stays_on_sixes)
    }

    fn stored(&self, rolls: i32) -> i32 {
        match self.byte {
            Some(Byte { signed: true, .. }) => (rolls as i8).into(),
            Some(Byte { signed: false, .. }) => (rolls as u8).into(),
            None => rolls,
        }
    }
}
