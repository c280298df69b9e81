//! What is wrong, and on which line of the limits.

use std::fmt;

/// A fault in the limits, or in an input by the limits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    line: Option<(usize, String)>,
    cause: String,
}

impl Error {
    pub(crate) fn new(cause: impl Into<String>) -> Self {
        let cause = cause.into();
        Self { line: None, cause }
    }

    /// `index` counts from 0. The line is shown without what could drive a terminal.
    pub(crate) fn on_line(index: usize, text: &str, cause: impl Into<String>) -> Self {
        let line = Some((index, text.trim().replace(char::is_control, "\u{fffd}")));
        let cause = cause.into();
        Self { line, cause }
    }

    /// The index of the line at fault. An input of the wrong form breaks no one line.
    pub(crate) fn line(&self) -> Option<usize> {
        self.line.as_ref().map(|(index, _)| *index)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        if let Some((index, text)) = &self.line {
            write!(formatter, "line {}, `{text}`: ", index + 1)?;
        }
        formatter.write_str(&self.cause)
    }
}

impl std::error::Error for Error {}
