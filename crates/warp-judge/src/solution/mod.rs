//! The user's solution: from a file or a command line to a program that answers boards.

mod compile_error;
mod identify;
mod local_files;
mod program;
mod samples;
mod second_opinion;
mod source;

pub use identify::{is_a_solution, possible_problems};
pub use local_files::{LOCAL_INPUT, LOCAL_OUTPUT};
pub use program::{Options, Program, Solution};
pub use second_opinion::{FirstFailure, second_opinion};
pub use source::Source;

/// A few words about the user's code.
#[derive(Clone, PartialEq)]
pub struct Remark {
    pub line: Option<usize>,
    pub text: String,
}

impl Remark {
    pub fn new(line: Option<usize>, text: impl Into<String>) -> Self {
        let text = text.into();
        Self { line, text }
    }
}
