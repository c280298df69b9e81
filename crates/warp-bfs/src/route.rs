//! The questions that need more than a count. The fast searches forget where each square was
//! reached from, so these use a plain queue that remembers.

use crate::Board;
use std::collections::VecDeque;

/// One roll of a route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// What the die shows, 1 to 6.
    pub roll: usize,
    /// The square that the roll lands on.
    pub landed: usize,
    /// Where the piece then stands: `landed`, or the end of the warp that starts there.
    pub square: usize,
}

impl Board {
    /// A shortest route to the last square, or `None` if there is none.
    ///
    /// ```
    /// # use warp_bfs::{Board, Step};
    /// let route = Board::new(30, [(4, 30)])?.route();
    /// assert_eq!(route, Some(vec![Step { roll: 3, landed: 4, square: 30 }]));
    /// # Ok::<(), warp_bfs::BoardError>(())
    /// ```
    pub fn route(&self) -> Option<Vec<Step>> {
        let mut came_from = vec![0; self.squares() + 1];
        self.explore(|from, to| came_from[to] = from);
        let mut route = Vec::new();
        let mut square = self.squares();
        while square != 1 {
            let from = Some(came_from[square]).filter(|&from| from != 0)?;
            route.extend(self.steps(from).find(|step| step.square == square));
            square = from;
        }
        route.reverse();
        Some(route)
    }

    /// By square, the fewest rolls after which the piece can stand there. It is `None` where the
    /// piece never stands, as on most warp starts, and at index 0.
    ///
    /// ```
    /// # use warp_bfs::Board;
    /// let rolls = Board::new(30, [(4, 20)])?.rolls_to_each_square();
    /// assert_eq!((rolls[1], rolls[4], rolls[20], rolls[30]), (Some(0), None, Some(1), Some(3)));
    /// # Ok::<(), warp_bfs::BoardError>(())
    /// ```
    pub fn rolls_to_each_square(&self) -> Vec<Option<u32>> {
        let mut rolls = vec![None; self.squares() + 1];
        rolls[1] = Some(0);
        self.explore(|from, to| rolls[to] = rolls[from].map(|rolls| rolls + 1));
        rolls
    }

    /// Every roll from a square, highest first, so that routes take long strides early.
    fn steps(&self, from: usize) -> impl Iterator<Item = Step> + '_ {
        (from + 1..=self.squares().min(from + 6))
            .rev()
            .map(move |landed| Step {
                roll: landed - from,
                landed,
                square: self.warp_end(landed).unwrap_or(landed),
            })
    }

    /// Calls `reached(from, to)` once for each square `to` after the first, nearest first.
    fn explore(&self, mut reached: impl FnMut(usize, usize)) {
        let mut seen = vec![false; self.squares() + 1];
        seen[1] = true;
        let mut queue = VecDeque::from([1]);
        while let Some(from) = queue.pop_front() {
            for Step { square, .. } in self.steps(from) {
                if !std::mem::replace(&mut seen[square], true) {
                    reached(from, square);
                    queue.push_back(square);
                }
            }
        }
    }
}
