//! The owner's `.accepts` rule. It is code in the problem's test, so we ask that test.

use crate::cargo::Built;
use crate::run::{Ran, generous, run_command};
use crate::{Problem, files};
use anyhow::Result;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use warp_testkit::{ASK_RULE, RuleSays};

/// A new problem's `tests/judge.rs`.
pub const TEST_WITHOUT_RULE: &str = "\
//! If several answers are right, put `.accepts(|input, expected, got| …)` before `.test()`.
fn main() -> std::process::ExitCode {
    warp_testkit::problem!().test()
}
";

pub struct OwnRule {
    test: PathBuf,
}

impl OwnRule {
    /// It builds the test, unless that is still as we made it.
    pub fn of(problem: &Problem) -> Result<Option<Self>> {
        match files::read(&problem.path("tests/judge.rs"))? == TEST_WITHOUT_RULE {
            true => Ok(None),
            false => Self::in_test(Built::test_of(&problem.name)?.program("judge")?),
        }
    }

    pub fn in_test(test: &Path) -> Result<Option<Self>> {
        let rule = Self { test: test.into() };
        let is_there = rule.ask("")?.exit_code() != Some(RuleSays::Nothing as i32);
        Ok(is_there.then_some(rule))
    }

    /// `None` if it accepts. Otherwise what it printed: a rule that panics has not accepted.
    pub fn objection(&self, input: &str, expected: &str, got: &str) -> Result<Option<String>> {
        let ran = self.ask(&[input, expected, got].join("\0"))?;
        anyhow::ensure!(
            ran.exit_code().is_some(),
            "your `.accepts` rule failed: {}",
            ran.fault()
        );
        let accepts = ran.exit_code() == Some(RuleSays::Right as i32);
        Ok((!accepts).then(|| ran.stdout + &ran.stderr))
    }

    fn ask(&self, question: &str) -> Result<Ran> {
        let mut test = Command::new(&self.test);
        test.env(ASK_RULE, "1");
        run_command(test, question, generous(Duration::from_secs(30)))
    }
}
