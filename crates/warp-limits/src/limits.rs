//! The limits of one problem, and all that can be done with them.

use crate::check::breach;
use crate::error::Error;
use crate::generate::{self, Largest, MAX_VALUES};
use crate::model::{Form, Input, Kind};

use crate::shape::Shape;
use crate::signature::Signature;
use crate::solve::Space;
use crate::{read, shrink, text};

/// Which inputs are legal for a problem.
pub struct Limits {
    lines: Vec<String>,
    signature: Signature,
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
        let lines: Vec<String> = text.lines().map(str::to_owned).collect();
        let schema = &description.schema;
        let parse = |sample: &&str| text::parse(sample, schema, signature).ok();
        let samples: Vec<Input> = samples.iter().filter_map(parse).collect();
        let cause = "no input meets this line and the others";
        let space = Space::new(schema, description.rules, &samples)
            .map_err(|line| Error::on_line(line, &lines[line], cause))?;
        Ok(Self {
            lines,
            signature: signature.clone(),
            unread: description.unread,
            largest: Largest::of(&space),
            space,
        })
    }

    /// False for a program with no `Input:`. Then nothing can be generated or checked.
    pub fn has_layout(&self) -> bool {
        self.signature != Signature::Program || !self.space.schema.slots().is_empty()
    }

    /// Why a failure would be no verdict: each `? ` line as it is written, and each part of the
    /// input that has no bounds. It is empty when all is known.
    pub fn doubts(&self) -> Vec<String> {
        let mut doubts = self.unread.clone();
        for &slot in &self.space.unbounded {
            let name = &self.space.schema[slot].name;
            let doubt = match self.space.schema[slot].kind {
                Kind::List(Form::Rows | Form::Cases) | Kind::Named => continue,
                Kind::List(Form::Calls) => format!("the number of calls to `{name}` has no bounds"),
                Kind::List(_) => format!("`{name}.length` has no bounds"),
                _ => format!("`{name}` has no bounds"),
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
        match rules.find_map(|rule| Some((rule.line, breach(&rule.claim, &input)?))) {
            Some((line, cause)) => Err(Error::on_line(line, &self.lines[line], cause)),
            None => Ok(()),
        }
    }

    /// The size at which inputs stop growing: the greatest length or count, as far as the cap
    /// allows it, or for plain numbers their greatest magnitude.
    pub fn largest_size(&self) -> usize {
        self.largest.size as usize
    }

    /// Whether the limits allow an input beyond the cap, which is 10 million values.
    pub fn is_capped(&self) -> bool {
        self.largest.is_capped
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
            let cause = "there is no `Input:`, so the layout of an input is not known";
            return Err(Error::new(cause));
        } else if self.largest.is_beyond_cap {
            let cause = format!("even the least input has more than {MAX_VALUES} values");
            return Err(Error::new(cause));
        }
        let cause = "no input was found that meets this line and the others";
        match generate::generate(&self.space, self.largest, size as i128, shape, seed) {
            Ok(input) => Ok(text::print(&input, &self.signature)),
            Err(Some(line)) => Err(Error::on_line(line, &self.lines[line], cause)),
            Err(None) => Err(Error::new("no input was found that meets all lines")),
        }
    }

    /// The smallest legal input that it finds for which `fails` holds, or else `input` itself.
    /// It ends soon once `fails` keeps saying false, which is how a caller sets a time budget.
    pub fn shrink(&self, input: &str, fails: &mut dyn FnMut(&str) -> bool) -> String {
        let mut smallest = input.to_owned();
        if let Ok(input) = self.parse(input) {
            shrink::shrink(&self.space, input, &mut |input| {
                let text = text::print(input, &self.signature);
                let is_failure = fails(&text);
                if is_failure {
                    smallest = text;
                }
                is_failure
            });
        }
        smallest
    }

    fn parse(&self, text: &str) -> Result<Input<'_>, Error> {
        let mut input =
            text::parse(text, &self.space.schema, &self.signature).map_err(Error::new)?;
        self.space.fill_in_names(&mut input);
        Ok(input)
    }
}
