//! Pages in each site's layout. The problems are made up.

use pretty_assertions::assert_eq;
use warp_pages::{Page, read};

const ATCODER: &str =
    "A - Sum\nTime Limit: 2 sec / Memory Limit: 1024 MiB\n\nInput\nA B\nOutput\nPrint it.\n\n";
const BOJ: &str = "시간 제한\t메모리 제한\t제출\t정답\t맞힌 사람\t정답 비율\n0.5 초 (추가 시간 없음)\t128 MB\t9\t5\t4\t50%\n입력\n수\n출력\n합\n";
const CODEFORCES: &str = "A. Sum\ntime limit per test1 second\nmemory limit per test256 megabytes\ninputstandard input\noutputstandard output\nInput\nNumbers.\n\nOutput\nA sum.\n\n";

/// Each has the same two samples.
fn layouts() -> Vec<(Option<&'static str>, String)> {
    let atcoder = |samples| (Some("atcoder"), format!("{ATCODER}{samples}"));
    let boj = |samples| (Some("baekjoon"), format!("{BOJ}{samples}"));
    let codeforces = |samples| (Some("codeforces"), format!("{CODEFORCES}{samples}"));
    let other = |judge, page: &str| (judge, page.to_string());
    vec![
        atcoder(
            "Sample Input 1\nCopy\n1 2\n3\nSample Output 1\nCopy\n6\nWe add \n1, \n2 and \n3.\n\nSample Input 2\nCopy\n4\nSample Output 2\nCopy\n4\nLanguage\nRust\nSource Code\n1\nRule Glossary",
        ),
        atcoder(
            "Sample Input 1 Copy\nCopy\n1 2\n3\nSample Output 1 Copy\nCopy\n6\n2 \n2\n +2=6.\n\nSample Input 2 Copy\nCopy\n4\nSample Output 2 Copy\nCopy\n4\nFacebookXTelegramShare\nRule Glossary",
        ),
        atcoder(
            "Sample Input 1\n\n1 2\n3\n\nSample Output 1\n\n6\n\n1+2+3=61+2+3=6\n\nSample Input 2\n\n4\n\nSample Output 2\n\n4\n\n    Rule\n    Glossary",
        ),
        atcoder(
            "入力例１\n1 2\n3\n三つの数です。\n\n出力例１\n6\n入力例２\n4\n出力例２\n4\n入力例 \n1 より短いです。\n\n言語\nRust",
        ),
        boj(
            "예제 입력 1 \u{a0}복사\n1 2\n3\n예제 출력 1  복사\n6\n세 수를 모두 더하면 6이다.\n예제 입력 2 복사\n4\n예제 출력 2 복사\n4\n힌트\n없다",
        ),
        boj(
            "예제 입력 1 \n1 2\n3\n예제 출력 1 \n6\n(1, 2), (3)\n\n예제 입력 2 \n4\n예제 출력 2 \n4\nThere is only one number.\n\n출처\nICPC",
        ),
        boj(
            "예제 입력 1\n\n1 2\n3\n\n예제 출력 1\n\n6\n\nAdd them all.\n예제 입력 2\n\n4\n\n예제 출력 2\n\n4\n\n알고리즘 분류\n\n    수학",
        ),
        codeforces(
            "Examples\nInputCopy\n1 2\n3\nOutputCopy\n6\nInputCopy\n4\nOutputCopy\n4\nNote\nSee this table.\nInput\n1\nOutput\n2",
        ),
        codeforces(
            "Examples\ninputCopy\n1 2\n3\noutputCopy\n6\ninputCopy\n4\noutputCopy\n4\n\n\nCodeforces (c) Copyright 2010-2025\nTON",
        ),
        codeforces(
            "Examples\nInput\nCopy\n\n1 2\n3\n\nOutput\nCopy\n\n6\n\nInput\nCopy\n\n4\n\nOutput\nCopy\n\n4\n\nNote\n\nAdd them.",
        ),
        other(
            Some("codeforces"),
            "ограничение по времени на тест1 секунда\nВходные данные\nЧисла.\nВыходные данные\nСумма.\nПримеры\nВходные данныеСкопировать\n1 2\n3\nВыходные данныеСкопировать\n6\nВходные данныеСкопировать\n4\nВыходные данныеСкопировать\n4\nПримечание\nВсё.",
        ),
        other(
            Some("cses"),
            "CSES Problem Set\nInput\nNumbers.\nOutput\nA sum.\nExample 1\nInput:\n\n1 2\n3\nOutput:\n\n6\nExplanation: Add them.\n\nExample 2\nInput:\n\n4\nOutput:\n\n4\nSorting and Searching\nSumOdd Socks...",
        ),
        other(
            Some("luogu"),
            "输入格式\n数。\n输出格式\n和。\n输入输出样例\n输入 #1复制\n\n1 2\n3\n输出 #1复制\n\n6\n输入 #2复制\n\n4\n输出 #2复制\n\n4\n说明/提示\n样例输入 3\n1\n样例输出 3\n1",
        ),
        other(
            Some("luogu"),
            "## 输入输出样例 #1\n\n### 输入 #1\n\n```\n1 2\n3\n```\n\n### 输出 #1\n\n```\n6\n```\n\n## 输入输出样例 #2\n\n### 输入 #2\n\n```\n4\n```\n\n### 输出 #2\n\n```\n4\n```\n",
        ),
        other(
            Some("yukicoder"),
            "レベル : ★ / 実行時間制限 : 1ケース 5.000秒 / メモリ制限 : 512 MB\n入力\nA B\n出力\n和。\n\nサンプル\nサンプル1\n入力\n1 2\n3\n出力\n6\n和は 6 です。\n\nサンプル2\n入力\n4\n出力\n4\n提出するには、ログイン。",
        ),
        other(
            None,
            "Sample Input 0\n\n1 2\n3\nSample Output 0\n\n6\nExplanation 0\n\n1 + 2 + 3\n\nSample Input 1 (small)\n\n4\nSample Output 1 (small)\n\n4",
        ),
        other(
            None,
            "Input\nNumbers.\nSample Input 1\n1 2\n3\n\nSample Output 1\n6\n\nThe sum of them is 6.\n## Sample Input 2\n```\n4\n```\n## Sample Output 2\n```text\n4\n```\nExplanation 2\n4",
        ),
        other(
            None,
            "Input:\n1 2\n3\nOutput:\n6\n\n**Input:** 4\n**Output:** 4",
        ),
        other(
            None,
            "Sample Input 1\n1 2\n3\nOutput for Sample Input 1\n6\nSample Input 2\n4\nOutput for Sample Input 2\n4",
        ),
    ]
}

