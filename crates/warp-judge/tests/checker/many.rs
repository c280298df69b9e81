//! `check` on several files, or on a folder. Rows come as they are ready, so the tests sort them.

use crate::common::{changed, files, folder_of, judge, right};
use pretty_assertions::assert_eq;
use serde_json::Value;
use std::fs;
use tempfile::TempDir;

fn five_sided() -> String {
    changed("leetcode_implied.rs", "from + 6", "from + 5")
}

fn class() -> TempDir {
    folder_of(&[
        ("ann.rs", &right("hackerrank_stub.rs")),
        ("late/bo.rs", &five_sided()),
        (
            "late/민수.rs",
            &changed(
                "leetcode_implied.rs",
                "cell < 0",
                "cell < 0 || cell % 5 == 0",
            ),
        ),
        ("cy.rs", "fn snakes_and_ladders() { println!(3 }"),
        ("di.rs", ""),
        ("notes.txt", "marks"),
        ("helper.rs", "pub fn double(x: i32) -> i32 { 2 * x }"),
        (".git/hook.rs", &five_sided()),
        ("target/copy.rs", &five_sided()),
    ])
}

fn check(folder: &TempDir, arguments: &str) -> (i32, String, String) {
    let mut judge = judge();
    judge.current_dir(folder).args(["check", "--boards", "30"]);
    warp_testkit::run(judge.args(arguments.split(' ')), "")
}

#[test]
fn a_folder_gives_a_table_in_which_no_file_vanishes() {
    let (code, text, _) = check(&class(), ".");
    let mut rows: Vec<&str> = text.lines().filter(|it| it.starts_with("./")).collect();
    rows.sort();
    let expected = [
        "./ann.rs        HackerRank    Passed",
        "./cy.rs         -             Not checked",
        "./late/bo.rs    LeetCode 909  Wrong answer   wrong-die",
        "./late/민수.rs  LeetCode 909  Wrong answer   start with one-ladder",
    ];
    assert_eq!((code, rows), (1, expected.into()));
    for part in [
        "Not checked\n    ./cy.rs does not compile",
        "made by a tool\n    ./.git\n    ./target\n",
        "try --language\n    ./notes.txt\n",
        "or add --all\n    ./di.rs\n    ./helper.rs\n",
        "4 solutions: 1 passed, 0 not ready, 2 wrong, 1 not checked. Skipped 5 more.",
        "2 source files were not run. To check them, add --all",
        "    1  one-ladder: one ladder\n    1  plain-board",
        "Commonest mistakes\n    1  wrong-die: The rolls",
    ] {
        assert!(text.contains(part), "{part}\n{text}");
    }
}

#[test]
fn json_has_a_line_for_each_file_and_the_worst_result_is_the_exit_code() {
    let folder = class();
    let with_main = right("leetcode_implied.rs") + "fn main() {}";
    fs::write(folder.path().join("ed.rs"), with_main).unwrap();
    for (files, expected_code, expected) in [
        (
            "ann.rs gone.rs late/bo.rs",
            1,
            "ann.rs pass, gone.rs not-checked, late/bo.rs wrong-answer",
        ),
        (
            "notes.txt ed.rs",
            2,
            "ed.rs not-ready, notes.txt not-checked",
        ),
        ("ann.rs ed.rs", 3, "ann.rs pass, ed.rs not-ready"),
        ("ann.rs late/../ann.rs", 0, "ann.rs pass"),
    ] {
        let (code, lines, _) = check(&folder, &format!("--json {files}"));
        let row = |line: &str| {
            let row: Value = serde_json::from_str(line).unwrap();
            format!("{} {}", row["file"], row["verdict"]).replace('"', "")
        };
        let mut rows: Vec<String> = lines.lines().map(row).collect();
        rows.sort();
        assert_eq!((code, &*rows.join(", ")), (expected_code, expected));
    }
}

#[test]
fn a_file_that_does_not_name_the_game_is_run_only_with_all() {
    let nameless = warp_testkit::read("crates/boj-16928/textbook.rs").replace("16928", "");
    let folder = folder_of(&[
        ("class/10302_bob.rs", &nameless),
        ("16928/cy.rs", &nameless),
    ]);
    let (code, _, error) = check(&folder, "class");
    let said =
        "error: found no solution to check.\n1 source file was not run. To check it, add --all\n";
    assert_eq!((code, &*error), (2, said));
    for arguments in ["class --all", "16928"] {
        let (code, text, _) = check(&folder, arguments);
        assert_eq!((code, text.contains(": 1 passed")), (0, true), "{text}");
    }
}

#[test]
fn reports_that_cannot_be_written_give_exit_code_2() {
    let folder = folder_of(&[("a.rs", &five_sided()), ("out/a.rs.report.txt/taken", "")]);
    let (code, text, error) = check(&folder, "a.rs --reports out");
    assert_eq!(
        (code, text.contains("reports are in")),
        (2, false),
        "{text}"
    );
    assert!(error.contains("cannot write"), "{error}");
}

