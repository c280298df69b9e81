//! What a problem's URL tells: its judge, and a name for it.

use crate::sites::{self, Site};
use crate::text::regex;

const LONGEST_NAME: usize = 48;

/// The words of a path that do not tell one problem from another.
const FILLERS: &[&str] = &[
    "challenges",
    "contest",
    "contests",
    "description",
    "html",
    "php",
    "problem",
    "problems",
    "problemset",
    "task",
    "tasks",
];

pub struct Address<'a> {
    pub text: &'a str,
    host: String,
    path: &'a str,
    query: &'a str,
}

impl<'a> Address<'a> {
    /// It takes only a web address that is safe to print.
    pub fn parse(text: &'a str) -> Option<Self> {
        let is_plain = |letter: char| letter.is_ascii_graphic() || letter.is_alphanumeric();
        let url = regex!(r"^https?://([\w.-]+)(?::\d+)?(/[^?#]*|)([?#].*|)$");
        let parts = Some(text).filter(|text| text.len() <= 2000 && text.chars().all(is_plain));
        let (_, [host, path, query]) = url.captures(parts?)?.extract();
        Some(Address {
            text,
            host: host.to_lowercase(),
            path,
            query,
        })
    }

    pub fn site(&self) -> Option<&'static Site> {
        sites::with_host(&self.host)
    }

    pub fn name(&self) -> String {
        let is_telling = |step: &&str| !step.is_empty() && !FILLERS.contains(step);
        let steps: Vec<_> = self.path.split(['/', '.']).filter(is_telling).collect();
        let words = match (self.site().map(|site| site.judge), steps.as_slice()) {
            (Some("atcoder"), [.., task]) => task.to_string(),
            (Some("codeforces"), [.., contest, index])
                if index.starts_with(char::is_alphabetic) =>
            {
                format!("codeforces {contest}{index}")
            }
            (Some("baekjoon"), _) => format!("boj {}", steps.join(" ")),
            (Some(judge), _) => format!("{judge} {}", steps.join(" ")),
            (None, _) => {
                let site = self.host.trim_start_matches("www.").split('.').next();
                format!(
                    "{} {} {}",
                    site.unwrap_or_default(),
                    steps.join(" "),
                    self.query
                )
            }
        };
        crate_name(&words)
    }
}

/// Small ASCII letters, digits and `-`, with a letter first. It has two words or more, so it is
/// never a keyword, nor a name that Cargo or Windows reserves.
pub fn crate_name(text: &str) -> String {
    let text = text.to_ascii_lowercase();
    let words = text.split(|letter: char| !letter.is_ascii_alphanumeric());
    let mut words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    if words.len() < 2 || words[0].starts_with(char::is_numeric) {
        words.insert(0, "problem");
    }
    let name = words.join("-");
    if name.len() <= LONGEST_NAME {
        return name;
    }
    // Long addresses often differ only at the end, so a hash stands for what is cut.
    let hash = name.bytes().fold(0_u32, |hash, byte| {
        hash.wrapping_mul(31).wrapping_add(byte.into())
    });
    format!(
        "{}-{hash:08x}",
        name[..LONGEST_NAME - 9].trim_end_matches('-')
    )
}
