//! The check, with closures in place of programs.

mod common;

use common::*;
use pretty_assertions::assert_eq;
use std::cell::Cell;
use warp_lab::Problem::{Boj, HackerRank, LeetCode};
use warp_lab::check::{Certainty, Crash, CrashKind, Outcome, Pattern, find};
use warp_lab::{Case, Problem, Suite};

#[test]
fn a_right_program_passes_on_every_problem() {
    for &problem in Problem::ALL {
        let found = failure_of(problem, |input| lines(input.iter().map(right)));
        assert_eq!(found.map(|failure| failure.example.case), None);
    }
}

#[test]
fn a_known_mistake_gets_its_name_and_a_board_to_trace() {
    for (problem, name) in [
        (Boj, "optional-warps"),
        (Boj, "greedy"),
        (Boj, "stack-for-queue"),
        (HackerRank, "wrong-die"),
        (LeetCode, "level-size-reread"),
        (LeetCode, "wrong-heap-order"),
    ] {
        let program = making(name);
        let found = failure(problem, &program);
        let case = &found.example.case;
        assert_eq!(
            (names(&found), found.diagnosis.more_is_wrong),
            (vec![name], false)
        );
        assert!(case.warps().len() <= 3, "{name}\n{case}");
        assert_eq!(
            (&found.example.outcome, case.broken_rules()),
            (&program(case), vec![])
        );
        if let Some(near) = &found.clues.near_miss {
            let near = &near.case;
            let expected = (number(right(case)), right(case));
            assert_eq!((program(near), right(near)), expected, "{name}\n{near}");
        }
    }
}

#[test]
fn causes_that_answers_cannot_tell_apart_are_both_given() {
    let found = failure(Boj, making("snake-is-dead-end"));
    assert_eq!(names(&found), ["single-sweep"]);
    assert_eq!(
        found.diagnosis.findings[0].look_alikes[0].name,
        "snake-is-dead-end"
    );
}

#[test]
fn a_mistake_that_the_board_does_not_show_is_marked() {
    let naive = solver("naive DP");
    let found = failure(Boj, |case| number(naive.solve(case)));
    let certainties: Vec<_> = found
        .diagnosis
        .findings
        .iter()
        .map(|it| it.certainty)
        .collect();
    assert_eq!(
        certainties,
        [Certainty::Shown, Certainty::Elsewhere],
        "{}",
        found.example.case
    );
}

#[test]
fn a_fault_beside_the_named_one_is_admitted() {
    let program = making("optional-warps");
    let found = failure(Boj, |case| match case.warps().len() {
        30 => Outcome::OutputLimit,
        _ => program(case),
    });
    assert_eq!(
        (names(&found), found.diagnosis.more_is_wrong),
        (vec!["optional-warps"], true)
    );
}

#[test]
fn a_constant_answer_is_a_pattern_and_has_no_name() {
    let found = failure(Boj, |_| number(0));
    assert_eq!(names(&found), [""; 0]);
    assert_eq!(found.clues.pattern, Some(Pattern::Constant(0)));
}

#[test]
#[ignore = "a long sweep"]
fn a_pattern_is_given_only_when_it_is_exactly_true() {
    let faults: [(Problem, OfBoard<i32>, Option<Pattern>); 8] = [
        (Boj, |case| right(case) + 1, Some(Pattern::OffBy(1))),
        (Boj, |case| oracle(case, |_| false), Some(Pattern::NoWarps)),
        (
            Boj,
            |case| oracle(case, |(start, end)| end < start),
            Some(Pattern::NoLadders),
        ),
        (
            Boj,
            |case| right(case).min(9),
            Some(Pattern::SameWhenWrong(9)),
        ),
        (
            Boj,
            |case| right(case) * 1000,
            Some(Pattern::Impossible(17_000)),
        ),
        (
            LeetCode,
            |case| right(case).abs(),
            Some(Pattern::NeverMinusOne),
        ),
        (Boj, |case| right(case) * 2, None),
        (Boj, |case| [-1, 999][right(case) as usize % 2], None),
    ];
    for (problem, fault, pattern) in faults {
        let found = failure(problem, |case| number(fault(case)));
        assert_eq!((names(&found), &found.clues.pattern), (vec![], &pattern));
    }
}

#[test]
fn the_snake_that_is_missed_is_named() {
    let loses_last_snake = |case: &Case| {
        let last = case.warps().pop().unwrap();
        number(oracle(case, |&warp| warp != last))
    };
    let found = failure(Boj, loses_last_snake);
    assert_eq!(
        found.clues.missed_warp,
        found.example.case.warps().pop(),
        "{}",
        found.example.case
    );
}

#[test]
fn a_grids_numbering_is_measured_only_where_one_number_fits() {
    let mirrors_rows = |case: &Case| {
        let side = case.side();
        let mirror = |square: usize| (square - 1) / side * side + side - (square - 1) % side;
        let warps: Vec<_> = case.warps().iter().map(|it| (mirror(it.0), it.1)).collect();
        let rolls = warp_oracle::oracle(side * side, &warps).pop().unwrap();
        number(rolls.map_or(-1, |rolls| rolls as i32))
    };
    let cell = failure(LeetCode, mirrors_rows).clues.misnumbered.unwrap();
    assert_eq!((cell.side, cell.square, cell.taken_for), (6, 14, 17));

    let no_ladders = |case: &Case| number(oracle(case, |(start, end)| end < start));
    assert_eq!(failure(LeetCode, no_ladders).clues.misnumbered, None);
}

