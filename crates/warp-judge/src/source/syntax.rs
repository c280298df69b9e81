//! What must be known of a language to read its files.

use crate::text::regex;
use regex_lite::Captures;

/// Regular expressions. The last three are matched with comments and strings blanked out.
pub struct Syntax {
    pub comment: &'static str,
    pub string: &'static str,
    /// A definition of the function `NAME`.
    pub definition: &'static str,
    pub reads_stdin: &'static str,
    /// What a judge that calls the function wants around it, and the same in words.
    pub wrapper: Option<(&'static str, &'static str)>,
    /// Whether a whole program must define `main`.
    pub needs_main: bool,
}

impl Syntax {
    /// What the languages with braces have in common.
    pub const BRACES: Self = Self {
        comment: r"//.*|(?s:/\*.*?\*/)",
        string: r#""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)'"#,
        definition: r"\bNAME\s*\([^;{}()]*\)[\s\w,.>-]*\{",
        reads_stdin: r"\bstdin\b",
        wrapper: None,
        needs_main: true,
    };

    /// The text with comments and the insides of strings blanked out, byte for byte.
    pub(super) fn only_code(&self, text: &str) -> String {
        let pattern = regex(&format!("(?<comment>{})|{}", self.comment, self.string));
        let code = pattern.replace_all(text, |found: &Captures| {
            let whole = &found[0];
            match found.name("comment") {
                Some(_) => blank(whole),
                None => format!("\"{}\"", blank(&whole[1..whole.len() - 1])),
            }
        });
        code.into_owned()
    }
}

fn blank(text: &str) -> String {
    let blank = |byte: u8| if byte == b'\n' { '\n' } else { ' ' };
    text.bytes().map(blank).collect()
}
