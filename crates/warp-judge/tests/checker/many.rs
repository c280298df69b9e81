//! `check` on several files, or on a folder. Rows come as they are ready, so the tests sort them.

use crate::common::{changed, files, judge, right};
use pretty_assertions::assert_eq;
use serde_json::Value;
use std::fs;
use tempfile::TempDir;

fn folder_of(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}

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
        "Skipped 1: empty, or only comments\n    ./di.rs\n",
        "made by a tool\n    ./.git\n    ./target\n",
        "try --language\n    ./notes.txt\n",
        "name it to check it\n    ./helper.rs\n",
        "4 solutions: 1 passed, 2 wrong, 1 not checked. Skipped 5 more.",
        "    1  one-ladder: one ladder\n    1  plain-board",
        "Commonest mistakes\n    1  wrong-die\n",
    ] {
        assert!(text.contains(part), "{part}\n{text}");
    }
}

#[test]
fn json_has_a_line_for_each_file_and_the_worst_result_is_the_exit_code() {
    let folder = class();
    for (files, expected_code, expected) in [
        (
            "ann.rs gone.rs late/bo.rs",
            1,
            "ann.rs pass, gone.rs not-checked, late/bo.rs wrong-answer",
        ),
        ("notes.txt ann.rs", 2, "ann.rs pass, notes.txt not-checked"),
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
fn a_script_that_is_not_for_this_game_is_run_only_when_it_is_named() {
    let outside = TempDir::new().unwrap();
    let made = outside.path().join("made");
    let script = format!(
        "fn main() {{ std::io::stdin().lines().next(); let _ = std::fs::create_dir({made:?}); }}"
    );
    let folder = folder_of(&[("snakes-and-ladders/mkdir.rs", &script)]);
    let (code, text, error) = check(&folder, "snakes-and-ladders");
    assert_eq!((code, &*error), (2, "error: found no solution to check\n"));
    assert_eq!((text.contains("mkdir.rs"), made.exists()), (true, false));

    check(&folder, "snakes-and-ladders/mkdir.rs");
    assert!(made.exists());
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
fn no_flag_can_replace_a_solution() {
    let wrong = five_sided();
    let kept = [
        ("a.rs", &*wrong),
        ("b.rs", &wrong),
        ("c", &wrong),
        ("d.txt", "x"),
        ("e.py", ""),
    ];
    let folder = folder_of(&kept);
    fs::hard_link(folder.path().join("b.rs"), folder.path().join("b.rs.svg")).unwrap();
    for arguments in [
        "--save a.rs b.rs",
        "--svg a.rs b.rs",
        "--save e.py b.rs",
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
    for (name, text) in kept {
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), text);
    }
    for _again in 0..2 {
        assert_eq!(check(&folder, "--save board --svg picture b.rs").0, 1);
    }
}
