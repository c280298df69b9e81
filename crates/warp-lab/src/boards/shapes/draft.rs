//! A board under construction, which takes only the warps that its judge allows.

use crate::problems::Feature::{EndsOnFirstOrLast, NoRoute, SharedSquares};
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
        let allowed = self.allows(start, end);
        if allowed {
            self.warps.push((start, end));
        }
        allowed
    }

    fn allows(&self, start: usize, end: usize) -> bool {
        let inner = 2..self.goal;
        let on_edge = end == 1 || end == self.goal;
        let has = |feature| self.problem.has(feature);
        let clashes = |&(other_start, other_end): &Warp| match has(SharedSquares) {
            true => other_start == start,
            false => [other_start, other_end]
                .iter()
                .any(|&it| it == start || it == end),
        };
        let with_it = || self.warps.iter().copied().chain([(start, end)]);
        inner.contains(&start)
            && (inner.contains(&end) || (on_edge && has(EndsOnFirstOrLast)))
            && (start != end || has(SharedSquares))
            && !self.warps.iter().any(clashes)
            && self
                .most_per_kind()
                .is_none_or(|most| self.count(start < end) < most)
            && (has(NoRoute) || self.rolls_over(with_it()).is_some())
    }

    pub fn most_per_kind(&self) -> Option<usize> {
        self.problem.rules().most_per_kind
    }

    /// The number of ladders, or of snakes.
    fn count(&self, up: bool) -> usize {
        let is_of_kind = |(start, end): &&Warp| (start < end) == up;
        self.warps.iter().filter(is_of_kind).count()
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

    pub fn one_of<T: Copy, const N: usize>(&mut self, choices: [T; N]) -> T {
        choices[self.rng.usize(..N)]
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
        self.rolls_over(self.warps.iter().copied())
    }

    fn rolls_over(&self, warps: impl Iterator<Item = Warp>) -> Option<u32> {
        let board = Board::new(self.goal, warps);
        board.expect("`allows` checks each warp").fewest_rolls()
    }

    /// Whether the answer changes without this warp.
    pub fn matters(&self, warp: Warp) -> bool {
        let others = self.warps.iter().copied().filter(|&other| other != warp);
        self.rolls_over(others) != self.rolls()
    }

    pub fn warps_that_matter(&self) -> Vec<Warp> {
        let warps = self.warps.iter().copied();
        warps.filter(|&warp| self.matters(warp)).collect()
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
                if self.count(up) >= wanted {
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
        if self.most_per_kind().is_some() {
            let rolls = self.rolls();
            self.fill(1, 1, |draft| draft.rolls() == rolls);
            self.order_lines();
        }
        self.problem.legal_case(self.goal.isqrt(), &self.warps)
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
