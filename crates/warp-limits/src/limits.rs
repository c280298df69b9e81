//! The limits of one problem, and all that can be done with them.

use crate::check::breach;
use crate::error::Error;
use crate::generate::{self, Largest, MAX_VALUES, Planner};
use crate::model::{Form, Kind, Value};
use crate::read::{self, Description};
use crate::shape::Shape;
use crate::signature::Signature;
use crate::solve::{Role, Space};
use crate::{shrink, text};

/// Which inputs are legal for a problem.
pub struct Limits {
    lines: Vec<String>,
    signature: Signature,
    kind: Kind,
    unread: Vec<String>,
    space: Space,
    largest: Largest,
}

impl Limits {
    /// Reads the text of `limits.txt`. `samples` are inputs of fixtures. They only guide the
    /// arguments that have no bounds.
    ///
    /// # Errors
    ///
    /// The first line that is not understood, or a line that no input can meet.
    pub fn read(text: &str, signature: &Signature, samples: &[&str]) -> Result<Self, Error> {
        let text = &text.replace("\r\n", "\n").replace('\r', "\n");
        let description = read::read(text, signature).map_err(|mut errors| errors.remove(0))?;
        Self::new(text, description, signature, samples)
    }

    pub(crate) fn new(
        text: &str,
        description: Description,
        signature: &Signature,
        samples: &[&str],
    ) -> Result<Self, Error> {
        let Description {
            kind,
            rules,
            unread,
        } = description;
        let lines: Vec<String> = text.lines().map(str::to_owned).collect();
        let impossible = |line: usize| {
            Error::on_line(
                line,
                &lines[line],
                "no input meets this line and the others",
            )
        };
        let mut space = Space::new(&kind, rules).map_err(impossible)?;
        if !space.unbounded.is_empty() {
            let samples = samples
                .iter()
                .filter_map(|sample| text::parse(sample, &kind, signature).ok());
            space.guess_from(&samples.collect::<Vec<_>>());
        }
        let largest = Largest::of(&space);
        Ok(Self {
            lines,
            signature: signature.clone(),
            kind,
            unread,
            space,
            largest,
        })
    }

    /// False for a program with no `Input:`. Then nothing can be generated or checked.
    pub fn has_layout(&self) -> bool {
        self.signature != Signature::Program || !self.kind.fields().is_empty()
    }

    /// Why a failure would be no verdict: each `? ` line as it is written, and each part of the
    /// input that has no bounds. It is empty when all is known.
    pub fn doubts(&self) -> Vec<String> {
        let mut doubts = self.unread.clone();
        for slot in self
            .space
            .unbounded
            .iter()
            .map(|&(slot, _)| &self.space.slots[slot])
        {
            let doubt = match slot.kind.form() {
                Some(Form::Rows | Form::Cases) => continue,
                Some(Form::Calls) => {
                    format!("the number of calls to `{}` has no bounds", slot.name)
                }
                None | Some(Form::Json) => format!("`{}` has no bounds", slot.name),
                Some(_) => format!("`{}.length` has no bounds", slot.name),
            };
            if !doubts.contains(&doubt) {
                doubts.push(doubt);
            }
        }
        doubts
    }

    /// Checks an input by the lines of the file, and never by guessed bounds.
    ///
    /// # Errors
    ///
    /// The line that the input breaks, or how its form is wrong.
    pub fn check(&self, input: &str) -> Result<(), Error> {
        if !self.has_layout() {
            return Ok(());
        }
        let input = self.parse(input)?;
        let mut rules = self.space.rules.iter().filter(|rule| !rule.is_caution);
        let broken = rules.find_map(|rule| Some((rule.line, breach(&rule.claim, &input)?)));
        broken.map_or(Ok(()), |(line, cause)| {
            Err(Error::on_line(line, &self.lines[line], cause))
        })
    }

    /// The size at which inputs stop growing: the greatest length or count, as far as
    /// [`MAX_VALUES`] allows it, or for plain numbers their greatest magnitude.
    pub fn largest_size(&self) -> usize {
        self.largest.size as usize
    }

    /// Whether the limits allow an input with more than [`MAX_VALUES`] values.
    pub fn is_capped(&self) -> bool {
        self.largest.is_capped
    }

    /// The greatest length or count in an input. It is `None` if the input has none, or has the
    /// wrong form. It tells what the generator made of a size that it could not reach.
    pub fn size_of(&self, input: &str) -> Option<usize> {
        self.longest(&self.parse(input).ok()?, 0)
    }

    fn longest(&self, value: &Value, slot: usize) -> Option<usize> {
        let Value::List(items) = value else {
            return None;
        };
        let inner = items.iter().enumerate().filter_map(|(position, item)| {
            self.longest(item, self.space.slots[slot].child(position))
        });
        inner
            .chain((self.space.roles[slot] == Role::Size).then_some(items.len()))
            .max()
    }

    /// The shapes that make a difference to these limits.
    pub fn shapes(&self) -> Vec<Shape> {
        generate::shapes(&self.space)
    }

    /// A legal input. Its lengths and counts are about `size`, as far as the limits allow. A number
    /// on its own, such as `k`, also stays within `size`, until that is the largest size.
    ///
    /// # Errors
    ///
    /// No input was found. The error has the line that the last attempt broke.
    pub fn generate(&self, size: usize, shape: Shape, seed: u64) -> Result<String, Error> {
        if !self.has_layout() {
            return Err(Error::new(
                "there is no `Input:`, so the layout of an input is not known",
            ));
        }
        if Planner::new(&self.space).is_beyond_cap() {
            return Err(Error::new(format!(
                "even the least input has more than {MAX_VALUES} values"
            )));
        }
        match generate::generate(&self.space, self.largest, size as i128, shape, seed) {
            Ok(input) => Ok(self.print(&input)),
            Err(Some(line)) => Err(Error::on_line(
                line,
                &self.lines[line],
                "no input was found that meets this line and the others",
            )),
            Err(None) => Err(Error::new("no input was found that meets all lines")),
        }
    }

    /// The smallest legal input that it finds for which `fails` holds, or else `input` itself.
    /// It ends soon once `fails` keeps saying false, which is how a caller sets a time budget.
    pub fn shrink(&self, input: &str, fails: &mut dyn FnMut(&str) -> bool) -> String {
        let mut smallest = input.to_owned();
        if let Ok(input) = self.parse(input) {
            shrink::shrink(&self.space, self.largest, input, &mut |input| {
                let text = self.print(input);
                let is_failure = fails(&text);
                if is_failure {
                    smallest = text;
                }
                is_failure
            });
        }
        smallest
    }

    fn parse(&self, input: &str) -> Result<Value, Error> {
        text::parse(input, &self.kind, &self.signature).map_err(Error::new)
    }

    fn print(&self, input: &Value) -> String {
        text::print(input, &self.kind, &self.signature)
    }
}
