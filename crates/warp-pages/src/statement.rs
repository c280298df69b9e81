//! Reads what the statement says of limits and of right answers.
//!
//! Plain searches come before each regex, so that most are never compiled and none reads the whole
//! page.

use crate::headings::is_example;
use crate::page::Page;
use crate::text::{quoted, regex};
use regex_lite::Regex;

/// The page on one line and in small letters, since a browser breaks a sentence at each formula.
struct Statement(String);

impl Statement {
    fn new(lines: &[&str]) -> Statement {
        let words: Vec<_> = lines
            .iter()
            .flat_map(|line| line.split_whitespace())
            .collect();
        let text = words.join(" ").to_lowercase();
        Statement(text.replace(['−', '–'], "-").replace(['*', '`', '$'], ""))
    }

    fn has(&self, phrases: &[&str]) -> bool {
        phrases.iter().any(|phrase| self.0.contains(phrase))
    }

    /// The sentences that have one of these phrases.
    fn sentences(&self, phrases: &[&str]) -> impl Iterator<Item = &str> {
        let sentences = self.0.split(". ").flat_map(|text| text.split('。'));
        sentences.filter(|sentence| phrases.iter().any(|phrase| sentence.contains(phrase)))
    }

    /// The first number that follows one of these labels, and its unit.
    fn amount(&self, labels: &[&str], pattern: &Regex) -> Option<(f64, &str)> {
        let mut ends = labels
            .iter()
            .flat_map(|label| self.0.match_indices(label).map(|(at, _)| at + label.len()));
        let found = ends.find_map(|end| pattern.captures(&self.0[end..]))?;
        let number: f64 = found["number"].replace(',', ".").parse().ok()?;
        (number > 0.0).then_some((number, found.name("unit")?.as_str()))
    }
}

pub fn is_interactive(lines: &[&str]) -> bool {
    let titles = ["Interaction", "Протокол взаимодействия", "交互题"];
    // Only a title above the samples counts, as a sample may have the same word.
    let mut above = lines
        .iter()
        .take_while(|line| !is_example(line) && !line.starts_with("Sample Input"));
    above.any(|line| titles.contains(&line.trim()) || line.contains("인터랙티브"))
        || Statement::new(lines).has(&[
            "this is an interactive",
            "problem is interactive",
            "task is interactive",
            "this problem is an interactive",
            "sample interaction",
            "это интерактивная задача",
            "インタラクティブな問題",
            "インタラクティブ問題",
            "インタラクティブ形式",
            "対話式の問題",
            "リアクティブ問題",
            "一道交互题",
        ])
}

pub fn add_rules(page: &mut Page, lines: &[&str], is_function: bool) {
    let statement = Statement::new(lines);
    page.tolerance = tolerance(&statement);
    if !is_function {
        page.time_limit = time_limit(lines);
        page.memory_limit = memory_limit(&statement);
        page.ignore_case = ignores_case(&statement);
        page.warnings
            .extend(input_file(&statement).map(file_warning));
    }

    let free_order = statement
        .sentences(&["order", "порядке"])
        .find(|sentence| frees_order(sentence));
    // The order may be free in only a part of the answer: one call of many, or one test of many.
    let all_start_with = |start| {
        page.samples
            .iter()
            .all(|sample| sample.answer.starts_with(start))
    };
    let is_struct = is_function && all_start_with("[null");
    page.any_order = free_order.is_some_and(|sentence| match is_function {
        true => all_start_with("[") && !is_struct,
        false => {
            sentence.contains("lines in any order") && !statement.has(&["test case", "testcase"])
        }
    });
    let is_explained = page.any_order || page.ignore_case || page.tolerance.is_some();
    page.has_several_answers = takes_any_answer(&statement)
        || free_order.is_some() && !page.any_order
        || is_struct && statement.has(&["random"])
        || !is_explained && takes_another_answer(&statement);
}

pub fn file_warning(name: &str) -> String {
    format!(
        "The judge uses the file {}, but here a program gets stdin and stdout.",
        quoted(name)
    )
}

fn input_file(statement: &Statement) -> Option<&str> {
    let header = regex!(r"(?:megabytes|мегабайта?) (?:input|ввод) ?(\w+\.\w+)");
    let mut sentences = statement.sentences(&["megabytes", "мегабайт"]);
    Some(
        sentences
            .find_map(|sentence| header.captures(sentence))?
            .get(1)?
            .as_str(),
    )
}

/// BOJ has its limits in a table, so they follow its last column's title.
const BOJ_TABLE: &str = "정답 비율";

pub fn time_limit(lines: &[&str]) -> Option<f64> {
    let labels = [
        "time limit",
        "по времени на тест",
        "時間制限",
        "时间限制",
        BOJ_TABLE,
        "시간 제한",
    ];
    let pattern = regex!(
        r"^(?: per test)?[ :：]*(?:1ケース )?(?:[\d.]+m?s ~ )?(?<number>\d{1,6}(?:[.,]\d{1,2}|\.\d+)?) ?",
        r"(?<unit>ms|millis|s|сек|秒|초)",
    );
    let statement = Statement::new(lines);
    let (number, unit) = statement.amount(&labels, pattern)?;
    Some(if unit.starts_with('m') {
        number / 1000.0
    } else {
        number
    })
}

