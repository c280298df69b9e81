//! The table of mistakes against the fixtures, the generators and the README.

use pretty_assertions::{assert_eq, assert_ne};
use warp_lab::Prediction::{Answer, Runaway};
use warp_lab::Problem::{Boj, LeetCode};
use warp_lab::{
    Case, MISTAKES, Mistake, Problem, Solver, Suite, diagnose, fixtures, likely_runaway,
};

fn names(mistakes: Vec<&Mistake>) -> Vec<&'static str> {
    mistakes.iter().map(|mistake| mistake.name).collect()
}

fn first_failure(problem: Problem, fails: impl Fn(&Case) -> bool) -> Option<Case> {
    let suite = Suite::new(problem, 1);
    (0..50).map(|index| suite.board(index).1).find(fails)
}

#[test]
fn no_mistake_survives_its_fixture() {
    for mistake in MISTAKES {
        let mut cases = fixtures(mistake.problems[0]).into_iter();
        let (_, case) = cases
            .find(|(name, _)| *name == mistake.fixture)
            .expect(mistake.name);
        assert_ne!(
            mistake.run(&case),
            Answer(case.answer()),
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
            Runaway,
        ),
        (
            "marked-when-popped",
            Boj,
            10,
            vec![(98, 99), (5, 2), (6, 3), (7, 4)],
            Runaway,
        ),
        ("optional-warps", Boj, 10, vec![(2, 88), (94, 3)], Answer(3)),
        (
            "optional-ladders",
            Boj,
            10,
            vec![(7, 57), (13, 98), (3, 2)],
            Answer(3),
        ),
        (
            "single-sweep",
            Boj,
            10,
            vec![(2, 60), (30, 95), (61, 29)],
            Answer(6),
        ),
        (
            "bounded-sweeps",
            Boj,
            10,
            vec![(2, 70), (41, 95), (71, 50), (51, 40)],
            Answer(6),
        ),
        (
            "overwritten-distance",
            Boj,
            10,
            vec![(7, 94), (3, 2)],
            Answer(3),
        ),
        ("starts-at-zero", Boj, 10, vec![(7, 94), (3, 2)], Answer(3)),
        (
            "warp-queued-as-free-step",
            Boj,
            10,
            vec![(7, 10), (81, 57)],
            Answer(17),
        ),
        (
            "single-sweep",
            LeetCode,
            6,
            vec![(3, 23), (21, 36), (25, 17)],
            Answer(4),
        ),
        (
            "seen-checked-before-warp",
            LeetCode,
            3,
            vec![(3, 6), (6, 9)],
            Answer(2),
        ),
        (
            "warp-start-marked-seen",
            LeetCode,
            3,
            vec![(2, 1), (3, 2), (4, 1), (5, 3), (6, 3), (7, 1)],
            Answer(3),
        ),
        ("goal-at-top-left", LeetCode, 3, vec![(7, 1)], Answer(-1)),
        (
            "rows-counted-from-top",
            LeetCode,
            3,
            vec![(3, 9)],
            Answer(2),
        ),
        (
            "misses-ladder-to-goal",
            LeetCode,
            3,
            vec![(2, 9)],
            Answer(2),
        ),
        (
            "gives-up-early",
            LeetCode,
            3,
            vec![(3, 1), (4, 1), (5, 1), (6, 1), (7, 2)],
            Answer(-1),
        ),
        (
            "no-seen-set",
            LeetCode,
            4,
            [vec![(2, 3)], slide(10..=15, 6)].concat(),
            Runaway,
        ),
        (
            "eight-bit-distance",
            LeetCode,
            12,
            slide(15..=142, 5),
            Answer(-128),
        ),
        (
            "rows-all-left-to-right",
            LeetCode,
            2,
            vec![(3, 1)],
            Answer(-1),
        ),
        ("always-steps-six", LeetCode, 5, vec![(7, 1)], Answer(4)),
        (
            "follows-chains",
            LeetCode,
            4,
            vec![(2, 8), (8, 16)],
            Answer(1),
        ),
    ] {
        let case = problem.case(side, &warps).unwrap();
        assert_eq!(
            Mistake::named(name).unwrap().run(&case),
            got,
            "{name} on\n{case}"
        );
    }
}

