//! A line that is meant for the limits, before it is known to be understood.

#[derive(Clone)]
pub struct Draft {
    pub text: String,
    /// What stands in its place, after `? `, if it cannot be used. A mere guess has nothing.
    pub doubt: Option<String>,
    /// It was not under Constraints, so it is left out if it adds nothing.
    pub is_derived: bool,
}

impl Draft {
    pub fn constraint(text: String) -> Self {
        Self {
            doubt: Some(text.clone()),
            text,
            is_derived: false,
        }
    }

    pub fn guess(text: String) -> Self {
        Self {
            text,
            doubt: None,
            is_derived: true,
        }
    }

    /// `text` is how we read a promise in `sentence`.
    pub fn promise(text: String, sentence: &str) -> Self {
        Self {
            text,
            doubt: Some(sentence.to_owned()),
            is_derived: true,
        }
    }
}
