use crate::Template;
use pretty_assertions::assert_eq;

#[test]
fn a_template_is_read_however_much_of_it_is_copied() {
    let line = "fn f(a: Vec<Vec<char>>, mut b: f64) -> Vec<String>";
    for text in [
        format!("pub {line}"),
        format!("    pub {line} {{"),
        format!("impl Solution {{\r\n  pub {line} {{\r\n  }}\r\n}}"),
        format!(
            "// impl ListNode {{\n//   fn new() {{}}\n// }}\n/** fn g(); it's */\nimpl Solution {{ pub {line} {{}} }}"
        ),
    ] {
        let expected =
            format!("impl Solution {{\n    pub {line} {{\n        todo!()\n    }}\n}}\n");
        let solution = Template::parse(&text).unwrap().empty_solution();
        assert_eq!(solution.replace(' ', ""), expected.replace(' ', ""));
    }
}

#[test]
fn the_judge_supplies_only_what_its_template_has() {
    for (text, supplied) in [
        (
            "fn f(a: Vec<Option<Box<ListNode>>>) -> i32",
            "main Solution ListNode",
        ),
        (
            "struct Solution {} impl Solution { fn new() -> Self {} fn pick(&self) -> i32 {} }",
            "main",
        ),
        (
            "impl A { fn new(a: Option<Rc<RefCell<TreeNode>>>) -> Self {} fn f(&self) {} }",
            "main TreeNode",
        ),
    ] {
        assert_eq!(
            Template::parse(text).unwrap().supplied().join(" "),
            supplied
        );
    }
}

#[test]
fn what_a_fixture_cannot_hold_is_refused_by_its_name() {
    for (text, cause) in [
        ("fn f(list: Vec<NestedInteger>) -> i32", "`NestedInteger`"),
        ("fn f(array: &MountainArray) -> i32", "`MountainArray`"),
        (
            "pub fn first_bad_version(&self, n: i32) -> i32",
            "interactive API",
        ),
        ("unsafe fn guessNumber(n: i32) -> i32", "interactive API"),
        ("fn f(a: i32)", "returns nothing"),
        ("int f(int a)", "one Rust function"),
    ] {
        let checked = Template::parse(text).and_then(|template| template.require_testable());
        let error = checked.expect_err(text).to_string();
        assert!(error.contains(cause), "{error}");
    }
}
