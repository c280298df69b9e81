//! Small boards from which the topics choose theirs.

use crate::{Case, Problem, Shape, fixtures};
use fastrand::Rng;
use warp_bfs::Warp;

pub type Boards = Box<dyn Iterator<Item = Case>>;

/// A topic stops asking long before this, but the list must end.
const SEEDS: u64 = 5000;

/// Where the judge wants a ladder and a snake on every board, we add ones that change nothing.
const IDLE_LADDERS: [Warp; 3] = [(95, 96), (2, 3), (50, 51)];
const IDLE_SNAKES: [Warp; 3] = [(99, 98), (5, 4), (54, 53)];

/// Boards of a shape, on small grids.
pub fn from_shape(problem: Problem, name: &str) -> Boards {
    let shape = Shape::named(name).expect("it is in the list");
    Box::new((0..SEEDS).map(move |seed| shape.board(problem, 4 + seed as usize % 5, seed)))
}

/// The fixtures have the highest answers, which chance does not find.
pub fn long(problem: Problem) -> Boards {
    let fixtures = fixtures(problem).into_iter().map(|(_, case)| case);
    Box::new(fixtures.chain(from_shape(problem, "longest")))
}

/// Empty grids of every size, or the nearest that the judge allows.
pub fn plain(problem: Problem) -> Boards {
    let empty = problem
        .sides()
        .flat_map(move |side| problem.legal_case(side, &[]));
    let pairs = IDLE_LADDERS.into_iter().zip(IDLE_SNAKES);
    let idle = pairs.flat_map(move |(ladder, snake)| problem.legal_case(10, &[ladder, snake]));
    let needs_warps = problem.rules().most_per_kind.is_some();
    Box::new(empty.chain(idle.filter(move |_| needs_warps)))
}

/// A ladder from each square in turn. `gaps` are how far before the goal it may end.
pub fn one_ladder(problem: Problem, gaps: &'static [usize]) -> Boards {
    let mut sides: Vec<usize> = (3..=6).map(|side| allowed(problem, side)).collect();
    sides.dedup();
    let of_side = move |side: usize| {
        let goal = side * side;
        (2..goal).filter_map(move |start| {
            let gaps = gaps.iter().cycle().skip(start).take(gaps.len());
            let ends = gaps.map(|gap| goal - gap).filter(|&end| end > start);
            let mut boards = ends.flat_map(|end| made_legal(problem, side, &[(start, end)]));
            boards.find(|case| case.answer() < case.answer_with(|_| false))
        })
    };
    Box::new(sides.into_iter().flat_map(of_side))
}

/// A route of sixes would be best, but one of them lands on a snake. That ends on a square that was
/// seen before, because some programs stay on a snake only then.
pub fn snake_on_a_six(problem: Problem) -> Boards {
    planted(problem, |rng, goal| {
        let (foot, top) = (rng.usize(2..=7), goal - 12 - 6 * rng.usize(..2));
        let six = 7 + 6 * rng.usize(..2);
        match rng.bool() {
            true => vec![(foot, top), (top + 6, rng.usize(2..=7))],
            false => vec![(six + 6, goal - rng.usize(1..=6)), (six, rng.usize(2..six))],
        }
    })
}

/// A route of sixes would reach a long ladder, but a short one carries the piece past it.
pub fn ladder_on_a_six(problem: Problem) -> Boards {
    planted(problem, |rng, goal| {
        let six = 7 + 6 * rng.usize(..2);
        vec![
            (six, six + rng.usize(7..=10)),
            (six + 6, goal - rng.usize(1..=6)),
        ]
    })
}

/// Six snakes in a row, and a ladder that does not lead past them.
pub fn wall(problem: Problem) -> Boards {
    planted(problem, |rng, _| {
        let first = rng.usize(10..=24);
        let snakes = (first..first + 6).map(|start| (start, start - 6));
        [(2, 3)].into_iter().chain(snakes).collect()
    })
}

/// The board with its snakes leading to square 1.
pub fn to_start(case: Case) -> Option<Case> {
    let lengthen = |(start, end): Warp| (start, if end < start { 1 } else { end });
    let warps: Vec<Warp> = case.warps().into_iter().map(lengthen).collect();
    case.problem().legal_case(case.side(), &warps)
}

/// `warps` gets the number of the last square, which is 36 at least.
fn planted(problem: Problem, warps: fn(&mut Rng, usize) -> Vec<Warp>) -> Boards {
    Box::new((0..SEEDS).filter_map(move |seed| {
        let side = allowed(problem, 6 + seed as usize % 3);
        made_legal(
            problem,
            side,
            &warps(&mut Rng::with_seed(seed), side * side),
        )
    }))
}

fn allowed(problem: Problem, side: usize) -> usize {
    side.clamp(*problem.sides().start(), *problem.sides().end())
}

/// The board with these warps, and with an idle snake if the judge wants one.
fn made_legal(problem: Problem, side: usize, warps: &[Warp]) -> Option<Case> {
    let bare = problem.case(side, warps)?;
    let with_snake = |snake| problem.legal_case(side, &[warps, &[snake]].concat());
    let mut with_snakes = IDLE_SNAKES.into_iter().filter_map(with_snake);
    let legal = problem.legal_case(side, warps);
    legal.or_else(|| with_snakes.find(|case| case.answer() == bare.answer()))
}
