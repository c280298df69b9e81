//! LeetCode's test text as a function's arguments.

use pretty_assertions::assert_eq;
use serde_json::{Value, json};
use warp_text::{call_on, list_from, list_to, tree_from, tree_to, values};

warp_text::define!(ListNode);
warp_text::connect!(ListNode);
warp_text::define!(TreeNode);
warp_text::connect!(TreeNode);

fn codes_and_target(text: &str) -> Result<Value, String> {
    call_on(text, &|input| {
        let (mut codes, target): (Vec<String>, String) = (input.take()?, input.take()?);
        codes.push(target);
        Ok(codes.into())
    })
}

#[test]
fn arguments_are_read_as_people_paste_them() {
    for text in [
        "[\"a = b\",\"c\"]\n\"d\"\n",
        "\u{feff}[\"a = b\", \"c\"] \r\n\r\n\"d\"",
        "[\n  \"a = b\",\n  \"c\",\n]\n\"d\"",
        "Input:\u{a0}codes = [\"a = b\",\u{a0}\"c\"], target = \"d\"",
        "codes =\n[\"a = b\",\"c\"]\ntarget =\n\"d\"",
        "Example 1:\nInput\n[\"a = b\",\"c\",_,_]\n\"d\"\nExplanation: none",
    ] {
        assert_eq!(
            codes_and_target(text),
            Ok(json!(["a = b", "c", "d"])),
            "{text}"
        );
    }
}

#[test]
fn values_keep_their_digits_and_strings_their_insides() {
    let text = r#"true x = −9007199254740993, y = 2.50000 "\",_] − \\" [null,]"#;
    let expected = json!([true, -9007199254740993_i64, 2.5, "\",_] − \\", [null]]);
    assert_eq!(Value::from(values(text).unwrap()), expected);
}

#[test]
fn bad_text_gets_its_place_and_its_cause() {
    for (text, message) in [
        ("", "argument 1 is missing"),
        (
            "[]\n202",
            "argument 2: invalid type: integer `202`, expected a string",
        ),
        ("\n[\"a\" \"b\"]", "line 2 is not JSON: expected `,` or `]`"),
        ("[]\n\"a\"\n6\n", "one value too many: 6"),
    ] {
        assert_eq!(codes_and_target(text), Err(message.into()), "{text}");
    }
}

#[test]
fn lists_and_trees_are_laid_out_as_on_leetcode() {
    let list = list_from::<ListNode>(vec![1, 2]).unwrap();
    assert_eq!(
        list.as_ref().unwrap().next,
        Some(Box::new(ListNode::new(2)))
    );
    assert_eq!(list_to(list), [1, 2]);

    let values = vec![Some(1), None, Some(2), Some(3)];
    let root = tree_from::<TreeNode>(values.clone()).unwrap().unwrap();
    let right = root.borrow().right.clone().unwrap();
    assert_eq!(
        *right.borrow().left.as_ref().unwrap().borrow(),
        TreeNode::new(3)
    );
    assert_eq!(tree_to(Some(root)), values);
    assert!(tree_from::<TreeNode>(vec![Some(1), None, None, Some(2)]).is_err());
}

#[test]
fn a_node_can_be_given_by_its_value() {
    for (text, expected) in [("[1,2,3,4] 2", json!(2)), ("[1] [5,6]", json!([5, 6]))] {
        let second = call_on(text, &|input| {
            let first = tree_from::<TreeNode>(input.take()?)?;
            let second = input.take_tree_in(&first)?;
            Ok(input.tree_or_node(second))
        });
        assert_eq!(second, Ok(expected), "{text}");
    }
}
