//! The headings that get copied into a program's fixture. One is taken off only where it surely
//! is no part of the text.

use regex_lite::Regex;
use std::sync::LazyLock;

/// Each is a whole line, or ends in a colon.
static SAMPLE_INPUT: LazyLock<Regex> = LazyLock::new(|| heading("sample input|예제 입력"));
static SAMPLE_OUTPUT: LazyLock<Regex> = LazyLock::new(|| heading("sample output|예제 출력"));
static INPUT: LazyLock<Regex> = LazyLock::new(|| heading("input"));
static OUTPUT: LazyLock<Regex> = LazyLock::new(|| heading("output"));

fn heading(words: &str) -> Regex {
    let pattern = format!(r"(?i)^[\s#*>]*(?:{words}) *#?\d* *(?:복사|copy)?[ *]*(?::[ *]*\n*|\n+)");
    Regex::new(&pattern).expect("it is our own")
}

/// Both texts without their labels, and with plain spaces in place of a page's odd ones.
pub fn take_off(input: &mut String, answer: &mut String) {
    for text in [&mut *input, &mut *answer] {
        if !text.is_ascii() {
            *text = text
                .replace(['\u{a0}', '\u{202f}'], " ")
                .replace('\u{200b}', "");
        }
    }
    let length = |label: &Regex, text: &str| {
        // A label is short, and the text may be huge.
        let start: String = text.chars().take(100).collect();
        label.find(&start).map(|found| found.end())
    };
    // Many answers start with `Output #1:`, so that is a label only beside an `Input`.
    let (bare_input, bare_output) = length(&INPUT, input).zip(length(&OUTPUT, answer)).unzip();
    let alone = ["Output\n", "Output:\n"]
        .into_iter()
        .find(|line| answer.starts_with(line));
    let input_label = length(&SAMPLE_INPUT, input).or(bare_input);
    let answer_label = length(&SAMPLE_OUTPUT, answer)
        .or(bare_output)
        .or(alone.map(str::len));
    input.drain(..input_label.unwrap_or(0));
    answer.drain(..answer_label.unwrap_or(0));
}

/// Texts to store, such that reading them gives these. Most need no label for that.
pub fn put_on(input: &str, answer: &str) -> (String, String) {
    let mut read = (input.to_owned(), answer.to_owned());
    take_off(&mut read.0, &mut read.1);
    match read.0 == input && read.1 == answer {
        true => read,
        false => (
            format!("Sample Input\n{input}"),
            format!("Sample Output\n{answer}"),
        ),
    }
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    fn read(input: &str, answer: &str) -> [String; 2] {
        let [mut input, mut answer] = [input, answer].map(String::from);
        super::take_off(&mut input, &mut answer);
        [input, answer]
    }

    #[test]
    fn a_sure_label_is_taken_off() {
        for (input, answer) in [
            (
                "예제 입력 1 \u{a0}복사\n1\u{a0}2\n",
                "예제 출력 1  복사\n3\n",
            ),
            ("## Sample Input 1\n\n1 2\n", "**Sample Output:** 3\n"),
            ("Input: 1 2\n", "Output: 3\n"),
            ("InputCopy\n1 2\n", "OutputCopy\n3\n"),
            ("1 2\n", "Output:\n3\n"),
        ] {
            assert_eq!(read(input, answer), ["1 2\n", "3\n"], "{input}{answer}");
        }
    }

    #[test]
    fn what_may_be_data_stays() {
        for texts in [
            ["1 2\n", "Output #1: 3\n"],
            ["1\n", "Output: 3\n"],
            ["input\n", "5\n"],
        ] {
            assert_eq!(read(texts[0], texts[1]), texts);
        }
    }

    #[test]
    fn what_we_store_is_read_back_whole() {
        for texts in [["Input: 1\n", "Output: 1\n"], ["1\n", "Sample Output\n1\n"]] {
            let (input, answer) = super::put_on(texts[0], texts[1]);
            assert_eq!(read(&input, &answer), texts);
        }
    }
}
