//! Generated and shrunk inputs are legal, by checks that share no code with the crate.

use crate::{limits, numbers};
use pretty_assertions::assert_eq;
use serde_json::Value;
use std::collections::BTreeSet;

/// Also checks each input that the shrinker tries, while failures come at random.
fn assert_legal(arguments: &str, lines: &str, is_legal: impl Fn(&str) -> bool) {
    let limits = limits(arguments, lines);
    assert_eq!(limits.doubts(), [""; 0]);
    let mut seen = BTreeSet::new();
    for (round, shape) in (0..).zip(limits.shapes()) {
        for (seed, size) in (10 * round..).zip([0, 1, 2, 3, 5, 8, 13, 60]) {
            let context = format!("{shape}, size {size}, seed {seed}");
            let input = limits.generate(size, shape, seed).expect(&context);
            assert!(is_legal(&input), "{context}:\n{input}");
            assert_eq!(limits.check(&input), Ok(()), "{context}:\n{input}");
            assert_eq!(limits.generate(size, shape, seed).as_ref(), Ok(&input));
            let mut random = fastrand::Rng::with_seed(seed);
            let mut tries = 0..30;
            limits.shrink(&input, &mut |smaller| {
                assert!(
                    is_legal(smaller),
                    "{context}:\n{input}\nwas shrunk to\n{smaller}"
                );
                tries.next().is_some() && random.bool()
            });
            seen.insert(input);
        }
    }
    assert!(seen.len() > 15, "only {seen:?}");
}

fn arguments(input: &str) -> Vec<Value> {
    let values = input
        .lines()
        .map(|line| line.split_once(" = ").map_or(line, |(_, value)| value));
    values
        .map(|value| serde_json::from_str(value).unwrap())
        .collect()
}

fn rows(value: &Value) -> Vec<Vec<i64>> {
    serde_json::from_value(value.clone()).unwrap()
}

fn is_distinct<T: Ord>(items: impl IntoIterator<Item = T>) -> bool {
    let mut seen = BTreeSet::new();
    items.into_iter().all(|item| seen.insert(item))
}

fn reaches_all(first: i64, nodes: i64, edges: &[Vec<i64>]) -> bool {
    let mut reached = BTreeSet::from([first]);
    for edge in edges.iter().cycle().take(edges.len() * nodes as usize) {
        if edge[..2].iter().any(|end| reached.contains(end)) {
            reached.extend(&edge[..2]);
        }
    }
    reached.into_iter().eq(first..first + nodes)
}

#[test]
fn a_sorted_list_and_an_index_into_it() {
    let lines = "1 <= k <= nums.length <= 50; -40 <= nums[i] < 40; nums is sorted in strictly increasing order";
    assert_legal("nums: [int], k: int", lines, |input| {
        let mut nums = numbers(input);
        let k = nums.pop().unwrap();
        (1..=nums.len() as i64).contains(&k)
            && nums.len() <= 50
            && nums.is_sorted_by(|left, right| left < right)
            && nums.iter().all(|number| (-40..40).contains(number))
    });
}

#[test]
fn a_permutation_and_one_of_its_values() {
    let lines = "n == p.length; 1 <= n <= 40; p is a permutation of [1, n]; x is in p";
    assert_legal("x: int, p: [int]", lines, |input| {
        let mut all = numbers(input);
        let x = all.remove(0);
        all.sort();
        all.contains(&x) && all.iter().copied().eq(1..=all.len() as i64)
    });
}

#[test]
fn a_limited_sum_and_an_even_length() {
    let lines = "2 <= a.length <= 30; a.length is even; 1 <= a[i] <= 100; sum(a) <= 200";
    assert_legal("a: [int]", lines, |input| {
        let a = numbers(input);
        !a.is_empty()
            && a.len().is_multiple_of(2)
            && a.iter().sum::<i64>() <= 200
            && a.iter().all(|item| (1..=100).contains(item))
    });
}

#[test]
fn a_grid_with_a_limited_area() {
    let lines =
        "m == grid.length; n == grid[i].length; 2 <= m * n <= 100; grid[i][j] is '.' or '#'";
    assert_legal("grid: [string]", lines, |input| {
        let grid: Vec<String> = serde_json::from_value(arguments(input).remove(0)).unwrap();
        let cells = grid.concat();
        grid.iter().all(|row| row.len() == grid[0].len())
            && (2..=100).contains(&cells.len())
            && cells.replace(['.', '#'], "").is_empty()
    });
}

#[test]
fn distinct_words_and_a_sentence() {
    let lines = "1 <= words.length <= 20; 1 <= words[i].length, s.length <= 9; words[i] consists of 'a' and 'b'; All the strings of words are unique; s consists of digits and spaces; The words in s are separated by a single space";
    assert_legal("words: [string], s: string", lines, |input| {
        let (words, s): (Vec<String>, String) =
            serde_json::from_value(arguments(input).into()).unwrap();
        is_distinct(&words)
            && words.iter().all(|word| {
                (1..=9).contains(&word.len()) && word.replace(['a', 'b'], "").is_empty()
            })
            && s.split(' ').all(|word| word.parse::<u64>().is_ok())
    });
}

