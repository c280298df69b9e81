//! The `main` of a problem's test, and of its benchmark.

use crate::cargo::start;
use crate::{ASK_RULE, BENCH_PROFILE, RuleSays};
use std::env;
use std::process::ExitCode;

type Rule = Box<dyn Fn(&str, &str, &str) -> bool>;

/// The [`Problem`] whose test file this is in.
#[macro_export]
macro_rules! problem {
    () => {
        $crate::Problem::new(
            env!("CARGO_PKG_NAME"),
            env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME"))),
        )
    };
}

/// The whole of a problem's `benches/rivals.rs`.
#[macro_export]
macro_rules! bench {
    () => {
        $crate::rivals!();

        fn main() -> std::process::ExitCode {
            $crate::bench(env!("CARGO_PKG_NAME"))
        }
    };
}

/// A problem's test. Its settings are in its `Cargo.toml`.
pub struct Problem {
    name: &'static str,
    program: &'static str,
    own_rule: Option<Rule>,
}

impl Problem {
    #[doc(hidden)]
    pub fn new(name: &'static str, program: &'static str) -> Self {
        Self {
            name,
            program,
            own_rule: None,
        }
    }

    /// For a problem with several right answers. The rule gets the input, the expected answer and
    /// the solution's, and says whether that is right. All commands follow it.
    pub fn accepts(mut self, rule: impl Fn(&str, &str, &str) -> bool + 'static) -> Self {
        self.own_rule = Some(Box::new(rule));
        self
    }

    /// Runs a test for each fixture.
    pub fn test(self) -> ExitCode {
        if env::var_os(ASK_RULE).is_some() {
            return ExitCode::from(self.ask_rule() as u8);
        }
        start("warp-commands", |command| {
            let this_test = env::current_exe().expect("a test has a file");
            command.args(["test", self.name, self.program]);
            command
                .arg(this_test)
                .arg("--")
                .args(env::args_os().skip(1));
        })
    }

    fn ask_rule(&self) -> RuleSays {
        let Some(rule) = &self.own_rule else {
            return RuleSays::Nothing;
        };
        let question = std::io::read_to_string(std::io::stdin()).expect("the question is text");
        match question.splitn(3, '\0').collect::<Vec<_>>()[..] {
            [input, expected, got] if rule(input, expected, got) => RuleSays::Right,
            _ => RuleSays::Wrong,
        }
    }
}

#[doc(hidden)]
pub fn bench(problem: &str) -> ExitCode {
    // `cargo test --all-targets` runs a benchmark without this flag.
    if !env::args().any(|argument| argument == "--bench") {
        return ExitCode::SUCCESS;
    }
    // A plain `cargo bench` would otherwise take another minute for each problem.
    if cfg!(feature = "whole-workspace") {
        eprintln!("To time {problem} and its rivals, run: cargo bench -p {problem}");
        return ExitCode::SUCCESS;
    }
    start("warp-race", |command| {
        let profile = if cfg!(debug_assertions) {
            "test"
        } else {
            "bench"
        };
        command
            .env(BENCH_PROFILE, profile)
            .args(env::args_os().skip(1));
    })
}
