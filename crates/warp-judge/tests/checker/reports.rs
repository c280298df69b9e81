//! Whole reports, kept in `tests/reports`, so that any change to them is seen and read.

use warp_testkit::assert_fresh;

fn assert_report(program: &str) {
    let path = format!("crates/warp-judge/{program}");
    let mut reports = String::new();
    for flags in [&[][..], &["--json"]] {
        let (code, stdout, stderr) = crate::common::run(&[&["check", &path], flags].concat(), "");
        reports += &format!("{stdout}{stderr}exit {code}\n\n");
    }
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