#[test]
fn every_mistake_is_refuted_within_50_boards_and_named() {
    for mistake in MISTAKES {
        for &problem in mistake.problems {
            let case = first_failure(problem, |case| mistake.run(case) != Answer(case.answer()));
            let case = case.unwrap_or_else(|| panic!("{} survives on {problem}", mistake.name));
            let answer = |case: &Case| match mistake.run(case) {
                Answer(rolls) => Some(rolls),
                _ => None,
            };
            let named = match answer(&case) {
                Some(got) => diagnose(&case, got, answer).mistakes,
                None => Vec::from_iter(likely_runaway(&case, |case| answer(case).is_none())),
            };
            let is_it = |m: &Mistake| m.name == mistake.name;
            assert!(
                matches!(named[..], [one] if is_it(one) || one.look_alikes().any(is_it)),
                "{} is called {:?} on {problem}\n{case}",
                mistake.name,
                names(named)
            );
        }
    }
}

#[test]
fn look_alikes_agree_where_warps_share_no_square() {
    let suite = Suite::new(Boj, 2);
    for name in ["single-sweep", "optional-warps"] {
        let mistake = Mistake::named(name).unwrap();
        let twin = mistake.look_alikes().next().unwrap();
        for (_, case) in (0..500).map(|index| suite.board(index)) {
            assert_eq!(mistake.run(&case), twin.run(&case), "{name}\n{case}");
        }
    }
}

#[test]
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
        let solver = Solver::named(solver).unwrap();
        let case = first_failure(problem, |case| solver.solve(case) != case.answer()).unwrap();
        let named = diagnose(&case, solver.solve(&case), |case| Some(solver.solve(case))).mistakes;
        assert_eq!(names(named), expected, "{} on {problem}", solver.name);
    }
}

#[test]
fn a_mistake_that_the_failing_board_does_not_show_is_marked() {
    let naive = Solver::named("naive DP").unwrap();
    let (_, case) = fixtures(Boj)
        .into_iter()
        .find(|(name, _)| *name == "snake-helps")
        .unwrap();
    assert_eq!(
        diagnose(&case, 7, |case| Some(naive.solve(case))).elsewhere,
        ["optional-warps"]
    );
}

#[test]
fn faults_that_the_table_lacks_get_no_name() {
    fn without(case: &Case, lost: impl Fn(usize, (usize, usize)) -> bool) -> i32 {
        let kept: Vec<_> = case
            .warps()
            .into_iter()
            .enumerate()
            .filter(|&(i, w)| !lost(i, w))
            .map(|w| w.1)
            .collect();
        case.problem().case(case.side(), &kept).unwrap().answer()
    }
    let faults: [fn(&Case) -> i32; 6] = [
        |case| case.answer() + 1,
        |_| -1,
        |case| case.answer().min(9),
        |case| without(case, |_, (start, end)| end > start),
        |case| without(case, |index, _| index == 0),
        |case| without(case, |_, (start, _)| start == 2),
    ];
    for (index, fault) in faults.into_iter().enumerate() {
        for &problem in Problem::ALL {
            let case = first_failure(problem, |case| fault(case) != case.answer()).unwrap();
            let named = diagnose(&case, fault(&case), |case| Some(fault(case))).mistakes;
            assert_eq!(names(named), [""; 0], "fault {index} on {problem}");
        }
    }
    let (_, long_walk) = fixtures(Boj).pop().unwrap();
    assert!(
        likely_runaway(&long_walk, |_| true).is_none(),
        "a program that always hangs"
    );
}

#[test]
fn the_readme_list_is_fresh() {
    let mut table =
        "| Mistake | What goes wrong | Fix | Refuted by |\n|---|---|---|---|\n".to_owned();
    for Mistake {
        name,
        what,
        mend,
        fixture,
        problems,
        ..
    } in MISTAKES
    {
        let link = format!("../../fixtures/{}/{fixture}.in", problems[0].name());
        table += &format!("| `{name}` | {what} | {mend} | [{fixture}]({link}) |\n");
    }
    for Mistake {
        name, what, mend, ..
    } in warp_lab::PLAIN_MISTAKES
    {
        table += &format!("| `{name}` | {what} | {mend} | |\n");
    }
    let path = "crates/warp-lab/README.md";
    warp_testkit::assert_fresh(
        path,
        &warp_testkit::with_section(&warp_testkit::read(path), "mistakes", &table),
    );
}
