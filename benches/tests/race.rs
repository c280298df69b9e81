//! What the table says about right and wrong. Times are not tested.

use pretty_assertions::assert_eq;
use std::time::Duration;
use warp_benches::{Workload, contenders, race, terminal, workloads};
use warp_lab::{Problem, Solver};

fn snake_helps() -> Workload {
    let mut all = workloads().into_iter();
    all.find(|workload| workload.name == "snake-helps").unwrap()
}

#[test]
fn your_solver_is_checked_and_shown_beside_the_others() {
    let mine = Solver::for_boj("always 17", |_| 17);
    assert!(mine.is_timed_on(Problem::Boj) && !mine.is_timed_on(Problem::LeetCode));
    let solvers = [contenders()[0], mine, Solver::for_boj("always 4", |_| 4)];
    let table = terminal::table(&[race(&snake_helps(), &solvers, Duration::ZERO)]);
    let last_words: Vec<_> = (table.lines().skip(1).take(4))
        .map(|line| line.split(' ').next_back().unwrap())
        .collect();
    assert_eq!(last_words, ["wrong", "none", "100%", "none"], "{table}");
}

#[test]
#[should_panic(expected = "liar is wrong on\n3 1")]
fn a_solver_listed_as_right_must_be_right() {
    let liar = Solver::right("liar", |_| 17, |_| 17);
    race(&snake_helps(), &[liar], Duration::ZERO);
}
