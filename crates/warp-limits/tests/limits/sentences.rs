//! What each kind of line allows, and what it forbids.

use crate::{limits, line_of, signature};
use pretty_assertions::assert_eq;
use warp_limits::Limits;

/// The arguments, the lines, a legal input, and one that breaks the last line.
#[rustfmt::skip]
const CASES: &[(&str, &str, &str, &str)] = &[
    ("a: [int], k: int", "1 <= k <= a.length <= 2 * 10^5", "a = [7,8], k = 2", "[7]\n2"),
    ("max_count: int", "maxCount < 200,000", "199999", "200000"),
    ("x: int", "-2^31 <= x <= 2³¹ − 2", "-2147483648", "2147483647"),
    ("m: int, n: int", "1 <= m, n <= 9", "9 1", "10 1"),
    ("m: int, n: int", "1 <= m <= 100, 1 <= n <= 1,000", "100 1", "101 1"),
    ("m: int, n: int", "1 <= m <= 100, n <= 50", "100 1", "1 51"),
    ("m: int, n: int", "1<=m<=100;n<=50", "100 1", "1 51"),
    ("l: int, r: int, n: int", "1 <= l <= n, r <= n", "3 1 5", "3 6 5"),
    ("u: int, v: int, n: int", "1 <= u, v <= n, u != v", "2 1 2", "1 1 2"),
    ("a: [int], b: [int], n: int", "n == a.length, m == b.length", "[7] [7,8] 1", "[7] [7] 2"),
    ("u: int, v: int, n: int", "1 <= u, v <= n, u != v", "2 1 2", "3 1 2"),
    ("u: int, v: int, n: int", "1 <= u, v <= n, v < u", "2 1 2", "2 0 2"),
    ("x: int, y: int", "x / 2 <= y", "4 2", "5 2"),
    ("a: [int]", "3 * n == a.length", "[1,2,3]", "[1,2]"),
    ("a: [int]", "a[i] is either -1 or 1", "[1,-1]", "[0]"),
    ("a: [int]", "a is sorted in non-increasing order.", "[2,2,1]", "[1,2]"),
    ("a: [int]", "All the values of a are unique.", "[1,2]", "[1,2,1]"),
    ("a: [int]", "The sum of a does not exceed 5", "[2,3]", "[3,3]"),
    ("a: [int], b: [int]", "All the integers of a also appear in b", "[2] [1,2]", "[3] [1,2]"),
    ("a: [[int]]", "a[i] = [xi, yi]; xi < xi+1", "[[1,5],[2,0]]", "[[1,5],[1,6]]"),
    ("a: [[int]]", "a[i] = [xi, yi]; All pairs (xi, yi) are distinct", "[[1,2],[2,1]]", "[[1,2],[1,2]]"),
    ("grid: [[int]]", "All integers in grid are unique", "[[1,2],[3,4]]", "[[1,2],[3,1]]"),
    ("on: [bool]", "on[i] is true", "[true,true]", "[true,false]"),
    ("a: [int], b: [int]", "a[i] < b[i]", "[1,5] [2,6]", "[1,5] [6,2]"),
    ("p: [[int]]", "p[i].length == 2; p[i][0] < p[i][1]", "[[1,2],[0,1]]", "[[1,2],[1,1]]"),
    ("g: [[int]]", "g[i].length == g[0].length", "[[1,2],[3,4]]", "[[1,2],[3]]"),
    ("a: [int], k: int", "1 <= n <= 9; n == a.length; k < n", "[7,8] 1", "[7,8] 2"),
    ("c: char", "c is a lowercase English letter", r#""q""#, r#""Q""#),
    ("s: string", "s consists of letters, digits (0-9), and ' '", r#""aZ 0""#, r#"")""#),
    ("s: string", "s is a string of digits", r#""12""#, r#""1a""#),
    ("s: string", "s is alphanumeric", r#""a2""#, r#""a+""#),
    ("s: string", "s consists of digits from '1' to '8' and '+'", r#""1+8""#, r#""9""#),
    ("s: string", "s consists of lowercase letters 'a' and 'b'", r#""ab""#, r#""c""#),
    ("s: string", "s consists of digits and does not contain leading zeros", r#""0""#, r#""01""#),
    ("w: [string]", "sum(w[i].length) <= 3", r#"["a","bc"]"#, r#"["ab","cd"]"#),
    ("head: linked", "The number of nodes in the list is in the range [1, 2].", "[4,4]", "[]"),
    ("lists: [linked]", "0 <= lists[i][j] <= 5", "[[5],[]]", "[[5],[6]]"),
    ("p: tree, q: tree", "0 <= Node.val <= 5", "[1,null,5] []", "[1] [1,null,6]"),
    ("root: tree", "root is a valid binary search tree", "[2,2,3]", "[5,2,null,null,6]"),
    ("n: int, edges: [[int]]", "0 <= edges[i][j] < n; edges represents a valid tree", "2 [[1,0]]", "3 [[1,0]]"),
    ("", "Input:; n m; m times: u v; Constraints:; 1 <= u, v <= n; The graph is connected", "3 2 1 2 3 1", "4 3 1 2 2 1 3 4"),
    ("", "Input:; n m; m times: u v; Constraints:; 1 <= u, v <= n; u, v form a connected graph", "1 0", "3 2 1 2 2 1"),
    ("", "Input:; n; a[n]; Constraints:; sum of a≤5", "2 2 3", "2 3 3"),
    ("", "Input:; n; n times: x y; Constraints:; |x_i|, |y_i| <= 10^2", "1 -100 100", "1 0 -101"),
    ("", "Input:; n; p[n]; Constraints:; p is a permutation of length n", "2 2 1", "2 1 3"),
    ("", "Input:; n; p[n]; Constraints:; p_i ≠ p_j (i ≠ j)", "2 2 1", "2 1 1"),
    ("", "Input:; n; s; Constraints:; s is a binary string of length n", "2 01", "2 1"),
    ("", "Input:; n m; n times a[m]; Constraint:; a is distinct", "1 2 5 6", "1 2 6 6"),
    ("", "Input:; n q; q times: i x; Constraints:; 1 <= i <= n", "2 1 2 7", "2 1 3 7"),
    ("", "Input:; t; t times: n q; Constraints:; The sum of n and the sum of q over all test cases do not exceed 5", "2 2 1 3 4", "2 2 2 3 4"),
    ("", "Input:; n; s; Constraints:; |s| = n", "2 ab", "2 a"),
    ("", "Input:; x; Constraints:; |x| <= 5", "-5", "-6"),
    ("", "Input:; H; H times: S; Constraints:; S_{i,j} is . or #.", "1 .#", "1 .x"),
    ("Q(); push(x: int); pop()", "At most 1 calls will be made to pop", r#"["Q","pop","push"] [[],[],[1]]"#, r#"["Q","pop","pop"] [[],[],[]]"#),
    ("", "Input:; c; Constraints:; c is L or R", "L", "LR"),
    ("", "Input:; N; A[N]; Constraints:; 1 ≤ A_i ≤ 2N (1 ≤ i ≤ N)", "2\n1 4", "2\n3 5"),
    ("", "Input:; N; A[N]; Constraints:; 1 ≤ A_1 < A_2 < … < A_N ≤ 9", "2\n1 4", "2\n3 3"),
    ("", "Input:; M; M times: u v; Constraints:; (u_i, v_i) ≠ (u_j, v_j) if i ≠ j", "2\n1 2\n1 3", "2\n1 2\n1 2"),
    ("", "Input:; H W; H times: S; Constraints:; S_i is a string of length W consisting of . and #.", "1 2\n.#", "1 2\n."),
    ("", r"Input:; n; Constraints:; 1 \le n \le 2 \cdot 10^5", "200000", "200001"),
];

#[test]
fn a_line_allows_and_forbids() {
    for &(arguments, lines, legal, illegal) in CASES {
        let limits = limits(arguments, lines);
        assert_eq!(limits.check(legal), Ok(()), "{lines}");
        let line = line_of(limits.check(illegal).err());
        assert_eq!(line, Some(lines.split("; ").count()), "{lines}");
    }
}

#[test]
fn a_line_that_is_half_understood_is_not_read() {
    let lines = [
        "a is an ascending array that is possibly rotated",
        "a is sorted by frequency",
        "a[i] is prime",
        "a.length is 3 and a is a mountain",
        "a[i] <= b[j]",
        "a[i] < sum(a)",
        "sum(a) == 10",
        "a[0] == 1",
        "a[i] != i",
        "a[i] != a[j]",
        "a[i] != a[i + 1]",
        "a[i] > 0 for 1 <= i < n",
        "0 <= a[i] <= 0.5",
        r#"s is "10" or "01""#,
        "g[i][j] == g[j][i]",
        "g[i][i] == 0",
        "trees is distinct",
        "reals is sorted",
        "a.length == 2n",
        "1 <= s <= 100",
        "s consists of letters and symbols",
        "s consists of lowercase letters and dots",
        "s consists of lowercase letters except 'z'",
        "s consists of lowercase letters excluding 'z'",
        "s consists of digits and α",
        "s contains no digits",
        "a[i] is in the range [0, 5)",
    ];
    for line in lines {
        let read = Limits::read(
            line,
            &signature("a: [int], b: [int], s: string, g: [[int]], trees: [tree], reals: [real]"),
            &[],
        );
        assert_eq!(line_of(read.err()), Some(1), "{line}");
    }
}

#[test]
fn odd_spaces_and_line_ends_change_nothing() {
    let text = "\u{feff}input:\r\nn\r\nn times:\r\tx\r\n\r\n# A note.\r\nCONSTRAINTS\r\n 1\u{a0}<=n<=3 \r\n0 <= x <= 9";
    let limits = Limits::read(text, &signature(""), &[]).unwrap();
    assert_eq!(limits.doubts(), [""; 0]);
    assert_eq!(limits.check("\u{feff}2\r\n1\r\n9 \r\n\r\n"), Ok(()));
    assert_eq!(line_of(limits.check("1\n10").err()), Some(9));
}
