//! A source file, cut down to what the judge would get.

use super::Remark;
use crate::languages::{LANGUAGES, Language};
use crate::text::{self, regex, snake_case};
use anyhow::{Context, Result};
use regex_lite::Captures;
use std::path::Path;

const MAX_MIB: u64 = 4;
/// The comments with which editors' plug-ins mark the part that they submit.
const START_MARKER: &str = r"^\s*(//|#)\s*(@lc code=(start|begin)|leetcode submit region begin)";
const END_MARKER: &str = r"^\s*(//|#)\s*(@lc code=end|leetcode submit region end)";
/// What blogs put in place of a space, and the characters that have no width.
const ODD_SPACE: &str = r"[\x{a0}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]";
const INVISIBLE: &str = r"[\x{200b}-\x{200f}\x{2060}\x{feff}]";

#[derive(Clone)]
pub struct Source {
    pub language: &'static Language,
    /// The path as the user gave it.
    pub name: String,
    /// Its lines have the numbers that they have in the user's file.
    pub text: String,
    /// `text` with comments and the insides of strings blanked out, byte for byte.
    pub code: String,
    /// Whether its input and output files were renamed to ours.
    pub uses_local_files: bool,
    pub warnings: Vec<Remark>,
}

impl Source {
    pub fn read(path: &Path) -> Result<Self> {
        let (name, text) = (path.display().to_string(), text::read_file(path, MAX_MIB)?);
        let language = Language::of(path).with_context(|| unknown_language(&name))?;
        let text = submitted_part(&text.replace("\r\n", "\n").replace('\r', "\n"));
        let mut source = Self {
            language,
            name,
            text: String::new(),
            code: String::new(),
            uses_local_files: false,
            warnings: Vec::new(),
        };
        source.set_text(text);
        source.remove_odd_spaces();
        Ok(source)
    }

    pub(super) fn set_text(&mut self, text: String) {
        let syntax = &self.language.syntax;
        let pattern = regex(&format!("(?<comment>{})|{}", syntax.comment, syntax.string));
        let code = pattern.replace_all(&text, |found: &Captures| {
            let whole = &found[0];
            match found.name("comment") {
                Some(_) => blank(whole),
                None => format!("\"{}\"", blank(&whole[1..whole.len() - 1])),
            }
        });
        (self.code, self.text) = (code.into_owned(), text);
    }

    fn remove_odd_spaces(&mut self) {
        let Some(line) = self.line_of(&format!("{ODD_SPACE}|{INVISIBLE}")) else {
            return;
        };
        let spaced = regex(ODD_SPACE).replace_all(&self.text, " ");
        self.set_text(regex(INVISIBLE).replace_all(&spaced, "").into_owned());
        self.warnings.push(Remark::new(
            Some(line),
            "The code has no-break or zero-width spaces, as text copied from a web page does. \
             Most compilers refuse them. Replace them all with plain spaces.",
        ));
    }

    /// Whether the code, without its comments and strings, has a match.
    pub fn says(&self, pattern: &str) -> bool {
        regex(pattern).is_match(&self.code)
    }

    pub fn line_of(&self, pattern: &str) -> Option<usize> {
        Some(self.line_at(regex(pattern).find(&self.code)?.start()))
    }

    pub fn line_at(&self, offset: usize) -> usize {
        1 + self.code[..offset].matches('\n').count()
    }

    pub fn reads_input(&self) -> bool {
        self.says(self.language.syntax.reads_input)
    }

    /// The lines where a function of this name is defined.
    pub fn definitions(&self, name: &str) -> Vec<usize> {
        let pattern = self.language.syntax.definition;
        let pattern = pattern.replace("SNAKE_CASE", &snake_case(name));
        let definition = regex(&pattern.replace("NAME", name));
        let first_few = definition.find_iter(&self.code).take(2);
        first_few.map(|found| self.line_at(found.start())).collect()
    }
}

fn blank(text: &str) -> String {
    let blank = |byte: u8| if byte == b'\n' { '\n' } else { ' ' };
    text.bytes().map(blank).collect()
}

/// Empties the lines outside the markers, if there are markers.
fn submitted_part(text: &str) -> String {
    let (start, end) = (regex(START_MARKER), regex(END_MARKER));
    if !text.lines().any(|line| start.is_match(line)) {
        return text.to_owned();
    }
    let (mut part, mut is_inside) = (String::new(), false);
    for line in text.lines() {
        is_inside &= !end.is_match(line);
        part += if is_inside { line } else { "" };
        part += "\n";
        is_inside |= start.is_match(line);
    }
    part
}

fn unknown_language(name: &str) -> String {
    let known: Vec<&str> = LANGUAGES.iter().map(|it| it.extensions[0]).collect();
    let extension = Path::new(name).extension().and_then(|it| it.to_str());
    let example = match extension.unwrap_or_default() {
        "rb" => format!("ruby {}", text::quoted(name)),
        "php" => format!("php {}", text::quoted(name)),
        "swift" => format!("swift {}", text::quoted(name)),
        "ts" => format!("npx tsx {}", text::quoted(name)),
        "pl" => format!("perl {}", text::quoted(name)),
        _ => "./my-program".into(),
    };
    format!(
        "{name}: not a .{} file.\n\
         If it reads a board on stdin and prints the answer, you can run it with --command:\n  \
         warp-judge check --command {}",
        known.join(", ."),
        text::quoted(&example),
    )
}
