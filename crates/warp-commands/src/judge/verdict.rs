//! Saying what has failed and whose fault it is, and saving a find that is a verdict.

use super::examiner::{Culprit, Failure};
use super::largest::growth;
use super::plan::{Find, Plan};
use super::shrink::shrink;
use anyhow::{Result, bail};
use std::process::ExitCode;
use warp_problem::report::{failure, failure_under};
use warp_problem::{BRUTE, Problem, Trial, fixtures};

/// The exit code when the input may not be legal.
const NO_VERDICT: u8 = 3;
const ONLY_AS_PASTED: &str = "Only the judge's build fails, so `cargo test` passes. That build leaves \
    out `debug_assert!`,\nand has the judge's `cfg`.";

pub struct Verdict<'a> {
    plan: &'a Plan<'a>,
    trial: &'a Trial<'a>,
    problem: &'a Problem,
    /// The fixtures that fail, with the shortest first.
    failing: Vec<Failure>,
}

impl<'a> Verdict<'a> {
    pub fn new(plan: &'a Plan<'a>, failing: Vec<Failure>) -> Self {
        let trial = &plan.examiner.trial;
        Self {
            plan,
            trial,
            problem: trial.problem,
            failing,
        }
    }

    pub fn has_failing_fixture(&self) -> bool {
        !self.failing.is_empty()
    }

    pub fn on_find(&self, find: Find) -> Result<ExitCode> {
        let ran = &find.failure.attempt.ran;
        let mut remarks = Vec::new();
        if ran.is_out_of_reach()
            && find.failure.by != Culprit::Brute
            && self.plan.inputs.limits().is_some()
        {
            remarks.push(format!(
                "The input has size {}, and its shape is: {}.",
                find.size, find.shape
            ));
        }
        if ran.is_too_slow() && find.failure.by != Culprit::Brute {
            remarks.extend(growth(self.plan, &find)?);
        }
        let found = shrink(self.plan, find)?;
        let doubts = self.doubts(&found);
        let is_known = |old: &Failure| {
            let (old, new) = (&old.fixture, &found.fixture);
            old.input.trim() == new.input.trim()
                || (old.is_found() && old.input.len() <= new.input.len())
        };
        if self
            .failing
            .iter()
            .any(|old| !doubts.is_empty() || is_known(old))
        {
            Ok(self.on_failing_fixture())
        } else if !doubts.is_empty() {
            let report = self.report("A generated input", &found, &remarks);
            println!("This failure is no verdict, for the reason at the end.\n\n{report}{doubts}");
            Ok(ExitCode::from(NO_VERDICT))
        } else {
            self.require_solutions_fault(&found)?;
            self.save(found, &remarks)
        }
    }

    /// Why this failure is no verdict. Empty if it is one.
    fn doubts(&self, found: &Failure) -> String {
        let inputs = self.plan.inputs;
        if let Some(lines) = inputs.doubts() {
            format!(
                "\nThe input may not be legal, so nothing was saved. Rewrite or add these lines\n\
                 of {}, or delete those that do not matter:\n{}\n\
                 What that file cannot say is a job for inputs.rs. See the manual.",
                inputs.file,
                lines.trim_end()
            )
        } else if self.trial.lacks_own_rule() && found.attempt.ran.is_success() {
            "\nUntil then, nothing is saved.".into()
        } else {
            String::new()
        }
    }

    fn require_solutions_fault(&self, found: &Failure) -> Result<()> {
        let file = &self.plan.inputs.file;
        let fault = if found.attempt.ran.has_unreadable_input() {
            format!("the fault is in {file}, whose input is not the function's arguments")
        } else if found.by == Culprit::Brute {
            let brute = self.problem.path("rivals/brute.rs");
            format!(
                "the fault is in {brute}, or else {file} allows an input that the problem does not"
            )
        } else if found.attempt.ran.is_success() && self.trial.refuses_expected(&found.fixture) {
            let test = self.problem.path("tests/judge.rs");
            format!(
                "the fault is in the rule in {test}, or else in {BRUTE}, whose answer it refuses"
            )
        } else {
            return Ok(());
        };
        bail!(
            "{fault}. Nothing was saved.\n\n{}",
            self.report("A generated input", found, &[])
        )
    }

    fn report(&self, title: &str, found: &Failure, remarks: &[String]) -> String {
        let title = match found.by {
            Culprit::Brute => format!("{title}, given to {BRUTE}"),
            _ => title.into(),
        };
        let mut text = failure_under(&title, self.trial, &found.fixture, &found.attempt);
        if !remarks.is_empty() {
            text += &format!("\n{}\n", remarks.join("\n"));
        }
        if found.by == Culprit::JudgesBuild {
            text += &format!("\n{ONLY_AS_PASTED}\n");
        }
        text
    }

    fn save(&self, mut found: Failure, remarks: &[String]) -> Result<ExitCode> {
        let (name, file) = (&self.problem.name, &self.plan.inputs.file);
        found.fixture.name = fixtures::name_for_find(name);
        found.fixture.save(self.problem)?;
        println!(
            "{}",
            self.report(&found.fixture.path(name, "in"), &found, remarks)
        );
        match self.plan.inputs.limits() {
            Some(_) => println!(
                "The input is legal by {file}. If the statement promises more, add a line there."
            ),
            None => println!("The input is only as legal as {file} makes it."),
        }
        match found.fixture.answer {
            Some(_) => println!(
                "It is saved with the answer of {BRUTE}. If that is wrong, delete both files."
            ),
            None => println!("It is saved with no answer, so it tests for crashes and time."),
        }
        match found.by {
            Culprit::JudgesBuild => println!("To run it again: cargo paste {name}"),
            _ => println!(
                "To run it again: cargo test -p {name} {}",
                found.fixture.name
            ),
        }
        name_failures(&self.failing);
        Ok(ExitCode::FAILURE)
    }

    pub fn on_failing_fixture(&self) -> ExitCode {
        let (first, others) = self.failing.split_first().expect("one fails");
        println!("{}", failure(self.trial, &first.fixture, &first.attempt));
        if first.by == Culprit::JudgesBuild {
            println!("{ONLY_AS_PASTED}");
        }
        println!("This is a fixture already, so nothing was saved.");
        name_failures(others);
        ExitCode::FAILURE
    }
}

fn name_failures(failing: &[Failure]) {
    let names: Vec<&str> = failing
        .iter()
        .map(|failure| failure.fixture.name.as_str())
        .collect();
    if !names.is_empty() {
        println!(
            "These fixtures fail too: {}",
            names.join(", ").escape_debug()
        );
    }
}