fn page(text: &str, is_function: bool) -> Page {
    read(text, is_function).unwrap_or_else(|error| panic!("{error}:\n{text}"))
}

fn samples(page: &Page) -> Vec<String> {
    let samples = page.samples.iter();
    samples
        .map(|sample| format!("{}=> {}", sample.input, sample.answer))
        .collect()
}

#[test]
fn each_sites_layout_is_read_however_it_was_saved() {
    for (judge, text) in layouts() {
        let saved = [
            text.replace('\n', "\r\n"),
            text.replace(' ', "\u{a0}"),
            format!("\u{feff}{text}\n\n"),
        ];
        for text in saved.iter().chain([&text]) {
            let page = page(text, false);
            assert_eq!(samples(&page), ["1 2\n3\n=> 6\n", "4\n=> 4\n"], "{text}");
            assert_eq!(page.judge, judge, "{text}");
        }
    }
}

#[test]
fn nothing_in_a_sample_is_changed_or_dropped() {
    let data = [
        " a last space \n",
        "3\nnote\nsource\n",
        "Type\nCopy\n",
        "1\n\n\n2\n",
        "input\noutput\n",
        "# .\n* #\n",
        "Output #1: 3\n",
        "Case #1:\nThe two are not equal.\n\nCase #2:\nThe two are equal.\n",
        "Hello, World!\n",
        "2\n1 2 \n3 4 \n",
        "(1, 2)\n(3, 4)\n",
    ];
    for data in data {
        for text in [
            format!("Sample Input\n{data}Sample Output\n{data}"),
            format!("{BOJ}예제 입력 1 \n{data}예제 출력 1 \n{data}출처\nICPC"),
            format!(
                "{CODEFORCES}Example\nInputCopy\n{data}OutputCopy\n{data}\n\nCodeforces (c) Copyright"
            ),
            format!("{CODEFORCES}Example\nInput\n\n{data}\nOutput\n\n{data}\nNote\n\nSo it is."),
        ] {
            assert_eq!(
                samples(&page(&text, false)),
                [format!("{data}=> {data}")],
                "{text}"
            );
        }
    }
}

