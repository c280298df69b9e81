//! Whole reports, kept in `tests/reports`, so that any change to them is seen and read.

use pretty_assertions::assert_eq;
use warp_testkit::assert_fresh;

fn assert_report(program: &str) {
    let path = format!("crates/warp-judge/{program}");
    let mut reports = String::new();
    for flags in [&[][..], &["--json"]] {
        let (code, stdout, stderr) = crate::common::run(&[&["check", &path], flags].concat(), "");
        reports += &format!("{stdout}{stderr}exit {code}\n\n");
    }
    assert_eq!(reports.matches("Fix:").count().max(1), 1, "{reports}");
    let name = program.rsplit('/').next().unwrap();
    assert_fresh(
        &format!("crates/warp-judge/tests/reports/{name}.txt"),
        &reports,
    );
}

#[test]
#[ignore = "needs Python, a C++ compiler and Node"]
fn reports_are_fresh() {
    assert_report("samples/naive_dp.cpp");
    assert_report("samples/early_seen_check.py");
    assert_report("tests/programs/wrong/always-steps-six.leetcode.py");
    assert_report("tests/programs/wrong/goal-at-top-left.leetcode.js");
    assert_report("tests/programs/wrong/state-leaks.hackerrank.py");
    assert_report("tests/programs/unnamed/boj_splits_on_crlf.js");
    assert_report("tests/programs/wrong/single-sweep.leetcode.py");
}

#[test]
#[ignore = "needs a C++ compiler"]
fn the_report_on_the_naive_dp_is_short_and_names_every_mistake() {
    let (_, report, _) =
        crate::common::run(&["check", "crates/warp-judge/samples/naive_dp.cpp"], "");
    assert!(report.lines().count() <= 36, "{report}");
    for name in [
        "optional-warps",
        "always-steps-six",
        "single-sweep",
        "snake-is-dead-end",
    ] {
        assert!(report.contains(name), "{report}");
    }
}
