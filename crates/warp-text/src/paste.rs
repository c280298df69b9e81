//! Pasted text as tokens, without what blogs, chats and source comments wrap around a board.

use crate::Error;
use std::fmt;

/// Text with plain spaces and line ends. Every character keeps its line and column.
pub struct Paste(String);

/// What a token is to a reader.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// `[` or `{`. In code also `(`, and the name before it.
    Open,
    /// `]` or `}`. In code also `)`.
    Close,
    /// Starts like a number. It may still be a typo, such as `6l`.
    Number,
    /// Anything else.
    Word,
}

/// A bracket, or what stands between separators and brackets. It prints safely quoted.
#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub line: usize,
    /// Whether its line starts with a comment mark.
    pub(crate) marked: bool,
    column: usize,
}

impl Paste {
    pub fn new(text: &str) -> Result<Self, Error> {
        if text.contains('\0') {
            return Err(Error::new(
                "the input holds NUL bytes, as UTF-16 does; save it as UTF-8",
            ));
        }
        let plain: String = text.replace("\r\n", "\n").chars().map(plain).collect();
        if plain.trim().is_empty() {
            return Err(Error::new("the input is empty"));
        }
        if has_lists_of_warps(&plain) {
            return Err(Error::new(
                "these are the lists that HackerRank's function gets, and not a judge's input. \
                 Write the numbers of ladders and snakes, and then a pair on each line",
            ));
        }
        Ok(Self(without_remark_lines(plain)))
    }

    pub fn tokens(&self) -> impl Iterator<Item = Token<'_>> + Clone {
        self.split(false)
    }

    /// Here round brackets count too, and `vec![` or `arrayOf(` is one opening bracket.
    pub fn tokens_of_code(&self) -> impl Iterator<Item = Token<'_>> + Clone {
        self.split(true)
    }

    fn split(&self, is_code: bool) -> impl Iterator<Item = Token<'_>> + Clone {
        let lines = self.0.lines().zip(1..);
        lines.flat_map(move |(text, line)| tokens_of(text, line, is_code))
    }
}

const SEPARATORS: [char; 3] = [' ', ',', ';'];

fn plain(c: char) -> char {
    match c {
        '\n' | '\r' | '\x0b' | '\x0c' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        // Code fences, Markdown's escapes, quotes, DOS's end of file, and invisible marks.
        '`'
        | '\\'
        | '"'
        | '\x1a'
        | '\u{180e}'
        | '\u{200b}'..='\u{200f}'
        | '\u{2060}'
        | '\u{feff}' => ' ',
        '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{fe63}' => '-',
        // Full-width ASCII, from East Asian keyboards.
        '\u{ff01}'..='\u{ff5e}' => char::from((c as u32 - 0xfee0) as u8),
        c if c.is_whitespace() => ' ',
        c => c,
    }
}

/// As in `ladders = [[4, 40]]`. A grid may have any name, but it always has a -1.
fn has_lists_of_warps(text: &str) -> bool {
    let is_list = |(at, name): (usize, &str)| {
        let after = text[at + name.len()..].trim_start();
        let value = after.strip_prefix(['=', ':']).unwrap_or_default();
        value.trim_start().starts_with(['[', '{', '('])
    };
    let mut names = ["adders", "nakes"]
        .iter()
        .flat_map(|it| text.match_indices(it));
    !text.contains("-1") && names.any(is_list)
}

/// Empties lines such as `# ladders` that stand between lines of data.
fn without_remark_lines(text: String) -> String {
    let is_remark = |line: &str| {
        let is_comment = ["#", "//"]
            .iter()
            .any(|it| line.trim_start().starts_with(it));
        is_comment && line.contains(char::is_alphabetic) && !line.contains("-1")
    };
    if !text.lines().any(is_remark) {
        return text;
    }
    let is_data = |line: &&str| {
        line.trim_start()
            .starts_with(|c: char| c.is_ascii_digit() || "-[]{}".contains(c))
    };
    let mut lines: Vec<&str> = text.lines().collect();
    let (first, last) = (
        lines.iter().position(is_data),
        lines.iter().rposition(is_data),
    );
    for line in &mut lines[first.unwrap_or(0)..last.unwrap_or(0)] {
        *line = if is_remark(line) { "" } else { line };
    }
    lines.join("\n")
}