#[test]
fn words_in_an_answer_are_no_remark_where_the_blank_lines_deny_it() {
    for answer in [
        "3\nNo way out.\n\n4\n",
        "3\n\nThere is no way out.\n",
        "3\nno way\n\n4\n",
    ] {
        let text = format!("{BOJ}예제 입력 1 \n1\n예제 출력 1 \n{answer}출처");
        assert_eq!(samples(&page(&text, false)), [format!("1\n=> {answer}")]);
    }
}

#[test]
fn a_blank_line_or_an_empty_part_may_be_data() {
    for (text, expected) in [
        (
            format!("{BOJ}예제 입력 1 \n예제 출력 1 \nHi!\n출처"),
            "=> Hi!\n",
        ),
        (
            format!("{BOJ}예제 입력 1 \n1\n예제 출력 1 \n\n2\n출처"),
            "1\n=> \n2\n",
        ),
        (
            format!(
                "{ATCODER}Sample Input 1\n0\nSample Output 1\nThe output may be empty.\n\nLanguage"
            ),
            "0\n=> ",
        ),
    ] {
        assert_eq!(samples(&page(&text, false)), [expected], "{text}");
    }
}

#[test]
fn a_remark_may_open_with_a_formula_that_chrome_copies_twice() {
    for remark in [
        "3\n+\n4\n=\n7\n3+4=7.",
        "2\n3\n=\n8\n2 \n3\n =8, so it fits.",
        "1\n2\n2\n1\n\u{200b}\n  is the chance.",
        "3\n3 回です。",
        " \n2\n1\n\u{200b}\n  is the chance.",
        "𝐴\n1\nA \n1\n\u{200b}\n  is odd.",
    ] {
        let text = format!(
            "{ATCODER}𝑁\nN\nSample Input 1\n1\nSample Output 1\n2\n3\n{remark}\n\nLanguage"
        );
        assert_eq!(samples(&page(&text, false)), ["1\n=> 2\n3\n"], "{text}");
    }
    let once = format!("{ATCODER}Sample Input 1\n1\nSample Output 1\n2\n3\n3 回です。\n\nLanguage");
    assert_eq!(samples(&page(&once, false)), ["1\n=> 2\n3\n"]);
}

#[test]
fn each_guess_gets_a_warning() {
    let boj = |answer| {
        format!("{BOJ}예제 입력 1 \n1\n예제 출력 1 \n{answer}예제 입력 2 \n2\n예제 출력 2 \n2\n")
    };
    let unknown = |answer| format!("Sample Input\n1\nSample Output\n{answer}");
    for (text, warning) in [
        (
            boj("1\n하나\u{1b}[2J\n\n"),
            r#""하나\u{1b}[2J" for a remark"#,
        ),
        (boj("1\n2 3\n\n"), "in doubt"),
        (boj("1\nThere is no such road.\n2\n"), "in doubt"),
        (unknown("1\nSubmit\nStatus"), "in doubt"),
        (unknown("1\nNote\n2"), "Note 2"),
        (unknown("1\nSource: 4\nThere is no such road."), "Source: 4"),
        (unknown("1\nExample 2:\n3"), "Example 2:"),
        (unknown(""), "is empty"),
        (
            unknown("1\nExplanation\nSample Inptu\n2\nSample Output\n2"),
            "skipped",
        ),
        (
            CODEFORCES.replace("standard input", "in.txt") + "Example\nInput\n1\nOutput\n1",
            "in.txt",
        ),
    ] {
        let warnings = page(&text, false).warnings.join("\n");
        assert!(warnings.contains(warning), "{warnings}\nfor:\n{text}");
    }
    assert_eq!(page(&boj("Yes\n1 2\n"), false).warnings, [""; 0]);
}

