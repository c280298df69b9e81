use super::is_same;
use crate::Settings;
use pretty_assertions::assert_eq;

const FUNCTION: &str = "template = 'fn f()'\n";

fn assert_table(settings: &str, table: &[(&str, &str, bool)]) {
    let read: Settings = toml_edit::de::from_str(settings).unwrap();
    for &(expected, got, is_right) in table {
        assert_eq!(
            is_same(&read, expected, got),
            is_right,
            "{settings} {expected:?} {got:?}"
        );
    }
}

#[test]
fn text_is_exact_but_for_the_ends_of_lines() {
    let table = [
        ("1 2\n", "1 2  \n\n", true),
        ("1 2", "1  2", false),
        ("1", " 1", false),
        ("1", "1.0", false),
        ("1\n2", "1", false),
        ("YES", "Yes", false),
        ("Output #1: 3", "3", false),
    ];
    assert_table("", &table);
}

#[test]
fn a_functions_answer_is_a_value() {
    let table = [
        ("Output:\u{a0}[[1, 2], []]\n", "[[1,2],[]]", true),
        ("[2.00000,0.33333]", "[2,0.3333333333]", true),
        ("0.333", "0.3333333333", false),
        ("333333333333.33333", "333333333333.3334", true),
        ("9007199254740993", "9007199254740992", false),
        (r#""a b""#, r#""ab""#, false),
        (r#""1""#, "1", false),
        ("2, nums = [1,2,_]", "[1,2]", true),
        ("2, nums = [1,2,_]", "[1,2,2]", false),
        ("", "x", false),
    ];
    assert_table(FUNCTION, &table);
}

#[test]
fn a_tolerance_is_absolute_or_relative() {
    let table = [
        ("0", "0.0000009", true),
        ("yes 1000000", "yes 1000000.9", true),
        ("1000000", "1000002", false),
        ("1", "1 1", false),
        ("1", "NaN", false),
        ("NaN", "NaN", false),
        ("1", "inf", false),
    ];
    assert_table("tolerance = 1e-6", &table);
}

#[test]
fn any_order_goes_as_deep_as_it_is_told_and_repeats_count() {
    let outer = [
        ("[[1,2],[3]]", "[[3],[1,2]]", true),
        ("[[1,2]]", "[[2,1]]", false),
        ("[1,1,2]", "[1,2,2]", false),
    ];
    assert_table(&format!("{FUNCTION}any-order = 1"), &outer);
    assert_table(
        &format!("{FUNCTION}any-order = 2"),
        &[("[[1,2],[3]]", "[[3],[2,1]]", true)],
    );
    assert_table(
        "any-order = 1",
        &[("a b\nc", "c\na b", true), ("a b", "b a", false)],
    );
    assert_table(
        "any-order = 2\ntolerance = 0.01",
        &[("9.999 2", "2 10.001", true)],
    );
}

#[test]
fn layout_and_letter_case_can_be_set_aside() {
    assert_table(
        "compare-words = true",
        &[("1 2 3", " 1\n2\n\n3", true), ("1 2", "12", false)],
    );
    assert_table(
        "ignore-case = true",
        &[("YES\nДА", "Yes\nда", true), ("YES", "no", false)],
    );
}

#[test]
fn a_long_answer_is_compared_to_its_end() {
    let start = "é 12\n".repeat(5000);
    let [right, spaced, wrong] = ["7", "7 \n", "8"].map(|end| format!("{start}{end}"));
    let table = [
        (&*right, &*spaced, true),
        (&right, &wrong, false),
        (&right, &start, false),
    ];
    assert_table("", &table);
}
