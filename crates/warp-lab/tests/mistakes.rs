//! The table of mistakes against the fixtures, the generators and the README.

mod common;

use common::*;
use pretty_assertions::{assert_eq, assert_ne};
use warp_lab::Problem::{Boj, LeetCode};
use warp_lab::{MISTAKES, Problem, Suite, fixture};

#[test]
fn no_mistake_survives_its_fixture() {
    for mistake in MISTAKES {
        let case = fixture(mistake.problems[0], mistake.fixture).expect(mistake.name);
        assert_ne!(
            mistake.run(&case),
            Some(case.answer()),
            "{} on\n{case}",
            mistake.name
        );
    }
}

#[test]
fn models_give_what_real_programs_gave() {
    let slide = |starts: std::ops::RangeInclusive<usize>, by| {
        starts.map(|s| (s, s - by)).collect::<Vec<_>>()
    };
    for (name, problem, side, warps, got) in [
        (
            "warp-end-queued-unchecked",
            Boj,
            10,
            vec![(98, 99), (5, 2), (6, 3), (7, 4)],
            None,
        ),
        (
            "marked-when-popped",
            Boj,
            10,
            vec![(98, 99), (5, 2), (6, 3), (7, 4)],
            None,
        ),
        ("optional-warps", Boj, 10, vec![(2, 88), (94, 3)], Some(3)),
        (
            "optional-ladders",
            Boj,
            10,
            vec![(7, 57), (13, 98), (3, 2)],
            Some(3),
        ),
        (
            "single-sweep",
            Boj,
            10,
            vec![(2, 60), (30, 95), (61, 29)],
            Some(6),
        ),
        (
            "bounded-sweeps",
            Boj,
            10,
            vec![(2, 70), (41, 95), (71, 50), (51, 40)],
            Some(6),
        ),
        (
            "overwritten-distance",
            Boj,
            10,
            vec![(7, 94), (3, 2)],
            Some(3),
        ),
        ("starts-at-zero", Boj, 10, vec![(7, 94), (3, 2)], Some(3)),
        (
            "warp-queued-as-free-step",
            Boj,
            10,
            vec![(7, 10), (81, 57)],
            Some(17),
        ),
        (
            "single-sweep",
            LeetCode,
            6,
            vec![(3, 23), (21, 36), (25, 17)],
            Some(4),
        ),
        (
            "seen-checked-before-warp",
            LeetCode,
            3,
            vec![(3, 6), (6, 9)],
            Some(2),
        ),
        (
            "warp-start-marked-seen",
            LeetCode,
            3,
            vec![(2, 1), (3, 2), (4, 1), (5, 3), (6, 3), (7, 1)],
            Some(3),
        ),
        ("goal-at-top-left", LeetCode, 3, vec![(7, 1)], Some(-1)),
        ("rows-counted-from-top", LeetCode, 3, vec![(3, 9)], Some(2)),
        ("misses-ladder-to-goal", LeetCode, 3, vec![(2, 9)], Some(2)),
        (
            "gives-up-early",
            LeetCode,
            3,
            vec![(3, 1), (4, 1), (5, 1), (6, 1), (7, 2)],
            Some(-1),
        ),
        (
            "no-seen-set",
            LeetCode,
            4,
            [vec![(2, 3)], slide(10..=15, 6)].concat(),
            None,
        ),
        (
            "eight-bit-distance",
            LeetCode,
            12,
            slide(15..=142, 5),
            Some(-128),
        ),
        (
            "rows-all-left-to-right",
            LeetCode,
            2,
            vec![(3, 1)],
            Some(-1),
        ),
        ("always-steps-six", LeetCode, 5, vec![(7, 1)], Some(4)),
        (
            "follows-chains",
            LeetCode,
            4,
            vec![(2, 8), (8, 16)],
            Some(1),
        ),
    ] {
        let case = problem.case(side, &warps).unwrap();
        assert_eq!(mistake(name).run(&case), got, "{name} on\n{case}");
    }
}

#[test]
fn every_mistake_is_refuted_within_50_boards() {
    for mistake in MISTAKES {
        for &problem in mistake.problems {
            let suite = Suite::new(problem, 1);
            let mut boards = (0..50).map(|index| suite.board(index).1);
            let is_refuted = boards.any(|case| mistake.run(&case) != Some(right(&case)));
            assert!(is_refuted, "{} survives on {problem}", mistake.name);
        }
    }
}

#[test]
#[ignore = "a long sweep"]
fn every_mistake_is_named() {
    for mistake in MISTAKES {
        for &problem in mistake.problems {
            let found = failure(problem, making(mistake.name));
            let named = names(&found);
            assert!(
                named == [mistake.name] || named == mistake.looks_like.as_slice(),
                "{} is called {named:?} on {problem}\n{}",
                mistake.name,
                found.example.case
            );
        }
    }
}

#[test]
fn look_alikes_agree_where_warps_share_no_square() {
    let suite = Suite::new(Boj, 2);
    for name in ["single-sweep", "optional-warps"] {
        let mistake = mistake(name);
        let twin = MISTAKES
            .iter()
            .find(|it| it.looks_like == Some(name))
            .unwrap();
        for (_, case) in (0..500).map(|index| suite.board(index)) {
            assert_eq!(mistake.run(&case), twin.run(&case), "{name}\n{case}");
        }
    }
}

#[test]
#[ignore = "a long sweep"]
fn the_dp_solvers_are_combinations() {
    for (solver, problem, expected) in [
        ("naive DP", Boj, vec!["single-sweep", "optional-warps"]),
        (
            "rewinding DP",
            Boj,
            vec!["bounded-sweeps", "optional-warps"],
        ),
        ("patched DP", Boj, vec!["bounded-sweeps"]),
        (
            "naive DP",
            LeetCode,
            vec!["single-sweep", "optional-warps", "follows-chains"],
        ),
        (
            "patched DP",
            LeetCode,
            vec!["bounded-sweeps", "follows-chains"],
        ),
    ] {
        let solver = common::solver(solver);
        let mut named = names(&failure(problem, |case| number(solver.solve(case))));
        named.sort_by_key(|name| expected.iter().position(|it| it == name));
        assert_eq!(named, expected, "{} on {problem}", solver.name);
    }
}

#[test]
#[ignore = "a long sweep"]
fn faults_that_the_table_lacks_get_no_name() {
    let faults: [OfBoard<i32>; 6] = [
        |case| right(case) + 1,
        |_| -1,
        |case| right(case).min(9),
        |case| oracle(case, |(start, end)| end < start),
        |case| oracle(case, |&warp| warp != case.warps()[0]),
        |case| oracle(case, |&(start, _)| start != 2),
    ];
    for (index, fault) in faults.into_iter().enumerate() {
        for &problem in Problem::ALL {
            let named = names(&failure(problem, |case| number(fault(case))));
            assert_eq!(named, [""; 0], "fault {index} on {problem}");
        }
    }
}

#[test]
fn the_readme_list_is_fresh() {
    let mut list = String::new();
    for mistake in MISTAKES {
        let (name, summary) = (mistake.name, mistake.summary());
        let board = format!("{}/{}.in", mistake.problems[0].name(), mistake.fixture);
        list += &format!("- [`{name}`](../../fixtures/{board}): {summary}\n");
    }
    for mistake in warp_lab::PLAIN_MISTAKES {
        list += &format!("- `{}`: {}\n", mistake.name, mistake.summary());
    }
    let path = "crates/warp-lab/README.md";
    warp_testkit::assert_fresh(
        path,
        &warp_testkit::with_section(&warp_testkit::read(path), "mistakes", &list),
    );
}