#[test]
fn a_functions_answer_ends_with_its_value() {
    for (text, expected) in [
        (
            "Example 1:\n\nInput: n = 1\nOutput: 3\nExplantion: 1 + 2\n\nConstraints:\n1 <= n",
            "n = 1\n=> 3\n",
        ),
        (
            "Example 1:\nInput\n[1]\n2\n\nOutput\n[\n [3]\n]\nx = new X();",
            "[1]\n2\n=> [\n [3]\n]\n",
        ),
        (
            "```\n**Input:** n = 1\n**Output:** \"a] b\" (or so)\n```",
            "n = 1\n=> \"a] b\"\n",
        ),
        (
            "Input: a = [1,1]\nOutput: 1, a = [1,_]\nOne is left.",
            "a = [1,1]\n=> 1, a = [1,_]\n",
        ),
        (
            "示例 1：\n输入：n = 1\n输出：true\n解释：对。",
            "n = 1\n=> true\n",
        ),
        (
            "Input: n = 1\nOutput: 3\nTestcase\nInput\nn =\n1\nOutput\n4\nExpected\n3",
            "n = 1\n=> 3\n",
        ),
    ] {
        assert_eq!(samples(&page(text, true)), [expected], "{text}");
    }
}

#[test]
fn a_page_that_cannot_be_split_is_refused() {
    let problem = format!("{ATCODER}Sample Input 1\n1\nSample Output 1\n1\n");
    for (text, cause) in [
        ("", "no sample"),
        ("Input\nA number.\nOutput\nIts half.", "no sample"),
        ("Sample Input\n1", "no output"),
        ("Input: n = 1 Output:", "no output"),
        ("Sample Inpt\n1\nSample Output\n1", "no input"),
        ("Sample Input 1\tSample Output 1\n3\n9", "sample-1.in"),
        ("Sample Input 1\n\nSample Output 1\n3\n9", "sample-1.in"),
        (
            "Library Checker\nInput\nA B\nOutput\nC\nSamples\n# 1\n1 2\n3",
            "sample-1.in",
        ),
        (
            "Sample Input\nSTDIN  Function\n-----  ---\n5  → n = 5\nSample Output\n1",
            "beside its input",
        ),
        (&problem.repeat(2), "several problems"),
        (&"1\n".repeat(1 << 20), "over 1 MB"),
    ] {
        let error = read(text, false).expect_err(text).to_string();
        assert!(error.contains(cause), "{error}\nfor:\n{text:.200}");
    }
}

/// A page with these words in its statement.
fn saying(statement: &str, answer: &str, is_function: bool) -> Page {
    page(
        &format!("{statement}\nExample\nInput: 1\nOutput: {answer}"),
        is_function,
    )
}

#[test]
fn the_limits_are_read() {
    for (text, seconds, megabytes) in [
        (ATCODER, 2.0, 1024),
        (BOJ, 0.5, 128),
        (CODEFORCES, 1.0, 256),
        (
            "time limit per test\n2.5 seconds\nmemory limit per test\n64 megabytes",
            2.5,
            64,
        ),
        (
            "ограничение по времени на тест0,5 секунд\nограничение по памяти на тест256 мегабайт",
            0.5,
            256,
        ),
        ("Time limit: 1.00 s Memory limit: 512 MB", 1.0, 512),
        ("Time Limit: 1000MS\tMemory Limit: 65536K", 1.0, 64),
        ("时间限制\n500ms ~ 3.00s\n内存限制\n1.00GB", 3.0, 1024),
        (
            "実行時間制限 : 1ケース 5.000秒 / メモリ制限 : 512 MB",
            5.0,
            512,
        ),
    ] {
        let page = saying(text, "1", false);
        assert_eq!(
            (page.time_limit, page.memory_limit),
            (Some(seconds), Some(megabytes)),
            "{text}"
        );
    }
}

#[test]
fn a_tolerance_is_read_however_its_power_was_copied() {
    for power in [
        "10-6",
        "10 \n−6\n ",
        "10−610−6",
        "$10^{-6}$",
        "10\u{2009}-\u{2009}6",
        "1e-6",
        "0.000001",
    ] {
        for text in [
            format!("Keep the absolute or relative error under {power}."),
            format!("An answer within {power} of ours is right."),
            format!("誤差は {power} まで許されます。"),
            format!("{power} 이하의 오차는 허용한다."),
        ] {
            assert_eq!(saying(&text, "0.5", false).tolerance, Some(1e-6), "{text}");
        }
    }
    assert_eq!(
        saying("Print an error if x is within 10-6 steps.", "1", false).tolerance,
        None
    );
}

