use super::Comparison;
use pretty_assertions::assert_eq;

fn comparison(is_json: bool, tolerance: Option<f64>, any_order: usize) -> Comparison {
    Comparison {
        is_json,
        tolerance,
        any_order,
        own_rule: None,
    }
}

fn assert_table(comparison: Comparison, table: &[(&str, &str, bool)]) {
    for &(expected, got, is_right) in table {
        assert_eq!(
            comparison.accepts("", expected, got),
            is_right,
            "{expected:?} {got:?}"
        );
    }
}

#[test]
fn text_is_exact_but_for_the_ends_of_lines_and_a_label() {
    let table = [
        ("1 2\n", "1 2  \n\n", true),
        ("1 2", "1  2", false),
        ("1", " 1", false),
        ("1", "1.0", false),
        ("예제 출력 1 복사\n1\u{a0}2", "1 2", true),
        ("Output: 3", "3", true),
        ("Output: 3", "Output: 3", true),
        ("3", "Output: 3", false),
    ];
    assert_table(comparison(false, None, 0), &table);
}

#[test]
fn a_functions_answer_is_a_value() {
    let table = [
        ("Output:\u{a0}[[1, 2], []]\n", "[[1,2],[]]", true),
        ("[2.00000,0.33333]", "[2,0.3333333333]", true),
        ("0.333", "0.3333333333", false),
        ("9007199254740993", "9007199254740992", false),
        (r#""a b""#, r#""ab""#, false),
        (r#""1""#, "1", false),
        ("2, nums = [1,2,_]", "[1,2]", true),
        ("2, nums = [1,2,_]", "[1,2,2]", false),
        ("", "x", false),
    ];
    assert_table(comparison(true, None, 0), &table);
}

#[test]
fn a_tolerance_is_absolute_or_relative() {
    let table = [
        ("0", "0.0000009", true),
        ("yes 1000000", "yes 1000000.9", true),
        ("1000000", "1000002", false),
        ("1", "NaN", false),
        ("NaN", "NaN", false),
        ("1", "inf", false),
    ];
    assert_table(comparison(false, Some(1e-6), 0), &table);
}

#[test]
fn any_order_goes_as_deep_as_it_is_told_and_repeats_count() {
    let outer = [
        ("[[1,2],[3]]", "[[3],[1,2]]", true),
        ("[[1,2]]", "[[2,1]]", false),
        ("[1,1,2]", "[1,2,2]", false),
    ];
    assert_table(comparison(true, None, 1), &outer);
    assert_table(
        comparison(true, None, 2),
        &[("[[1,2],[3]]", "[[3],[2,1]]", true)],
    );
    assert_table(
        comparison(false, None, 1),
        &[("a b\nc", "c\na b", true), ("a b", "b a", false)],
    );
    assert_table(
        comparison(false, Some(0.01), 2),
        &[("9.999 2", "2 10.001", true)],
    );
}

#[test]
fn the_narrowest_line_that_would_accept_is_suggested() {
    for (is_json, expected, got, line) in [
        (true, "[1,2]", "[2,1]", Some(".any_order(1)")),
        (true, "[[1,2]]", "[[2,1]]", Some(".any_order(2)")),
        (
            false,
            "0.3333333",
            "0.333333333333",
            Some(".tolerance(1e-6)"),
        ),
        (false, "10000000000", "10000000001", None),
        (false, "1 2", "1  2", None),
    ] {
        let suggested = comparison(is_json, None, 0).line_that_would_accept(expected, got);
        assert_eq!(suggested.as_deref(), line, "{expected} {got}");
    }
}
