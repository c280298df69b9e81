//! Regular expressions that are compiled once, when they are first used.

/// The `&'static Regex` for a constant pattern.
macro_rules! pattern {
    ($pattern:expr) => {{
        static REGEX: std::sync::LazyLock<regex_lite::Regex> = std::sync::LazyLock::new(|| {
            regex_lite::Regex::new($pattern).expect("the pattern is valid")
        });
        &*REGEX
    }};
}

pub(crate) use pattern;
