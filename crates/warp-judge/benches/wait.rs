//! How long a user waits for `check`, compiling included. It needs g++, Python, Node and a JDK.

use std::path::Path;
use std::process::Command;
use std::time::Instant;

const RUNS: usize = 3;

struct Language {
    name: &'static str,
    /// Right programs in `tests/programs/right`.
    boj: &'static str,
    leetcode: &'static str,
    /// The change that gives the BOJ program a die of five faces.
    slip: (&'static str, &'static str),
    /// How a user would build and run the BOJ program for `--command`.
    build: Option<&'static str>,
    command: &'static str,
}

const LANGUAGES: &[Language] = &[
    Language {
        name: "C++",
        boj: "boj_relax.cpp",
        leetcode: "leetcode_plain.cpp",
        slip: ("+ 6", "+ 5"),
        build: Some("g++ -O2 -o program Main.cpp"),
        command: "./program",
    },
    Language {
        name: "Python",
        boj: "boj_queue.py",
        leetcode: "leetcode_queue.py",
        slip: ("(1, 7)", "(1, 6)"),
        build: None,
        command: "PYTHON Main.py",
    },
    Language {
        name: "Node",
        boj: "boj_dev_stdin.js",
        leetcode: "leetcode_var.js",
        slip: ("+ 6", "+ 5"),
        build: None,
        command: "node Main.js",
    },
    Language {
        name: "Java",
        boj: "boj_property.java",
        leetcode: "LeetcodePair.java",
        slip: ("+ 6", "+ 5"),
        build: Some("javac Main.java"),
        command: "java -DBOJ=1 Main",
    },
];

fn main() {
    println!(
        "| | BOJ pass | The same with `--command` | BOJ failure, with its name | LeetCode pass |"
    );
    println!("|---|---|---|---|---|");
    LANGUAGES.iter().for_each(row);

    let runaway = warp_testkit::workspace("crates/warp-judge/tests/programs/wrong");
    let seconds = median(|| check(&runaway, &["marked-when-popped.boj.py"], 1));
    println!("\nA queue that explodes in Python: {seconds:.1} s, with a time limit of 5 s");
}

fn row(language: &Language) {
    let folder = tempfile::TempDir::new().unwrap();
    let folder = folder.path();
    let file = format!("Main.{}", language.boj.rsplit('.').next().unwrap());
    let read = |name| warp_testkit::read(&format!("crates/warp-judge/tests/programs/right/{name}"));
    let time = |text: String, exit_code: i32| {
        std::fs::write(folder.join(&file), text).unwrap();
        median(|| check(folder, &[&file], exit_code))
    };

    let (right, (old, new)) = (read(language.boj), language.slip);
    let leetcode = time(read(language.leetcode), 0);
    let failure = time(right.replace(old, new), 1);
    let pass = time(right, 0);
    // A version manager's shim would make `--command` look worse than it is.
    let python = run(
        folder,
        "python3",
        &["-c", "import sys; print(sys.executable)"],
        0,
    );
    let command = language.command.replace("PYTHON", python.trim());
    let by_command = median(|| {
        if let Some((tool, flags)) = language.build.and_then(|it| it.split_once(' ')) {
            run(folder, tool, &flags.split(' ').collect::<Vec<_>>(), 0);
        }
        check(folder, &["--command", &command], 0);
    });
    let (name, ratio) = (language.name, by_command / pass);
    println!(
        "| {name} | {pass:.1} s | {by_command:.1} s ({ratio:.1}×) | {failure:.1} s | {leetcode:.1} s |"
    );
}

fn median(work: impl Fn()) -> f64 {
    let mut seconds = [(); RUNS].map(|()| {
        let started = Instant::now();
        work();
        started.elapsed().as_secs_f64()
    });
    seconds.sort_by(f64::total_cmp);
    seconds[RUNS / 2]
}

fn check(folder: &Path, arguments: &[&str], exit_code: i32) {
    let judge = env!("CARGO_BIN_EXE_warp-judge");
    run(folder, judge, &[&["check"], arguments].concat(), exit_code);
}

fn run(folder: &Path, program: &str, arguments: &[&str], exit_code: i32) -> String {
    let mut command = Command::new(program);
    let (code, stdout, stderr) = warp_testkit::run(command.current_dir(folder).args(arguments), "");
    assert_eq!(code, exit_code, "{command:?}\n{stdout}{stderr}");
    stdout
}
