//! A program described by the choices that its author made. The default makes each one rightly,
//! and a mistake changes a choice or two, so mistakes combine as they do in real programs.

mod queue;
mod sweep;

use crate::Case;
use leetcode_909::cell_of;

/// What a model says that a program does on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Prediction {
    /// It answers this: the rolls that it finds, or -1 if it finds no route.
    Answer(i32),
    /// It takes far more steps than a sound search, and may never end.
    Runaway,
}

#[derive(Clone, Copy, Default)]
pub struct Model {
    pub rows: Rows,
    pub goal_at_top_left: bool,
    pub starts_at_zero: bool,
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
    /// Sweeps the squares, where the default searches with a queue.
    pub sweep: Option<Sweep>,
    pub queue: queue::Choices,
    /// How many rolls more than n²/6 it tries, if it gives up at all.
    pub roll_cap: Option<i32>,
    pub byte: Option<Byte>,
}

pub use queue::{Overwrite, Seen, Stop};
pub use sweep::Sweep;

/// Which rows of a grid run from right to left.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Rows {
    #[default]
    OddFromBottom,
    OddFromTop,
    EvenFromTop,
    None,
}

/// Distances kept in 8 bits.
#[derive(Clone, Copy)]
pub struct Byte {
    pub signed: bool,
    /// The distance that doubles as "not seen", if one does.
    pub unseen: Option<i32>,
}

/// The board as the program understands it.
struct View {
    start: usize,
    goal: usize,
    /// By square: where landing there leads, or `None` if the program loops for ever.
    ends: Vec<Option<usize>>,
}

impl Model {
    /// The sound ways to write a queue search, which shape what a mistake does to it.
    pub fn styles() -> Vec<Self> {
        let mut styles = Vec::new();
        for stop in [Stop::OnPush, Stop::OnPop, Stop::AtTheEnd] {
            for (descending, rereads) in
                [(false, false), (true, false), (false, true), (true, true)]
            {
                let queue = queue::Choices {
                    stop,
                    descending,
                    rereads,
                    ..Default::default()
                };
                styles.push(Self {
                    queue,
                    ..Self::default()
                });
            }
        }
        styles
    }

    /// Whether its style has no effect, so that a plainer model says the same.
    pub fn is_redundant(&self) -> bool {
        let styled = self.queue.descending || self.queue.stop != Stop::OnPush;
        (self.sweep.is_some() && styled)
            || (self.queue.rereads && self.queue.overwrite == Overwrite::None)
    }

    pub fn run(&self, case: &Case, patience: usize) -> Prediction {
        let view = self.view(case);
        let rolls = match self.sweep {
            Some(sweep) => sweep.run(self, &view),
            None => queue::search(self, &view, patience),
        };
        let cap = self
            .roll_cap
            .map_or(i32::MAX, |more| case.board().squares() as i32 / 6 + more);
        rolls.map_or(Prediction::Runaway, |rolls| {
            Prediction::Answer(if rolls > cap { -1 } else { rolls })
        })
    }

    fn view(&self, case: &Case) -> View {
        let (board, side) = (case.board(), case.side());
        let end_of = |square: usize| {
            let (row, _) = cell_of(side, square.max(1));
            let up = side - 1 - row;
            let leftwards = match self.rows {
                Rows::OddFromBottom => up % 2 == 1,
                Rows::OddFromTop => row % 2 == 1,
                Rows::EvenFromTop => row % 2 == 0,
                Rows::None => false,
            };
            let mirrored = (2 * up + 1) * side + 1 - square;
            board.warp_end(if leftwards == (up % 2 == 1) {
                square
            } else {
                mirrored
            })
        };
        let resolve = |landed: usize| {
            let mut square = landed;
            for taken in 0..=self.extra_warps {
                let Some(end) = end_of(square) else { break };
                if taken > board.squares() {
                    return None;
                }
                square = end;
            }
            Some(square)
        };
        let top_left = self.goal_at_top_left && side % 2 == 1;
        View {
            start: usize::from(!self.starts_at_zero),
            goal: board.squares() - if top_left { side - 1 } else { 0 },
            ends: (0..=board.squares()).map(resolve).collect(),
        }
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

impl View {
    fn landings(&self, from: usize) -> std::ops::Range<usize> {
        from + 1..self.ends.len().min(from + 7)
    }
}
