//! `explain` and `cases`.

use crate::common::{files, judge, run, source};
use pretty_assertions::assert_eq;
use serde_json::{Value, json};
use std::process::Stdio;
use warp_lab::Problem;
use warp_testkit::read;

const SNAKE_HELPS: &str = "fixtures/boj-16928/snake-helps.in";

fn explain(stdin: impl AsRef<[u8]>) -> String {
    let (code, stdout, stderr) = run(&["explain"], stdin);
    assert_eq!((code, stderr.as_str()), (0, ""));
    stdout
}

fn as_json(stdin: impl AsRef<[u8]>) -> Value {
    serde_json::from_str(&run(&["explain", "--json"], stdin).1).unwrap()
}

#[test]
fn every_fixture_is_explained() {
    let on_disk = |problem: &Problem| warp_problem::Problem::find(Some(problem.name())).unwrap();
    let problems = Problem::ALL.iter().map(on_disk);
    for fixture in problems.flat_map(|problem| warp_problem::fixtures::read(&problem).unwrap()) {
        let Some(answer) = &fixture.answer else {
            continue;
        };
        let lines = run(&["explain", "--json"], &fixture.input).1;
        let result = |line: &str| {
            let json: Value = serde_json::from_str(line).unwrap();
            (
                json["answer"].as_i64().unwrap(),
                json["route"].as_array().unwrap().len() as i64,
            )
        };
        let answers: Vec<i64> = answer.lines().flat_map(str::parse).collect();
        let expected: Vec<_> = answers.iter().map(|&it| (it, it.max(0))).collect();
        assert_eq!(
            lines.lines().map(result).collect::<Vec<_>>(),
            expected,
            "{}",
            fixture.input
        );

        let text = explain(&fixture.input);
        let title = format!("Answer: {} ", answers[0]);
        assert!(text.starts_with(&title) && !text.contains('\x1b'), "{text}");
        let fits = text.lines().all(|line| line.chars().count() <= 80);
        assert!(
            fits || text
                .lines()
                .any(|line| line.starts_with("+-") && line.len() > 80),
            "{text}"
        );
    }
}

#[test]
fn the_route_is_the_published_one_however_the_board_was_saved() {
    let route = [(2, 3, 52), (2, 54, 37), (1, 38, 99), (1, 100, 100)];
    let route = route
        .map(|(roll, landed, square)| json!({"roll": roll, "landed": landed, "square": square}));
    for problem in Problem::ALL {
        let text = format!(
            "\u{feff}[반례]\r\n{}ans: 4",
            read(&format!("fixtures/{}/snake-helps.in", problem.name()))
        );
        let utf16 = |bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
        for bytes in [
            text.clone().into_bytes(),
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
        ] {
            assert_eq!(as_json(bytes)["route"], json!(route), "{text}");
        }
    }
}

#[test]
fn the_text_says_what_matters_about_a_board() {
    let large = format!("{:?}", vec![vec![-1; 60]; 60]);
    for (board, said) in [
        (read(SNAKE_HELPS), "roll 2 from 52 to 54, snake down to 37"),
        (
            read("fixtures/leetcode-909/unreachable.in"),
            "as far as square 9 of 16",
        ),
        (
            read("fixtures/boj-16928/chain.in"),
            "Not legal on BOJ 16928: warps may not chain",
        ),
        (
            read("fixtures/leetcode-909/own-square.in"),
            "roll 6 from 1 to 7, a warp to itself",
        ),
        ("[[-1]]".into(), "The piece starts on the goal"),
        (
            large,
            "600. roll 5 from 3595 to 3600\n\nThe board is too large to draw",
        ),
    ] {
        let text = explain(board);
        assert!(text.contains(said), "{text}");
    }
}

#[test]
fn remarks_are_skipped_but_a_commented_pair_or_an_eleventh_board_is_a_warning() {
    let eleven = format!("11\n{}", "3 23 85 3 52 38 99 1 54 37\n".repeat(11));
    for (text, warning) in [
        (
            "3 1\n# 3 ladders\n23 85\n3 52 #ladder\n38 99\n// snakes\n54 37",
            "",
        ),
        ("# 3 1\n# 23 85\n# 3 52\n# 38 99\n# 54 37\n4", ""),
        (
            "3 1\n23 85\n3 52\n38 99\n# 54 37",
            "line 5, column 3: this pair is commented out",
        ),
        (&eleven, "There are 11 boards"),
    ] {
        let submission = "crates/hackerrank-quickest-way-up/submission.rs";
        let (_, explained, stderr) = run(&["explain"], text);
        assert!(explained.starts_with("Answer: 4 "), "{text}\n{stderr}");
        assert_eq!(
            (stderr.contains(warning), stderr.is_empty()),
            (true, warning.is_empty())
        );
        let (code, stdout, stderr) = run(&["run", submission], text);
        assert_eq!(
            (code, (stdout + &stderr).contains(warning)),
            (0, true),
            "{text}"
        );
    }
}

