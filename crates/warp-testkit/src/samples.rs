//! The samples on a problem's page, as it was copied.

use crate::Fixture;
use anyhow::{Context, Result, ensure};
use regex_lite::Regex;
use std::sync::LazyLock;

/// What may follow a heading on its line: a number, a button's word, and a colon with a value.
const AFTER_HEADING: &str = r"\s*#?\d*\s*(?:복사|copy)?\s*\**\s*(?::\**\s*(?<value>.*))?$";

/// The headings of an input and of an output, in the two styles that pages have.
static SAMPLE: LazyLock<[Regex; 2]> =
    LazyLock::new(|| ["예제 입력|sample input", "예제 출력|sample output"].map(heading));
static BARE: LazyLock<[Regex; 2]> = LazyLock::new(|| ["input", "output"].map(heading));
static EXAMPLE: LazyLock<Regex> = LazyLock::new(|| heading("examples?"));
static OTHER: LazyLock<Regex> = LazyLock::new(|| {
    heading(
        "explanation|constraints|notes?|follow.?up|hints?|source\
         |힌트|노트|출처|알고리즘 분류|비슷한 문제|채점 및 기타 정보|시간 제한|메모리 제한",
    )
});

fn heading(words: &str) -> Regex {
    Regex::new(&format!(r"(?i)^[\s#*>]*(?:{words}){AFTER_HEADING}")).expect("it is our own")
}

/// A fixture for each sample. A function's values have no blank line among them.
pub fn from_page(page: &str, is_function: bool) -> Result<Vec<Fixture>> {
    let page = with_plain_spaces(page);
    let samples = inputs_and_outputs(&page)?;
    ensure!(
        !samples.is_empty(),
        "found no sample, so nothing was made. We look for `Input:` and `Output:`, for \
         `Sample Input 1`, and for `예제 입력 1`"
    );
    let fixture = |(parts, number): (Vec<Vec<&str>>, usize)| {
        ensure!(
            parts.len() == 2,
            "sample {number} has no output, so nothing was made"
        );
        let output = without_padding(&parts[1]);
        let (output, rest) = output.split_at(answer_length(output, is_function));
        if let Some(words) = without_padding(rest).first() {
            eprintln!("Sample {number}: we took this for a remark, and left it out: {words:.60?}");
        }
        Ok(Fixture {
            name: format!("sample-{number}"),
            input: join(without_padding(&parts[0])),
            output: join(without_padding(output)),
        })
    };
    samples.into_iter().zip(1..).map(fixture).collect()
}

/// For each sample, the lines of its input, and of its output if it has one.
fn inputs_and_outputs(page: &str) -> Result<Vec<Vec<Vec<&str>>>> {
    let has = |heading: &Regex| page.lines().any(|line| heading.is_match(line));
    let is_bare = !SAMPLE.iter().any(has);
    let [input, output] = if is_bare { &*BARE } else { &*SAMPLE };
    // A bare `Input` is also the title of a part of the statement, which ends at `Example`.
    let is_statement = |line: &&str| {
        is_bare && !EXAMPLE.is_match(line) && value_after(input, line).is_none_or(str::is_empty)
    };
    let lines = page.lines().skip_while(is_statement);

    let (mut samples, mut is_in_sample): (Vec<Vec<Vec<&str>>>, _) = (Vec::new(), false);
    for line in lines.filter(|line| !line.starts_with("```")) {
        let parts = samples.last_mut().filter(|_| is_in_sample);
        if let Some(value) = value_after(input, line) {
            samples.push(vec![vec![value]]);
            is_in_sample = true;
        } else if let Some(value) = value_after(output, line) {
            let parts = parts.filter(|parts| parts.len() == 1);
            let parts =
                parts.with_context(|| format!("{line:?} has no input, so nothing was made"))?;
            parts.push(vec![value]);
        } else if EXAMPLE.is_match(line) || OTHER.is_match(line) {
            is_in_sample = false;
        } else if let Some(part) = parts.and_then(|parts| parts.last_mut()) {
            part.push(line);
        }
    }
    Ok(samples)
}

/// What follows the heading, if the line starts with it.
fn value_after<'a>(heading: &Regex, line: &'a str) -> Option<&'a str> {
    Some(
        heading
            .captures(line)?
            .name("value")
            .map_or("", |it| it.as_str()),
    )
}

