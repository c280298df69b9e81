//! The `warp-judge` command. `README.md` is its manual.

fn main() -> std::process::ExitCode {
    warp_judge::main()
}