#[test]
fn bad_input_gets_its_own_formats_message() {
    for (text, message) in [
        ("", "the input is empty"),
        (
            "[반례]\n1 1\n2 6l\n9 3",
            "line 3, column 3: `6l` is not a whole number",
        ),
        (
            "[[-1,-1],\n[-1]]",
            "line 2, column 1: the grid is not square",
        ),
        (
            "ladders = [[4, 40]]\nsnakes = [[50, 9]]",
            "these are the lists that HackerRank",
        ),
        ("[[]]", "line 1, column 2: the grid is not square"),
        ("2\n1\n2 9\n1\n8 3\n1\n2 x9", "line 7"),
        (&"[[-1]]".repeat(10_001), "found 10001 boards"),
    ] {
        let (code, stdout, stderr) = run(&["explain", "--json"], text);
        assert_eq!((code, stdout.as_str()), (2, ""));
        assert!(stderr.starts_with(&format!("error: {message}")), "{stderr}");
    }
}

#[test]
fn svg_replaces_its_file_and_check_draws_the_counterexample() {
    let (_folder, svg) = source("board.svg", "");
    let svg = svg.to_str().unwrap();
    assert_eq!(run(&["explain", SNAKE_HELPS, "--svg", svg], "").0, 0);
    let drawn = std::fs::read_to_string(svg).unwrap();
    assert!(
        drawn.starts_with("<svg") && drawn.contains("4 rolls"),
        "{drawn}"
    );

    let wrong = "crates/warp-judge/tests/programs/right/leetcode_implied.rs";
    let (_source, wrong) = source("a.rs", read(wrong).replace("from + 6", "from + 5"));
    let report = crate::common::check(&wrong, &["--svg", svg]);
    let drawn = std::fs::read_to_string(svg).unwrap();
    let answer = format!(">Your answer: {}<", report["got"]);
    assert!(
        drawn.contains(&answer) && drawn.contains(">Mistake: wrong-die<"),
        "{drawn}"
    );
}

#[test]
fn the_picture_has_a_hop_for_each_roll_the_missed_snake_and_a_grids_indices() {
    let skips_snakes =
        crate::common::changed("leetcode_implied.rs", "cell < 0", "cell < 0 || cell == 1");
    let (folder, file) = source("a.rs", skips_snakes);
    let svg = folder.path().join("a.svg");
    let report = crate::common::check(&file, &["--svg", svg.to_str().unwrap()]);
    let drawn = std::fs::read_to_string(svg).unwrap();
    // Each hop is drawn twice: white below, and blue on top.
    assert_eq!(report["expected"], drawn.matches("<path").count() / 2);
    for part in ["without the snake 7→1", "#ffe600", "y='-6'>4<"] {
        assert!(drawn.contains(part), "{part}\n{drawn}");
    }
}

#[test]
fn a_closed_pipe_is_no_panic() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = judge()
        .args(["explain", SNAKE_HELPS])
        .stdout(writer)
        .stderr(Stdio::piped())
        .output()
        .unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn cases_are_legal_answered_and_overwrite_nothing() {
    let (folder, mine) = source("mine", "mine");
    let dir = folder.path().join("new");
    let write = |dir: &std::path::Path| {
        run(
            &["cases", "--problem", "boj-16928", dir.to_str().unwrap()],
            "",
        )
        .0
    };
    assert_eq!((write(&dir), files(&dir).len()), (0, 600));
    for pair in files(&dir).chunks(2) {
        let [input, output] = [0, 1].map(|file| std::fs::read_to_string(&pair[file]).unwrap());
        let board: boj_16928::Input = input.parse().unwrap();
        let rolls = warp_oracle::oracle(100, board.warps())[100].unwrap();
        assert_eq!(
            (board.broken_rules(), output),
            (vec![], format!("{rolls}\n")),
            "{input}"
        );
    }

    let last = folder.path().join(files(&dir)[599].file_name().unwrap());
    std::fs::rename(mine, &last).unwrap();
    assert_eq!((write(folder.path()), files(&folder).len()), (2, 2));
    assert_eq!(std::fs::read_to_string(last).unwrap(), "mine");
}
