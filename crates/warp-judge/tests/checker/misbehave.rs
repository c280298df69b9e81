//! `check` on programs that misbehave, and on things that it cannot check.

use crate::common::{check_source, files, judge, run, source};
use pretty_assertions::assert_eq;

const QUICK: &[&str] = &["--time-limit", "0.2"];

/// The same body as a program for each judge.
fn both(body: &str) -> [String; 2] {
    [
        format!("fn main() {{ {body} }}"),
        format!(
            "impl Solution {{ fn snakes_and_ladders(_: Vec<Vec<i32>>) -> i32 {{ {body}; 0 }} }}"
        ),
    ]
}

fn assert_verdict_and_no_diagnosis(body: &str, flags: &[&str], verdict: &str) {
    for program in both(body) {
        let report = check_source("a.rs", &program, flags);
        assert_eq!(report["verdict"], verdict, "{program}");
        assert_eq!(report["mistakes"].to_string(), "[]", "{program}");
    }
}

#[test]
fn a_program_that_spins_hits_the_time_limit() {
    assert_verdict_and_no_diagnosis("loop {}", QUICK, "time-limit");
}

#[test]
#[ignore = "slow, and much like the one that spins"]
fn a_program_that_sleeps_hits_the_time_limit() {
    let sleep = "std::thread::sleep(std::time::Duration::from_secs(999))";
    assert_verdict_and_no_diagnosis(sleep, QUICK, "time-limit");
}

