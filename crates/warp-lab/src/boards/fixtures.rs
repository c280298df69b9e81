//! The legal boards of `fixtures/`, built in so that an installed program has them.

use crate::{Case, Problem};
use warp_bfs::Warp;

/// `cargo refresh` writes it. A line is the problem, the name, the side and the warps.
const TABLE: &str = include_str!("fixtures.txt");

/// A problem's legal fixtures with their names, in the order in which they are tried.
pub fn fixtures(problem: Problem) -> Vec<(&'static str, Case)> {
    let read = |line: &'static str| {
        let [owner, name, side, warps] = line.split('\t').collect::<Vec<_>>()[..] else {
            return None;
        };
        if owner != problem.name() {
            return None;
        }
        let squares: Vec<usize> = warps.split(' ').flat_map(str::parse).collect();
        let warps: Vec<Warp> = squares.chunks(2).map(|pair| (pair[0], pair[1])).collect();
        Some((name, problem.case(side.parse().ok()?, &warps)?))
    };
    TABLE.lines().filter_map(read).collect()
}

pub fn fixture(problem: Problem, name: &str) -> Option<Case> {
    let mut all = fixtures(problem).into_iter();
    Some(all.find(|fixture| fixture.0 == name)?.1)
}

/// The judge's own examples.
pub fn samples(problem: Problem) -> Vec<Case> {
    let samples = fixtures(problem)
        .into_iter()
        .filter(|it| it.0.starts_with("sample"));
    samples.map(|(_, case)| case).collect()
}
