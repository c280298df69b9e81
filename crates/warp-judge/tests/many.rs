//! `check` on several files, or on a folder.

mod common;

use common::{changed, judge, right};
use pretty_assertions::assert_eq;
use serde_json::Value;
use tempfile::TempDir;

fn class() -> TempDir {
    let folder = TempDir::new().unwrap();
    let five_sided = changed("leetcode_implied.rs", "from + 6", "from + 5");
    for (name, text) in [
        ("ann.rs", &*right("hackerrank_stub.rs")),
        ("late/bo.rs", &five_sided),
        ("late/민수.rs", &five_sided),
        ("cy.rs", "fn main() { println!(3 }"),
        ("notes.txt", "marks"),
        ("helper.rs", "pub fn double(x: i32) -> i32 { 2 * x }"),
        (".git/hook.rs", &five_sided),
        ("target/copy.rs", &five_sided),
    ] {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, text).unwrap();
    }
    folder
}

fn check(folder: &TempDir, arguments: &str) -> (i32, String, String) {
    let mut judge = judge();
    judge.current_dir(folder).args(["check", "--boards", "30"]);
    warp_testkit::run(judge.args(arguments.split(' ')), "")
}

#[test]
fn a_folder_gives_a_table() {
    let (code, text, _) = check(&class(), ".");
    let table = "\
File            Problem       Verdict       Mistakes
./ann.rs        HackerRank    Passed
./cy.rs         -             Not checked
./late/bo.rs    LeetCode 909  Wrong answer  wrong-die
./late/민수.rs  LeetCode 909  Wrong answer  wrong-die
";
    assert_eq!(
        (code, text.split("\nNot checked\n").next()),
        (1, Some(table))
    );
    for part in [
        "./cy.rs does not compile",
        "4 solutions: 1 passed, 2 wrong, 1 not checked. Skipped 2 other files.",
        "Commonest mistakes\n    2  wrong-die\n",
    ] {
        assert!(text.contains(part), "{text}");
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
        ("notes.txt ann.rs", 2, "notes.txt not-checked, ann.rs pass"),
        ("ann.rs ann.rs", 0, "ann.rs pass"),
    ] {
        let (code, lines, _) = check(&folder, &format!("--json {files}"));
        let row = |line: &str| {
            let row: Value = serde_json::from_str(line).unwrap();
            format!("{} {}", row["file"], row["verdict"]).replace('"', "")
        };
        let rows: Vec<String> = lines.lines().map(row).collect();
        assert_eq!((code, &*rows.join(", ")), (expected_code, expected));
    }
}

#[test]
fn no_solution_or_one_picture_for_many_is_an_error() {
    let empty = "error: found no solution to check\n";
    assert_eq!(
        check(&TempDir::new().unwrap(), "."),
        (2, "".into(), empty.into())
    );
    assert_eq!(check(&class(), ". --svg a.svg").0, 2);
}
