//! A board under construction, which takes only the warps that its judge allows.

use crate::{Case, Problem};
use fastrand::Rng;
use warp_bfs::{Board, Warp};

pub struct Draft<'a> {
    pub problem: Problem,
    pub goal: usize,
    pub warps: Vec<Warp>,
    pub rng: &'a mut Rng,
}

impl Draft<'_> {
    /// Adds the warp if it is allowed, and says whether it was.
    pub fn add(&mut self, start: usize, end: usize) -> bool {
        let on_board = (2..self.goal).contains(&start) && (1..=self.goal).contains(&end);
        if !on_board || self.warps.iter().any(|warp| warp.0 == start) {
            return false;
        }
        self.warps.push((start, end));
        let admitted = self.problem.admits_last(&self.warps);
        if !admitted {
            self.warps.pop();
        }
        admitted
    }

    /// Adds a warp from `start` to any allowed square from `low` to `high`.
    pub fn add_into(&mut self, start: usize, low: usize, high: usize) -> bool {
        let mut ends: Vec<usize> = (low.max(1)..=high.min(self.goal)).collect();
        self.rng.shuffle(&mut ends);
        ends.into_iter().take(8).any(|end| self.add(start, end))
    }

    pub fn square(&mut self) -> usize {
        self.rng.usize(1..=self.goal)
    }

    /// Adds up to `count` warps that move the piece by at most `reach`.
    pub fn scatter(&mut self, count: usize, reach: usize) {
        for _ in 0..count {
            let start = self.square();
            let end = self
                .rng
                .usize(start.saturating_sub(reach).max(1)..=self.goal.min(start + reach));
            self.add(start, end);
        }
    }

    pub fn rolls(&self) -> Option<u32> {
        self.rolls_with(|_| true)
    }

    /// The answer if only some of the warps were there.
    pub fn rolls_with(&self, keep: impl Fn(&Warp) -> bool) -> Option<u32> {
        let board = Board::new(self.goal, self.warps.iter().copied().filter(keep));
        board.expect("`add` checks each warp").fewest_rolls()
    }

    /// Whether the answer changes without this warp.
    pub fn matters(&self, warp: Warp) -> bool {
        self.rolls_with(|&other| other != warp) != self.rolls()
    }

    /// Makes a change `tries` times, and undoes it whenever the score does not rise.
    pub fn climb<S: Ord>(
        &mut self,
        tries: usize,
        change: impl Fn(&mut Self),
        score: impl Fn(&Self) -> S,
    ) {
        let mut best = score(self);
        for _ in 0..tries {
            let before = self.warps.clone();
            change(self);
            match score(self) {
                better if better > best => best = better,
                _ => self.warps = before,
            }
        }
    }

    /// Adds ladders and snakes up to these counts, as far as `fits` lets it.
    pub fn fill(&mut self, ladders: usize, snakes: usize, fits: impl Fn(&Self) -> bool) {
        for (up, wanted) in [(true, ladders), (false, snakes)] {
            for _ in 0..1000 {
                if self
                    .warps
                    .iter()
                    .filter(|warp| (warp.0 < warp.1) == up)
                    .count()
                    >= wanted
                {
                    break;
                }
                let (a, b) = (self.square(), self.square());
                let (start, end) = if up == (a < b) { (a, b) } else { (b, a) };
                if self.add(start, end) && !fits(self) {
                    self.warps.pop();
                }
            }
        }
    }

    /// The board, or `None` if it could not be made legal.
    pub fn finish(mut self) -> Option<Case> {
        if self.problem == Problem::Boj {
            let rolls = self.rolls();
            self.fill(1, 1, |draft| draft.rolls() == rolls);
            self.order_lines();
        }
        let case = self.problem.case(self.goal.isqrt(), &self.warps)?;
        case.broken_rules().is_empty().then_some(case)
    }

    /// Faults in reading lose a group's first or last line, so most orders put a warp that
    /// matters there.
    fn order_lines(&mut self) {
        let mut warps = self.warps.clone();
        self.rng.shuffle(&mut warps);
        match self.rng.u8(..6) {
            0 => {}
            1 => warps.sort(),
            2 | 3 => warps.sort_by_cached_key(|&warp| self.matters(warp)),
            _ => warps.sort_by_cached_key(|&warp| !self.matters(warp)),
        }
        self.warps = warps;
    }
}
