//! Trying one input on the solution's two builds, and on `brute`.

use anyhow::{Result, bail};
use std::path::PathBuf;
use std::time::Duration;
use warp_problem::cargo::{Built, Workspace};
use warp_problem::programs::{Builder, Program};
use warp_problem::run::{Ran, generous, run};
use warp_problem::{Attempt, BRUTE, Fixture, OwnRule, PasteFile, Problem, Trial, report};

/// How long `brute` gets for an input that it must answer, and for any other.
const PATIENCE: Duration = Duration::from_secs(2);
const SHORT_PATIENCE: Duration = Duration::from_millis(300);

pub struct Examiner<'a> {
    pub trial: Trial<'a>,
    /// The paste file, as the judge builds it.
    pub pasted: Program,
    /// The crate, as the tests build it. It stops at an overflow.
    checked: PathBuf,
    brute: Option<Program>,
}

/// What is asked of `brute` for an input.
#[derive(Clone, Copy, PartialEq)]
pub enum Demand {
    /// It is not run.
    Nothing,
    /// Its answer counts if it has one. It need not cope with large values.
    Try,
    /// It may be too slow, but it must not crash.
    NoCrash,
    /// The input is so small that it must answer.
    Answer,
}

pub struct Failure {
    pub fixture: Fixture,
    pub attempt: Attempt,
    pub by: Culprit,
}

#[derive(PartialEq)]
pub enum Culprit {
    Solution,
    /// The paste file fails, and the tests' build passes.
    JudgesBuild,
    Brute,
}

pub struct Pass {
    /// The run of the paste file.
    pub ran: Ran,
    /// How long `brute` took, if it gave the answer.
    pub brute_time: Option<Duration>,
}

pub type Finding = Result<Pass, Box<Failure>>;

impl<'a> Examiner<'a> {
    pub fn new(
        problem: &'a Problem,
        workspace: &Workspace,
        built: &Built,
        builder: &Builder,
    ) -> Result<Self> {
        let has_brute = problem.rivals().iter().any(|name| name == BRUTE);
        let (pasted, brute) = std::thread::scope(|scope| {
            let brute = scope.spawn(|| has_brute.then(|| builder.rival(BRUTE)));
            (
                PasteFile::build(problem, workspace),
                brute.join().expect("building does not panic"),
            )
        });
        Ok(Self {
            trial: Trial::new(problem, OwnRule::in_test(built.program("judge")?)?),
            pasted: pasted?.1,
            checked: built.program(&problem.name)?.into(),
            brute: brute.transpose()?,
        })
    }

    pub fn has_brute(&self) -> bool {
        self.brute.is_some()
    }

    /// `brute` must pass each fixture that it can finish.
    pub fn require_right_brute(&self, fixtures: &[Fixture]) -> Result<()> {
        let Some(brute) = &self.brute else {
            return Ok(());
        };
        // A sample is surer than a find, so the samples go first.
        let mut known: Vec<&Fixture> = fixtures
            .iter()
            .filter(|fixture| fixture.answer.is_some())
            .collect();
        known.sort_by_key(|fixture| fixture.is_found());
        let problem = self.trial.problem;
        for fixture in known {
            let attempt = self.trial.assess(
                fixture,
                run(&brute.path, &fixture.input, generous(PATIENCE / 2))?,
            )?;
            if attempt.is_right || attempt.ran.is_out_of_reach() {
                continue;
            }
            let report = report::failure_under(BRUTE, &self.trial, fixture, &attempt);
            let path = fixture.path(&problem.name, "in");
            match fixture.is_found() {
                true => bail!(
                    "today's {BRUTE} disagrees with {path}. That was saved from an earlier {BRUTE} and \
                     generator.\nIf you have mended one of them since, delete it and its .out file.\n\n{report}"
                ),
                false => bail!(
                    "the fault is in {}, which fails the fixture {path}. Nothing was saved.\n\n{report}",
                    problem.path("rivals/brute.rs")
                ),
            }
        }
        Ok(())
    }

    /// The fixtures that the solution fails, with the shortest first.
    pub fn failures(&self, fixtures: &[Fixture]) -> Result<Vec<Failure>> {
        let mut failures = Vec::new();
        for fixture in fixtures {
            failures.extend(
                self.try_solution(fixture.clone())?
                    .err()
                    .map(|failure| *failure),
            );
        }
        failures.sort_by_key(|failure| failure.fixture.input.len());
        Ok(failures)
    }

    pub fn examine(&self, input: &str, demand: Demand) -> Result<Finding> {
        let mut fixture = Fixture {
            name: String::new(),
            input: input.into(),
            answer: None,
        };
        let Some(brute) = self.brute.as_ref().filter(|_| demand != Demand::Nothing) else {
            return self.try_solution(fixture);
        };
        let patience = if demand == Demand::Answer {
            PATIENCE
        } else {
            SHORT_PATIENCE
        };
        let attempt = self
            .trial
            .assess(&fixture, run(&brute.path, input, generous(patience))?)?;
        let is_excused = match demand {
            Demand::Answer => false,
            Demand::NoCrash => attempt.ran.is_out_of_reach(),
            Demand::Try | Demand::Nothing => true,
        };
        if !attempt.is_right && !is_excused {
            return Ok(failure(fixture, attempt, Culprit::Brute));
        }
        fixture.answer = attempt
            .is_right
            .then(|| format!("{}\n", attempt.ran.answer().trim_end()));
        let brute_time = attempt.is_right.then_some(attempt.ran.time);
        Ok(self
            .try_solution(fixture)?
            .map(|pass| Pass { brute_time, ..pass }))
    }

    fn try_solution(&self, fixture: Fixture) -> Result<Finding> {
        let pasted = self.trial.attempt(&self.pasted.path, &fixture)?;
        // An overflow often ends in a wrong answer or a hang, and the checked build names the line.
        let mut limits = self.trial.limits;
        if pasted.ran.is_too_slow() {
            limits.time = limits.time.min(SHORT_PATIENCE);
        }
        let checked = self.trial.assess(
            &fixture,
            self.trial.run(&self.checked, &fixture.input, limits)?,
        )?;
        // But that build needs more time, memory and stack, so running out of them proves nothing.
        let has_ended = checked.ran.is_success() || checked.ran.has_panicked();
        Ok(match (pasted.is_right, checked.is_right) {
            (_, false) if has_ended => failure(fixture, checked, Culprit::Solution),
            (true, _) => Ok(Pass {
                ran: pasted.ran,
                brute_time: None,
            }),
            (false, true) if !pasted.ran.is_out_of_reach() => {
                failure(fixture, pasted, Culprit::JudgesBuild)
            }
            (false, _) => failure(fixture, pasted, Culprit::Solution),
        })
    }
}

fn failure(fixture: Fixture, attempt: Attempt, by: Culprit) -> Finding {
    Err(Box::new(Failure {
        fixture,
        attempt,
        by,
    }))
}
