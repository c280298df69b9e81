//! A failure is shrunk to the smallest input, in few runs.

use crate::{limits, numbers};
use pretty_assertions::assert_eq;
use warp_limits::{Limits, Shape};

/// The smallest input, and how many runs it took.
fn shrink(
    limits: &Limits,
    size: usize,
    shape: Shape,
    fails: impl Fn(&[i64]) -> bool,
) -> (String, usize) {
    let input = limits.generate(size, shape, 1).unwrap();
    assert!(fails(&numbers(&input)), "{input}");
    let mut runs = 0;
    let smallest = limits.shrink(&input, &mut |input| {
        runs += 1;
        fails(&numbers(input))
    });
    (smallest, runs)
}

#[test]
fn a_count_follows_its_list() {
    let limits = limits(
        "",
        "Input:; n; a[n]; Constraints:; 1 <= n <= 100; -10^9 <= a[i] <= 10^9",
    );
    let (smallest, _) = shrink(&limits, 50, Shape::Least, |all| {
        all[1..].iter().all(|&item| item < 0)
    });
    assert_eq!(smallest, "1\n-1\n");
}

#[test]
fn an_overflow_among_100_000_numbers_takes_few_runs() {
    let limits = limits("a: [int]", "1 <= a.length <= 10^5; 0 <= a[i] <= 10^9");
    let (smallest, runs) = shrink(&limits, 100_000, Shape::Random, |all| {
        all.iter().sum::<i64>() > i64::from(i32::MAX)
    });
    assert_eq!(numbers(&smallest).iter().sum::<i64>(), 1 << 31);
    assert!(
        numbers(&smallest).len() <= 5 && runs < 250,
        "{runs} runs for {smallest}"
    );
}

#[test]
fn a_large_input_that_cannot_shrink_takes_few_runs() {
    let limits = limits("a: [int]", "1 <= a.length <= 10^5; 0 <= a[i] <= 10^9");
    let is_whole = |all: &[i64]| all.len() == 100_000 && all[0] > 0;
    let (_, runs) = shrink(&limits, 100_000, Shape::Greatest, is_whole);
    assert!(runs < 40, "{runs} runs");
}

#[test]
fn tied_lists_lose_the_same_items() {
    let limits = limits(
        "a: [int], b: [int]",
        "1 <= a.length == b.length <= 99; 0 <= a[i], b[i] <= 9",
    );
    let has_pair = |all: &[i64]| {
        all.iter()
            .zip(&all[all.len() / 2..])
            .any(|(a, b)| *a > 6 && *b > 4)
    };
    assert_eq!(
        shrink(&limits, 99, Shape::Random, has_pair).0,
        "a = [7]\nb = [5]\n"
    );
}

#[test]
fn equal_numbers_are_lowered_together() {
    let limits = limits("a: [int]", "1 <= a.length <= 99; 1 <= a[i] <= 10^9");
    let repeats = |all: &[i64]| all.windows(2).any(|pair| pair[0] == pair[1]);
    assert_eq!(
        shrink(&limits, 99, Shape::Greatest, repeats).0,
        "a = [1,1]\n"
    );
}

#[test]
fn a_tree_stays_a_tree() {
    let limits = limits(
        "n: int, edges: [[int]]",
        "2 <= n <= 5000; edges[i] = [a, b]; 0 <= a, b < n; edges form a tree",
    );
    let has_fork = |all: &[i64]| {
        (0..all[0]).any(|node| all[1..].iter().filter(|&&end| end == node).count() > 2)
    };
    let (smallest, _) = shrink(&limits, 30, Shape::Random, has_fork);
    assert_eq!(numbers(&smallest)[0], 4, "{smallest}");
}

#[test]
fn calls_keep_their_order() {
    let limits = limits(
        "Set(); add(x: int); has(x: int)",
        "0 <= x <= 9; At most 9 calls will be made",
    );
    let input = r#"["Set","add","has","has","add"] [[],[3],[4],[5],[6]]"#;
    let smallest = limits.shrink(input, &mut |input| input.contains(r#""has","add""#));
    assert_eq!(smallest, "[\"Set\",\"has\",\"add\"]\n[[],[0],[0]]\n");
}