#[test]
fn a_simple_graph() {
    let lines = "1 <= n <= 12; 0 <= edges.length <= 60; edges[i] = [ui, vi, wi]; 1 <= ui, vi <= n; 5 <= wi <= 6; There are no self-loops or repeated edges";
    assert_legal("n: int, edges: [[int]]", lines, |input| {
        let (n, edges) = (numbers(input)[0], rows(&arguments(input)[1]));
        edges
            .iter()
            .flat_map(|edge| &edge[..2])
            .all(|end| (1..=n).contains(end))
            && is_distinct(
                edges
                    .iter()
                    .map(|edge| (edge[0].min(edge[1]), edge[0].max(edge[1]))),
            )
            && edges
                .iter()
                .all(|edge| edge[0] != edge[1] && matches!(edge[2..], [5 | 6]))
    });
}

#[test]
fn a_simple_connected_graph() {
    for ends in ["1 <= u, v <= n", "1 <= u < v <= n"] {
        let lines = format!(
            "Input:; n m; m times: u v; Constraints:; 1 <= n <= 30; 0 <= m <= 50; {ends}; The given graph is simple and connected."
        );
        assert_legal("", &lines, |input| {
            let mut edges: Vec<_> = input.lines().map(numbers).collect();
            let sizes = edges.remove(0);
            let pairs = edges.iter().map(BTreeSet::from_iter);
            sizes[1] == edges.len() as i64
                && reaches_all(1, sizes[0], &edges)
                && pairs.clone().all(|pair| pair.len() == 2)
                && is_distinct(pairs)
        });
    }
}

#[test]
fn a_tree_with_queries() {
    let lines = "2 <= n <= 30; edges[i] = [u, v]; 0 <= u < v < n; edges form a tree; 1 <= queries.length <= 9; queries[i].length == 2; 0 <= queries[i][0] <= queries[i][1] < n";
    assert_legal("n: int, edges: [[int]], queries: [[int]]", lines, |input| {
        let (n, values) = (numbers(input)[0], arguments(input));
        let (edges, queries) = (rows(&values[1]), rows(&values[2]));
        edges.len() as i64 == n - 1
            && reaches_all(0, n, &edges)
            && edges.iter().all(|edge| edge[0] < edge[1])
            && queries
                .iter()
                .all(|query| [0, query[0], query[1], n - 1].is_sorted())
    });
}

#[test]
fn a_search_tree() {
    let lines = "The number of nodes in the tree is in the range [2, 40]; 0 <= Node.val <= 50; root is a binary search tree";
    assert_legal("root: tree", lines, |input| {
        let levels: Vec<Option<i64>> = serde_json::from_value(arguments(input).remove(0)).unwrap();
        let mut ranges = std::collections::VecDeque::from([(0, 51)]);
        let mut fits = |node: &Option<i64>| {
            let (least, end) = ranges.pop_front().unwrap();
            ranges.extend(
                node.iter()
                    .flat_map(|&value| [(least, value), (value + 1, end)]),
            );
            node.is_none_or(|value| (least..end).contains(&value))
        };
        levels.iter().all(&mut fits) && (2..=40).contains(&levels.iter().flatten().count())
    });
}

#[test]
fn calls_that_depend_on_the_constructor() {
    let lines = "1 <= nums.length <= 20; 0 <= nums[i], value <= 9; 0 <= left <= right < nums.length; 0 <= index < nums.length; At most 30 calls will be made to set and sum";
    assert_legal(
        "Sums(nums: [int]); set(index: int, value: int); sum(left: int, right: int)",
        lines,
        |input| {
            let (names, lists): (Vec<String>, Vec<Value>) =
                serde_json::from_value(arguments(input).into()).unwrap();
            let length = lists[0][0].as_array().unwrap().len() as i64;
            let is_legal = |(name, list): (&String, &Value)| match (
                name.as_str(),
                &numbers(&list.to_string())[..],
            ) {
                ("set", &[index, value]) => {
                    (0..length).contains(&index) && (0..=9).contains(&value)
                }
                ("sum", &[left, right]) => 0 <= left && left <= right && right < length,
                _ => false,
            };
            names[0] == "Sums"
                && names.len() == lists.len()
                && names.len() <= 31
                && names.iter().zip(&lists).skip(1).all(is_legal)
        },
    );
}

#[test]
fn a_program_with_test_cases() {
    let lines = "Input:; t; t times:;   n k;   a[n];   s;   n - 1 times: u v; Constraints:; 1 <= t <= 20; 1 ≤ k ≤ n ≤ 50; 1 ≤ a_i ≤ 10^9; s.length == n; s consists of '.' and '#'; 1 <= u, v <= n; u, v form a tree; sum of n <= 50";
    assert_legal("", lines, |input| {
        let (mut lines, mut total) = (input.lines(), 0);
        let mut line = || lines.next().unwrap();
        let is_each_legal = (0..numbers(line())[0]).all(|_| {
            let [n, k] = numbers(line())[..] else {
                return false;
            };
            total += n;
            let (a, s) = (numbers(line()), line());
            let edges: Vec<_> = (1..n).map(|_| numbers(line())).collect();
            (1..=n).contains(&k)
                && [a.len(), s.len()] == [n as usize; 2]
                && a.iter().all(|item| (1..=1_000_000_000).contains(item))
                && s.replace(['.', '#'], "").is_empty()
                && reaches_all(1, n, &edges)
        });
        is_each_legal && (1..=50).contains(&total) && lines.next().is_none()
    });
}
