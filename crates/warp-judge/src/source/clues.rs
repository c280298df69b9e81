//! Which problem a file is for, as far as its path and its text show.

use super::local_files::with_our_files;
use super::{Remark, Source};
use crate::text::{regex, snake_case};
use warp_lab::{Delivery, Function, Problem};

/// A class or a function that is meant to be called by a judge.
const CALLED_SHAPE: &str = concat!(
    r"\b(class|struct|impl|object)\s+Solution\b",
    r"|(?i:snakes?_?and_?ladders?\w*\s*[(=])",
    r"|\(\s*(board|grid)\s*[):]",
);
/// LeetCode's function with something added to its name, as in `snakesAndLadders2`.
const SECOND_ATTEMPT: &str = r"\bsnakes(And|_and_)[Ll]adders\w+\s*[(=]";
/// A link, a code fence, a title, or five plain words that are no import.
const PROSE: &str =
    r"^(https?://|www\.|```)|^[A-Z0-9\[\x{80}-\x{10ffff}][^;{}=]*$|^[a-z]+( [a-z]+){4,}";
const READS_COMMAS: &str = r#"split\(\s*(["'],["']|/,/)|scanf\w*\s*\(\s*"[^"]*%d ?, ?%d"#;

impl Source {
    /// Whether a check of its folder runs it.
    pub fn is_for_this_game(&self) -> bool {
        self.has_a_judges_function() || (self.reads_stdin() && self.names_the_game())
    }

    /// Whether its path or its text has the number or the whole title of one of the problems.
    pub fn names_the_game(&self) -> bool {
        Problem::ALL
            .iter()
            .any(|it| self.has_words(it.rules().names))
    }

    /// Whether it has the function that this problem's judge calls, or that its template has.
    pub fn defines(&self, problem: Problem) -> bool {
        let function = problem.rules().function;
        function.is_some_and(|function| !self.definitions(function.name).is_empty())
    }

    pub fn has_a_judges_function(&self) -> bool {
        Problem::ALL.iter().any(|&problem| self.defines(problem))
    }

    /// Whether its path or its text, comments included, has a word for the problem or its judge.
    pub fn mentions(&self, problem: Problem) -> bool {
        self.has_words(problem.rules().mentions)
    }

    fn has_words(&self, pattern: &str) -> bool {
        let words = regex(&format!("(?i){pattern}"));
        words.is_match(&self.name) || words.is_match(&self.text)
    }

    /// Whether it is sure to be no whole program.
    pub fn lacks_main(&self) -> bool {
        self.syntax.needs_main && !self.says(r"\bmain\b")
    }

    /// Whether it may be a whole program that reads a board, from stdin or from a file.
    pub fn may_read_a_board(&self) -> bool {
        !self.lacks_main() && (self.reads_stdin() || with_our_files(self).is_some())
    }

    /// Whether it looks like a judge's function that has lost its name.
    pub fn seems_renamed(&self) -> bool {
        let waits_for_a_call = self.says(CALLED_SHAPE) && !self.may_read_a_board();
        let has_signs = self.lacks_main() || waits_for_a_call || self.says(SECOND_ATTEMPT);
        has_signs && !self.has_a_judges_function()
    }

    /// The function's name, as the template of this language has it.
    pub fn spelling(&self, function: Function) -> String {
        match self.syntax.definition.contains("SNAKE_CASE") {
            true => snake_case(function.name),
            false => function.name.into(),
        }
    }

    /// Why the judge could not call the function as it stands.
    pub fn wrong_wrapper(&self, problem: Problem, function: Function) -> Option<Remark> {
        let advice = if problem.rules().delivery == Delivery::Calls {
            let (pattern, words) = self.syntax.wrapper?;
            let is_nested = self.owners(function.name).iter().all(|it| it.len() > 1);
            if self.says(&pattern.replace("NAME", function.name)) && !is_nested {
                return None;
            }
            let name = self.spelling(function);
            format!("Make `{name}` {words}. The judge calls it so.")
        } else {
            "The file has only the function. Paste it into the judge's template, which reads the \
             input."
                .into()
        };
        Some(Remark::obstacle(
            self.definitions(function.name).pop(),
            advice,
        ))
    }

    /// Says so if the file starts with words, and a tool has stopped at that line.
    pub fn prose_at(&self, line: usize) -> Option<String> {
        let words = self.text.lines().nth(line.checked_sub(1)?)?.trim();
        let is_import = words.split(' ').any(|word| word == "import");
        let is_prose = self.line_of(r"\S") == Some(line) && regex(PROSE).is_match(words);
        (is_prose && !is_import).then(|| {
            format!(
                "Line {line} is text, not code. Remove the text above the code, or make it a \
                 comment."
            )
        })
    }

    /// The line that reads numbers with commas between them, as HackerRank once gave them.
    pub fn line_that_reads_commas(&self) -> Option<usize> {
        let commas = regex(READS_COMMAS);
        let mut starts = commas.find_iter(&self.text).map(|found| found.start());
        let in_code = starts.find(|&start| self.code.as_bytes()[start] != b' ')?;
        Some(self.line_at(in_code))
    }
}
