//! The command, on text as people paste it.

use pretty_assertions::assert_eq;
use std::process::Command;

const BOARDS: &str = "2\n3\n23 85\n3 52\n38 99\n1\n54 37\n1\n7 100\n1\n9 1\n";

fn run(stdin: &str) -> (i32, String, String) {
    let binary = env!("CARGO_BIN_EXE_hackerrank-quickest-way-up");
    warp_testkit::run(&mut Command::new(binary), stdin)
}

#[test]
fn pasted_text_gives_the_clean_answers() {
    for text in [
        BOARDS.to_owned(),
        BOARDS.replace('\n', " \r\n"),
        BOARDS.replace('\n', " "),
        BOARDS.replace(' ', ","),
        format!("# 1\n{BOARDS}4\n1\n"),
        format!("Sample Input 0\n{BOARDS}Sample Output 0\n4\n1\nExplanation\nGo from 1 to 7."),
    ] {
        assert_eq!(run(&text), (0, "4\n1\n".into(), "".into()), "{text}");
    }
}

#[test]
fn a_broken_rule_is_one_warning_for_all_boards() {
    let (code, stdout, stderr) = run(&format!("11\n{}", "1\n7 100\n0\n".repeat(11)));
    assert_eq!((code, stdout), (0, "1\n".repeat(11)));
    assert_eq!(
        stderr,
        "warning: board 1 and 10 more are not legal on HackerRank: there must be 1 to 15 snakes, not 0\n\
         warning: board 11 is past HackerRank's limit of 10 boards\n"
    );
}

#[test]
fn text_without_one_meaning_is_refused_with_the_place_and_the_cause() {
    for (text, message) in [
        ("hello", "no board found"),
        ("0", "line 1, column 1: `0` is no count of boards"),
        ("1 1\n2 50\n60 3", "line 1, column 1: expected `T`"),
        (
            "1\n1,1\n2,50\n60,3",
            "line 2, column 1: expected the number",
        ),
        (
            "2\n1\n2 50\n1\n60 3",
            "line 5, column 4: expected the number",
        ),
        ("1\n1\n2 50\n4 9\n1\n60 3", "line 4, column 1: expected the"),
        ("1\n1\n2 50\n1\n60 3\n70 4", "line 6, column 1: more pairs"),
        ("1\n1\n2 50\n2\n60 3", "line 5, column 4: fewer pairs"),
        ("1\n1\n2 50\n1\n2 1", "line 5, column 1: two warps start"),
    ] {
        let (code, stdout, stderr) = run(text);
        assert_eq!((code, stdout.as_str()), (2, ""), "{text}");
        let expected = format!("error: {message}");
        assert!(stderr.starts_with(&expected), "{text}\n{stderr}");
    }
}
