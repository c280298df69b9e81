//! A test for each fixture, and the tests of the files to paste.

fn main() -> std::process::ExitCode {
    warp_testkit::problem!().also_on_old_rustc().test()
}
