//! The commands that `.cargo/config.toml` gives short names to.

fn main() -> std::process::ExitCode {
    warp_testkit::main()
}
