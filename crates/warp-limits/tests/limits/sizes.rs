//! Inputs have the size and the shape that were asked for.

use crate::{limits, numbers};
use pretty_assertions::assert_eq;
use warp_limits::Shape;

const LIST: &str = "1 <= a.length <= 10^5; -7 <= a[i] <= 10^9";

#[test]
fn shapes_do_what_they_say() {
    let limits = limits("a: [int]", LIST);
    let make = |shape| numbers(&limits.generate(50, shape, 1).unwrap());
    assert_eq!(make(Shape::Greatest), [1_000_000_000; 50]);
    assert_eq!(make(Shape::Least), [-7; 50]);
    assert!(make(Shape::Small).iter().all(|number| number.abs() < 10));
    assert!(make(Shape::Ends).contains(&-7) && make(Shape::Ends).contains(&1_000_000_000));
    assert!(make(Shape::Sorted).is_sorted() && !make(Shape::Random).is_sorted());
    assert!(make(Shape::Reversed).iter().rev().is_sorted());
    assert!(!limits.shapes().contains(&Shape::Path));
}

#[test]
fn the_largest_input_is_as_large_as_the_limits_allow() {
    let limits = limits("a: [int]", LIST);
    assert_eq!(
        (limits.largest_size(), limits.is_capped()),
        (100_000, false)
    );
    let input = limits.generate(usize::MAX, Shape::Random, 1).unwrap();
    assert_eq!(numbers(&input).len(), 100_000);
}

#[test]
fn a_value_that_is_ruled_out_does_not_keep_a_distinct_list_short() {
    let lines = "1 <= a.length <= 999; 1 <= a[i], k <= 1000; a[i] != k; a is distinct";
    let input = limits("a: [int], k: int", lines).generate(999, Shape::Random, 1);
    assert_eq!(numbers(&input.unwrap()).len(), 1000);
}

#[test]
fn the_cap_shows_in_the_largest_size() {
    let list = limits("a: [int]", "a.length <= 10^9; 0 <= a[i] <= 1");
    assert_eq!((list.largest_size(), list.is_capped()), (10_000_000, true));
    let grid = limits(
        "g: [[int]]",
        "1 <= g.length, g[i].length <= 10^5; 0 <= g[i][j] <= 1",
    );
    assert_eq!((grid.largest_size(), grid.is_capped()), (3162, true));
}

#[test]
fn a_lone_number_is_small_until_the_largest_size() {
    let limits = limits("x: int", "0 <= x <= 2^31 - 1");
    let make = |size, shape| numbers(&limits.generate(size, shape, 1).unwrap())[0];
    assert_eq!(make(9, Shape::Greatest), 9);
    assert_eq!(
        make(limits.largest_size(), Shape::Greatest),
        i64::from(i32::MAX)
    );
    assert!(make(limits.largest_size(), Shape::Small) < 100);
}

#[test]
fn a_sum_is_spent_on_one_case_or_on_many() {
    let limits = limits(
        "",
        "Input:; t; t times:;   n;   a[n]; Constraints:; 1 <= t <= 100; 1 <= n <= 2000; 0 <= a[i] <= 1; sum of n <= 2000",
    );
    let start = |shape| numbers(&limits.generate(2000, shape, 1).unwrap())[..2].to_vec();
    assert_eq!(start(Shape::Random), [1, 2000]);
    assert_eq!(start(Shape::ManyCases), [100, 20]);
    assert!(limits.shapes().contains(&Shape::ManyCases));
}

#[test]
fn a_grid_with_a_limited_area_is_square_or_thin() {
    let limits = limits(
        "g: [[int]]",
        "m == g.length; n == g[i].length; 1 <= m, n; m * n <= 400; 0 <= g[i][j] <= 1",
    );
    let make = |shape| limits.generate(400, shape, 1).unwrap();
    let rows = |shape| make(shape).matches('[').count() - 1;
    assert_eq!(
        [Shape::Random, Shape::FirstSize, Shape::LastSize].map(rows),
        [20, 400, 1]
    );
    assert_eq!(numbers(&make(Shape::Random)).len(), 400);
}

#[test]
fn a_grid_in_a_test_case_is_thin_too() {
    for rows in ["", ";   n times: a[m]"] {
        let layout = format!("Input:; t; t times:;   n m{rows}");
        let limits = limits(
            "",
            &format!("{layout}; Constraints:; 1 <= t <= 9; 1 <= n, m <= 400; sum of n * m <= 400"),
        );
        let start = |shape| numbers(&limits.generate(400, shape, 1).unwrap())[..3].to_vec();
        let starts: Vec<_> = limits.shapes().into_iter().map(start).collect();
        for wanted in [[1, 20, 20], [1, 400, 1], [1, 1, 400]] {
            assert!(
                starts.contains(&wanted.into()),
                "{wanted:?} is not in {starts:?}"
            );
        }
    }
}

#[test]
fn each_query_can_span_the_whole_list() {
    let limits = limits(
        "",
        "Input:; n q; q times: l r; Constraints:; 1 <= n, q <= 3; 1 <= l <= r <= n",
    );
    assert!(limits.shapes().contains(&Shape::Widest));
    let input = limits.generate(3, Shape::Widest, 1).unwrap();
    assert_eq!(input, "3 3\n1 3\n1 3\n1 3\n");
}

#[test]
fn a_deep_tree_does_not_overflow_the_stack() {
    let limits = limits("root: tree", "root.length <= 10^5; Node.val == 1");
    let input = limits.generate(100_000, Shape::Path, 1).unwrap();
    assert!(input.matches("null").count() >= 99_998);
    assert_eq!(numbers(&input).len(), 100_000);
    assert_eq!(limits.check(&input), Ok(()));
}