fn memory_limit(statement: &Statement) -> Option<u64> {
    let labels = [
        "memory limit",
        "по памяти на тест",
        "メモリ制限",
        "内存限制",
        BOJ_TABLE,
        "메모리 제한",
    ];
    let pattern = regex!(
        r"^(?: per test)?[ :：]*(?:[\d.]+ 초\D*|[\d.]+mb ~ )?(?<number>\d{1,9}(?:\.\d+)?) ?",
        r"(?<unit>[kmg]i?b|[km]\b|kilob|megab|gigab|мегаб|мб)",
    );
    let (number, unit) = statement.amount(&labels, pattern)?;
    let megabytes = match unit.chars().next() {
        Some('k') => number / 1024.0,
        Some('g') => number * 1024.0,
        _ => number,
    };
    Some(megabytes.ceil() as u64)
}

fn tolerance(statement: &Statement) -> Option<f64> {
    let words = [
        "error",
        "within",
        "precision",
        "differ",
        "accura",
        "誤差",
        "오차",
        "误差",
        "погрешност",
        "точност",
        "ошибк",
    ];
    statement.sentences(&words).find_map(|sentence| {
        let topic = regex!(
            r"(?:absolute|relative).*(?:error|precision|accuracy)|error (?:of|is|does|at most|less)",
            r"|answers? .*within (?:1|0\.)|(?:answer|output).* differ.*(?:jury|judge|correct)",
            r"|誤差|오차|误差|погрешност|точност|(?:абсолютн|относительн).*ошибк",
        );
        // Firefox copies a formula twice, so that 10^-6 becomes `10-610-6`.
        let small_number = regex!(
            r"(?:(?<times>[1-9]) ?[×⋅·] ?)?10[ ^{(]*- ?(?<power>\d\d??)(?:10 ?[-^]|\D|$)",
            r"|(?<plain>\d(?:\.\d+)?e-\d\d?|\b0\.0*[15])",
        );
        let start = topic.find(sentence)?.start();
        let found = small_number.captures_at(sentence, start).or_else(|| small_number.captures(sentence))?;
        let times = found.name("times").map_or("1", |times| times.as_str());
        let number: f64 = match found.name("power") {
            Some(power) => format!("{times}e-{}", power.as_str()).parse().ok()?,
            None => found["plain"].parse().ok()?,
        };
        (0.0 < number && number < 1.0).then_some(number)
    })
}

fn ignores_case(statement: &Statement) -> bool {
    let phrases = [
        " any case",
        "either case",
        "any register",
        "insensitive",
        "lowercase or",
        "uppercase or",
        "регистре",
        "区別しません",
    ];
    statement.sentences(&phrases).any(|sentence| {
        let permission = regex!(
            r"\b(?:can|may|allowed to) (?:be )?(?:print|output).* in (?:any|either) (?:case|register)(?: ?[(,:]|\.?$)",
            r"|(?:can|may) (?:print|output) (?:each|every) letter.* in (?:either )?(?:upper|lower)case or",
            r"|\b(?:judge|checker) is case.insensitive|вы(?:вед|вод|вест).* в любом регистре|判定.*大文字.*区別しません",
        );
        permission.is_match(sentence)
    })
}

/// The sentence says "in any order" of the answer, and not of the steps that lead to it.
fn frees_order(sentence: &str) -> bool {
    let of_answer = regex!(
        r"\b(?:return|print|output)\b(?<what>.*) in (?:any|arbitrary) order",
        r"|(?:returned|printed|output) in any order|\b(?:answer|output) (?:can|may) be in any order",
        r"|order of (?:the |your )?(?:output|answer|result)\b.* not matter",
        r"|order .* returned in does not matter|вы(?:вед|вод|вест).* в любом порядке",
    );
    let of_steps = regex!(
        r"\b(?:operations?|perform\w*|appl[yi]\w*|after|if|when|by \w+ing|you|rearrange|placed|not|but)\b"
    );
    of_answer.captures(sentence).is_some_and(|found| {
        !found
            .name("what")
            .is_some_and(|what| of_steps.is_match(what.as_str()))
    })
}

fn takes_any_answer(statement: &Statement) -> bool {
    let says_any = |sentence: &str| {
        let any = regex!(
            r"\b(?:return|print|output) any\b|\bany (?:of them|one|\w+ (?:answer|solution)) (?:will be|is) (?:accepted|considered)"
        );
        let other_sense = regex!(r"(?:not|n't|never) (?:\w+ to )?(?:return|print|output) any");
        any.is_match(sentence) && !other_sense.is_match(sentence)
    };
    statement.sentences(&[" any"]).any(says_any)
        || statement.has(&[
            "multiple answers are allowed",
            "выведите люб",
            "вывести люб",
            "どれを出力",
            "いずれを出力",
            "아무거나",
            "아무 거나",
            "아무것이나",
            "输出任意",
        ])
}

/// These are also said where only the order, the letter case or the last digits may differ.
fn takes_another_answer(statement: &Statement) -> bool {
    statement.has(&[
        "also accepted",
        "also be accepted",
        "also a valid answer",
        "also be correct",
        "also be considered correct",
        "出力しても正解",
        "スペシャルジャッジ",
        "스페셜 저지",
        "special judge",
    ])
}
