//! How each judge builds and runs Rust.
//!
//! The facts are from the repositories of Library Checker, Luogu and Kattis, and from users' copies
//! of the other judges' pages. Where we found no source, a field is empty and nothing is enforced.

pub struct Judge {
    /// The value of the setting `judge`.
    pub name: &'static str,
    /// The editions that it offers, with the one for a new problem first.
    pub editions: &'static [&'static str],
    pub rust_version: Option<&'static str>,
    pub cfg: Option<&'static str>,
    pub stack_mb: u64,
    pub source_kb: Option<usize>,
    /// All the crates that it has.
    pub crates: Option<&'static [&'static str]>,
}

/// For a problem that names no judge. Most judges allow a deep recursion.
pub const UNKNOWN: Judge = Judge {
    name: "the judge",
    editions: &[],
    rust_version: None,
    cfg: None,
    stack_mb: 512,
    source_kb: None,
    crates: None,
};

pub const ALL: [Judge; 10] = [
    // It has about 70 crates, too many to keep a list of.
    Judge {
        name: "atcoder",
        editions: &["2024"],
        rust_version: Some("1.89"),
        cfg: Some("atcoder"),
        source_kb: Some(512),
        ..UNKNOWN
    },
    Judge {
        name: "baekjoon",
        editions: &["2021", "2018", "2015"],
        rust_version: Some("1.73"),
        crates: Some(&[]),
        ..UNKNOWN
    },
    Judge {
        name: "codeforces",
        editions: &["2021", "2024"],
        rust_version: Some("1.89"),
        cfg: Some("ONLINE_JUDGE"),
        stack_mb: 256,
        source_kb: Some(64),
        ..UNKNOWN
    },
    Judge {
        name: "cses",
        ..UNKNOWN
    },
    Judge {
        name: "hackerrank",
        ..UNKNOWN
    },
    Judge {
        name: "kattis",
        editions: &["2021"],
        source_kb: Some(128),
        crates: Some(&[]),
        ..UNKNOWN
    },
    Judge {
        name: "leetcode",
        editions: &["2024"],
        rust_version: Some("1.88"),
        crates: Some(&["itertools", "rand", "regex"]),
        ..UNKNOWN
    },
    Judge {
        name: "library-checker",
        editions: &["2024"],
        rust_version: Some("1.94.1"),
        // It has no limit but the memory's.
        stack_mb: 2048,
        source_kb: Some(1024),
        crates: Some(&[]),
        ..UNKNOWN
    },
    Judge {
        name: "luogu",
        editions: &["2024"],
        rust_version: Some("1.88"),
        crates: Some(&[]),
        ..UNKNOWN
    },
    Judge {
        name: "yukicoder",
        rust_version: Some("1.92"),
        crates: Some(&["num", "proconio"]),
        ..UNKNOWN
    },
];

pub fn named(name: &str) -> Result<&'static Judge, String> {
    let found = ALL.iter().find(|judge| judge.name == name);
    found.ok_or_else(|| format!("expected one of {}", ALL.map(|judge| judge.name).join(", ")))
}

impl Judge {
    /// The crate's own edition, unless the judge does not offer that.
    pub fn edition<'a>(&self, own: &'a str) -> &'a str {
        match self.editions {
            [usual, ..] if !self.editions.contains(&own) => usual,
            _ => own,
        }
    }
}
