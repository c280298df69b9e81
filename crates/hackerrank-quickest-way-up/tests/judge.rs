//! A test for each fixture, and the tests of `submission.rs`.

fn main() -> std::process::ExitCode {
    warp_testkit::problem!()
        .paste(&["src/solve.rs", "src/judge_main.rs"])
        .also_on_old_rustc()
        .test()
}
