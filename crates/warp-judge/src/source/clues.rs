//! Which problem a file is for, as far as its path and its text show.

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

/// What the problems are called, in a file's name or anywhere in its text.
const TITLES: &[&[&str]] = &[
    &["snake", "ladder"],
    &["뱀", "사다리"],
    &["16928"],
    &["quickest", "way"],
];
/// Every solution to BOJ's or HackerRank's problem has the last square, and a loop over a die.
/// Other games with dice have 100 too, but as a factor of their score.
const LAST_SQUARE: &str = r"([^*\s]|\]\s*\*)\s*\b10[0-9]\b\s*([^*\s]|$)|\b10\s*\*\s*10\b";
const DIE: &str = concat!(
    r"[(,]\s*1\s*,\s*[67]\s*\)|\b1\s*(\.\.[=<]?|until)\s*[67]\b|=\s*1\s*;[^;]*\b[67]\b",
    r"|\b6\s*(,\s*0\s*,\s*-1|downTo)|=\s*6\s*;[^;]*;[^;]*--|\btake\(6\)",
    r"|[a-z]\s*[-+]\s*[67]\b|\b4\s*,\s*5\s*,\s*6\s*[\]})]|(?i:\b(die|dice)\b)",
);
/// Many other programs count to five or six too, so this needs a queue beside it.
const SIX_TIMES: &str = r"(range\(|<=?\s*|\+\s*|\.\.=?)[56]\b";
const QUEUE: &str = "(?i)queue|deque";
/// A search on a grid has lists of directions, and may well have six of them.
const DIRECTIONS: &str = r"\bd[yzch]\s*(\[|=\s*[\[({])";

impl Source {
    /// Whether it is safe to take it for a solution, and to run it unasked.
    pub fn is_for_this_game(&self) -> bool {
        let text_has_title = has_title(&self.text);
        // A solution to another problem may speak of this one in a comment.
        let is_titled = has_title(&self.name) || (text_has_title && !self.is_numbered());
        if is_titled && (self.reads_input() || self.says(CALLED_SHAPE)) {
            true
        } else if text_has_title {
            self.has_a_judges_function() || self.has_the_games_shape()
        } else {
            self.has_the_games_shape() && !self.seems_for_another_problem()
        }
    }

    fn has_the_games_shape(&self) -> bool {
        self.code.contains("10")
            && (self.says(DIE) || (self.says(SIX_TIMES) && self.says(QUEUE)))
            && self.says(LAST_SQUARE)
            && self.reads_input()
            && !self.says(DIRECTIONS)
    }

    /// As in `boj/7569.py`, or in a link. A number alone may be a student's, if the file has a queue.
    fn seems_for_another_problem(&self) -> bool {
        let has_others_number =
            self.is_numbered() && (self.mentions(Problem::Boj) || !self.says(QUEUE));
        has_others_number || self.text.contains("acmicpc.net/problem/")
    }

    /// Whether its path has a number like those of BOJ's problems. A year does not count.
    fn is_numbered(&self) -> bool {
        let mut numbers = self.name.split(|c: char| !c.is_ascii_digit());
        numbers.any(|number| matches!(number.parse(), Ok(1000..2020 | 2040..100_000)))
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
        let words = regex(&format!("(?i){}", problem.rules().mentions));
        words.is_match(&self.name) || words.is_match(&self.text)
    }

    /// Whether it is no whole program, and so could only be called.
    pub fn waits_for_a_call(&self) -> bool {
        let lacks_main = self.syntax.needs_main && !self.says(r"\bmain\b");
        !self.reads_input() && (lacks_main || self.says(CALLED_SHAPE))
    }

    pub fn has_second_attempt(&self) -> bool {
        self.says(SECOND_ATTEMPT)
    }

    /// The function that we must call, because the judge does or because the file reads no input.
    pub fn function_to_call(&self, problem: Problem) -> Option<Function> {
        let is_called = problem.rules().delivery == Delivery::Calls || !self.reads_input();
        let function = problem.rules().function;
        function.filter(|_| is_called && self.defines(problem))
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
            if self.says(&pattern.replace("NAME", function.name)) {
                return None;
            }
            let name = self.spelling(function);
            format!("Make `{name}` {words}. The judge calls it so.")
        } else {
            "The file has only the function. Paste it into the judge's template, which reads the \
             input."
                .into()
        };
        Some(Remark::new(self.definitions(function.name).pop(), advice))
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

fn has_title(text: &str) -> bool {
    let text = text.to_lowercase();
    let mut titles = TITLES.iter();
    titles.any(|words| words.iter().all(|word| text.contains(word)))
}
