//! Each rule about a user's text, with the texts that it must and must not match.

use super::Source;
use super::local_files::with_our_files;
use crate::languages::Language;
use pretty_assertions::assert_eq;
use warp_lab::Problem::{self, Boj, HackerRank, LeetCode};

pub fn source(name: &str, text: &str) -> Source {
    Source::new(name, text, &Language::of(name.as_ref()).unwrap().syntax)
}

#[test]
fn comments_and_strings_are_not_code() {
    for (name, text, code) in [
        ("a.py", "a = '#b' # c", "a = \"  \"    "),
        ("a.py", "'''a\nb''' + c", "\"   \n   \" + c"),
        ("a.c", "a /* \"b\n*/ '\"' // c", "a      \n   \" \"     "),
        ("a.js", "`a` + 'b\\'' // 한", "\" \" + \"   \"       "),
        ("a.go", "`a\nb` c", "\" \n \" c"),
        ("a.rs", "&'a str", "&'a str"),
    ] {
        assert_eq!(source(name, text).code, code, "{text}");
    }
}

#[test]
fn a_file_is_cut_down_to_what_is_submitted_and_keeps_its_line_numbers() {
    for (text, submitted, warnings) in [
        ("a\r\nb\rc", "a\nb\nc", 0),
        (
            "a\n# @lc code=start\nb\n# @lc code=end\nc",
            "\n\nb\n\n\n",
            0,
        ),
        ("a\n# leetcode submit region begin(x)\nb", "\n\nb\n", 0),
        ("a\u{a0}=\u{200b}b", "a =b", 1),
        ("a # b\u{a0}c", "a # b\u{a0}c", 0),
    ] {
        let source = source("a.py", text);
        assert_eq!(
            (&*source.text, source.warnings.len()),
            (submitted, warnings)
        );
    }
}

#[test]
fn a_function_is_defined_and_not_only_named() {
    for (name, text, is_defined) in [
        ("a.py", "def snakesAndLadders(self, b):", true),
        ("a.py", "snakesAndLadders = lambda b: 1", true),
        ("a.py", "snakesAndLadders = {}", false),
        ("a.py", "def snakesAndLadders2(b):", false),
        (
            "a.cpp",
            "int snakesAndLadders(vector<int>& b) const {",
            true,
        ),
        ("a.cpp", "s.snakesAndLadders(b); {", false),
        ("a.java", "int snakesAndLadders(int[][] b) throws E {", true),
        ("a.java", "// int snakesAndLadders(int[][] b) {", false),
        ("a.js", "var snakesAndLadders = function (b) {", true),
        ("a.js", "const snakesAndLadders = b => 1", true),
        ("a.js", "const snakesAndLadders = new Map();", false),
        ("a.kt", "fun snakesAndLadders(b: Array<IntArray>) = 1", true),
        ("a.go", "func snakesAndLadders(b [][]int) int {", true),
        ("a.rs", "pub fn snakes_and_ladders(b: Vec<i32>)", true),
    ] {
        assert_eq!(source(name, text).defines(LeetCode), is_defined, "{text}");
    }
}

#[test]
fn stdin_is_read_in_many_ways_but_not_by_opening_a_file() {
    for (name, text, reads) in [
        ("a.py", "n = int(input())", true),
        ("a.py", "open(0).read()", true),
        ("a.py", "open('/dev/stdin')", true),
        ("a.py", "print(0) # input()", false),
        ("a.py", "open('README.md').read()", false),
        ("a.cpp", "cin >> n;", true),
        ("a.cpp", "ifstream in(name);", false),
        ("a.c", "scanf(f);", true),
        ("a.c", "read(0, buffer, 9);", true),
        ("a.java", "f(System.in);", true),
        ("a.java", "new Scanner(new File(name));", false),
        ("a.kt", "readln()", true),
        ("a.js", "fs.readFileSync(0)", true),
        ("a.js", "fs.readFileSync(name)", false),
        ("a.go", "fmt.Scan(&n)", true),
        ("a.rs", "stdin()", true),
    ] {
        assert_eq!(source(name, text).reads_stdin(), reads, "{text}");
    }
}

#[test]
fn a_path_or_a_comment_can_name_the_problem() {
    let table: [(&str, &str, &[Problem]); 6] = [
        ("BOJ/a.py", "", &[Boj]),
        ("a.py", "# 백준 16928", &[Boj]),
        ("Hacker-Rank/a.py", "", &[HackerRank]),
        (
            "the_quickest_way_up.py",
            "# as on LeetCode",
            &[LeetCode, HackerRank],
        ),
        ("a.py", "os.environ['OUTPUT_PATH']", &[HackerRank]),
        ("snakes.py", "n = 100", &[]),
    ];
    for (name, text, problems) in table {
        let mut mentioned = Problem::ALL.to_vec();
        mentioned.retain(|&problem| source(name, text).mentions(problem));
        assert_eq!(mentioned, problems, "{name} {text}");
    }
}

