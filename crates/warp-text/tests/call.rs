//! LeetCode's test text as a function's arguments.

use pretty_assertions::assert_eq;
use warp_text::call_on;

fn codes_and_target(text: &str) -> Result<String, String> {
    call_on(text, |input| {
        let (mut codes, target): (Vec<String>, String) = (input.take()?, input.take()?);
        codes.push(target);
        Ok(codes)
    })
}

#[test]
fn arguments_are_read_as_people_paste_them() {
    for text in [
        "[\"a = b\",\"c\"]\n\"d\"\n",
        "\u{feff}[\"a = b\", \"c\"] \r\n\r\n\"d\"",
        "[\n  \"a = b\",\n  \"c\",\n]\n\"d\"",
        "Input: codes = [\"a = b\",\"c\"], target = \"d\"",
        "codes =\n[\"a = b\",\"c\"]\ntarget =\n\"d\"",
    ] {
        let expected = r#"["a = b","c","d"]"#.to_owned();
        assert_eq!(codes_and_target(text), Ok(expected), "{text}");
    }
}

#[test]
fn every_type_is_written_as_it_was_read() {
    let grid = r#"[["1","한"],[],["\""]]"#;
    let chars = call_on(grid, |input| input.take::<Vec<Vec<char>>>());
    assert_eq!(chars.unwrap(), grid);
    let numbers = call_on("[-9007199254740993,0]", |input| input.take::<Vec<i64>>());
    assert_eq!(numbers.unwrap(), "[-9007199254740993,0]");
    let chosen = call_on("true\nx = 2.50000", |input| {
        Ok(f64::from(u8::from(input.take::<bool>()?)) * input.take::<f64>()?)
    });
    assert_eq!(chosen.unwrap(), "2.5");
    let escaped = call_on(r#""\u00e9\ud83d\ude00\\\/\n""#, |it| it.take::<String>());
    assert_eq!(escaped.unwrap(), r#""é😀\\/\u000a""#);
}

#[test]
fn bad_text_gets_its_line_and_its_cause() {
    for (text, message) in [
        ("", "expected a list in `[` and `]`, but the input ends"),
        (
            "[]",
            "expected a string in double quotes, but the input ends",
        ),
        (
            "[]\n0202",
            "line 2: expected a string in double quotes, found `0202`",
        ),
        (
            "[\"a\" \"b\"]",
            "line 1: expected `,` or `]`, found `\"b\"]`",
        ),
        (
            "[]\n\"a\"\n6\n",
            "line 3: expected no more arguments, found `6`",
        ),
    ] {
        assert_eq!(codes_and_target(text), Err(message.into()), "{text}");
    }
    let too_large = call_on("256", |input| input.take::<u8>()).unwrap_err();
    assert_eq!(
        too_large,
        "line 1: expected a value of type u8, found `256`"
    );
    let two = call_on("\"ab\"", |input| input.take::<char>()).unwrap_err();
    assert_eq!(two, "line 1: expected one character, found `\"ab\"`");
}
