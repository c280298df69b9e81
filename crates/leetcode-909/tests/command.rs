//! The command, on text as people paste it.

use pretty_assertions::assert_eq;
use std::process::Command;

const BOARD: &str = "[[-1,-1,-1],[-1,-1,-1],[-1,9,-1]]";

fn run(stdin: impl AsRef<[u8]>) -> (i32, String, String) {
    warp_testkit::run(&mut Command::new(env!("CARGO_BIN_EXE_leetcode-909")), stdin)
}

fn empty(side: usize) -> String {
    format!("{:?}", vec![vec![-1; side]; side])
}

#[test]
fn pasted_text_gives_the_clean_answer() {
    let bodies = [
        BOARD.to_owned(),
        BOARD.replace(',', "\u{a0}"),
        BOARD.replace(',', "; "),
        BOARD.replace('-', "\u{2212}"),
        BOARD.replace('-', "\u{2013}"),
        BOARD.replace('[', "vec!["),
        BOARD.replace('[', r"\[").replace(']', r"\]"),
        BOARD.replace('[', "{").replace(']', "}"),
        BOARD.replace('[', "[\r\n    ").replace(']', ",\r\n]"),
        BOARD.replace("],", "], // row 1\n"),
        BOARD.replace('[', "(").replace(']', ")"),
        BOARD.replace('[', "listOf(\n").replace(']', ")"),
        format!("np.array({BOARD})"),
        "\n3\n-1 -1 -1\n-1 -1 -1\n-1 9 -1\n".into(),
        "\n[-1, -1, -1]\n[-1, -1, -1]\n[-1, 9, -1]\n".into(),
    ];
    let titles = [
        "",
        "\u{feff}",
        "[반례]\n",
        "[909] Title\n",
        "Example 1:\nInput: board = ",
        "```json\n",
        "int[][] b = ",
    ];
    let answers = [
        "",
        ";",
        " 1",
        "\n<정답>\n1",
        "\nOutput: 1\nExplanation: go [1, 2, 9]",
        "\n```",
        "\nGo to (2, 1) (see board[2][1]), then ((0, 2)).",
    ];
    for body in &bodies {
        for (title, answer) in titles.iter().flat_map(|t| answers.map(|a| (t, a))) {
            for prefix in ["", "# ", "// ", " * "] {
                let text = prefix.to_owned()
                    + &format!("{title}{body}{answer}").replace('\n', &format!("\n{prefix}"));
                let read = leetcode_909::read_grids(&text);
                let read = read.map(|grids| grids.iter().map(ToString::to_string).collect());
                assert_eq!(read, Ok(vec![BOARD.to_owned()]), "{text:?}");
            }
        }
    }
}

#[test]
fn several_boards_get_an_answer_a_line() {
    let text = format!(
        "\n{BOARD}\nOutput: 1\n{}\n[[1,1,-1],[1,1,1],[-1,1,1]]",
        empty(4)
    );
    let cp949_title = b"[\xb9\xdd\xb7\xca]";
    assert_eq!(
        run([cp949_title, text.as_bytes()].concat()),
        (0, "1\n3\n-1\n".into(), "".into())
    );
}

#[test]
fn no_board_is_dropped_for_its_brackets() {
    let text = format!(
        "{}\nboard = [(-1,-1),(-1,3)]\n-1 -1\n-1 3\n{BOARD}",
        empty(4)
    );
    assert_eq!(run(text), (0, "3\n1\n1\n1\n".into(), "".into()));
}

#[test]
fn a_repeated_warning_is_given_once_with_a_count() {
    let warning =
        "warning: board 2 and 2 more are not legal on LeetCode: n must be 2 to 20, not 1\n";
    let text = format!("{BOARD} [[-1]] [[-1]] [[-1]]");
    assert_eq!(run(text), (0, "1\n0\n0\n0\n".into(), warning.into()));
}

#[test]
fn the_largest_board_is_answered_with_a_warning() {
    let warning = "warning: not legal on LeetCode: n must be 2 to 20, not 1000\n";
    assert_eq!(run(empty(1000)), (0, "166667\n".into(), warning.into()));
}

#[test]
fn text_without_one_meaning_is_refused_with_the_place_and_the_cause() {
    for (text, message) in [
        ("", "the input is empty"),
        ("hello", "no board found"),
        ("[]", "line 1, column 1: the grid is empty"),
        (
            "-1 -1 -1\n-1 9 -1",
            "line 1, column 1: the grid is not square",
        ),
        (
            "[[-1]]\nb = -1 -1 / -1 3",
            "line 2, column 5: these numbers are outside",
        ),
        (
            "[[-1]]\nb = {new int[] {-1, -1}}",
            "line 2, column 16: this row is outside",
        ),
        ("[[]]", "line 1, column 2: the grid is not square"),
        (
            "1 1\n2 50\n60 3",
            "line 1, column 1: these numbers are outside any grid",
        ),
        (
            "[[-1,-1],\n[-1]]",
            "line 2, column 1: the grid is not square",
        ),
        (
            "[[-1,-1,-1],[-1,-1,-1]]",
            "line 1, column 2: the grid is not square",
        ),
        (
            "[[-1,-1],[-1,3]",
            "line 1, column 1: this grid is never closed",
        ),
        (
            "[[-1,-1,[-1,3]]",
            "line 1, column 9: a row opens inside a row",
        ),
        (
            "[[-1,-1],-1,3]]",
            "line 1, column 10: expected a row or `]`, found `-1`",
        ),
        (
            "[[-1]]\nboard = [-1,-1],[-1,3]]",
            "line 2, column 9: this row is outside any grid",
        ),
        (
            "[[-1]],[-1,3]]",
            "line 1, column 8: this row is outside any grid",
        ),
        (
            "[[-1,-1],[-1,5]]",
            "line 1, column 10: board[1][1] is 5, which is off the board",
        ),
        (
            "[[-1,-1],[-1,3.5]]",
            "line 1, column 14: `3.5` is not a whole number",
        ),
        (
            "[[null,-1],[-1,3]]",
            "line 1, column 3: `null` is not a whole number",
        ),
        (
            "[[-1,-1],[2,3]]",
            "line 1, column 10: the warp 1→2 starts on the first square",
        ),
        (
            "[[2,-1],[-1,3]]",
            "line 1, column 2: the warp 4→2 starts on the last square",
        ),
        (
            "[[-1,-1],[-1,3]]\n[[-1,-1],[-1,6l]]",
            "line 2, column 14: `6l` is not a whole number",
        ),
        (
            &empty(1001),
            "line 1, column 4003: n is above the limit of 1000",
        ),
        (
            &" ".repeat(33 << 20),
            "the input is larger than the limit of 32 MiB",
        ),
    ] {
        let (code, stdout, stderr) = run(text);
        assert_eq!((code, stdout.as_str()), (2, ""), "{text:.99}");
        assert!(
            stderr.starts_with(&format!("error: {message}")),
            "{text:.99}\n{stderr}"
        );
    }
}
