//! One test for each pair of files in `fixtures/leetcode-909`.

fn main() -> std::process::ExitCode {
    warp_testkit::test_fixtures("leetcode-909", env!("CARGO_BIN_EXE_leetcode-909"))
}
