//! One test for each pair of files in `fixtures/boj-16928`.

fn main() -> std::process::ExitCode {
    warp_testkit::test_fixtures("boj-16928", env!("CARGO_BIN_EXE_boj-16928"))
}
