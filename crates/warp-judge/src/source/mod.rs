//! A user's text, and what it says about itself. Nothing here runs a program.

pub mod clues;
pub mod local_files;
mod syntax;
#[cfg(test)]
pub mod tests;

pub use syntax::Syntax;

use crate::text::{regex, snake_case};

/// The comments with which editors' plug-ins mark the part that they submit.
const START_MARKER: &str = r"^\s*(//|#)\s*(@lc code=(start|begin)|leetcode submit region begin)";
const END_MARKER: &str = r"^\s*(//|#)\s*(@lc code=end|leetcode submit region end)";
/// What blogs put in place of a space, and the characters that have no width.
const ODD_SPACE: &str = r"[\x{a0}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}]";
const INVISIBLE: &str = r"[\x{200b}-\x{200f}\x{2060}\x{feff}]";

/// A source file, cut down to what the judge would get.
#[derive(Clone)]
pub struct Source {
    pub syntax: &'static Syntax,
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

/// A few words about the user's code.
#[derive(Clone, Debug, PartialEq)]
pub struct Remark {
    pub line: Option<usize>,
    pub text: String,
    /// Whether the judge would refuse the file for it: we had to change, rename or wrap the file
    /// to run it, or it holds what the judge adds.
    pub is_obstacle: bool,
}

impl Remark {
    pub fn new(line: Option<usize>, text: impl Into<String>) -> Self {
        Self {
            line,
            text: text.into(),
            is_obstacle: false,
        }
    }

    pub fn obstacle(line: Option<usize>, text: impl Into<String>) -> Self {
        Self {
            is_obstacle: true,
            ..Self::new(line, text)
        }
    }
}

impl Source {
    pub fn new(name: &str, text: &str, syntax: &'static Syntax) -> Self {
        let mut source = Self {
            syntax,
            name: name.into(),
            text: String::new(),
            code: String::new(),
            uses_local_files: false,
            warnings: Vec::new(),
        };
        source.set_text(submitted_part(
            text.replace("\r\n", "\n").replace('\r', "\n"),
        ));
        source.remove_odd_spaces();
        source
    }

    fn set_text(&mut self, text: String) {
        (self.code, self.text) = (self.syntax.only_code(&text), text);
    }

    fn remove_odd_spaces(&mut self) {
        let Some(line) = self.line_of(&format!("{ODD_SPACE}|{INVISIBLE}")) else {
            return;
        };
        let spaced = regex(ODD_SPACE).replace_all(&self.text, " ");
        self.set_text(regex(INVISIBLE).replace_all(&spaced, "").into_owned());
        self.warnings.push(Remark::obstacle(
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

    pub fn reads_stdin(&self) -> bool {
        self.says(self.syntax.reads_stdin) || self.opens_stdin()
    }

    /// Whether it opens stdin by its path, as a file.
    pub fn opens_stdin(&self) -> bool {
        self.text.contains("dev/stdin")
    }

    /// The first two lines where a function of this name is defined.
    pub fn definitions(&self, name: &str) -> Vec<usize> {
        let starts = self.definition_starts(name).into_iter();
        starts.map(|start| self.line_at(start)).collect()
    }

    fn definition_starts(&self, name: &str) -> Vec<usize> {
        let pattern = self
            .syntax
            .definition
            .replace("SNAKE_CASE", &snake_case(name));
        let definition = regex(&pattern.replace("NAME", name));
        let first_few = definition.find_iter(&self.code).take(2);
        first_few.map(|found| found.start()).collect()
    }

    /// For each definition of the function, the classes around it, the outermost first.
    pub fn owners(&self, name: &str) -> Vec<Vec<String>> {
        let class = regex(r"\b(?:class|struct|object|namespace)\s+(\w+)|\b(companion)\b");
        let name_in = |head: &str| {
            let found = class.captures_iter(head).last()?;
            Some(
                found
                    .get(1)
                    .map_or("Companion", |it| it.as_str())
                    .to_owned(),
            )
        };
        let around = |start: usize| {
            let mut open_heads = Vec::new();
            for piece in self.code[..start].split_inclusive([';', '{', '}']) {
                if piece.ends_with('{') {
                    open_heads.push(piece);
                } else if piece.ends_with('}') {
                    open_heads.pop();
                }
            }
            open_heads.into_iter().filter_map(name_in).collect()
        };
        self.definition_starts(name)
            .into_iter()
            .map(around)
            .collect()
    }

    /// The line of a `main` that stands outside any class.
    pub fn own_main(&self) -> Option<usize> {
        let mut mains = self
            .definitions("main")
            .into_iter()
            .zip(self.owners("main"));
        Some(mains.find(|(_, owners)| owners.is_empty())?.0)
    }

    /// Where the block ends whose `{` is just before `offset`.
    pub fn end_of_block(&self, offset: usize) -> usize {
        let mut depth = 1;
        let length = self.code[offset..].find(|symbol| {
            depth += i32::from(symbol == '{') - i32::from(symbol == '}');
            depth == 0
        });
        length.map_or(self.code.len(), |length| offset + length)
    }
}

/// Empties the lines outside the markers, if there are markers.
fn submitted_part(text: String) -> String {
    let (start, end) = (regex(START_MARKER), regex(END_MARKER));
    if !text.lines().any(|line| start.is_match(line)) {
        return text;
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
