//! The check, with closures in place of programs.

use pretty_assertions::assert_eq;
use std::cell::Cell;
use warp_lab::Problem::{Boj, HackerRank, LeetCode};
use warp_lab::check::{
    Certainty, Crash, CrashKind, Failure, IsEnough, Outcome, Patience, Subject, Trend, check, find,
};
use warp_lab::{Case, Delivery, Mistake, Prediction, Problem, Solver, Suite};

type OfBoard<T> = fn(&Case) -> T;

struct Program<F>(Problem, F);

impl<F: Fn(&[Case]) -> Outcome> Subject for Program<F> {
    fn delivery(&self) -> Delivery {
        self.0.rules().delivery
    }

    fn run(&self, input: &[Case]) -> Option<Outcome> {
        Some((self.1)(input))
    }
}

fn failure_of(problem: Problem, run: impl Fn(&[Case]) -> Outcome) -> Option<Failure> {
    check(&Program(problem, run), &Suite::new(problem, 1), 200).failure
}

/// The failure of a program that treats each board alike.
fn failure(problem: Problem, run: impl Fn(&Case) -> Outcome) -> Failure {
    failure_of(problem, |input| run(&input[0])).expect("a failure")
}

fn number(answer: i32) -> Outcome {
    Outcome::Answered(answer.to_string())
}

fn lines(answers: impl Iterator<Item = i32>) -> Outcome {
    let lines: Vec<_> = answers.map(|answer| answer.to_string()).collect();
    Outcome::Answered(lines.join("\n"))
}

/// The oracle's answer over some of the warps.
fn oracle(case: &Case, keep: impl Fn(&(usize, usize)) -> bool) -> i32 {
    let warps: Vec<_> = case.warps().into_iter().filter(keep).collect();
    let rolls = warp_testkit::oracle(case.board().squares(), &warps).pop();
    rolls.unwrap().map_or(-1, |rolls| rolls as i32)
}

fn right(case: &Case) -> i32 {
    oracle(case, |_| true)
}

fn making(name: &str) -> impl Fn(&Case) -> Outcome {
    let mistake = Mistake::named(name).unwrap();
    |case| match mistake.run(case) {
        Prediction::Answer(rolls) => number(rolls),
        _ => Outcome::TimeLimit,
    }
}

fn names(failure: &Failure) -> Vec<&str> {
    failure.findings.iter().map(|it| it.mistake.name).collect()
}

#[test]
fn a_right_program_passes_on_every_problem() {
    for &problem in Problem::ALL {
        let found = failure_of(problem, |input| lines(input.iter().map(right)));
        assert_eq!(found.map(|failure| failure.case), None);
    }
}

#[test]
fn a_known_mistake_gets_its_name_a_board_to_trace_and_a_near_miss() {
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
        let case = &found.case;
        assert_eq!((names(&found), found.more_is_wrong), (vec![name], false));
        assert!(
            case.warps().len() <= 3 && right(case) <= 4,
            "{name}\n{case}"
        );
        assert_eq!(
            (&found.outcome, case.broken_rules()),
            (&program(case), vec![])
        );
        let near = found.near_miss.expect(name).case;
        assert_eq!(program(&near), number(right(&near)), "{name}\n{near}");
    }
}

#[test]
fn causes_that_answers_cannot_tell_apart_are_both_given() {
    let found = failure(Boj, making("snake-is-dead-end"));
    assert_eq!(names(&found), ["single-sweep"]);
    assert_eq!(found.findings[0].look_alikes[0].name, "snake-is-dead-end");
}

#[test]
fn a_mistake_that_the_board_does_not_show_is_marked() {
    let naive = Solver::named("naive DP").unwrap();
    let found = failure(Boj, |case| number(naive.solve(case)));
    let certainties: Vec<_> = found.findings.iter().map(|it| it.certainty).collect();
    assert_eq!(
        certainties,
        [Certainty::Shown, Certainty::Elsewhere],
        "{}",
        found.case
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
        (names(&found), found.more_is_wrong),
        (vec!["optional-warps"], true)
    );
}

#[test]
fn an_unknown_fault_gets_a_pattern_and_no_name() {
    let faults: [(OfBoard<i32>, Trend); 6] = [
        (|case| right(case) + 1, Trend::OffBy(1)),
        (|_| 0, Trend::Constant(0)),
        (|case| oracle(case, |_| false), Trend::NoWarps),
        (
            |case| oracle(case, |(start, end)| end < start),
            Trend::NoLadders,
        ),
        (|case| right(case).min(9), Trend::SameWhenWrong(9)),
        (|case| right(case) * 2, Trend::TooHigh),
    ];
    for (fault, trend) in faults {
        let found = failure(Boj, |case| number(fault(case)));
        assert_eq!(names(&found), [""; 0], "{trend:?}");
        assert_eq!(found.pattern.unwrap().trend, Some(trend));
    }
}

#[test]
fn the_pattern_says_which_boards_go_wrong() {
    let faults: [(Problem, OfBoard<bool>, &str); 3] = [
        (LeetCode, |case| case.side() % 2 == 1, "n is odd"),
        (LeetCode, |case| right(case) == -1, "there is no route"),
        (
            Boj,
            |case| case.warps().len() > 15,
            "there are more than 15 snakes and ladders",
        ),
    ];
    for (problem, goes_wrong, fact) in faults {
        let found = failure(problem, |case| {
            number(right(case) + 3 * i32::from(goes_wrong(case)))
        });
        let separator = found.pattern.unwrap().separator.expect(fact);
        assert_eq!((&*separator.fact, separator.without.0), (fact, 0));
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
        (names(&found), found.earlier.len()),
        (vec!["state-leaks"], 1)
    );

    let reads_one_board = |input: &[Case]| number(right(&input[0]));
    let found = failure_of(HackerRank, reads_one_board).unwrap();
    assert_eq!((names(&found), found.earlier.len()), (vec![], 1));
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
        assert_eq!((names(&found), &found.outcome), (vec![], &outcome));
    }
}

/// Right in quick runs. In a plain process it is wrong on some boards, or it cannot be started.
struct KindShortcut(OfBoard<Option<i32>>);

impl Subject for KindShortcut {
    fn delivery(&self) -> Delivery {
        Delivery::Stdin(1)
    }

    fn run(&self, input: &[Case]) -> Option<Outcome> {
        self.0(&input[0]).map(number)
    }

    fn try_quickly(&self, inputs: &[Vec<Case>], _: Patience, _: IsEnough) -> Vec<Outcome> {
        inputs.iter().map(|it| number(right(&it[0]))).collect()
    }

    fn slowest_board(&self) -> Option<Case> {
        HackerRank.case(10, &[(2, 3), (5, 4)])
    }
}

#[test]
fn plain_runs_are_believed_but_an_error_of_ours_is_no_verdict() {
    let table: [(OfBoard<Option<i32>>, Option<&str>); 3] = [
        (|case| Some(right(case).max(0)), Some("unreachable")),
        (|case| Some(right(case).min(9)), Some("the slowest")),
        (|_| None, None),
    ];
    for (plain, shape) in table {
        let failure = find(&KindShortcut(plain), &Suite::new(HackerRank, 1), 50);
        assert_eq!(failure.map(|it| it.shape), shape);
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
        let trend = found.map(|failure| failure.pattern.unwrap().trend);
        assert_eq!(trend, (!is_forgiven).then_some(Some(Trend::Unsteady)));
    }
}
