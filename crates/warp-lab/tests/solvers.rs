//! The DP story, and that the right solvers are right.

mod common;

use pretty_assertions::assert_eq;
use warp_lab::{Problem, SOLVERS, Suite, fixtures};

#[test]
fn the_dp_story_holds_for_both_problems_and_is_in_the_readme() {
    let readme = warp_testkit::read("crates/warp-lab/README.md").replace("**", "");
    for (name, answers) in [
        ("naive DP", [7, 3, 6]),
        ("rewinding DP", [4, 3, 6]),
        ("patched DP", [4, 4, 6]),
        ("fixed-point DP", [4, 4, 5]),
        ("textbook BFS", [4, 4, 5]),
    ] {
        for &problem in Problem::ALL {
            let got = ["snake-helps", "forced-warp", "two-snakes"].map(|fixture| {
                let (_, case) = fixtures(problem)
                    .into_iter()
                    .find(|f| f.0 == fixture)
                    .unwrap();
                common::solver(name).solve(&case)
            });
            assert_eq!(got, answers, "{name} on {problem}");
        }
        let row = format!(
            "| {name} | {} | {} | {} |",
            answers[0], answers[1], answers[2]
        );
        assert!(readme.contains(&row), "the README lacks {row}");
    }
}

#[test]
fn right_solvers_agree_with_the_oracle() {
    for &problem in Problem::ALL {
        let suite = Suite::new(problem, 3);
        for (_, case) in (0..500).map(|index| suite.board(index)) {
            let rolls = warp_oracle::oracle(case.board().squares(), &case.warps());
            let expected = rolls.last().unwrap().map_or(-1, |rolls| rolls as i32);
            assert_eq!(case.answer(), expected, "{case}");
            for solver in SOLVERS.iter().filter(|solver| solver.right) {
                assert_eq!(solver.solve(&case), expected, "{} on\n{case}", solver.name);
            }
        }
    }
}
