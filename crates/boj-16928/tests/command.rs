//! The command, on text as people paste it.

use pretty_assertions::assert_eq;
use std::process::Command;

const BOARD: &str = "3 1\n23 85\n3 52\n38 99\n54 37\n";

fn run(arguments: &[&str], stdin: impl AsRef<[u8]>) -> (i32, String, String) {
    warp_testkit::run(
        Command::new(env!("CARGO_BIN_EXE_boj-16928")).args(arguments),
        stdin,
    )
}

#[test]
fn pasted_text_gives_the_clean_answer() {
    let mut bodies = vec![BOARD.to_owned()];
    bodies.extend(["\u{a0}", "\u{3000}", "\t", ",", "; ", "\n"].map(|s| BOARD.replace(' ', s)));
    bodies.extend(
        ["\r\n", "\r", "\u{2028}", "\n\n", " ", " // note 1\n"].map(|s| BOARD.replace('\n', s)),
    );
    let titles = [
        "",
        "\u{feff}",
        "<입력값>\n",
        "[반례]\n",
        "예제 입력 1\n",
        "Example 1:\n",
        "2번 반례\n",
        "1)\n",
        "1.\n",
        "2번\n",
        "Counterexample [3 1]\n",
        "```text\n",
    ];
    let answers = [
        "",
        "4",
        "<정답>\n4\n",
        "ans: 4",
        "Output: 4",
        "예제 출력 1\n4",
        "```\n4",
        "정답 4, 내 출력 7",
        "예제 출력 1\n4\n\n1. 2를 내서 3에 간다.\n2. Go from 52 to 54.",
    ];
    for body in &bodies {
        for (title, answer) in titles.iter().flat_map(|t| answers.map(|a| (t, a))) {
            for prefix in ["", "# ", "// ", " * "] {
                let text = format!("{title}{body}{answer}");
                let text: String = text
                    .split_inclusive('\n')
                    .map(|l| prefix.to_owned() + l)
                    .collect();
                let read = text
                    .parse::<boj_16928::Input>()
                    .map(|input| input.to_string());
                assert_eq!(read, Ok(BOARD.to_owned()), "{text:?}");
            }
        }
    }
}

#[test]
fn titles_may_be_in_cp949_or_on_the_line_of_the_board() {
    let cp949 = [
        b"\xbf\xb9\xc1\xa6 \xc0\xd4\xb7\xc2 1\r\n",
        BOARD.as_bytes(),
        b"<\xc1\xa4\xb4\xe4>\r\n4",
    ];
    for text in [
        cp949.concat(),
        format!("#1\n{BOARD}").into_bytes(),
        format!("## 1\n\n{BOARD}").into_bytes(),
        b"Example 2: 3 1 23 85 3 52 38 99 54 37 ans: 4".to_vec(),
    ] {
        assert_eq!(
            run(&[], &text),
            (0, "4\n".into(), "".into()),
            "{}",
            text.escape_ascii()
        );
    }
}

#[test]
fn an_illegal_board_is_answered_with_a_warning() {
    let warning = "warning: not legal on BOJ: square 100 must be reachable\n";
    let text = "1 6 2 9 90 10 91 11 92 12 93 13 94 14 95 15";
    assert_eq!(run(&[], text), (0, "-1\n".into(), warning.into()));
}

#[test]
fn text_without_one_meaning_is_refused_with_the_place_and_the_cause() {
    let endless = "1 ".repeat(1 << 20);
    for (text, message) in [
        (" \n", "the input is empty"),
        ("hello", "no board found"),
        ("3", "line 1, column 1: expected `N M`"),
        (
            "1 l\n2 50\n60 3",
            "line 1, column 3: `l` is not a whole number",
        ),
        ("-1 1\n60 3", "line 1, column 1: `-1` is no count"),
        (
            "2 1\n2 50\n60 3",
            "line 3, column 4: fewer pairs than announced: found 2",
        ),
        (
            "2 1\n2 50\n60 3\n4",
            "line 4, column 1: fewer pairs than announced: found 2",
        ),
        (
            "1 1\n2 50\n60\nans: 4",
            "line 4, column 1: `ans:` is not a whole number, and more",
        ),
        (
            "1 1\n2 50\n60 3\n70 4",
            "line 4, column 1: more pairs than announced",
        ),
        (
            "1 1\n2 50\n60 3\n70\nans: 4",
            "line 4, column 1: more pairs than announced",
        ),
        (
            "1 1\n2 50\n60 3\nnext:\n1 1\n2 9\n8 3",
            "line 5, column 1: more pairs than announced",
        ),
        (
            "1 1\n2 50\n60 3\nladder 38 to 99",
            "line 4, column 8: more pairs",
        ),
        (
            "1 1\n2 50\n60 3\nalso: 38->99\n4",
            "line 4, column 7: more pairs",
        ),
        (
            "1 1\n2 50\n60 3\n38번에서 99번",
            "line 4, column 1: more pairs",
        ),
        ("1 1\n2 50 7\n60 3", "line 2, column 6: `7` has no partner"),
        ("1 1\n2 50\n60\n4", "line 3, column 1: `60` has no partner"),
        (
            "1 1\n2 101\n60 3",
            "line 2, column 1: the warp 2→101 is off the board",
        ),
        (
            "1 1\n2 50\n60 -3",
            "line 3, column 4: `-3` is off the board",
        ),
        (
            "1 1\n2 99999999999\n60 3",
            "line 2, column 3: `99999999999` is too large",
        ),
        (
            "1 1\n2 6.5\n60 3",
            "line 2, column 3: `6.5` is not a whole number",
        ),
        (
            "1 1\n2 50\n6l 3",
            "line 3, column 1: `6l` is not a whole number",
        ),
        (
            "1 1\n9 50\n9 3",
            "line 3, column 1: two warps start on square 9",
        ),
        (
            "1 1\n1 50\n9 3",
            "line 2, column 1: the warp 1→50 starts on the first square",
        ),
        (
            "1 1\n2 50\n100 3",
            "line 3, column 1: the warp 100→3 starts on the last square",
        ),
        ("1\0 \x001\0", "the input holds NUL bytes, as UTF-16 does"),
        (&endless, "the input is larger than the limit of 1 MiB"),
    ] {
        let (code, stdout, stderr) = run(&[], text);
        assert_eq!((code, stdout.as_str()), (2, ""), "{text:.99}");
        assert!(
            stderr.starts_with(&format!("error: {message}")),
            "{text:.99}\n{stderr}"
        );
    }
}

#[test]
fn help_is_the_only_kind_of_argument() {
    let (code, help, _) = run(&["--help"], "");
    assert_eq!((code, help.contains("Usage: boj-16928")), (0, true));
    let (code, _, stderr) = run(&["board.txt"], BOARD);
    assert_eq!((code, stderr.contains("boj-16928 < FILE")), (2, true));
}
