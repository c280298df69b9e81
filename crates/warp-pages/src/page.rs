//! What is known of a problem.

/// An input and its answer, each as it goes into a file: it ends in a newline unless it is empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sample {
    /// The input, without its heading.
    pub input: String,
    /// The answer, without its heading or a remark.
    pub answer: String,
}

/// What a problem's page says. What it does not say is `None` or `false`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Page {
    /// The site, such as `"codeforces"`, when the page or its address surely shows it.
    pub judge: Option<&'static str>,
    /// The page's URL. In copied text it is the first line, if the owner put it there.
    pub address: Option<String>,
    /// The samples. An interactive problem has none.
    pub samples: Vec<Sample>,
    /// In seconds.
    pub time_limit: Option<f64>,
    /// In megabytes.
    pub memory_limit: Option<u64>,
    /// The error that a number in an answer may have.
    pub tolerance: Option<f64>,
    /// The items of a function's answer, or the lines of a program's, may come in any order.
    pub any_order: bool,
    /// Capital and small letters count as the same.
    pub ignore_case: bool,
    /// An answer may be right though it differs from the sample's in some other way.
    pub has_several_answers: bool,
    /// The program talks with the judge.
    pub is_interactive: bool,
    /// Sentences for the owner on what was left out or is in doubt. They are safe to print.
    pub warnings: Vec<String>,
}
