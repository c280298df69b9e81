//! The legal boards of `fixtures/`, as constants so that an installed program has them.

use crate::Case;
use crate::Problem::{self, Boj, LeetCode};
use warp_bfs::Warp;

const BOJ: &[Problem] = &[Boj];
const LEETCODE: &[Problem] = &[LeetCode];
const BOTH: &[Problem] = &[Boj, LeetCode];

/// The name, the problems, the side and the warps, where `a-b:k` sends each of the squares `a` to
/// `b` down by `k`. Small boards come first, and those that can hang a program last, as a wrong
/// answer tells more.
#[rustfmt::skip]
const FIXTURES: &[(&str, &[Problem], usize, &str)] = &[
    ("sample-1", BOJ, 10, "32→62 42→68 12→98 95→13 97→25 93→37 79→27 75→19 49→47 67→17"),
    ("sample-2", BOJ, 10, "8→52 6→80 26→42 2→72 51→19 39→11 37→29 81→3 59→5 79→23 53→7 43→33 77→21"),
    ("sample-1", LEETCODE, 6, "2→15 14→35 17→13"),
    ("sample-2", LEETCODE, 2, "2→3"),
    ("second-row", LEETCODE, 2, "3→1"),
    ("odd-side", LEETCODE, 3, "7→1"),
    ("bottom-row", LEETCODE, 3, "3→9"),
    ("ladder-to-goal", LEETCODE, 3, "2→9"),
    ("ladder-onto-ladder", LEETCODE, 3, "3→6 6→9"),
    ("six-onto-snake", LEETCODE, 5, "7→1"),
    ("slow-start", LEETCODE, 3, "3→1 4→1 5→1 6→1 7→2"),
    ("snake-onto-snake", LEETCODE, 3, "2→1 3→2 4→1 5→3 6→3 7→1"),
    ("first-roll", BOTH, 10, "7→94 3→2"),
    ("snake-helps", BOTH, 10, "23→85 3→52 38→99 54→37"),
    ("forced-warp", BOTH, 10, "2→92 94→3 95→4 96→5 97→6 98→7"),
    ("forced-ladder", BOTH, 10, "7→57 13→98 3→2"),
    ("two-snakes", BOTH, 10, "2→70 41→95 71→50 51→40"),
    ("chain", LEETCODE, 10, "2→20 20→50"),
    ("short-ladder", BOTH, 10, "7→10 81→57"),
    ("own-square", LEETCODE, 5, "7→7"),
    ("cycle", LEETCODE, 4, "2→8 8→2"),
    ("twelve-rolls", BOJ, 10, "2→39 4→3"),
    ("snake-pit", BOTH, 10, "98→99 6→2 7→3 8→4 9→5"),
    ("long-walk", BOTH, 10, "2→7 8→13 14→18 15→19 20→24 31→34 32→35 37→40 47→50 57→61 63→66 77→81 \
        82→87 83→86 88→93 25→23 36→22 41→39 46→44 51→49 62→45 67→64 71→70 72→69 76→75"),
    ("unreachable", LEETCODE, 4, "2→3 10-15:6"),
    ("above-255", LEETCODE, 20, "8-398:5"),
];

/// A problem's legal fixtures with their names, samples first.
pub fn fixtures(problem: Problem) -> Vec<(&'static str, Case)> {
    let ours = FIXTURES
        .iter()
        .filter(|(_, problems, ..)| problems.contains(&problem));
    let build = |&(name, _, side, warps): &(_, _, _, &str)| {
        let warps: Vec<Warp> = warps.split(' ').flat_map(expand).collect();
        (
            name,
            problem
                .case(side, &warps)
                .expect("a test holds these equal to the files"),
        )
    };
    ours.map(build).collect()
}

fn expand(word: &str) -> Vec<Warp> {
    let numbers: Vec<usize> = word.split(['→', '-', ':']).flat_map(str::parse).collect();
    match numbers[..] {
        [first, last, down] => (first..=last).map(|start| (start, start - down)).collect(),
        _ => vec![(numbers[0], numbers[1])],
    }
}
