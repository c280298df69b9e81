//! What is written for a copied page.

use crate::signature;
use pretty_assertions::assert_eq;
use warp_limits::{Limits, from_page};

/// The lines without the comment, with `; ` between them. The whole text must be readable.
fn written(arguments: &str, page: &str) -> String {
    let text = from_page(page, &signature(arguments));
    Limits::read(&text, &signature(arguments), &[]).unwrap_or_else(|error| panic!("{text}{error}"));
    let lines = text
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'));
    lines.collect::<Vec<_>>().join("; ")
}

#[test]
fn powers_are_put_back_and_unread_lines_are_marked() {
    let page = "Add them.\r\n\r\nConstraints:\r\n\r\n2 <= nums.length <= 2 * 104\r\n-231 <= nums[i] <= 231 - 1\r\n1 <= k <= 1000\r\nOne pair has the sum k.\r\n\r\nFollow-up: Be quick.";
    assert_eq!(
        written("nums: [int], k: int", page),
        "2 <= nums.length <= 2 * 10^4; -2^31 <= nums[i] <= 2^31 - 1; 1 <= k <= 1000; ? One pair has the sum k."
    );
}

#[test]
fn a_line_that_a_sample_breaks_was_misread() {
    let page = "Example 1:\nInput: n = 5000\nOutput: 1\nConstraints:\n1 <= n <= 225";
    assert_eq!(written("n: int", page), "? 1 <= n <= 225");
}

#[test]
fn the_statement_adds_names_sizes_and_promises() {
    #[rustfmt::skip]
    let cases = [
        ("a: [int], b: [int]", "You are given two sorted arrays a and b.", "a is sorted in ascending order; b is sorted in ascending order"),
        ("a: [int], b: [int]", "You are given arrays a and b, both of length n.", "a.length == n; b.length == n"),
        ("ids: [int]", "Given a list ids of distinct integers, return them sorted.", "ids is distinct"),
        ("a: [int]", "Given an unsorted list a, return its distinct items.", ""),
        ("root: tree", "You are given the root of a binary search tree.", "The tree is a binary search tree"),
        ("board: [string]", "You are given an n x n board.", "board.length == n; board[i].length == n"),
        ("grid: [[int]]", "Count the ones.", "grid[i].length == grid[0].length"),
        ("rows: [[int]]", "Example 1:\nInput: rows = [[1],[2,3]]\nOutput: 6", ""),
        ("edges: [[int]]", "There is a tree, where edges[i] = [ai, bi] joins two nodes.", "edges[i] = [ai, bi]; edges represents a valid tree"),
        ("edges: [[int]]", "You are given a connected graph.", "edges[i].length == edges[0].length; edges form a connected graph"),
        ("edges: [[int]]", "There is a strongly connected graph.", "edges[i].length == edges[0].length; edges form a connected graph; ? There is a strongly connected graph."),
        ("roads: [[int]]", "Every town can reach the others.", "roads[i].length == roads[0].length; ? Every town can reach the others."),
        ("parents: [int]", "You are given a tree as a list parents.", "? You are given a tree as a list parents."),
        ("a: [int]", "Find the peak. It is guaranteed that there is one.", "? It is guaranteed that there is one."),
        ("a: [int]", "You are given a rotated list a.", "? You are given a rotated list a."),
        ("a: [int]", "All badge numbers are unique.", "? All badge numbers are unique."),
        ("n: int", "You may assume that both play optimally.", ""),
    ];
    for (arguments, page, expected) in cases {
        assert_eq!(written(arguments, page), expected, "{page}");
    }
}

#[test]
fn the_menus_around_a_page_change_nothing() {
    let page = "You are given a sorted list a. You may assume that it has a peak.\n\
        Example 1:\nInput: a = [1]\nOutput: 0\nConstraints:\na.length is sz.\n1 <= sz <= 9\n";
    let above = "Description\nAccepted\nEditorial\n1. Peak\nEasy\nTopics\nCompanies\nHint\n";
    let below = "Seen this question before?\nTopics\nHint 1\nAll values are unique.\n";
    for page in [page.to_owned(), format!("{above}{page}{below}")] {
        assert_eq!(
            written("a: [int]", &page),
            "a.length is sz.; 1 <= sz <= 9; a is sorted in ascending order; ? You may assume that it has a peak.",
            "{page}"
        );
    }
}

#[test]
fn formulas_that_a_copy_broke_are_joined() {
    let page = "Problem Statement\nAdd them.\nConstraints\n1≤N≤2×10 \n5\n \n1≤A \ni\n\u{200b}\n ≤10 \n9\n \nX\n=Y\nAll input values are integers.\nN is a lucky number.\nInput\nThe input is as follows.\nN\nOutput\nPrint the sum.";
    for page in [
        page,
        &page.replace('\n', " \t\n"),
        &page.replace(" \n", "\n"),
    ] {
        assert_eq!(
            written("", page),
            "Constraints:; 1<=N<=2*10^5; 1<=A_i<=10^9; ? X =(or !=) Y; All input values are integers.; ? N is a lucky number.",
            "{page:?}"
        );
    }
}

