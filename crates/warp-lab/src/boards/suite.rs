use crate::{Case, Problem, SHAPES, Shape, fixtures};

/// The endless run of boards that a program is tried on: the samples and the other fixtures, the
/// shapes in turn at every size, uniform boards up to [`Suite::usual_length`], then shapes again.
pub struct Suite {
    pub problem: Problem,
    seed: u64,
    fixtures: Vec<(&'static str, Case)>,
    shapes: Vec<&'static Shape>,
}

impl Suite {
    /// The same seed gives the same boards.
    pub fn new(problem: Problem, seed: u64) -> Self {
        let shapes = SHAPES
            .iter()
            .filter(|shape| shape.problems.contains(&problem))
            .collect();
        Self {
            problem,
            seed,
            fixtures: fixtures(problem),
            shapes,
        }
    }

    /// How many boards make a check.
    pub fn usual_length(&self) -> usize {
        self.problem.rules().usual_boards
    }

    /// A legal board, and the name of its fixture or shape.
    pub fn board(&self, index: usize) -> (&'static str, Case) {
        let Some(turn) = index.checked_sub(self.fixtures.len()) else {
            return self.fixtures[index].clone();
        };
        let uniform = (self.usual_length() * 9 / 10..self.usual_length()).contains(&index);
        let shape = self.shapes[if uniform { 0 } else { turn % self.shapes.len() }];
        // Each round starts from another side, so every shape meets every side.
        let sides = self.problem.sides();
        let nth = 7 * (turn / self.shapes.len()) + 8 * (turn % self.shapes.len());
        let side = sides.end() - nth % sides.clone().count();
        let seed = fastrand::Rng::with_seed(self.seed)
            .u64(..)
            .wrapping_add(index as u64);
        (shape.name, shape.board(self.problem, side, seed))
    }
}
