//! Wrong limits and wrong inputs get an error that says what to mend.

use crate::{limits, line_of, signature};
use pretty_assertions::assert_eq;
use warp_limits::{Limits, Shape};

#[test]
fn wrong_limits_name_their_line() {
    #[rustfmt::skip]
    let cases = [
        ("nums: [int]", "1 <= count <= 5", "line 1, `1 <= count <= 5`: the input has no `count`; rewrite the line as the manual shows, or put `? ` before it"),
        ("n: int", "\x1b[32mn <= 5", "line 1, `\u{fffd}[32mn <= 5`: this line is not understood; rewrite the line as the manual shows, or put `? ` before it"),
        ("n: int", "10^10 <= n", "line 1, `10^10 <= n`: no input meets this line and the others"),
        ("n: int", "5 <= n; n <= 4", "line 2, `n <= 4`: no input meets this line and the others"),
        ("", "Input:; n; a[n]; Constraints:; 5 <= n <= 9; 1 <= a[i] <= 3; a is distinct", "line 7, `a is distinct`: no input meets this line and the others"),
        ("", "Input:; a[n]; n", "line 2, `a[n]`: this count must be a number from an earlier place in the layout"),
        ("", "Input:; n; n times:", "line 3, `n times:`: what `times` repeats either follows its colon, or is indented under it"),
        ("", "Input:; n m; a[n][m]", "line 3, `a[n][m]`: write `a[n]` for n values on a line, and `n times: a[m]` for a grid"),
        ("n: int", "Input:; n", "line 1, `Input:`: only a program has `Input:`; a function has its arguments"),
    ];
    for (arguments, lines, expected) in cases {
        let read = Limits::read(&lines.replace("; ", "\n"), &signature(arguments), &[]);
        assert_eq!(
            read.err().map(|error| error.to_string()).as_deref(),
            Some(expected)
        );
    }
}

#[test]
fn the_search_for_an_impossible_input_ends() {
    let limits = limits(
        "w: [string]",
        "3 <= w.length <= 10^5; w[i].length == 1; w[i] consists of 'a' and 'b'; w is distinct",
    );
    let error = limits.generate(100_000, Shape::Random, 1).unwrap_err();
    assert_eq!(line_of(Some(error)), Some(4));
}

#[test]
fn an_input_of_the_wrong_form_says_how() {
    let program = limits("", "Input:; n; a[n]");
    let function = limits("a: [int], k: int", "");
    let cases = [
        (
            &program,
            "99999999999\n1",
            "`a` needs 99999999999 values, and the input has fewer",
        ),
        (&program, "1\nx", "the input has `x` for the number `a`"),
        (
            &program,
            "1\n5 6",
            "the input has `6` after all that `Input:` describes",
        ),
        (&function, "[1]", "the input has 1 arguments in place of 2"),
        (
            &function,
            "a = [1.5], k = 1",
            "`a` has a value of the wrong type",
        ),
    ];
    for (limits, input, expected) in cases {
        assert_eq!(limits.check(input).unwrap_err().to_string(), expected);
    }
}

#[test]
fn doubts_are_unread_lines_and_missing_bounds() {
    let limits = limits(
        "nums: [int], k: int",
        "1 <= k <= 5; 0 <= nums[i]; ? One pair adds up.",
    );
    assert_eq!(
        limits.doubts(),
        [
            "? One pair adds up.",
            "`nums.length` has no bounds",
            "`nums[i]` has no bounds"
        ]
    );
}

#[test]
fn samples_guide_what_has_no_bounds_and_forbid_nothing() {
    let samples = [r#"s = "xy", node = {"id":1}"#];
    let limits = Limits::read("", &signature("s: string, node: other"), &samples).unwrap();
    let input = limits.generate(3, Shape::Greatest, 1).unwrap();
    assert_eq!(input, "s = \"yyy\"\nnode = {\"id\":1}\n");
    assert_eq!(limits.check(r#""other letters" 5"#), Ok(()));
}

#[test]
fn a_program_without_a_layout_makes_nothing() {
    let limits = limits("", "Constraints:; 1 <= n <= 5");
    assert!(!limits.has_layout());
    assert!(limits.generate(1, Shape::Random, 1).is_err());
}

/// Mixes the words of good lines, so that many of the results are read, and are absurd.
#[test]
fn no_line_causes_a_panic() {
    let terms = [
        "n",
        "0",
        "-3",
        "10^18",
        "10^29",
        "a.length",
        "a[i]",
        "a[0]",
        "a[n]",
        "a[i - 1]",
        "i",
        "sum(a)",
        "g[i][j]",
        "g[i].length",
        "s[i]",
        "'a'",
        "s.length",
    ];
    let signs = [
        " <= ", " < ", " == ", " != ", " + ", " - ", " * ", " / ", " % ", "^", ", ",
    ];
    let signature = signature("n: int, a: [int], g: [[int]], s: string");
    let mut random = fastrand::Rng::with_seed(1);
    let mut made = 0;
    for seed in 0..1200 {
        let mut text = "a.length, g.length, g[i].length, s.length <= 9\n".to_owned();
        for end in [
            signs[random.usize(..signs.len())],
            signs[random.usize(..4)],
            "",
        ] {
            text.extend([terms[random.usize(..terms.len())], end]);
        }
        let Ok(limits) = Limits::read(&text, &signature, &[]) else {
            continue;
        };
        if let Ok(input) = limits.generate(4, Shape::Ends, seed) {
            assert_eq!(
                limits.check(&limits.shrink(&input, &mut |_| true)),
                Ok(()),
                "{text}"
            );
            made += 1;
        }
    }
    assert!(made > 100, "only {made} lines gave an input");
}
