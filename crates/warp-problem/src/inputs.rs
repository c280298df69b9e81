//! Where generated inputs come from: the owner's `inputs.rs`, or else `limits.txt`.

use crate::programs::Program;
use crate::run::{generous, run};
use crate::{Fixture, Problem, files, fixtures, report, signature};
use anyhow::{Context, Result, ensure};
use std::time::Duration;
use warp_limits::{Limits, Shape};

/// The largest size that `inputs.rs` is asked for, unless the owner gives another.
const USUAL_SIZE: usize = 1000;

pub struct Inputs {
    /// The path of `inputs.rs` or of `limits.txt`.
    pub file: String,
    source: Source,
}

enum Source {
    Generator(Program),
    Limits(Box<Limits>),
}

impl Inputs {
    /// `generator` is called only if there is an `inputs.rs` to build.
    pub fn of(
        problem: &Problem,
        fixtures: &[Fixture],
        generator: impl FnOnce() -> Result<Program>,
    ) -> Result<Self> {
        let (own, file) = (problem.path("inputs.rs"), problem.path("limits.txt"));
        if files::exists(&own) {
            let source = Source::Generator(generator()?);
            return Ok(Self { file: own, source });
        }
        let limits = read_limits(problem, fixtures)?;
        ensure!(
            limits.has_layout(),
            "we do not know what an input of {} looks like. Say that in {file}, as here:\n\n{}\n\
             What that cannot say is a job for {own}. See the manual.",
            problem.name,
            report::excerpt(warp_limits::EXAMPLE)
        );
        let source = Source::Limits(Box::new(limits));
        Ok(Self { file, source })
    }

    /// Fails if a sample breaks the limits, since then one of the two was misread.
    pub fn require_legal_samples(&self, problem: &Problem, fixtures: &[Fixture]) -> Result<()> {
        let Some(limits) = self.limits() else {
            return Ok(());
        };
        for sample in fixtures.iter().filter(|fixture| fixture.is_sample()) {
            limits.check(&sample.input).with_context(|| {
                let path = sample.path(&problem.name, "in");
                format!("{path} breaks {}, so one of them is wrong", self.file)
            })?;
        }
        Ok(())
    }

    /// `None` for the owner's generator.
    pub fn limits(&self) -> Option<&Limits> {
        match &self.source {
            Source::Generator(_) => None,
            Source::Limits(limits) => Some(limits),
        }
    }

    pub fn largest_size(&self) -> usize {
        self.limits().map_or(USUAL_SIZE, Limits::largest_size)
    }

    /// Whether the limits allow larger inputs than we can make.
    pub fn is_capped(&self) -> bool {
        self.limits().is_some_and(Limits::is_capped)
    }

    pub fn shapes(&self) -> Vec<Shape> {
        self.limits().map_or(vec![Shape::Random], Limits::shapes)
    }

    /// Why an input may not be legal, as lines for a report. The owner's generator is trusted.
    pub fn doubts(&self) -> Option<String> {
        let doubts = self.limits()?.doubts();
        (!doubts.is_empty()).then(|| report::excerpt(&doubts.join("\n")))
    }

    /// The same arguments give the same inputs. There are none if they are too large to make.
    pub fn make(&self, size: usize, shape: Shape, seed: u64, count: usize) -> Result<Vec<String>> {
        let generator = match &self.source {
            Source::Generator(generator) => generator,
            Source::Limits(limits) => {
                let seeds = (0..count as u64).map(|index| seed.wrapping_add(index << 20));
                let inputs = seeds.map(|seed| limits.generate(size, shape, seed));
                return inputs.collect::<Result<_, _>>().context(self.file.clone());
            }
        };
        let ran = run(
            &generator.path,
            &format!("{size} {seed} {count}"),
            generous(Duration::from_secs(5)),
        )?;
        if size > 1 && !matches!(ran.ending, warp_process::StopCause::Exited(_)) {
            return Ok(Vec::new());
        }
        ensure!(
            ran.is_success(),
            "the fault is in {}: at size {size}, {}\n{}",
            self.file,
            ran.fault(),
            report::excerpt(&ran.stderr)
        );
        Ok(ran
            .answer()
            .split_terminator('\0')
            .map(String::from)
            .collect())
    }
}

/// The problem's fixtures. A found one that the limits no longer allow is named and left out.
pub fn legal_fixtures(problem: &Problem) -> Result<Vec<Fixture>> {
    let mut fixtures = fixtures::read(problem)?;
    if files::exists(&problem.path("inputs.rs")) || !fixtures.iter().any(Fixture::is_found) {
        return Ok(fixtures);
    }
    let limits = read_limits(problem, &fixtures)?;
    fixtures.retain(|fixture| {
        let is_checked = fixture.is_found() && limits.has_layout();
        let Some(Err(broken)) = is_checked.then(|| limits.check(&fixture.input)) else {
            return true;
        };
        let path = fixture.path(&problem.name, "in");
        eprintln!(
            "warning: {path} is left out, and you can delete it. It breaks limits.txt: {broken}"
        );
        false
    });
    Ok(fixtures)
}

fn read_limits(problem: &Problem, fixtures: &[Fixture]) -> Result<Limits> {
    let path = problem.path("limits.txt");
    let text = if files::exists(&path) {
        files::read(&path)?
    } else {
        String::new()
    };
    let given = fixtures.iter().filter(|fixture| !fixture.is_found());
    let samples: Vec<&str> = given.map(|fixture| fixture.input.as_str()).collect();
    Limits::read(
        &text,
        &signature(problem.template.as_ref(), fixtures),
        &samples,
    )
    .context(path)
}
