//! Follows the README's recipes in a copy of the workspace.

use pretty_assertions::assert_eq;
use std::fs;
use std::path::Path;
use std::process::Command;
use tempfile::TempDir;
use warp_testkit::{read, run, workspace};

struct Copy(TempDir);

impl Copy {
    fn new() -> Self {
        let copy = Self(TempDir::new().unwrap());
        for name in "Cargo.toml Cargo.lock README.md .cargo benches crates fixtures".split(' ') {
            copy_all(&workspace(name), &copy.0.path().join(name));
        }
        copy
    }

    fn read(&self, path: &str) -> String {
        fs::read_to_string(self.0.path().join(path)).unwrap()
    }

    fn write(&self, path: &str, text: &str) {
        let path = self.0.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    /// What cargo printed, once it is known to have passed or failed as it should.
    fn cargo(&self, arguments: &str, passes: bool) -> String {
        let mut cargo = Command::new(env!("CARGO"));
        cargo
            .args(shlex::split(arguments).unwrap())
            .current_dir(&self.0)
            .env_remove("REFRESH")
            .env("CARGO_TARGET_DIR", Path::new(env!("CARGO_TARGET_TMPDIR")));
        let (code, stdout, stderr) = run(&mut cargo, "");
        assert_eq!(code == 0, passes, "cargo {arguments}\n{stdout}{stderr}");
        stdout + &stderr
    }

    /// Writes the files and runs the commands of a part of the README.
    fn follow(&self, heading: &str) {
        let page = read("crates/warp-testkit/README.md");
        let recipe = page.split("\n### ").find(|it| it.starts_with(heading));
        let pieces: Vec<&str> = recipe.unwrap().split("```").collect();
        for [words, code] in pieces.as_chunks().0 {
            let code = code.split_once('\n').unwrap().1;
            if let Some(path) = words.trim_end().strip_suffix('`') {
                self.write(path.rsplit('`').next().unwrap(), code);
            }
            for command in code.lines().flat_map(|line| line.strip_prefix("cargo ")) {
                self.cargo(command, true);
            }
        }
    }
}

fn copy_all(from: &Path, to: &Path) {
    let Ok(entries) = from.read_dir() else {
        fs::copy(from, to).unwrap();
        return;
    };
    fs::create_dir(to).unwrap();
    for name in entries.map(|entry| entry.unwrap().file_name()) {
        copy_all(&from.join(&name), &to.join(&name));
    }
}

/// One copy serves all, because each new one would be built again.
#[test]
#[ignore = "builds a copy of the workspace, which takes minutes"]
fn every_recipe_works() {
    let copy = Copy::new();
    another_problem_gets_its_tests_and_a_file_to_paste(&copy);
    your_own_solution_is_pasted_with_only_what_it_uses(&copy);
    your_own_fixture_reaches_the_lab(&copy);
}

const SOLVE: &str = "crates/boj-16928/src/solve.rs";
const SUBMISSION: &str = "crates/boj-16928/submission.rs";

const TEXTBOOK: &str = r#"//! My own BFS.
#![allow(clippy::all)]
use crate::SQUARES;
use std::collections::{
    HashMap,
    VecDeque,
};
use warp_bfs::Warp;

pub(crate) fn fewest_rolls(warps: &[Warp]) -> Option<u32> {
    use std::collections::HashSet;
    let ends: HashMap<usize, usize> = warps.iter().copied().collect();
    let (mut seen, mut queue) = (HashSet::from([1]), VecDeque::from([(1, 0)]));
    while let Some((from, rolls)) = queue.pop_front() {
        assert!(from <= crate::SQUARES, "crate::SQUARES //! stays as written");
        if from == SQUARES {
            return Some(rolls);
        }
        for landed in from + 1..=SQUARES.min(from + 6) {
            let to = *ends.get(&landed).unwrap_or(&landed);
            if seen.insert(to) {
                queue.push_back((to, rolls + 1));
            }
        }
    }
    None
}

#[cfg(test)]
mod tests {
    #[test]
    fn empty() {
        pretty_assertions::assert_eq!(super::fewest_rolls(&[]), Some(17));
    }
}
"#;

const WITH_THE_LIBRARY: &str = "use std::collections::VecDeque;
use warp_bfs::Board as Game;

pub fn fewest_rolls(warps: &[(usize, usize)]) -> Option<u32> {
    let route = Game::new(100, warps.to_vec()).ok()?.route()?;
    Some(VecDeque::<warp_bfs::Step>::from(route).len() as u32)
}
";

fn your_own_solution_is_pasted_with_only_what_it_uses(copy: &Copy) {
    copy.write(SOLVE, TEXTBOOK);
    let stale = copy.cargo("test -q -p boj-16928 --test judge fresh", false);
    assert!(stale.contains("cargo refresh -p boj-16928"), "{stale}");
    assert!(stale.lines().count() < 25, "{stale}");

    copy.cargo("refresh -p boj-16928", true);
    let good = copy.read(SUBMISSION);
    let has = [
        "\"crate::SQUARES //! stays",
        "_search",
        "Board",
        "mod tests",
    ];
    assert_eq!(has.map(|it| good.contains(it)), [true, false, false, false]);

    let needs_a_crate = "pub fn x() -> warp_text::Error { todo!() }\npub(crate) fn";
    for (old, new) in [("from + 6", "from + 5"), ("pub(crate) fn", needs_a_crate)] {
        copy.write(SOLVE, &TEXTBOOK.replace(old, new));
        let refusal = copy.cargo("refresh -p boj-16928", false);
        assert!(refusal.contains("was not changed"), "{refusal}");
        assert_eq!(copy.read(SUBMISSION), good);
    }

    let slip = "eprintln!(\"at {from}\"); for landed in from + 1..SQUARES.min(from + 5) + 1";
    let right_loop = "for landed in from + 1..=SQUARES.min(from + 6)";
    copy.write(SOLVE, &TEXTBOOK.replace(right_loop, slip));
    let failure = copy.cargo("test -p boj-16928 --test judge first-roll", false);
    for part in ["stderr:\nat 1\n", "run: cargo judge boj-16928"] {
        assert!(failure.contains(part), "{failure}");
    }
    let report = copy.cargo("judge boj-16928", false);
    for part in ["wrong-die", "cargo run -q -p boj-16928 < target/"] {
        assert!(report.contains(part), "{report}");
    }
    for problem in ["leetcode-909", "hackerrank-quickest-way-up"] {
        copy.cargo(&format!("judge {problem} --boards 40"), true);
    }

    copy.write(SOLVE, WITH_THE_LIBRARY);
    copy.cargo("refresh -p boj-16928", true);
    assert!(!copy.read(SUBMISSION).contains("one_word_search"));
}

fn another_problem_gets_its_tests_and_a_file_to_paste(copy: &Copy) {
    copy.follow("A program");
    let [submission, solution] =
        ["submission.rs", "src/main.rs"].map(|it| copy.read(&format!("crates/boj-1697/{it}")));
    assert!(submission.ends_with(&solution) && solution.contains("seconds"));

    for name in [
        "boj-1697",
        "criterion",
        "warp_benches",
        "build",
        "../x",
        "1697",
    ] {
        let refusal = copy.cargo(&format!("new-problem {name}"), false);
        assert!(refusal.contains(name), "{refusal}");
    }
    assert_eq!(copy.read("crates/boj-1697/src/main.rs"), solution);

    copy.write("fixtures/boj-1697/mine.in", "3 0\n");
    copy.write("fixtures/boj-1697/mine.out", "2\n");
    let failure = copy.cargo("test -p boj-1697 mine", false);
    assert!(failure.contains("3 0\nexpected: 2\ngot: 3"), "{failure}");

    copy.follow("A function");
    let path = "crates/leetcode-752/submission.rs";
    let has = ["fn open_lock", "struct Solution", "fn main"];
    assert_eq!(
        has.map(|it| copy.read(path).contains(it)),
        [true, false, false]
    );

    // A helper in `main.rs` would bring that whole file into the submission.
    let edit = |file: &str, change: &dyn Fn(String) -> String| {
        let path = format!("crates/leetcode-752/{file}");
        copy.write(&path, &change(copy.read(&path)));
    };
    edit("src/main.rs", &|text| text + "fn none() -> i32 { -1 }");
    edit("src/solve.rs", &|text| text.replace("-1", "crate::none()"));
    let refusal = copy.cargo("refresh -p leetcode-752", false);
    assert!(refusal.contains("the judge has its own"), "{refusal}");

    copy.cargo("new-problem fib --function 'fn fib(n: i32) -> i32'", true);
    let failure = copy.cargo("test -p fib", false);
    assert!(failure.contains("in fixtures/fib/sample-1.in"), "{failure}");

    // The recipe that had no command: a parser in `main.rs`, and another for the judge.
    let main = "struct Solution; fn main() { let mut t = String::new(); \
        std::io::stdin().read_line(&mut t).unwrap(); println!(\"{}\", Solution::fib(t.len() as i32)) }";
    let test = format!(
        "fn main() -> std::process::ExitCode {{ warp_testkit::problem!()\
         .paste(&[\"src/solve.rs\"]).judge_adds({main:?}).test() }}"
    );
    let solve = "use crate::Solution;\nimpl Solution { pub fn fib(n: i32) -> i32 { n } }";
    copy.write("crates/fib/src/main.rs", &format!("mod solve; {main}"));
    copy.write("crates/fib/src/solve.rs", solve);
    copy.write("crates/fib/tests/judge.rs", &test);
    copy.write("fixtures/fib/mine.in", "abc");
    copy.write("fixtures/fib/mine.out", "3");
    copy.cargo("refresh -p fib", true);
}

fn your_own_fixture_reaches_the_lab(copy: &Copy) {
    copy.write("fixtures/boj-16928/mine.in", "1 1\r\n3 52\r\n54 37");
    copy.write("fixtures/boj-16928/mine.out", "9");
    copy.cargo("test -p warp-lab --test fixtures", false);
    copy.cargo("refresh -p warp-lab --test fixtures", true);
    let table = copy.read("crates/warp-lab/src/boards/fixtures.txt");
    assert!(
        table.contains("boj-16928\tmine\t10\t3 52 54 37\n"),
        "{table}"
    );
}
