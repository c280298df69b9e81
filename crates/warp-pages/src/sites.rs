//! The table of sites.

/// Where a site puts its remarks on a sample.
#[derive(Clone, Copy, PartialEq)]
pub enum Remarks {
    /// Always under a heading.
    Headed,
    /// Straight after an answer, and its answers are almost never sentences.
    AfterData,
    /// Straight after an answer, which may well be sentences too.
    AfterAnyText,
}

pub struct Site {
    pub judge: &'static str,
    pub hosts: &'static [&'static str],
    /// Starts of lines that only this site has, in small letters. `…` stands for any text.
    pub marks: &'static [&'static str],
    /// The headings of an input and of an output, in small letters. With none, a copy of the page
    /// cannot be split.
    pub headings: &'static [[&'static str; 2]],
    pub remarks: Remarks,
    /// A pattern for the lines that may follow the samples, besides those that any site has.
    pub ends: &'static str,
}

/// These name a sample. Any other heading is also the title of a part of the statement.
pub fn names_a_sample(heading: &str) -> bool {
    let words = ["sample", "example", "例", "예제"];
    words.iter().any(|word| heading.contains(word))
}

const SAMPLE: [&str; 2] = ["sample input", "sample output"];
const BARE: [&str; 2] = ["input", "output"];

/// For a page with no marks, such as a part of a page.
pub const UNKNOWN: Site = Site {
    judge: "",
    hosts: &[],
    marks: &[],
    headings: &[
        SAMPLE,
        ["sample input", "output for sample input"],
        ["sample input", "output for the sample input"],
        ["example input", "example output"],
        ["input example", "output example"],
        BARE,
    ],
    remarks: Remarks::AfterAnyText,
    ends: "",
};

pub const LEETCODE: Site = Site {
    judge: "leetcode",
    hosts: &["leetcode.com", "leetcode.cn"],
    marks: &["seen this question in a real interview"],
    headings: &[BARE, ["输入", "输出"]],
    remarks: Remarks::Headed,
    ends: "Seen this question.*|解释.*|提示.?",
};

/// A site that copies other sites' problems comes before them.
pub const SITES: &[Site] = &[
    Site {
        judge: "baekjoon",
        hosts: &["acmicpc.net", "boj.kr"],
        marks: &[
            "baekjoon online judge",
            "시간 제한…정답 비율",
            "예제 입력…복사",
        ],
        headings: &[["예제 입력", "예제 출력"]],
        remarks: Remarks::AfterAnyText,
        ends: "힌트|노트|출처|링크|메모|첨부|제한|알고리즘 분류|비슷한 문제|채점.*|(시간|메모리) 제한\
               |제출할 수 있는 언어|Baekjoon Online Judge|W3sicHJvYmxlbV9pZCI6.*",
    },
    Site {
        judge: "luogu",
        hosts: &["luogu.com.cn", "luogu.com", "luogu.org"],
        marks: &["输入输出样例", "关于洛谷"],
        headings: &[
            ["输入", "输出"],
            ["样例输入", "样例输出"],
            ["输入样例", "输出样例"],
        ],
        remarks: Remarks::Headed,
        ends: "说明/提示|说明|提示|加入题单.*|题目提供者.*|关于洛谷.*",
    },
    Site {
        judge: "yukicoder",
        hosts: &["yukicoder.me"],
        marks: &["yukicoder", "レベル…実行時間制限"],
        headings: &[["入力", "出力"]],
        remarks: Remarks::AfterData,
        ends: "提出するには.*|提出ページ.*",
    },
    Site {
        judge: "atcoder",
        hosts: &["atcoder.jp"],
        marks: &[
            "copyright since 2012 ©atcoder",
            "配点 : ",
            "time limit: …sec / memory limit: ",
            "実行時間制限: …sec / メモリ制限: ",
        ],
        headings: &[SAMPLE, ["入力例", "出力例"]],
        remarks: Remarks::AfterData,
        ends: "Language|言語|Source Code|ソースコード|Rule *(Glossary)?|ルール *(用語集)?|Score *:.*\
               |Problem Statement|Terms of service.*|利用規約.*|(Facebook|Twitter).*(Share|共有)\
               |20[0-9-]{8} [(].+[)].*",
    },
    Site {
        judge: "codeforces",
        hosts: &["codeforces.com", "codeforces.ru", "codeforces.net"],
        marks: &[
            "time limit per test",
            "ограничение по времени на тест",
            "codeforces (c)",
        ],
        headings: &[BARE, ["входные данные", "выходные данные"]],
        remarks: Remarks::Headed,
        ends: r"Примечание|Система оценки|Codeforces \(c\).*",
    },
    Site {
        judge: "cses",
        hosts: &["cses.fi"],
        marks: &["cses problem set", "cses - "],
        headings: &[BARE],
        remarks: Remarks::AfterData,
        ends: "[A-Z][A-Za-z ]+ (Problems( I+)?|Algorithms)|Sorting and Searching|Dynamic Programming\
               |Range Queries|Mathematics|Geometry|Advanced Techniques|Bitwise Operations\
               |Your submissions",
    },
    Site {
        judge: "hackerrank",
        hosts: &["hackerrank.com"],
        marks: &["hackerrank home", "hackerrank logo", "hackerrank |"],
        headings: &[SAMPLE],
        remarks: Remarks::AfterAnyText,
        ends: "Change Theme|Language|Author",
    },
    LEETCODE,
    Site {
        judge: "kattis",
        hosts: &["kattis.com"],
        marks: &["kattis, kattis"],
        headings: &[],
        remarks: Remarks::Headed,
        ends: "",
    },
    Site {
        judge: "library-checker",
        hosts: &["judge.yosupo.jp"],
        marks: &["library checker", "library-checker"],
        headings: &[],
        remarks: Remarks::Headed,
        ends: "",
    },
];

pub fn with_host(host: &str) -> Option<&'static Site> {
    let is_own = |own: &&str| host == *own || host.ends_with(&format!(".{own}"));
    SITES.iter().find(|site| site.hosts.iter().any(is_own))
}

/// The site whose mark one of these lines has.
pub fn with_mark(lines: &[&str]) -> Option<&'static Site> {
    let lowered = |line: &&str| line.trim_start_matches([' ', '\t', '#']).to_lowercase();
    let lines: Vec<String> = lines.iter().map(lowered).collect();
    let is_found = |mark: &&str| {
        let (start, later) = mark.split_once('…').unwrap_or((mark, ""));
        let has_mark = |line: &String| line.starts_with(start) && line.contains(later);
        lines.iter().any(has_mark)
    };
    SITES.iter().find(|site| site.marks.iter().any(is_found))
}
