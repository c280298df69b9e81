//! Cuts a copied page into its parts, and puts back what the copy lost.

use crate::pattern::pattern;
use crate::read::plain_signs;

const LONGEST_FORMULA: usize = 200;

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

impl Page {
    pub fn new(text: &str, is_program: bool) -> Self {
        let mut text = text.replace("\r\n", "\n").replace('\r', "\n");
        if is_program {
            // Codeforces has these words above its statement, and they are no headings.
            let files = pattern!(r"\ninput\s*standard input\s*output\s*standard output");
            text = join_formulas(&files.replace(&text, "")).replace('$', "");
        }
        let mut page = Self {
            is_program,
            ..Self::default()
        };
        let (mut part, mut is_top) = (Part::Statement, true);
        let (mut statement, mut input) = (String::new(), String::new());
        for line in text.lines().map(|line| plain_signs(&formula_once(line))) {
            let line = line.trim_start_matches(['•', '*', '#', ' ']);
            let line = line.trim_start_matches("- ");
            match (heading(line, is_program && input.is_empty()), part) {
                _ if line.is_empty() => continue,
                // LeetCode has "Topics" and "Hint" above the statement too.
                (Some(Part::Rest), _) if is_top => continue,
                (Some(Part::Examples), Part::Constraints | Part::Rest) => part = Part::Rest,
                (Some(next), _) => part = next,
                (None, Part::Constraints) => page.constraints.push(line.into()),
                (None, Part::Input) => input.extend([line, "\n"]),
                (None, _) => {}
            }
            is_top &= part == Part::Statement;
            if part == Part::Statement {
                statement.extend([line, "\n"]);
            }
        }
        if is_program {
            // A copy ends a line after each formula.
            let joined = |text: &str| {
                pattern!("\n([a-zа-я(),.—])")
                    .replace_all(text, " $1")
                    .into_owned()
            };
            input = joined(&input);
            statement = joined(&statement) + &input;
            page.constraints.extend(ranges_in_brackets(&statement));
        }
        if !is_program || !page.constraints.iter().any(|line| line.contains('^')) {
            for line in &mut page.constraints {
                *line = restore_powers(line);
            }
        }
        page.sentences = statement.lines().flat_map(sentences).collect();
        page.input_section = input.lines().flat_map(sentences).collect();
        for example in text.split("Input").skip(1) {
            let input = example.split_once("Output").map(|(input, _)| input.trim());
            page.samples
                .extend(input.map(|input| input.trim_start_matches(':').into()));
        }
        page
    }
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
    let line = line.to_lowercase();
    if awaits_input
        && pattern!(r"^(input( format)?|입력|входные данные|输入格式)[:* .]*$").is_match(&line)
    {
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

fn sentences(line: &str) -> Vec<String> {
    let broken = pattern!(r"([^e]|[^.]e)\. ([A-ZА-Я가-힣])").replace_all(line, "$1.\n$2");
    broken.lines().map(str::to_owned).collect()
}

/// A browser copies 10^5 as 105, and 2^31 as 231. Pages hardly ever mean those numbers.
pub fn restore_powers(line: &str) -> String {
    let number = pattern!(r#"[\w.^'"]*\d[\w^'"]*(?:\.\d+)?"#);
    let restore = |digits: &regex_lite::Captures| match digits[0].parse() {
        Ok(102..=109 | 1010..=1018) => format!("10^{}", &digits[0][2..]),
        Ok(230..=232 | 253 | 260 | 262 | 263) => format!("2^{}", &digits[0][1..]),
        _ => digits[0].to_owned(),
    };
    let restored = number.replace_all(line, restore);
    restored.replace("10-5", "10^-5").replace("10-6", "10^-6")
}

/// A copy may have a formula three times in a row, with its source in the middle.
fn formula_once(line: &str) -> String {
    let line = line.trim().replace('\u{200b}', "");
    let first_command = line.find('\\').filter(|&at| at < LONGEST_FORMULA);
    let before_source = &line[..first_command.unwrap_or(0)];
    let mut starts = before_source
        .char_indices()
        .map(|(end, _)| &line[..end])
        .rev();
    let source = starts.find_map(|shown| {
        line[shown.len()..]
            .strip_suffix(shown)
            .filter(|_| shown.contains('≤'))
    });
    source.unwrap_or(&line).into()
}

/// A copy of AtCoder's formulas has each power and each subscript on a line of its own.
fn join_formulas(text: &str) -> String {
    // An editor may have added or taken away the spaces at the ends of the lines.
    let text = pattern!("[ \t\u{a0}]+\n").replace_all(text, "\n");
    let subscript = pattern!("\n([^\n]{1,12})\n[ \t]*\u{200b}\n[ \u{a0}]?");
    let text = subscript.replace_all(&text, "_{$1}");
    let text = pattern!(r"_\{(\w)\}").replace_all(&text, "_$1");
    let text = pattern!("(\\d)\n([-−]?\\w{1,3})\n[ \u{a0}]?").replace_all(&text, "$1^$2");
    // A sentence that ends in such a word goes on, with a formula on the next line.
    let broken = pattern!(
        r"(,| (?:and|of|length|between|with|than|most|least|is|are))\n(\d|[A-Za-z](?:\b|_))"
    );
    let text = broken.replace_all(&text, "$1 $2");
    let text = pattern!("\n?[\u{e020}\u{338}]\\s*=").replace_all(&text, "!=");
    // The stroke of ≠ is often lost, and leaves only a break before the =.
    pattern!("\n+=").replace_all(&text, " =(or !=) ").into()
}
