//! If several answers are right, put `.accepts(|input, expected, got| …)` before `.test()`.
fn main() -> std::process::ExitCode {
    warp_testkit::problem!().test()
}
