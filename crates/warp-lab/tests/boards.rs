//! Generators and shrinking.

use pretty_assertions::{assert_eq, assert_ne};
use std::collections::{BTreeSet, VecDeque};
use warp_lab::Problem::{Boj, LeetCode};
use warp_lab::{Case, MISTAKES, Problem, SHAPES, Shape, Suite, fixtures, shrink};

fn usual(problem: Problem) -> Vec<Case> {
    let suite = Suite::new(problem, 1);
    (fixtures(problem).len()..suite.usual_length())
        .map(|index| suite.board(index).1)
        .collect()
}

/// The fewest snakes on any best route.
fn snakes_needed(case: &Case) -> Option<usize> {
    let (board, goal) = (case.board(), case.board().squares());
    let mut best = vec![None; goal + 1];
    best[1] = Some((0, 0));
    let mut queue = VecDeque::from([1]);
    while let Some(from) = queue.pop_front() {
        let (rolls, snakes) = best[from].unwrap();
        for landed in from + 1..=goal.min(from + 6) {
            let to = board.warp_end(landed).unwrap_or(landed);
            let offer = (rolls + 1, snakes + usize::from(to < landed));
            if best[to].is_none_or(|known| offer < known) {
                best[to] = Some(offer);
                queue.push_back(to);
            }
        }
    }
    best[goal].map(|(_, snakes)| snakes)
}

#[test]
fn every_shape_is_legal_and_repeatable_at_every_side() {
    for (shape, &problem) in SHAPES
        .iter()
        .flat_map(|s| Problem::ALL.iter().map(move |p| (s, p)))
    {
        for seed in 0..44 {
            let case = shape.board(problem, seed as usize / 2, seed);
            assert_eq!(case.broken_rules(), [""; 0], "{}\n{case}", shape.name);
            assert_eq!(case, shape.board(problem, seed as usize / 2, seed));
        }
    }
    assert_ne!(Suite::new(Boj, 1).board(99), Suite::new(Boj, 2).board(99));
}

#[test]
fn boj_boards_reach_the_limits() {
    let cases = usual(Boj);
    let all = |of: fn(&Case) -> usize| cases.iter().map(of).collect::<BTreeSet<_>>();
    assert_eq!(
        all(|case| case.warps().iter().filter(|w| w.0 < w.1).count()),
        (1..=15).collect()
    );
    assert_eq!(
        all(|case| case.warps().iter().filter(|w| w.0 > w.1).count()),
        (1..=15).collect()
    );
    let snakes = all(|case| snakes_needed(case).unwrap());
    assert!(snakes.is_superset(&[0, 1, 2, 3, 10].into()), "{snakes:?}");
    let stairs = (0..100).map(|seed| Shape::named("staircase").unwrap().board(Boj, 10, seed));
    assert_eq!(
        stairs
            .flat_map(|case| snakes_needed(&case))
            .collect::<BTreeSet<_>>(),
        (1..=10).collect()
    );
    assert!(all(|case| case.warps().len()).contains(&30));
    assert!(all(|case| case.answer() as usize).last() > Some(&20));
}

#[test]
fn leetcode_boards_reach_the_limits() {
    let cases = usual(LeetCode);
    assert_eq!(
        cases.iter().map(Case::side).collect::<BTreeSet<_>>(),
        (2..=20).collect()
    );
    assert!(cases.iter().map(Case::answer).max() >= Some(394));
    assert!(cases.iter().map(snakes_needed).max() >= Some(Some(180)));
    assert!(cases.iter().any(|case| case.warps().len() == 398));
    for side in 3..=20 {
        let case = Shape::named("no-way-through")
            .unwrap()
            .board(LeetCode, side, side as u64);
        assert_eq!(case.answer(), -1, "{case}");
    }
}

#[test]
fn the_shapes_refute_every_mistake_without_the_fixtures() {
    for &problem in Problem::ALL {
        let cases = usual(problem);
        for mistake in MISTAKES
            .iter()
            .filter(|mistake| mistake.problems.contains(&problem))
        {
            let refuted = cases
                .iter()
                .any(|case| mistake.run(case) != Some(case.answer()));
            assert!(refuted, "{} survives on {problem}", mistake.name);
        }
    }
}

#[test]
fn shrinking_keeps_the_failure_the_rules_and_the_budget() {
    for (problem, budget) in [
        (Boj, 0),
        (Boj, 5),
        (Boj, 200),
        (LeetCode, 5),
        (LeetCode, 2000),
    ] {
        let fails = |case: &Case| snakes_needed(case) > Some(0);
        for case in usual(problem).into_iter().filter(fails).take(20) {
            let mut calls = 0;
            let small = shrink(case.clone(), budget, |case| {
                assert_eq!(case.broken_rules(), [""; 0], "{case}");
                calls += 1;
                fails(case)
            });
            assert!(calls <= budget && fails(&small), "{calls} calls on\n{case}");
            assert!(
                small.side() <= case.side() && small.warps().len() <= case.warps().len(),
                "{case}"
            );
        }
    }
}

#[test]
fn shrinking_leaves_only_what_a_simple_fault_needs() {
    let full = Shape::named("full").unwrap();
    assert_eq!(
        shrink(full.board(Boj, 10, 1), 100, |_| true).warps().len(),
        2
    );
    let blocked = Shape::named("no-way-through")
        .unwrap()
        .board(LeetCode, 20, 1);
    let small = shrink(blocked, 2000, |case| case.answer() == -1);
    assert_eq!(
        (small.side() <= 4, small.warps().len()),
        (true, 6),
        "{small}"
    );
}
