//! A test for each fixture, and the tests of the files to paste.

fn main() -> std::process::ExitCode {
    warp_testkit::problem!()
        .paste(&["src/solve.rs", "src/judge_main.rs"])
        .also_on_old_rustc()
        .test()
}