#[test]
fn only_a_solution_to_this_game_is_run_unasked() {
    for (name, text, is_ours) in [
        ("ann.py", "def snakesAndLadders(b): 1", true),
        ("ann.py", "def quickestWayUp(a, b): 1", true),
        ("16928/ann.py", "input(", true),
        ("10302_bob.py", "# acmicpc.net/problem/16928\ninput()", true),
        ("Snakes & Ladders/ann.py", "input()", true),
        ("ann.py", "# 뱀과 사다리 게임\ninput()", true),
        ("ann.py", "# challenges/the-quickest-way-up\ninput()", true),
        ("lc909.py", "input()", true),
        ("909A.py", "input()", false),
        ("169280.py", "input()", false),
        (
            "ann.py",
            "input()\nfor d in range(1, 7): x + d <= 100",
            false,
        ),
        ("ann.py", "# a snake, and then a ladder\ninput()", false),
        ("16928/make_tests.py", "open('1.in', 'w')", false),
        ("two_sum.py", "class Solution:\n def twoSum(self): 1", false),
    ] {
        assert_eq!(
            source(name, text).is_for_this_game(),
            is_ours,
            "{name} {text}"
        );
    }
}

#[test]
fn a_function_with_another_name_is_suspected() {
    for (name, text, is_renamed) in [
        ("a.py", "input(); snakesAndLadders2(b)", true),
        ("a.py", "class Solution:\n def f(self, g): pass", true),
        ("a.py", "def fewest(board): pass", true),
        ("a.py", "def fewest(board): input()", false),
        (
            "a.py",
            "def snakesAndLadders(b): snakesAndLadders2(b)",
            false,
        ),
        ("a.c", "int f(int **b) {}", true),
        ("a.c", "int main() {}", false),
    ] {
        assert_eq!(source(name, text).seems_renamed(), is_renamed, "{text}");
    }
}

#[test]
fn a_function_belongs_to_the_classes_that_are_still_open() {
    for (name, text, owners) in [
        ("a.cpp", "struct A {}; class B : A { int f() {} };", "B"),
        ("a.cpp", "class A { struct B {}; int f() {} };", "A"),
        ("a.cpp", "int f2() {} class A { int f() {} };", "A"),
        ("a.cpp", "struct A {}; int f() {}", ""),
        (
            "a.kt",
            "class P(a: Int)\nclass A { class B { fun f() = 1 } }",
            "A B",
        ),
        (
            "a.kt",
            "class A { companion object { fun f() = 1 } }",
            "A Companion",
        ),
    ] {
        assert_eq!(
            source(name, text).owners("f")[0].join(" "),
            owners,
            "{text}"
        );
    }
}

#[test]
fn the_function_must_stand_where_the_judge_looks() {
    for (name, text, is_wrong) in [
        ("a.py", "class Solution:\n def F(s): 1", false),
        ("a.py", "class Solution2:\n def F(s): 1", true),
        ("a.py", "class A:\n class Solution:\n  def F(s): 1", true),
        ("a.cpp", "struct Solution { int F() {", false),
        ("a.java", "class Main { int F() {", true),
        ("a.java", "class A { class Solution { int F() {", true),
        ("a.rs", "impl crate::Solution { fn F() {", false),
        ("a.js", "function F() {", false),
        ("a.js", "export function F() {", true),
        ("a.js", "class A { F() {", true),
        ("a.go", "func F() {", false),
    ] {
        let function = LeetCode.rules().function.unwrap();
        let remark =
            source(name, &text.replace('F', function.name)).wrong_wrapper(LeetCode, function);
        assert_eq!(remark.is_some(), is_wrong, "{text}");
    }
}

#[test]
fn only_a_first_line_of_words_is_prose() {
    for (text, line, is_prose) in [
        ("https://example.org/16928", 1, true),
        ("# a remark\n뱀과 사다리 게임", 2, true),
        ("this is my own solution", 1, true),
        ("from collections import deque as queue", 1, false),
        ("import os as a or b", 1, false),
        ("N = int(input()", 1, false),
        ("n = 1\nMy solution", 2, false),
        ("My solution\nn = (", 2, false),
    ] {
        assert_eq!(
            source("a.py", text).prose_at(line).is_some(),
            is_prose,
            "{text}"
        );
    }
}

#[test]
fn commas_are_read_only_by_code() {
    for (name, text, line) in [
        ("a.py", "\ninput().split(',')", Some(2)),
        ("a.py", "# split(',')\ninput().split(' ')", None),
        ("a.js", "// split(',')\nline.split(/,/)", Some(2)),
        ("a.c", "scanf(\"%d,%d\", &a, &b);", Some(1)),
        ("a.c", "scanf(\"%d %d\", &a, &b);", None),
    ] {
        assert_eq!(source(name, text).line_that_reads_commas(), line, "{text}");
    }
}

#[test]
fn a_local_file_is_an_input_or_an_output() {
    for (text, ours) in [
        ("open('C:/me/입력.txt')", Some("input")),
        ("open('route.txt')", Some("input")),
        ("createReadStream('input.txt')", Some("input")),
        ("path = 'about/layout.txt'", Some("input")),
        ("open('a.txt', 'w')", Some("output")),
        ("createWriteStream('a.txt')", Some("output")),
        ("File::create('a')", Some("output")),
        ("path = 'my_output.txt'", Some("output")),
        ("path = '16928.out'", Some("output")),
        ("open('/dev/stdin')", None),
        ("print('hello')", None),
    ] {
        let changed = with_our_files(&source("a.py", text)).map(|it| it.text);
        let name = changed.map(|it| it.split('\'').nth(1).unwrap().to_owned());
        assert_eq!(name, ours.map(|it| format!("warp-judge-{it}")), "{text}");
    }
}
