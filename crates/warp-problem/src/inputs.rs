//! Where generated inputs come from: the owner's `inputs.rs`, or else `limits.txt`.

use crate::programs::Program;
use crate::run::{generous, run};
use crate::{Fixture, Problem, files, fixtures, report};
use anyhow::{Context, Result, ensure};
use std::time::Duration;
use warp_leetcode::{Function, Kind, Template};
use warp_limits::{Limits, Method, Parameter, Shape, Signature, Type};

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

    /// Why an input may not be legal. The owner's generator is trusted.
    pub fn doubts(&self) -> Vec<String> {
        self.limits().map(Limits::doubts).unwrap_or_default()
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
    let limits = read_limits(problem, &[])?;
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
    Limits::read(&text, &signature(problem.template.as_ref()), &samples).context(path)
}

/// What the limits must know of the template.
pub fn signature(template: Option<&Template>) -> Signature {
    let Some(template) = template else {
        return Signature::Program;
    };
    let parameters = |function: &Function| {
        let parameters = function.parameters.iter().map(|parameter| Parameter {
            name: parameter.name.trim_start_matches("r#").into(),
            kind: type_of(&parameter.kind),
        });
        parameters.collect()
    };
    let method = |function: &Function| Method {
        name: match function.name.as_str() {
            "new" => template.owner.clone(),
            name => camel_case(name.trim_start_matches("r#")),
        },
        parameters: parameters(function),
    };
    match &template.functions[..] {
        [only] => Signature::Function(parameters(only)),
        [_new, encode, _decode] if template.is_codec() => Signature::Function(parameters(encode)),
        functions => Signature::Struct(functions.iter().map(method).collect()),
    }
}

fn type_of(kind: &Kind) -> Type {
    let integer = |least: i128, greatest: i128| Type::Integer { least, greatest };
    match kind {
        Kind::List => Type::LinkedList,
        Kind::Tree => Type::Tree,
        Kind::Vec(item) => Type::List(Box::new(type_of(item))),
        Kind::Plain(name) => match name.as_str() {
            "i8" => integer(i8::MIN.into(), i8::MAX.into()),
            "u8" => integer(0, u8::MAX.into()),
            "i16" => integer(i16::MIN.into(), i16::MAX.into()),
            "u16" => integer(0, u16::MAX.into()),
            "i32" => integer(i32::MIN.into(), i32::MAX.into()),
            "u32" => integer(0, u32::MAX.into()),
            "i64" | "isize" => integer(i64::MIN.into(), i64::MAX.into()),
            "u64" | "usize" => integer(0, u64::MAX.into()),
            "f32" | "f64" => Type::Real,
            "bool" => Type::Bool,
            "char" => Type::Char,
            "String" => Type::String,
            _ => Type::Other,
        },
    }
}

fn camel_case(name: &str) -> String {
    let mut words = name.split('_');
    let first = words.next().unwrap_or_default().to_owned();
    words.fold(first, |text, word| {
        let mut letters = word.chars();
        let capital: String = letters
            .next()
            .into_iter()
            .flat_map(char::to_uppercase)
            .collect();
        text + &capital + letters.as_str()
    })
}
