//! What a program did with an input.

use crate::Case;

const LONG_TEXT: usize = 2000;

#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    /// What it printed or returned, without white space around it. A board's answer is one line.
    Answered(String),
    Crashed(Crash),
    TimeLimit,
    MemoryLimit,
    OutputLimit,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Crash {
    pub kind: CrashKind,
    /// How the process ended, such as "exit status: 1".
    pub status: String,
    /// The program's last words.
    pub message: String,
}

#[derive(Clone, Debug, PartialEq)]
pub enum CrashKind {
    StackOverflow,
    /// A function got to its end with no value to return.
    NoReturn,
    /// A line of the input did not hold the numbers that the program wanted.
    Misread,
    /// The name of the error, if it has one.
    Other(String),
}

impl Outcome {
    pub fn is_right(&self, input: &[Case]) -> bool {
        let expected = input.iter().map(|case| case.answer().to_string());
        self.text()
            .is_some_and(|text| text.split_whitespace().eq(expected))
    }

    /// Whether it is the right answers with nothing between them.
    pub fn runs_together(&self, input: &[Case]) -> bool {
        let answers: String = input.iter().map(|case| case.answer().to_string()).collect();
        self.text() == Some(&answers)
    }

    pub fn is_right_on(&self, case: &Case) -> bool {
        self.number() == Some(case.answer())
    }

    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Answered(text) => Some(text),
            _ => None,
        }
    }

    /// The answer, if it is a number written as a judge expects.
    pub fn number(&self) -> Option<i32> {
        let text = self.text()?;
        text.parse()
            .ok()
            .filter(|number: &i32| number.to_string() == text)
    }

    /// The numbers in the text from the last to the first, whatever words stand around them.
    pub fn numbers_from_the_end(&self) -> impl Iterator<Item = i32> {
        let text = self.text().unwrap_or_default();
        // A point stays in, so that 4.0 is not the number 0.
        let words = text.rsplit(|c: char| !(c.is_ascii_digit() || c == '-' || c == '.'));
        words.flat_map(|word| word.trim_end_matches('.').parse())
    }

    pub fn last_number(&self) -> Option<i32> {
        self.numbers_from_the_end().next()
    }

    /// Empty unless it crashed.
    pub fn last_words(&self) -> &str {
        match self {
            Self::Crashed(crash) => &crash.message,
            _ => "",
        }
    }

    /// Saves memory. Of a long wrong text, only the end can still tell anything.
    pub fn forget_long_text(&mut self, input: &[Case]) {
        let end = self
            .text()
            .filter(|_| !self.is_right(input))
            .and_then(|text| {
                let (start, _) = text.char_indices().nth_back(LONG_TEXT)?;
                Some(format!("…{}", &text[start..]))
            });
        if let Some(end) = end {
            *self = Self::Answered(end);
        }
    }

    /// A queue that explodes hits whichever of the two limits comes first.
    pub fn ran_away(&self) -> bool {
        matches!(self, Self::TimeLimit | Self::MemoryLimit)
    }

    pub fn crash_kind(&self) -> Option<&CrashKind> {
        match self {
            Self::Crashed(crash) => Some(&crash.kind),
            _ => None,
        }
    }

    /// Whether two runs of one input count as the same.
    pub fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Crashed(_), Self::Crashed(_)) => true,
            (Self::Answered(_), Self::Answered(_)) => {
                (self.number(), self.last_number()) == (other.number(), other.last_number())
            }
            _ => self == other || (self.ran_away() && other.ran_away()),
        }
    }
}
