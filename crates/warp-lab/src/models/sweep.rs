//! The sweeps that every DP mistake is a setting of.

use super::{FAR, Model, View};

#[derive(Clone, Copy, PartialEq)]
pub enum Sweep {
    /// This many passes, in which each square takes the best of the six before it.
    Pull(usize),
    /// This many passes, in which each square improves the six after it.
    Push(usize),
    /// One pulling pass that resumes after each snake's end, the first time it meets the snake.
    Rewind,
    /// One pass down from the goal, counting the rolls that are left.
    Backward,
    /// The same in a table of zeros, so that the end of a snake looks like the goal.
    BackwardOverZeros,
}

impl Sweep {
    /// The program's answer, or `None` if it runs away.
    pub(super) fn run(self, model: &Model, view: &View) -> Option<i32> {
        let ends = view.all_ends()?;
        let moves = |from: usize| {
            let ends = &ends;
            view.landings(from).flat_map(move |landed| {
                let stays = model.may_stay(landed - from, landed, ends[landed]);
                std::iter::once(ends[landed]).chain(stays.then_some(landed))
            })
        };
        let mut dp = vec![FAR; ends.len()];
        let (origin, target) = match self {
            Self::Backward | Self::BackwardOverZeros => (view.goal, view.start),
            _ => (view.start, view.goal),
        };
        dp[origin] = 0;
        match self {
            Self::Pull(passes) => (0..passes).for_each(|_| pull(model, &ends, &mut dp, false)),
            Self::Rewind => pull(model, &ends, &mut dp, true),
            Self::Push(passes) => {
                for from in (0..passes).flat_map(|_| view.start..view.goal) {
                    moves(from).for_each(|to| dp[to] = dp[to].min(dp[from] + 1));
                }
            }
            Self::Backward => {
                for from in (view.start..view.goal).rev() {
                    dp[from] = moves(from).fold(FAR, |best, to| best.min(dp[to] + 1));
                }
            }
            Self::BackwardOverZeros => {
                dp.fill(0);
                for from in (view.start..view.goal).rev() {
                    let rolled = view
                        .landings(from)
                        .fold(FAR, |best, to| best.min(dp[to] + 1));
                    dp[from] = if ends[from] == from {
                        rolled
                    } else {
                        dp[ends[from]]
                    };
                }
            }
        }
        Some(dp[target])
    }
}

fn pull(model: &Model, ends: &[usize], dp: &mut [i32], rewinds: bool) {
    let one_number = model.one_number_a_square;
    let stands = |square: usize| ends[square] == square || model.may_stay(0, square, ends[square]);
    let mut rewound = vec![!rewinds; ends.len()];
    let mut square = 1;
    while square < ends.len() {
        let before = (square.saturating_sub(6)..square).filter(|&from| !one_number || stands(from));
        let landing = before.fold(FAR, |best, from| best.min(dp[from] + 1));
        if one_number || stands(square) {
            dp[square] = dp[square].min(landing);
        }
        let end = ends[square];
        dp[end] = dp[end].min(if one_number { dp[square] } else { landing });
        if end < square && !std::mem::replace(&mut rewound[square], true) {
            square = end;
        }
        square += 1;
    }
}