#[test]
fn a_queue_is_blamed_only_for_a_program_that_is_right_and_grows() {
    let program = making("warp-end-queued-unchecked");
    let found = failure(Boj, &program);
    assert_eq!(names(&found), ["warp-end-queued-unchecked"]);
    assert_eq!(found.start_with().map(|topic| topic.name), None);

    let also_wrong = failure(Boj, |case| match right(case) {
        7 => number(0),
        _ => program(case),
    });
    assert_eq!(names(&also_wrong), [""; 0]);

    let run = |input: &[Case]| Some(program(&input[0]));
    let spins = Program {
        memory_grows: false,
        ..Program::new(Boj, &run)
    };
    assert_eq!(names(&spins.check().unwrap()), [""; 0]);

    assert_eq!(names(&failure(Boj, |_| Outcome::TimeLimit)), [""; 0]);
}

#[test]
fn a_crash_on_every_board_gets_no_checklist() {
    let crash = Outcome::Crashed(Crash {
        kind: CrashKind::Other("NameError".to_owned()),
        status: String::new(),
        message: String::new(),
    });
    let scores = failure(LeetCode, |_| crash.clone()).scores;
    assert_eq!(scores.iter().map(|it| it.tried()).max(), Some(0));
}

#[test]
fn another_answer_for_no_route_loses_no_name() {
    let program = making("stack-for-queue");
    for other in [0, 1_000_000] {
        let found = failure(LeetCode, |case| match program(case).number() {
            Some(-1) => number(other),
            _ => program(case),
        });
        assert_eq!(names(&found), ["stack-for-queue"], "{}", found.example.case);
    }
}

#[test]
fn plain_signs_have_names() {
    let overflow = Outcome::Crashed(Crash {
        kind: CrashKind::StackOverflow,
        status: String::new(),
        message: String::new(),
    });
    let says = |text: String| Outcome::Answered(text);
    let prompts = |case: &Case| says(format!("Answer: {}", right(case)));
    assert_eq!(names(&failure(Boj, prompts)), ["debug-prints"]);
    let labels = failure(Boj, |case| says(format!("{} rolls.\nDone", right(case))));
    assert_eq!(names(&labels), ["debug-prints"]);
    assert!(labels.start_with().is_none());
    assert_eq!(names(&failure(Boj, |_| says(String::new()))), ["no-answer"]);
    assert_eq!(
        names(&failure(Boj, |_| overflow.clone())),
        ["endless-recursion"]
    );
    // A function that returns text has printed nothing.
    assert_eq!(names(&failure(LeetCode, prompts)), [""; 0]);
}

#[test]
fn a_leak_is_shrunk_to_two_boards() {
    let keeps_first_board = |input: &[Case]| lines(input.iter().map(|_| right(&input[0])));
    let found = failure_of(HackerRank, keeps_first_board).unwrap();
    assert_eq!(
        (names(&found), found.example.earlier.len()),
        (vec!["state-leaks"], 1)
    );

    let reads_one_board = |input: &[Case]| number(right(&input[0]));
    let found = failure_of(HackerRank, reads_one_board).unwrap();
    assert_eq!((names(&found), found.example.earlier.len()), (vec![], 1));
}

#[test]
fn a_program_that_is_only_slow_or_crashes_on_stdin_has_no_leak() {
    let crash = Outcome::Crashed(Crash {
        kind: CrashKind::Misread,
        status: String::new(),
        message: String::new(),
    });
    for outcome in [Outcome::TimeLimit, crash] {
        let found = failure_of(HackerRank, |input| match input.len() {
            ..5 => lines(input.iter().map(right)),
            _ => outcome.clone(),
        });
        let found = found.unwrap();
        assert_eq!((names(&found), &found.example.outcome), (vec![], &outcome));
    }
}

#[test]
fn plain_runs_are_trusted_but_an_error_of_ours_is_no_verdict() {
    let table: [(OfBoard<Option<i32>>, Option<i32>); 3] = [
        (|case| Some(right(case).max(0)), Some(-1)),
        (|case| Some(right(case).min(9)), Some(17)),
        (|_| None, None),
    ];
    for (plain, answer) in table {
        // It is right in quick runs. In a plain process it is wrong, or it cannot be started.
        let program = Program {
            problem: HackerRank,
            plain: &|input| {
                let answers: Option<Vec<i32>> = input.iter().map(plain).collect();
                Some(lines(answers?.into_iter()))
            },
            quick: &|input| Some(lines(input.iter().map(right))),
            memory_grows: false,
            slowest_board: HackerRank.case(10, &[(2, 3), (5, 4)]),
        };
        let failure = find(&program, &Suite::new(HackerRank, 1), 50);
        assert_eq!(failure.map(|it| right(&it.example.case)), answer);
    }
}

#[test]
fn one_slow_run_is_forgiven_but_one_wrong_answer_is_not() {
    for (once, is_forgiven) in [(Outcome::TimeLimit, true), (number(0), false)] {
        let runs = Cell::new(0);
        let found = failure_of(Boj, |input| match runs.replace(runs.get() + 1) {
            5 => once.clone(),
            _ => number(right(&input[0])),
        });
        let pattern = found.and_then(|failure| failure.clues.pattern);
        assert_eq!(pattern, (!is_forgiven).then_some(Pattern::Unsteady));
    }
}