#[test]
fn a_flood_on_either_stream_hits_the_output_limit() {
    for print in ["println", "eprintln"] {
        let programs = both(&format!(r#"loop {{ {print}!("{{}}", "x".repeat(9999)) }}"#));
        for (program, board) in programs.iter().zip(["1 1 3 52 54 37", "[[-1,-1],[-1,3]]"]) {
            let (_folder, file) = source("a.rs", program);
            let file = file.to_str().unwrap();
            let (code, report, _) = run(&["run", file, "--time-limit", "60"], board);
            let is_told = report.contains("Output limit for");
            assert_eq!((code, is_told), (1, true), "{program}");
        }
    }
}

#[test]
#[ignore = "slow, as a check waits for many floods"]
fn a_flood_gets_no_diagnosis() {
    let body = r#"loop { println!("{}", "x".repeat(9999)) }"#;
    assert_verdict_and_no_diagnosis(body, &["--time-limit", "60"], "output-limit");
}

#[test]
fn a_large_table_hits_the_memory_limit() {
    let body = "let big = vec![1u8; 200 << 20]; loop { std::hint::black_box(&big); }";
    let flags = ["--time-limit", "60", "--memory-limit", "50"];
    assert_verdict_and_no_diagnosis(body, &flags, "memory-limit");
}

#[test]
fn an_early_exit_is_an_error_unless_a_whole_program_says_all_is_well() {
    for body in ["std::process::exit(3)", "std::process::abort()"] {
        assert_verdict_and_no_diagnosis(body, &[], "runtime-error");
    }
    let verdicts = both("std::process::exit(0)")
        .map(|program| check_source("a.rs", &program, &[])["verdict"].clone());
    assert_eq!(verdicts, ["wrong-answer", "runtime-error"]);
}

#[test]
fn one_slow_run_is_not_held_against_a_program() {
    let (folder, _) = source("empty", "");
    let marker = folder.path().join("marker");
    let stall = format!(
        "fn main() {{ if std::fs::File::create_new({marker:?}).is_ok() {{ loop {{ std::thread::park() }} }}"
    );
    let program =
        warp_testkit::read("crates/boj-16928/submission.rs").replace("fn main() {", &stall);
    assert_eq!(
        check_source("a.rs", &program, &["--boards", "20", "--unconfined"])["verdict"],
        "pass"
    );
    assert!(marker.exists());
}

#[test]
fn the_right_answer_printed_twice_is_wrong() {
    let report = check_source(
        "a.rs",
        r#"fn main() { println!("3\n3") }"#,
        &["--boards", "1"],
    );
    assert_eq!(report["verdict"], "wrong-answer");
    assert_eq!(report["got"], "3\n3");
    assert_eq!(report["problem"], "boj-16928");
}

#[test]
fn a_programs_output_cannot_drive_the_terminal() {
    let (_folder, file) = source("a.rs", r#"fn main() { print!("\x1b[2J\x07") }"#);
    let (code, stdout, _) = run(&["check", file.to_str().unwrap()], "");
    assert_eq!(
        (
            code,
            stdout.contains(r"\u{1b}[2J\u{7}"),
            stdout.contains('\x1b')
        ),
        (1, true, false)
    );
}

#[test]
fn odd_paths_work_and_nothing_is_left_behind() {
    let writes = r#"fn main() { for name in ["stdout", "stderr", "input", "answers"] { std::fs::write(name, "x").unwrap() }"#;
    let program =
        warp_testkit::read("crates/boj-16928/submission.rs").replace("fn main() {", writes);
    let (folder, file) = source("-내 풀이 $(touch x); '1'.rs", program);
    let temp = tempfile::TempDir::with_prefix("임시 폴더").unwrap();
    let mut command = judge();
    command
        .current_dir(&folder)
        .env("TMPDIR", temp.path())
        .args(["check", "--boards", "9"])
        .arg(&file);
    let (code, stdout, stderr) = warp_testkit::run(&mut command, "");
    let passed = "Passed 9 boards for BOJ 16928 (seed 1). No counterexample found.";
    assert_eq!(
        (code, stdout.lines().next(), &*stderr),
        (0, Some(passed), "")
    );
    assert_eq!((files(&folder), files(&temp)), (vec![file], vec![]));
}

#[test]
fn a_command_gets_a_process_for_each_board() {
    let (folder, file) = source(
        "main.rs",
        warp_testkit::read("crates/boj-16928/submission.rs"),
    );
    let binary = folder.path().join("my program.exe");
    assert!(
        std::process::Command::new("rustc")
            .arg(file)
            .arg("-o")
            .arg(&binary)
            .status()
            .unwrap()
            .success()
    );
    for command in [
        binary.display().to_string(),
        format!("'{}' --unused", binary.display()),
    ] {
        assert_eq!(run(&["check", "--command", &command], "").0, 0, "{command}");
        assert_eq!(
            run(
                &["check", "--command", &command, "--problem", "leetcode-909"],
                ""
            )
            .0,
            1
        );
    }
}

#[test]
fn what_cannot_be_checked_exits_with_2_and_the_reason() {
    let (_a, broken) = source("broken.rs", "fn main() {\n    let x: u8 = \"\";\n}");
    let (_b, empty) = source("empty.py", "\n");
    let [broken, empty] = [&broken, &empty].map(|path| path.to_str().unwrap());
    for (arguments, reason) in [
        (&["missing.py"][..], "missing.py: "),
        (&["LICENSE"], "warp-judge check --command "),
        (&[empty], "the file is empty"),
        (&[broken], "broken.rs:2:17"),
        (&[broken, "--problem", "leetcode-909"], "entry point"),
        (&[broken, "--svg", broken], "not a picture of ours"),
        (&[broken, "--save", broken], "not a bare board"),
        (
            &[broken, "--problem", "codeforces"],
            "one of boj-16928, leetcode-909",
        ),
        (&[broken, "--boards", "0"], "--boards"),
        (&[broken, "--time-limit", "nan"], "--time-limit"),
        (
            &["--command", "no-such-program x"],
            "cannot find a program `no-such-program`",
        ),
    ] {
        let (code, stdout, stderr) = run(&[&["check"], arguments].concat(), "");
        assert_eq!((code, stdout.as_str()), (2, ""), "{arguments:?}");
        assert!(
            stderr.starts_with("error: ") && stderr.contains(reason),
            "{stderr}"
        );
    }
    let mut without_tools = judge();
    without_tools
        .env("PATH", "")
        .env_remove("RUSTC")
        .args(["check", broken]);
    let message = "error: cannot find rustc on PATH; install it, or set RUSTC\n";
    assert_eq!(
        warp_testkit::run(&mut without_tools, ""),
        (2, "".into(), message.into())
    );
}

#[test]
fn a_file_that_cannot_be_written_does_not_cost_the_report() {
    let (_folder, wrong) = source("a.rs", "fn main() { println!(\"3\") }");
    for flag in ["--svg", "--save"] {
        let arguments = ["check", wrong.to_str().unwrap(), flag, "no/such/folder/x"];
        let (code, stdout, stderr) = run(&arguments, "");
        assert_eq!((code, stdout.starts_with("Wrong answer")), (1, true));
        assert!(stderr.starts_with("error: cannot write"), "{stderr}");
    }
}
