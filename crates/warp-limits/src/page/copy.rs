//! Cuts a copied page into its parts.

use super::formulas::{formula_once, join_formulas, restore_powers};
use crate::pattern::pattern;
use crate::read::plain_signs;

#[derive(Default)]
pub struct Page {
    pub is_program: bool,
    /// The sentences before the examples, and those of the notes.
    pub sentences: Vec<String>,
    /// Those of them that stand in a program's section on its input.
    pub input_section: Vec<String>,
    /// The inputs of the examples.
    pub samples: Vec<String>,
    pub constraints: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Statement,
    Input,
    Examples,
    Constraints,
    Rest,
}

/// The lines of the parts that we read.
#[derive(Default)]
struct Lines {
    statement: Vec<String>,
    input: Vec<String>,
    constraints: Vec<String>,
}

impl Page {
    pub fn new(text: &str, is_program: bool) -> Self {
        let mut text = text.replace("\r\n", "\n").replace('\r', "\n");
        if is_program {
            // Codeforces has these words above its statement, and they are no headings.
            let files = pattern!(r"\ninput\s*standard input\s*output\s*standard output");
            text = join_formulas(&files.replace(&text, "")).replace('$', "");
        }
        let lines = cut(&text, is_program);
        let (mut statement, mut input) = (lines.statement.join("\n"), lines.input.join("\n"));
        let mut constraints = lines.constraints;
        if is_program {
            // A copy ends a line after each formula.
            let line_break = pattern!("\n([a-zа-я(),.—])");
            input = line_break.replace_all(&input, " $1").into();
            statement = format!("{}\n{input}", line_break.replace_all(&statement, " $1"));
            constraints.extend(ranges_in_brackets(&statement));
        }
        if !is_program || !constraints.iter().any(|line| line.contains('^')) {
            for line in &mut constraints {
                *line = restore_powers(line);
            }
        }
        Self {
            is_program,
            sentences: sentences(&statement),
            input_section: sentences(&input),
            samples: text.split("Input").skip(1).filter_map(sample).collect(),
            constraints,
        }
    }
}

fn cut(text: &str, is_program: bool) -> Lines {
    let (mut lines, mut part, mut is_top) = (Lines::default(), Part::Statement, true);
    for line in text.lines().map(|line| plain_signs(&formula_once(line))) {
        let line = line.trim_start_matches(['•', '*', '#', ' ']);
        let line = line.trim_start_matches("- ");
        match (heading(line, is_program && lines.input.is_empty()), part) {
            _ if line.is_empty() => continue,
            // LeetCode has "Topics" and "Hint" above the statement too.
            (Some(Part::Rest), _) if is_top => continue,
            (Some(Part::Examples), Part::Constraints | Part::Rest) => part = Part::Rest,
            (Some(next), _) => part = next,
            (None, Part::Constraints) => lines.constraints.push(line.into()),
            (None, Part::Input) => lines.input.push(line.into()),
            (None, _) => {}
        }
        is_top &= part == Part::Statement;
        if part == Part::Statement {
            lines.statement.push(line.into());
        }
    }
    lines
}

/// `example` follows the word "Input".
fn sample(example: &str) -> Option<String> {
    let (input, _) = example.split_once("Output")?;
    Some(input.trim().trim_start_matches(':').into())
}

fn heading(line: &str, awaits_input: bool) -> Option<Part> {
    #[rustfmt::skip]
    let headings = [
        (Part::Constraints, pattern!(r"^(constraints?|limits|制約|제한|【?数据(范围|规模与约定)】?)[:* .]*$")),
        (Part::Rest, pattern!(r"^(follow[ -]?up|seen this question|accepted|copyright)")),
        (Part::Rest, pattern!(r"^(topics|companies|hint|similar questions)[\d:* .]*$")),
        (Part::Statement, pattern!(r"^(notes?:|note that)")),
        (Part::Examples, pattern!(r"^(input:|sample input|example 1|入力|예제|출력$|выходные данные$|输出格式)")),
        (Part::Examples, pattern!(r"^(examples?|input|output( format)?|subtasks?|scoring|partial score|서브태스크|部分点)[\d:* .]*$")),
    ];
    let input = pattern!(r"^(input( format)?|입력|входные данные|输入格式)[:* .]*$");
    let line = line.to_lowercase();
    if awaits_input && input.is_match(&line) {
        return Some(Part::Input);
    }
    let found = headings.iter().find(|(_, words)| words.is_match(&line));
    found.map(|&(part, _)| part)
}

/// Codeforces gives its ranges inside the sentences, as in `(1<=n<=100, 0<=ai<=9)`.
fn ranges_in_brackets(statement: &str) -> impl Iterator<Item = String> {
    let brackets = pattern!(r"\(((?:[^()\n]|\([^()\n]*\))*)\)").captures_iter(statement);
    let ranges = brackets.filter(|found| found[1].contains('<'));
    ranges.map(|found| {
        let range = pattern!(r"\b([a-z])i,j\b").replace_all(found[1].trim(), "${1}[i][j]");
        pattern!(r"\b([a-z])i\b")
            .replace_all(&range, "${1}_i")
            .into()
    })
}

fn sentences(text: &str) -> Vec<String> {
    let broken = pattern!(r"([^e]|[^.]e)\. ([A-ZА-Я가-힣])").replace_all(text, "$1.\n$2");
    broken.lines().map(str::to_owned).collect()
}
