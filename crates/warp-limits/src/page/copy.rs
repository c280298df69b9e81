//! Cuts a copied page into its parts, and puts back what the copy lost.

use crate::pattern::pattern;
use crate::read::plain_signs;

pub struct Page {
    /// The sentences before the examples, and those of the notes.
    pub sentences: Vec<String>,
    /// The inputs of the examples.
    pub samples: Vec<String>,
    pub constraints: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Statement,
    Examples,
    Constraints,
    Rest,
}

impl Page {
    pub fn new(text: &str, is_program: bool) -> Self {
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let text = if is_program {
            join_formulas(&text)
        } else {
            text
        };
        let mut page = Self {
            sentences: Vec::new(),
            samples: samples(&text),
            constraints: Vec::new(),
        };
        let has_powers = is_program && text.contains('^');
        let mut part = Part::Statement;
        for line in text
            .lines()
            .map(plain_signs)
            .filter(|line| !line.is_empty())
        {
            let line = line
                .trim_start_matches(['•', '*', '#', ' '])
                .trim_start_matches("- ");
            let line = if is_program {
                line.replace('$', "")
            } else {
                line.to_owned()
            };
            match heading(&line, is_program) {
                Some(next @ (Part::Constraints | Part::Rest)) => part = next,
                Some(next) if part == Part::Statement || next == Part::Statement => part = next,
                Some(_) if part == Part::Constraints => part = Part::Rest,
                None if part == Part::Constraints => page.constraints.push(if has_powers {
                    line.clone()
                } else {
                    restore_powers(&line)
                }),
                _ => {}
            }
            if part == Part::Statement {
                page.sentences.extend(sentences(&line));
            }
        }
        page
    }
}

fn heading(line: &str, is_program: bool) -> Option<Part> {
    let start = line
        .get(..line.len().min(24))
        .unwrap_or(line)
        .to_lowercase();
    let is = |words: &[&str]| {
        words.contains(
            &start
                .trim_end_matches([':', '*', ' ', '.'])
                .trim_end_matches(|last: char| last.is_ascii_digit() || last == ' '),
        )
    };
    let starts = |words: &[&str]| words.iter().any(|word| start.starts_with(word));
    if is(&["constraints", "constraint", "limits", "制約", "제한"]) {
        Some(Part::Constraints)
    } else if starts(&[
        "follow up",
        "follow-up",
        "followup",
        "seen this question",
        "accepted",
        "copyright",
    ]) || is(&["topics", "companies", "hint", "similar questions"])
    {
        Some(Part::Rest)
    } else if starts(&["note:", "notes:", "note that"])
        || (is_program && is(&["input", "input format"]))
    {
        Some(Part::Statement)
    } else if starts(&["input:", "sample input", "example 1", "入力", "예제"])
        || is(&[
            "example",
            "examples",
            "input",
            "output",
            "output format",
            "subtasks",
            "scoring",
        ])
    {
        Some(Part::Examples)
    } else {
        None
    }
}

fn sentences(line: &str) -> Vec<String> {
    let mut sentences: Vec<String> = Vec::new();
    for piece in line.split_inclusive(". ") {
        match sentences.last_mut() {
            Some(last) if !piece.starts_with(char::is_uppercase) || last.ends_with("i.e. ") => {
                *last += piece
            }
            _ => sentences.push(piece.to_owned()),
        }
    }
    sentences
        .iter()
        .map(|sentence| sentence.trim().to_owned())
        .collect()
}

fn samples(text: &str) -> Vec<String> {
    let inputs = text
        .split("Input")
        .skip(1)
        .filter_map(|rest| rest.split_once("Output"));
    inputs
        .map(|(input, _)| input.trim_start_matches(':').trim().to_owned())
        .collect()
}

/// A browser copies 10^5 as 105, and 2^31 as 231. Pages hardly ever mean those numbers.
pub fn restore_powers(line: &str) -> String {
    let number = pattern!(r#"[\w.^'"]*\d[\w^'"]*(?:\.\d+)?"#);
    let restored = number.replace_all(line, |found: &regex_lite::Captures| {
        let digits = &found[0];
        match digits.parse() {
            Ok(102..=109 | 1010..=1018) => format!("10^{}", &digits[2..]),
            Ok(230..=232 | 253 | 263) => format!("2^{}", &digits[1..]),
            _ => digits.to_owned(),
        }
    });
    restored.replace("10-5", "10^-5").replace("10-6", "10^-6")
}

/// A copy of AtCoder's formulas has each power and each subscript on a line of its own.
fn join_formulas(text: &str) -> String {
    let text = pattern!("[ \u{a0}]?\n([^\n]{1,12})\n[ \t]*\u{200b}[ \t]*\n[ \u{a0}]?")
        .replace_all(text, "_{$1}");
    let text = pattern!("(\\d)[ \u{a0}]\n([-−]?\\w{1,3})\n[ \u{a0}]").replace_all(&text, "$1^$2");
    let text = pattern!("\n?[\u{e020}\u{338}]\\s*=").replace_all(&text, "!=");
    // The stroke of ≠ is often lost, and leaves only a break before the =.
    let text = pattern!("\n+=").replace_all(&text, " =(or !=) ");
    pattern!(r"_\{(\w)\}")
        .replace_all(&text, "_$1")
        .into_owned()
}
