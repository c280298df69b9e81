//! What can be asked of any problem, and of any problem's board.

use super::{Case, Feature, Problem};
use crate::{Solver, fixtures};
use std::fmt;
use std::ops::RangeInclusive;
use warp_bfs::{Board, Warp};

impl Problem {
    /// The name of its crate and of its fixtures' folder.
    pub fn name(self) -> &'static str {
        self.rules().name
    }

    /// The sides that its boards may have.
    pub fn sides(self) -> RangeInclusive<usize> {
        self.rules().sides.clone()
    }

    /// The `side` × `side` board with these warps, legal or not, if the format can hold it.
    pub fn case(self, side: usize, warps: &[Warp]) -> Option<Case> {
        (self.rules().build)(side, warps)
    }

    /// Several boards as one input.
    #[doc(hidden)]
    pub fn input(self, boards: &[Case]) -> String {
        let texts: String = boards.iter().map(|board| board.format().text()).collect();
        (self.rules().header)(boards.len()) + &texts
    }

    /// The judge's own examples.
    #[doc(hidden)]
    pub fn samples(self) -> Vec<Case> {
        let samples = fixtures(self).into_iter().take(self.rules().samples);
        samples.map(|(_, case)| case).collect()
    }

    /// A fixture whose best route takes the warp on its last line.
    #[doc(hidden)]
    pub fn board_that_needs_its_last_line(self) -> Case {
        let takes_last = |case: &Case| {
            let route = case.board().route().unwrap_or_default();
            let last = case.warps().pop();
            route.iter().any(|it| last == Some((it.landed, it.square)))
        };
        let mut boards = fixtures(self).into_iter().map(|(_, case)| case);
        boards
            .find(takes_last)
            .expect("snake-helps is such a board")
    }

    pub(crate) fn legal_case(self, side: usize, warps: &[Warp]) -> Option<Case> {
        let case = self.case(side, warps)?;
        case.broken_rules().is_empty().then_some(case)
    }

    pub(crate) fn has(self, feature: Feature) -> bool {
        feature.problems().contains(&self)
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.rules().title)
    }
}

impl Case {
    /// The board itself.
    pub fn board(&self) -> &Board {
        self.format().board()
    }

    /// The number of rows, and of columns.
    pub fn side(&self) -> usize {
        self.board().squares().isqrt()
    }

    /// The warps, in line order where the format has one.
    pub fn warps(&self) -> Vec<Warp> {
        self.format().warps()
    }

    /// The fewest rolls, or -1.
    pub fn answer(&self) -> i32 {
        self.board().fewest_rolls().map_or(-1, |rolls| rolls as i32)
    }

    /// The judge's rules that it breaks, in words. Empty for a legal board.
    pub fn broken_rules(&self) -> Vec<String> {
        self.format().broken_rules()
    }

    /// What the judge's function is called with.
    #[doc(hidden)]
    pub fn arguments(&self) -> Vec<Vec<Vec<i32>>> {
        self.format().arguments()
    }

    pub(crate) fn solve_with(&self, solver: &Solver) -> i32 {
        self.format().solve_with(solver)
    }

    /// The answer if only some of the warps were there.
    pub(crate) fn answer_with(&self, keep: impl Fn(&Warp) -> bool) -> i32 {
        let board = Board::new(self.board().squares(), self.board().warps().filter(keep));
        let rolls = board.expect("fewer warps make a board too").fewest_rolls();
        rolls.map_or(-1, |rolls| rolls as i32)
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.problem().input(std::slice::from_ref(self)))
    }
}