fn tokens_of(whole: &str, line: usize, is_code: bool) -> impl Iterator<Item = Token<'_>> + Clone {
    // `#1` alone on a line is a title, not a number in a comment.
    let is_title = whole
        .trim()
        .strip_prefix('#')
        .is_some_and(|rest| rest.parse::<u32>().is_ok());
    let marks: &[char] = if is_title {
        &[]
    } else {
        &[' ', '#', '/', '!', '*', '>']
    };
    let uncommented = whole.trim_start_matches(marks);
    let mut column = 1 + whole.len() - uncommented.len();
    let marked = whole.trim_start().len() > uncommented.len();
    let mut rest = without_remark(uncommented);
    std::iter::from_fn(move || {
        let start = rest.trim_start_matches(SEPARATORS);
        let (kind, length) = first_token(start, is_code)?;
        let (text, after) = start.split_at(length);
        column += rest.len() - start.len();
        let token = Token {
            kind,
            text,
            line,
            marked,
            column,
        };
        column += text.chars().count();
        rest = after;
        Some(token)
    })
}

/// Cuts a comment that follows data, as in `3 1 // ladders, snakes`.
fn without_remark(line: &str) -> &str {
    let cut = ["//", "#"].iter().filter_map(|mark| line.find(mark)).min();
    let data = cut.map(|cut| line[..cut].trim_end());
    let ends_data = |c: char| c.is_ascii_digit() || ",;[]{})".contains(c);
    data.filter(|data| data.ends_with(ends_data))
        .unwrap_or(line)
}

/// The kind and the length of the token that `text` starts with.
fn first_token(text: &str, is_code: bool) -> Option<(Kind, usize)> {
    let opens = |c: char| matches!(c, '[' | '{') || (is_code && c == '(');
    let closes = |c: char| matches!(c, ']' | '}') || (is_code && c == ')');
    let end = text.find(|c| SEPARATORS.contains(&c) || opens(c) || closes(c));
    let (word, after) = text.split_at(end.unwrap_or(text.len()));
    Some(if starts_like_number(word) {
        (Kind::Number, word.len())
    } else if after.starts_with(opens) && (is_code || word.is_empty()) {
        (Kind::Open, word.len() + 1)
    } else if !word.is_empty() {
        (Kind::Word, word.len())
    } else {
        (Kind::Close, after.chars().next()?.len_utf8())
    })
}

/// Digits that run into another script, as in `2번`, are a word and no typo.
fn starts_like_number(word: &str) -> bool {
    let unsigned = word.trim_start_matches(['-', '+', '.']);
    let after_digits = unsigned.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_word = after_digits.starts_with(|c: char| !c.is_ascii() && c.is_alphabetic());
    after_digits.len() < unsigned.len() && !is_word
}

impl Token<'_> {
    /// Whether it is digits, perhaps after a sign.
    pub fn is_whole(&self) -> bool {
        let digits = self.text.strip_prefix(['-', '+']).unwrap_or(self.text);
        !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
    }

    /// The whole number that this token is.
    pub fn number(&self) -> Result<i32, Error> {
        if !self.is_whole() {
            return Err(self.error(format!("{self} is not a whole number")));
        }
        self.text
            .parse()
            .map_err(|_| self.error(format!("{self} is too large for any board")))
    }

    /// An error at this token's place.
    pub fn error(&self, cause: impl fmt::Display) -> Error {
        Error::new(format!(
            "line {}, column {}: {cause}",
            self.line, self.column
        ))
    }
}

impl fmt::Display for Token<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shown: String = self.text.chars().take(24).collect();
        let more = if shown.len() < self.text.len() {
            "…"
        } else {
            ""
        };
        write!(f, "`{}{more}`", shown.escape_debug())
    }
}
