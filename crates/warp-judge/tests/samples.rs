//! One test for each sample program: right ones pass, and wrong ones get their mistake's name.

#[allow(dead_code, reason = "the other tests use the rest")]
#[path = "checker/common.rs"]
mod common;

use common::{check, files, strings};
use libtest_mimic::{Arguments, Trial};
use pretty_assertions::assert_eq;
use serde_json::{Value, json};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use warp_lab::{Case, MISTAKES, PLAIN_MISTAKES, Problem};
use warp_oracle::oracle;
use warp_testkit::workspace;

/// The programs that the manual shows, and their mistakes.
const SHOWN: [(&str, &str); 4] = [
    ("patched_dp.py", "bounded-sweeps"),
    ("naive_dp.cpp", "single-sweep+optional-warps"),
    ("early_seen_check.py", "seen-checked-before-warp"),
    ("ExplodingQueue.java", "warp-end-queued-unchecked"),
];
/// These are right, but their judge would refuse them as they are.
const NOT_READY: &[&str] = &[
    "BojPackaged.java",
    "LeetcodeNested.java",
    "leetcode_kotlin_deque.kt",
    "leetcode_own_main.cpp",
    "leetcode_whole_file.rs",
];
/// These depend on a habit of the judge's.
const WARNED: &[&str] = &["boj_cp949_dfs.py", "boj_globals.cpp"];

fn main() {
    let mut trials = vec![Trial::test("every_mistake_has_a_program", || {
        every_mistake_has_a_program();
        Ok(())
    })];
    for &problem in Problem::ALL {
        for file in right_programs(problem) {
            let group = format!("right::{}", problem.name());
            trials.push(trial(&group, file, move |file| passes(file, problem)));
        }
    }
    for (file, mistakes) in wrong_programs() {
        trials.push(trial("wrong", file, move |file| is_named(file, &mistakes)));
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}

fn trial(group: &str, file: PathBuf, test: impl FnOnce(&Path) + Send + 'static) -> Trial {
    let extension = file.extension().unwrap().to_str().unwrap().to_owned();
    let trial = Trial::test(format!("{group}::{}", name(&file)), move || {
        test(&file);
        Ok(())
    });
    match extension.as_str() {
        "rs" => trial,
        _ => trial
            .with_kind(format!("needs the tools for .{extension}"))
            .with_ignored_flag(true),
    }
}

fn name(file: &Path) -> &str {
    file.file_name().unwrap().to_str().unwrap()
}

fn right_programs(problem: Problem) -> Vec<PathBuf> {
    let judge = problem.name().split('-').next().unwrap();
    let mut files = files("tests/programs/right");
    files.retain(|file| name(file).to_lowercase().starts_with(judge));
    let ours = |name| workspace(&format!("crates/{}/{name}", problem.name()));
    files.extend(["submission.rs", "textbook.rs"].map(ours));
    let extensions: BTreeSet<_> = files.iter().map(|file| file.extension()).collect();
    assert_eq!(extensions.len(), 8, "{problem} lacks a language");
    files
}

/// Each with its mistakes. The name of a file in `wrong` starts with them.
fn wrong_programs() -> Vec<(PathBuf, String)> {
    let with_mistakes = |file: PathBuf| {
        let mistakes = name(&file).split('.').next().unwrap().to_owned();
        (file, mistakes)
    };
    let shown = SHOWN.map(|(file, names)| (Path::new("samples").join(file), names.to_owned()));
    let wrong = files("tests/programs/wrong").into_iter().map(with_mistakes);
    wrong.chain(shown).collect()
}

fn passes(file: &Path, problem: Problem) {
    let flags: &[&str] = match name(file) {
        // It ends the JVM, so each board needs a new one.
        "hackerrank_stub.kt" => &["--boards", "30"],
        _ => &[],
    };
    let report = check(file, flags);
    let is_ready = !NOT_READY.contains(&name(file));
    let verdict = if is_ready { "pass" } else { "not-ready" };
    assert_eq!(report["verdict"], verdict, "{report}");
    assert_eq!(report["problem"], problem.name(), "{report}");
    let is_warned = !is_ready || WARNED.contains(&name(file));
    assert_eq!(report["warnings"] != json!([]), is_warned, "{report}");
}

fn is_named(file: &Path, mistakes: &str) {
    // A hang costs the whole limit, and these never end.
    let report = check(file, &["--boards", "50", "--time-limit", "2"]);
    let mut named = strings(&report["mistakes"]);
    if strings(&report["look_alikes"]).contains(&mistakes) {
        named = vec![mistakes];
    }
    named.sort_by_key(|name| mistakes.find(name));
    assert_eq!(named.join("+"), mistakes, "{report}");
    assert_sound(&report, &report);
    if !report["similar"].is_null() {
        assert_sound(&report, &report["similar"]);
    }
}

/// The board is legal, and the oracle agrees with the answer that the report expects.
fn assert_sound(report: &Value, board: &Value) {
    let problem = Problem::ALL
        .iter()
        .find(|it| report["problem"] == it.name());
    let mut is_read = false;
    let mut check = |case: Case| {
        let rolls = oracle(case.board().squares(), &case.warps()).pop().unwrap();
        assert_eq!(case.broken_rules(), [""; 0], "{report}");
        assert_eq!(board["expected"], rolls.map_or(-1, i64::from), "{report}");
        is_read = true;
    };
    (problem.unwrap().rules().read)(board["input"].as_str().unwrap(), &mut check).unwrap();
    assert!(is_read, "{report}");
}

fn every_mistake_has_a_program() {
    let programs = wrong_programs();
    let covered: BTreeSet<&str> = programs.iter().flat_map(|it| it.1.split('+')).collect();
    let known = MISTAKES.iter().chain(PLAIN_MISTAKES);
    assert_eq!(covered, known.map(|it| it.name).collect());
}
