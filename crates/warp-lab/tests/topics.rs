//! The topics: their boards, and which one a faulty solver is sent to.

mod common;

use common::*;
use pretty_assertions::assert_eq;
use warp_lab::Problem::LeetCode;
use warp_lab::check::Outcome;
use warp_lab::{Case, Problem, SOLVERS, TOPICS, Topic};

#[test]
fn every_right_solver_passes_every_topic() {
    for topic in TOPICS {
        for &problem in topic.problems {
            let boards = topic.boards(problem);
            let fewest = if topic.name == "plain-board" { 3 } else { 15 };
            assert!(
                boards.len() >= fewest,
                "{} {problem}: {}",
                topic.name,
                boards.len()
            );
            for case in boards {
                assert_eq!(case.broken_rules(), [""; 0], "{}\n{case}", topic.name);
                for solver in SOLVERS.iter().filter(|solver| solver.right) {
                    assert_eq!(solver.solve(&case), right(&case), "{}\n{case}", solver.name);
                }
            }
        }
    }
}

fn faulty_solver(topic: &str) -> Box<dyn Fn(&Case) -> Outcome> {
    let answers = |solve: OfBoard<i32>| Box::new(move |case: &Case| number(solve(case)));
    match topic {
        "plain-board" => answers(|case| right(case) + 1),
        "one-ladder" => answers(|case| oracle(case, |(start, end)| end < start)),
        "ladder-to-goal" => Box::new(making("misses-ladder-to-goal")),
        "best-ladder" => Box::new(making("greedy")),
        "must-slide" => Box::new(making("optional-warps")),
        "must-climb" => Box::new(making("optional-ladders")),
        "snake-helps" => Box::new(making("single-sweep")),
        "snake-to-start" => answers(|case| oracle(case, |&(_, end)| end != 1)),
        "one-per-roll" => Box::new(making("follows-chains")),
        "shared-square" => Box::new(making("seen-checked-before-warp")),
        "no-route" => answers(|case| right(case).max(0)),
        "long-route" => answers(|case| right(case).min(oracle(case, |_| false) + 3)),
        _ => panic!("{topic} has no faulty solver"),
    }
}

fn assert_is_first_broken(topic: &Topic) {
    let solver = faulty_solver(topic.name);
    for &problem in topic.problems {
        let found = failure(problem, &solver);
        let (case, start) = (&found.example.case, found.start_with().map(|it| it.name));
        assert_eq!(start, Some(topic.name), "{problem}\n{case}");
        assert_eq!(Topic::of(case).name, topic.name, "{case}");
        assert_eq!(found.example.outcome, solver(case), "{case}");
    }
}

#[test]
fn a_sweep_is_sent_to_the_snake_that_helps() {
    assert_is_first_broken(TOPICS.iter().find(|it| it.name == "snake-helps").unwrap());
}

#[test]
#[ignore = "a long sweep"]
fn each_topic_is_the_first_broken_one_for_some_fault() {
    TOPICS.iter().for_each(assert_is_first_broken);
}

#[test]
fn a_program_that_fails_on_an_empty_grid_is_shown_one() {
    let found = failure(LeetCode, |case| number(right(case).min(3)));
    assert_eq!(
        (found.example.case.side(), found.example.case.warps()),
        (5, vec![])
    );
}

#[test]
fn two_faults_break_two_topics_and_scattered_failures_break_none() {
    let broken = |solver: &dyn Fn(&Case) -> Outcome| -> Vec<&str> {
        let scores = failure(Problem::HackerRank, solver).scores;
        let broken = scores.iter().filter(|score| score.is_broken);
        broken.map(|score| score.topic.name).collect()
    };
    let sweep = making("single-sweep");
    let two = broken(&|case| {
        if right(case) == -1 {
            number(0)
        } else {
            sweep(case)
        }
    });
    assert_eq!(two, ["snake-helps", "no-route"]);

    let is_unlucky = |case: &Case| case.warps().len() > 2 && case.warps()[0].0.is_multiple_of(3);
    let scattered = broken(&|case| number(right(case) + i32::from(is_unlucky(case))));
    assert_eq!(scattered, [""; 0]);
}

#[test]
fn the_readme_list_is_fresh() {
    let line = |topic: &Topic| format!("1. `{}`: {}\n", topic.name, topic.title);
    let list: String = TOPICS.iter().map(line).collect();
    let path = "crates/warp-lab/README.md";
    let page = warp_testkit::with_section(&warp_testkit::read(path), "topics", &list);
    warp_testkit::assert_fresh(path, &page);
}
