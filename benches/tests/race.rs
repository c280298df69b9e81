//! What the table says about right and wrong. Times are not tested.

use pretty_assertions::assert_eq;
use warp_benches::{Boards, Race, contenders, terminal, workloads};
use warp_lab::{Problem, Solver};

/// The table on snake-helps, if each solver took these nanoseconds.
fn table(times: &[(Solver, f64)]) -> Vec<String> {
    let mut all = workloads().into_iter();
    let workload = all.find(|it| it.name == "snake-helps").unwrap();
    let boards = Boards::new(&workload);
    let figures = times
        .iter()
        .map(|(it, nanos)| boards.figure(it, vec![1e9, *nanos, 0.0]));
    let table = terminal::table(&[Race {
        kind: workload.kind,
        figures: figures.collect(),
    }]);
    let rows = table.lines().skip(2).take(times.len());
    rows.map(|row| row.split_whitespace().collect::<Vec<_>>().join(" "))
        .collect()
}

#[test]
fn your_solver_is_checked_and_shown_beside_the_others() {
    let mine = Solver::for_boj("always 17", |_| 17);
    assert!(mine.is_timed_on(Problem::Boj) && !mine.is_timed_on(Problem::LeetCode));
    let lucky = Solver::for_boj("always 4", |_| 4);
    assert_eq!(
        table(&[(contenders()[0], 20.0), (mine, 50.0), (lucky, 10.0)]),
        [
            "warp-bfs 20 ns 1.0× none wrong",
            "always 17 50 ns 2.5× 100% wrong",
            "always 4 10 ns 0.5× none wrong"
        ]
    );
}

#[test]
fn a_filter_that_leaves_ours_out_gives_no_ratio() {
    let textbook = *warp_lab::SOLVERS
        .iter()
        .find(|it| it.name == "textbook BFS")
        .unwrap();
    assert_eq!(
        table(&[(textbook, 50.0)]),
        ["textbook BFS 50 ns none wrong"]
    );
}

#[test]
#[should_panic(expected = "liar is wrong on\n3 1")]
fn a_solver_listed_as_right_must_be_right() {
    table(&[(Solver::right("liar", |_| 17, |_| 17), 1.0)]);
}
