//! The lab's copy of `fixtures/`.

use pretty_assertions::assert_eq;
use warp_lab::{Case, Problem, fixtures};
use warp_testkit::assert_fresh;

/// The order in which a program is tried on them. Boards that can hang it come last, because a
/// wrong answer tells more. A fixture that is not listed comes after these.
const ORDER: &[&str] = &[
    "sample-1",
    "sample-2",
    "sample",
    "second-row",
    "bottom-row",
    "odd-side",
    "ladder-to-goal",
    "ladder-onto-ladder",
    "six-onto-snake",
    "slow-start",
    "snake-onto-snake",
    "first-roll",
    "snake-helps",
    "snake-back",
    "forced-warp",
    "forced-ladder",
    "two-snakes",
    "chain",
    "short-ladder",
    "own-square",
    "cycle",
    "twelve-rolls",
    "snake-pit",
    "short-pit",
    "long-walk",
    "unreachable",
    "alternating",
    "twin-ladders",
    "above-255",
];

/// The legal boards in the files.
fn from_files(problem: Problem) -> Vec<(String, Case)> {
    let on_disk = warp_problem::Problem::find(Some(problem.name())).unwrap();
    let mut files = warp_problem::fixtures::read(&on_disk).unwrap();
    files.sort_by_key(|file| ORDER.iter().take_while(|it| **it != file.name).count());
    let mut boards = Vec::new();
    for file in files {
        let mut keep = |case: Case| {
            if case.broken_rules().is_empty() {
                boards.push((file.name.clone(), case));
            }
        };
        (problem.rules().read)(&file.input, &mut keep).expect(&file.name);
    }
    boards
}

#[test]
fn the_labs_copy_is_fresh() {
    let mut table = "# Made from fixtures/ by `cargo refresh`.\n".to_owned();
    for &problem in Problem::ALL {
        for (name, case) in from_files(problem) {
            let warps = case.warps().into_iter();
            let warps: Vec<_> = warps.map(|(start, end)| format!("{start} {end}")).collect();
            let (problem, side, warps) = (problem.name(), case.side(), warps.join(" "));
            table += &format!("{problem}\t{name}\t{side}\t{warps}\n");
        }
    }
    assert_fresh("crates/warp-lab/src/boards/fixtures.txt", &table);
}

#[test]
fn the_samples_are_read_back_as_they_are_in_the_files() {
    for &problem in Problem::ALL {
        let (name, case) = fixtures(problem).remove(0);
        assert!(name.starts_with("sample"), "{name}");
        assert_eq!(case, from_files(problem).remove(0).1);
    }
}