#[test]
fn a_program_is_shown_how_to_write_its_layout() {
    let text = from_page(
        "Constraints\n\n1 \\le n \\le 10^6\n\nExample\nInput:\n3",
        &signature(""),
    );
    let (comment, constraints) = text.split_once("# Input:").unwrap();
    assert!(
        !Limits::read(&text, &signature(""), &[])
            .unwrap()
            .has_layout()
    );
    let edited = format!("{comment}Input:{}", constraints.replace("\n# ", "\n"));
    let limits = Limits::read(&edited, &signature(""), &[]).unwrap();
    assert_eq!(limits.check("1\n2 0\n5 6\n1 2"), Ok(()));
    assert!(limits.check("1\n2 0\n5 6").is_err());
}

#[test]
fn ranges_are_found_inside_a_programs_sentences() {
    let page = "Input\nThe first line has t\n (1≤t≤104\n).\nEach case has n and k (1≤n≤2⋅105, 0≤k≤1018).\n\
        Then come the numbers (−109≤ai≤109).\n\
        It is guaranteed that the sum of n\n over all test cases does not exceed 2⋅105\n.\nOutput\n";
    let text = from_page(page, &signature(""));
    let rules: Vec<&str> = text
        .split_once("\nConstraints:\n")
        .unwrap()
        .1
        .lines()
        .collect();
    let sum = "It is guaranteed that the sum of n over all test cases does not exceed 2*10^5 .";
    assert_eq!(
        rules,
        [
            "1<=t<=10^4",
            "1<=n<=2*10^5, 0<=k<=10^18",
            "-10^9<=a_i<=10^9",
            sum
        ]
    );
}

#[test]
fn a_programs_page_loses_no_range() {
    #[rustfmt::skip]
    let cases = [
        ("첫째 줄에 K, X (1 ≤ K ≤ 500,000, 0 ≤ X ≤ 1,000)가 주어진다.", "1 <= K <= 500,000, 0 <= X <= 1,000"),
        ("Then comes m (0≤m≤min(n,100)).", "0<=m<=min(n,100)"),
        ("Then comes p (0<p<100), the price (in coins).", "0<p<100"),
        ("Then comes x (0≤x≤220).", "? 0<=x<=220"),
        ("Then comes a grid (0≤𝑎𝑖,𝑗≤109).", "0<=a[i][j]<=10^9"),
        ("Constraints\n1≤n≤1051 \\le n \\le 10^51≤n≤105\n1 \\le k \\le 200\\,001", "1 <= n <= 10^5; 1 <= k <= 200001"),
        ("Then comes a word (1≤|s|≤50).", "1<=|s|<=50"),
        ("Then comes x (0≤x<260).\nExample\nInput\n1\n4\nOutput\n2\nYES\n", "0<=x<2^60"),
        ("Constraints\nH and \nW are integers.\nS is a string of length \nW consisting of . and #.", "H and W are integers.; S is a string of length W consisting of . and #."),
    ];
    for (page, expected) in cases {
        assert_eq!(
            written("", page),
            format!("Constraints:; {expected}"),
            "{page}"
        );
    }
}

#[test]
fn a_programs_promise_is_read_or_shown() {
    #[rustfmt::skip]
    let cases = [
        ("The sum of n\n over all test cases doesn't exceed 105.", "; The sum of n over all test cases doesn't exceed 10^5."),
        ("Additional constraint on the input: the sum of n over all test cases is at most 50.", "; Additional constraint on the input: the sum of n over all test cases is at most 50."),
        ("The sum of |s| over all lines is at most 50.\nConstraints\n1 <= s <= 9", "; 1 <= s <= 9; ? The sum of |s| over all lines is at most 50."),
        ("It is guaranteed that the given edges form a tree.", "; It is guaranteed that the given edges form a tree."),
        ("It is guaranteed that 105 moves are enough.", "; ? It is guaranteed that 10^5 moves are enough."),
        ("Add the even ones.\nInput\nA line has n. It is even.\nOutput\nPrint only one.\nExample\nInput\nodd", "; ? It is even."),
        ("Входные данные\nСумма n\n по всем наборам не превосходит 50\n.", "; ? Сумма n по всем наборам не превосходит 50 ."),
        ("Title\ninput\nstandard input\noutput\nstandard output\nYou are given a tree.", "; ? You are given a tree."),
        ("제한\nN <= 1000\n서브태스크\nN <= 10", "; N <= 1000"),
        ("The next line has n distinct prices.", "; ? The next line has n distinct prices."),
        ("You are given a tree. Paint it.", "; ? You are given a tree."),
        ("값을 구하시오. 가격은 서로 다른 수이다.", "; ? 가격은 서로 다른 수이다."),
        ("Гарантируется, что ответ есть.", "; ? Гарантируется, что ответ есть."),
        ("Given n prices, count the distinct ones.", ""),
        ("You are given distinct prices.\nConstraints\nA_i are distinct.", "; A_i are distinct."),
    ];
    for (page, expected) in cases {
        assert_eq!(
            written("", page),
            format!("Constraints:{expected}"),
            "{page}"
        );
    }
}

#[test]
fn a_flattened_power_in_the_file_is_named() {
    let error = Limits::read("Input:\nn\nConstraints:\n1≤n≤2⋅105", &signature(""), &[])
        .err()
        .unwrap();
    assert!(error.to_string().contains("may be a power"), "{error}");
}