/// Some pages explain a sample under no heading. That starts with a sentence, unlike the answer.
fn answer_length(lines: &[&str], is_function: bool) -> usize {
    let is_sentence = |line: &str| {
        let has_words = line.split(' ').count() > 3 && line.contains(char::is_alphabetic);
        has_words && line.trim_end().ends_with(['.', ':'])
    };
    let starts_remark = |line: &&str| match is_function {
        true => line.trim().is_empty(),
        false => is_sentence(line) && !is_sentence(lines[0]),
    };
    lines.iter().position(starts_remark).unwrap_or(lines.len())
}

fn without_padding<'a>(mut lines: &'a [&'a str]) -> &'a [&'a str] {
    let is_padding = |line: &str| ["", "Copy", "복사"].contains(&line.trim());
    while let [first, rest @ ..] = lines
        && is_padding(first)
    {
        lines = rest;
    }
    while let [rest @ .., last] = lines
        && is_padding(last)
    {
        lines = rest;
    }
    lines
}

fn join(lines: &[&str]) -> String {
    lines
        .iter()
        .map(|line| format!("{}\n", line.trim_end()))
        .collect()
}

fn with_plain_spaces(text: &str) -> String {
    text.replace(['\u{a0}', '\u{202f}'], " ")
        .replace('\u{200b}', "")
}

/// A program's input, less a sample's heading and the odd spaces that were copied with it.
pub fn bare_input(text: &str) -> String {
    without_heading(text, &[&SAMPLE[0]])
}

/// The same for its output.
pub fn bare_output(text: &str) -> String {
    without_heading(text, &[&SAMPLE[1], &BARE[1]])
}

fn without_heading(text: &str, headings: &[&Regex]) -> String {
    let text = with_plain_spaces(text);
    let (first, rest) = text.split_once('\n').unwrap_or((&text, ""));
    match headings
        .iter()
        .find_map(|heading| value_after(heading, first))
    {
        Some(value) => format!("{value}\n{rest}").trim_start_matches('\n').into(),
        None => text,
    }
}

#[cfg(test)]
mod tests {
    use super::from_page;
    use pretty_assertions::assert_eq;

    fn samples(page: &str, is_function: bool) -> Vec<String> {
        let fixtures = from_page(page, is_function).unwrap().into_iter();
        fixtures
            .map(|it| format!("{}=> {}", it.input, it.output))
            .collect()
    }

    #[test]
    fn a_programs_samples_are_found_on_any_judges_page() {
        for page in [
            "입력\n수\n출력\n합\n예제 입력 1 \u{a0}복사\n1 2\n\n3\n예제 출력 1  복사\n6\n세 수를 모두 더하면 6이다.\n\
             예제 입력 2 복사\n4\n예제 출력 2 복사\n4\n힌트\n없다",
            "Input\nNumbers.\nSample Input 1\nCopy\n1 2\n\n3\n\nSample Output 1\nCopy\n6\n\nThe sum of them is 6.\n\
             ## Sample Input 2\n```\n4\n```\n## Sample Output 2\n```\n4\n```\nExplanation 2\n4",
            "Input\nNumbers.\nOutput\nA sum.\nExamples\nInputCopy\n1 2\n\n3\nOutputCopy\n6\nInputCopy\n4\nOutputCopy\n4\nNote\nx",
        ] {
            assert_eq!(
                samples(page, false),
                ["1 2\n\n3\n=> 6\n", "4\n=> 4\n"],
                "{page}"
            );
        }
    }

    #[test]
    fn a_functions_samples_may_take_several_lines() {
        for page in [
            "Example 1:\n\nInput: [1]\n2\nOutput: 3\nExplanation: 1 + 2\n\nConstraints:\n1 <= n",
            "Example 1:\nInput\n[1]\n2\nOutput\n3\n\nExplanation\nx = new X();",
            "**Input:** [1]\n2\n**Output:** 3\n\u{a0}\nSeen this before?",
        ] {
            assert_eq!(samples(page, true), ["[1]\n2\n=> 3\n"], "{page}");
        }
    }

    #[test]
    fn a_page_with_no_whole_sample_is_refused() {
        for (page, cause) in [
            ("Input\nA number.", "no sample"),
            ("Sample Input\n1", "no output"),
            ("Sample Inpt\n1\nSample Output\n1", "no input"),
        ] {
            let error = from_page(page, false).unwrap_err().to_string();
            assert!(error.contains(cause), "{error}");
        }
    }
}
