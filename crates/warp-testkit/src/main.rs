//! What the short names in `.cargo/config.toml` run.

fn main() -> std::process::ExitCode {
    warp_testkit::cargo::start("warp-commands", |command| {
        command.args(std::env::args_os().skip(1));
    })
}