#[test]
fn only_what_is_said_of_the_answer_loosens_the_comparison() {
    let rules = |page: Page| {
        let rules = [
            (page.any_order, "order"),
            (page.ignore_case, "case"),
            (page.has_several_answers, "several"),
        ];
        let names = rules
            .iter()
            .filter(|(is_set, _)| *is_set)
            .map(|(_, name)| *name);
        names.collect::<Vec<_>>().join(" ")
    };
    for (text, answer, is_function, expected) in [
        ("Return the pairs in any order.", "[1]", true, "order"),
        (
            "The list may be returned in any order. [2,1] is also accepted.",
            "[1,2]",
            true,
            "order",
        ),
        (
            "You can take the boxes in any order. Return what is left.",
            "[1]",
            true,
            "",
        ),
        (
            "Return the list after doing the moves in any order.",
            "[1]",
            true,
            "",
        ),
        (
            "list() may return the keys in any order.",
            "[null,[1]]",
            true,
            "several",
        ),
        ("Выведите ответ в любом регистре.", "NO", false, "case"),
        ("pick() returns a random key.", "[null,1]", true, "several"),
        ("Each move is random. Return the chance.", "0.5", true, ""),
        ("Print the lines in any order.", "1", false, "order"),
        (
            "Print their count, then the roads in any order.",
            "1",
            false,
            "several",
        ),
        (
            "If there are several, print any of them.",
            "1",
            false,
            "several",
        ),
        ("Do not print any spaces.", "1", false, ""),
        (
            "複数ある場合、どれを出力しても構いません。",
            "1",
            false,
            "several",
        ),
        (
            "You can print each letter in any case (upper or lower).",
            "NO",
            false,
            "case",
        ),
        (
            "You may output the answer in any case.",
            "NO",
            false,
            "case",
        ),
        (
            "Буквы можно выводить в любом регистре.",
            "NO",
            false,
            "case",
        ),
        (
            "In any case, you may print the name. Names may be in any case.",
            "NO",
            false,
            "",
        ),
        ("Print -1 in any case that has no route.", "NO", false, ""),
    ] {
        assert_eq!(rules(saying(text, answer, is_function)), expected, "{text}");
    }
}

#[test]
fn a_dialogue_is_no_sample() {
    for text in [
        "This is an interactive problem.",
        "Interaction",
        "これはインタラクティブな問題です。",
    ] {
        let page = saying(text, "? 4", false);
        assert_eq!(
            (page.is_interactive, page.samples.len()),
            (true, 0),
            "{text}"
        );
    }
    assert!(!saying("Only the hard version is interactive.", "1", false).is_interactive);
}

#[test]
fn an_address_on_the_first_line_names_the_judge() {
    let page = saying("https://cses.fi/problemset/task/1", "1", false);
    assert_eq!(
        (page.judge, page.address.as_deref()),
        (Some("cses"), Some("https://cses.fi/problemset/task/1"))
    );
    assert_eq!(saying("https://notcses.fi/task/1", "1", false).judge, None);
}

#[test]
fn a_shuffled_page_gives_only_its_own_text_or_an_error() {
    let (mut random, layouts) = (fastrand::Rng::with_seed(1), layouts());
    let lines: Vec<_> = layouts.iter().flat_map(|(_, text)| text.lines()).collect();
    for _ in 0..500 {
        let mut chosen: Vec<_> = layouts[random.usize(..layouts.len())].1.lines().collect();
        for _ in 0..4 {
            let at = random.usize(..chosen.len());
            chosen[at] = lines[random.usize(..lines.len())];
        }
        let text = chosen.join("\n");
        for sample in read(&text, random.bool()).unwrap_or_default().samples {
            let mut lines = sample.input.lines().chain(sample.answer.lines());
            assert!(
                lines.all(|line| text.replace('\u{a0}', " ").contains(line)),
                "{sample:?}\n{text}"
            );
        }
    }
}