#[cfg(unix)]
#[test]
fn many_skipped_files_are_counted_or_listed_and_a_link_is_named() {
    let names: Vec<String> = (0..11).map(|number| format!("{number}.zip")).collect();
    let folder = folder_of(&Vec::from_iter(names.iter().map(|name| (&**name, ""))));
    std::os::unix::fs::symlink(".", folder.path().join("loop")).unwrap();
    let (_, short, _) = check(&folder, ".");
    assert!(
        short.contains("Skipped 11: ") && !short.contains(".zip"),
        "{short}"
    );
    assert!(
        short.contains("a link to a folder; name it to search it\n    ./loop"),
        "{short}"
    );
    assert_eq!(
        check(&folder, ". --list-skipped").1.matches(".zip").count(),
        11
    );

    let (_, lines, _) = check(&folder, ". --list-skipped --json");
    assert_eq!(lines.matches(r#""verdict":"skipped""#).count(), 12);
}

#[cfg(unix)]
#[test]
fn a_row_is_printed_while_another_file_still_runs() {
    use std::io::{BufRead, BufReader};
    let sleeps = "fn main() { loop { std::thread::park() } }";
    let folder = folder_of(&[("a.rs", &right("leetcode_implied.rs")), ("b.rs", sleeps)]);
    let mut command = judge();
    command
        .current_dir(&folder)
        .stdout(std::process::Stdio::piped());
    let arguments = "check --json --boards 5 --time-limit 3000 a.rs b.rs".split(' ');
    let mut child = command.args(arguments).spawn().unwrap();
    let row = BufReader::new(child.stdout.take().unwrap()).lines().next();
    let pid = rustix::process::Pid::from_child(&child);
    rustix::process::kill_process(pid, rustix::process::Signal::INT).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert!(row.unwrap().unwrap().contains(r#""file":"a.rs""#));
}

#[cfg(unix)]
#[test]
fn each_solution_gets_its_own_report_board_and_picture() {
    let odd = "b/$(x)\x1b[2J<i>.rs";
    let folder = folder_of(&[
        ("a/Main.rs", &five_sided()),
        ("a_main.rs", &right("leetcode_implied.rs")),
        (odd, &five_sided()),
    ]);
    let out = TempDir::new().unwrap();
    let (code, ..) = check(&folder, &format!(". --reports {}", out.path().display()));
    let name = |path: &std::path::PathBuf| path.file_name().unwrap().display().to_string();
    let expected = "a_Main.rs.board.txt a_Main.rs.report.txt a_Main.rs.svg a_main.rs-2.report.txt \
        b___x___2J_i_.rs.board.txt b___x___2J_i_.rs.report.txt b___x___2J_i_.rs.svg";
    let names: Vec<String> = files(&out).iter().map(name).collect();
    assert_eq!((code, &*names.join(" ")), (1, expected));

    let read = |name: &str| fs::read_to_string(out.path().join(name)).unwrap();
    let report = read("b___x___2J_i_.rs.report.txt");
    assert!(
        report.starts_with("./b/$(x)\\u{1b}[2J<i>.rs\n\nWrong answer"),
        "{report}"
    );
    assert!(!report.contains('\x1b') && report.contains(&read("a_Main.rs.board.txt")));
}

#[test]
fn a_flag_replaces_only_what_it_writes() {
    let wrong = five_sided();
    let kept = [
        ("a.rs", &*wrong),
        ("b.rs", &wrong),
        ("c", &wrong),
        ("d.txt", "x"),
        ("notes", "My best board\n1 1\n3 52\n54 37\n"),
        ("a.rb", "puts 3"),
        (
            "logo.svg",
            "<svg><title>Snakes and Ladders: club</title></svg>",
        ),
        ("board.txt", "1 1\n3 52\n54 37\n"),
        ("a.rs.report.txt", "Well done"),
    ];
    let folder = folder_of(&kept);
    fs::hard_link(folder.path().join("b.rs"), folder.path().join("b.rs.svg")).unwrap();
    for arguments in [
        "--save a.rs b.rs",
        "--svg a.rs b.rs",
        "--save notes b.rs",
        "--save a.rb b.rs",
        "--svg logo.svg b.rs",
        "--save logo.svg b.rs",
        "--svg board.txt b.rs",
        "--reports . a.rs",
        "--save c b.rs",
        "--save ./d.txt --language rust d.txt",
        "--save d.txt --command=d.txt",
        "--save new --svg ./new b.rs",
        "--reports . b.rs",
        ". --svg a.svg",
    ] {
        let (code, _, error) = check(&folder, arguments);
        assert_eq!(
            (code, error.starts_with("error: --")),
            (2, true),
            "{arguments}: {error}"
        );
    }
    let mut explain = judge();
    explain
        .current_dir(&folder)
        .args(["explain", "--svg", "board.txt"]);
    assert_eq!(warp_testkit::run(&mut explain, "1 1 3 52 54 37").0, 2);
    for (name, text) in kept {
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), text);
    }
    for _again in 0..2 {
        assert_eq!(check(&folder, "--save board --svg picture b.rs").0, 1);
    }
}
