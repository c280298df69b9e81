//! The commands that `.cargo/config.toml` gives short names to.

use clap::Parser;
use std::process::ExitCode;

#[derive(Parser)]
#[command(bin_name = "cargo")]
enum Action {
    /// Make a crate and a folder of fixtures for another problem
    NewProblem {
        /// The crate's name, such as boj-1697
        name: String,
        /// The line of LeetCode's template, such as 'pub fn fib(n: i32) -> i32'
        #[arg(long, value_name = "LINE")]
        function: Option<String>,
    },
    /// Find out why the code in a problem's solve.rs is wrong
    Judge {
        /// boj-16928, leetcode-909 or hackerrank-quickest-way-up
        problem: String,
        /// More flags for `warp-judge check`, such as --seed 2
        #[arg(allow_hyphen_values = true, trailing_var_arg = true)]
        flags: Vec<String>,
    },
}

fn main() -> ExitCode {
    let code = match Action::parse() {
        Action::NewProblem { name, function } => {
            warp_testkit::new_problem(&name, function.as_deref()).map(|next_steps| {
                print!("{next_steps}");
                0
            })
        }
        Action::Judge { problem, flags } => warp_testkit::judge(&problem, &flags),
    };
    ExitCode::from(code.unwrap_or_else(|error| {
        eprintln!("error: {error}");
        2
    }))
}
