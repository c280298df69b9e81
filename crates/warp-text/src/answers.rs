//! What a command has to say about the boards that it read.

use std::collections::HashMap;
use std::fmt::Write;

/// An answer a line, and each warning once, however many boards have it.
#[derive(Default)]
pub struct Answers {
    pub(crate) text: String,
    boards: usize,
    /// A warning about the text, and not about one board.
    pub about_text: Option<String>,
    /// By warning: the first board that has it, and how many do.
    warnings: HashMap<String, (usize, usize)>,
}

impl Answers {
    /// Adds the next board's answer, which is the fewest rolls or -1.
    pub fn push(&mut self, rolls: i64) {
        self.boards += 1;
        let _ = writeln!(self.text, "{rolls}");
    }

    /// Adds a warning about the board that was last pushed.
    pub fn warn(&mut self, warning: String) {
        self.warnings.entry(warning).or_insert((self.boards, 0)).1 += 1;
    }

    pub(crate) fn warnings(&self) -> Vec<String> {
        let mut warnings: Vec<_> = self.warnings.iter().map(|(text, on)| (*on, text)).collect();
        warnings.sort();
        let with_boards = |((first, count), text): ((usize, usize), &String)| match count {
            1 if self.boards == 1 => text.clone(),
            1 => format!("board {first} is {text}"),
            _ => format!("board {first} and {} more are {text}", count - 1),
        };
        let of_boards = warnings.into_iter().map(with_boards);
        self.about_text.iter().cloned().chain(of_boards).collect()
    }
}
