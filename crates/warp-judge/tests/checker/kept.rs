//! Right solutions as people really keep them. None may be called wrong.

use crate::common::{changed, check_source, check_with, files, judge, right, source};
use pretty_assertions::assert_eq;
use serde_json::{Value, json};

const FEW: &[&str] = &["--boards", "30"];
const LEETCODE: &[&str] = &[
    "leetcode_queue.py",
    "leetcode_plain.cpp",
    "leetcode_plain.c",
    "LeetcodePair.java",
    "leetcode_java_queue.kt",
    "leetcode_var.js",
    "leetcode_implied.rs",
    "leetcode_list.go",
];
const BOJ: &[&str] = &[
    "boj_queue.py",
    "boj_relax.cpp",
    "boj_plain.c",
    "boj_property.java",
    "boj_levels.kt",
    "boj_dev_stdin.js",
    "boj_levels.go",
];

fn assert_passes(name: &str, text: &str) {
    let report = check_source(name, text, FEW);
    let result = (&report["verdict"], &report["warnings"]);
    assert_eq!(result, (&json!("pass"), &json!([])), "{text}\n{report}");
}

fn assert_warned(name: &str, text: &str, words: &str) -> Value {
    line_of_warning("pass", name, text, words)
}

fn assert_not_ready(name: &str, text: &str, words: &str) -> Value {
    line_of_warning("not-ready", name, text, words)
}

fn line_of_warning(verdict: &str, name: &str, text: &str, words: &str) -> Value {
    let report = check_source(name, text, FEW);
    assert_eq!(report["verdict"], verdict, "{text}\n{report}");
    let mut warnings = report["warnings"].as_array().unwrap().iter();
    let warning = warnings.find(|it| it["message"].as_str().unwrap().contains(words));
    warning.unwrap_or_else(|| panic!("{text}\n{report}"))["line"].clone()
}

fn assert_refused(name: &str, text: &str, words: &str) {
    let report = check_source(name, text, FEW);
    assert_eq!(report["verdict"], "not-checked", "{text}\n{report}");
    let message = report["message"].as_str().unwrap();
    assert!(
        message.contains(words) && message.lines().count() <= 9,
        "{message}"
    );
}

fn comment(name: &str) -> &str {
    if name.ends_with(".py") { "#" } else { "//" }
}

#[test]
#[ignore = "needs every language"]
fn only_what_a_plug_in_submits_is_checked_and_odd_spaces_must_go() {
    for name in LEETCODE {
        let (code, comment) = (right(name), comment(name));
        let code = format!("\u{200b}{}", code.replace("  ", "\u{a0} "));
        let text = format!(
            "import ? my kit\n{comment} @lc code=start\n{code}{comment} @lc code=end\ntest(?)"
        );
        assert_eq!(assert_not_ready(name, &text, "no-break"), 3, "{name}");
    }
    assert_passes(
        "a.py",
        &format!("# a\u{a0}remark\n{}", right("boj_queue.py")),
    );
}

#[test]
#[ignore = "needs every language"]
fn prose_or_two_solutions_are_refused() {
    for name in BOJ {
        assert_refused(
            name,
            &format!("뱀과 사다리 게임 풀이\n{}", right(name)),
            "Line 1 is text",
        );
        let cause = if name.ends_with(".js") {
            "already been declared"
        } else {
            "two solutions"
        };
        assert_refused(name, &right(name).repeat(2), cause);
    }
    assert_refused(
        "a.py",
        &format!("풀이\n{}", right("boj_queue.py")),
        "Line 1 is text",
    );
    assert_refused(
        "a.cpp",
        &format!("https://example.org/16928\n{}", right("boj_relax.cpp")),
        "Line 1 is text",
    );
    for name in [
        "leetcode_plain.cpp",
        "leetcode_plain.c",
        "leetcode_implied.rs",
    ] {
        assert_refused(name, &right(name).repeat(2), "is defined on lines");
    }
}

#[test]
#[ignore = "needs Python and Node"]
fn code_that_crashes_on_its_first_line_is_not_called_prose() {
    for (name, text) in [("a.py", "1 / 0"), ("a.js", "JSON.parse('')")] {
        let report = check_source(name, text, FEW);
        assert_eq!(report["verdict"], "runtime-error", "{text}\n{report}");
    }
}

#[test]
#[ignore = "needs every language"]
fn a_renamed_method_is_refused_in_every_language() {
    for name in LEETCODE {
        let text = right(name)
            .replace("snakesAndLadders", "fewest")
            .replace("snakes_and_ladders", "fewest");
        assert_refused(name, &text, "the entry point is missing");
    }
    assert_refused("a.rb", "puts 3", "--command 'ruby ");
}

#[test]
#[ignore = "needs every language"]
fn the_function_may_have_any_ordinary_shape() {
    let inside = |name: &str| {
        let text = right(name);
        let (_, rest) = text.split_once("Solution {").unwrap();
        rest.rsplit_once('}').unwrap().0.replace("public:", "")
    };
    let python = changed("leetcode_queue.py", "(self, ", "(").replace("class Solution", "if True");
    let method = changed(
        "leetcode_ready_made_queue.js",
        "var snakesAndLadders = function",
        "class Solution { snakesAndLadders",
    );
    for (name, text) in [
        ("a.py", python),
        ("a.js", method + "}"),
        ("a.cpp", inside("leetcode_plain.cpp")),
        ("a.rs", inside("leetcode_implied.rs")),
        ("a.kt", inside("leetcode_java_queue.kt")),
        (
            "a.kt",
            changed(
                "leetcode_java_queue.kt",
                "class Solution",
                "object Solution",
            ),
        ),
        (
            "a.java",
            changed("LeetcodePair.java", "class Solution", "class Problem909"),
        ),
        (
            "a.cpp",
            changed("leetcode_plain.cpp", "class Solution", "class Problem909"),
        ),
    ] {
        assert_not_ready(name, &text, "The judge calls it so");
    }
}

#[test]
#[ignore = "needs Python and C++"]
fn a_helper_with_the_functions_name_does_not_make_a_program_leetcodes() {
    assert_passes(
        "a.py",
        &format!("def snakesAndLadders(): pass\n{}", right("boj_queue.py")),
    );
    assert_passes(
        "a.cpp",
        &format!("void snakesAndLadders() {{}}\n{}", right("boj_relax.cpp")),
    );
}

#[test]
#[ignore = "needs every language"]
fn hackerranks_function_alone_is_called() {
    let mut stubs = files("tests/programs/right");
    stubs.retain(|file| file.to_string_lossy().to_lowercase().contains("stub"));
    assert_eq!(stubs.len(), 8);
    for file in stubs {
        let name = file.file_name().unwrap().to_str().unwrap();
        let text = right(name);
        let (function, _) = text
            .split_once(&format!("{} The template.", comment(name)))
            .unwrap();
        assert_not_ready(name, function, "only the function");
    }
    let commas = "for _ in range(int(input())):\n    input()\n    a, b = input().split(',')";
    assert_refused("a.py", commas, "line 3 reads numbers with commas");
}

#[test]
#[ignore = "needs every language"]
fn a_local_file_is_supplied_inside_our_own_folder() {
    let outside = tempfile::TempDir::new().unwrap();
    let absolute = outside.path().join("board.txt").display().to_string();
    let python = |line: &str| format!("import os, sys\n{line}\n{}", right("boj_queue.py"));
    let node = |path: &str| changed("boj_dev_stdin.js", "\"/dev/stdin\"", path);
    let freopen = r#"freopen("../in", "r", stdin); freopen("out.txt", "w", stdout);"#;
    let java = changed(
        "boj_property.java",
        "new Scanner(System.in)",
        r#"new Scanner(new java.io.File("src/input.txt"))"#,
    );
    let go = changed(
        "boj_levels.go",
        "func main() {",
        "import \"os\"\nfunc main() { os.Stdin, _ = os.Open(\"in.txt\")",
    );
    let rust = changed(
        "hackerrank_stub.rs",
        "std::io::stdin().lines()",
        r#"std::io::BufRead::lines(std::io::BufReader::new(std::fs::File::open("in.txt").unwrap()))"#,
    );
    for (name, text) in [
        ("a.py", python(&format!("sys.stdin = open({absolute:?})"))),
        (
            "a.py",
            python(r#"sys.stdin = open(r"C:\Users\me\입력.txt", "r")"#),
        ),
        (
            "a.py",
            python("sys.stdin = open(os.path.join(os.path.dirname(__file__), 'input.txt'))"),
        ),
        ("a.js", node("'./input.txt'")),
        ("a.js", node("__dirname + '/input.txt'")),
        ("a.js", node("`${__dirname}/input.txt`")),
        (
            "a.c",
            changed("boj_plain.c", "(void) {", &format!("(void) {{ {freopen}")),
        ),
        (
            "a.java",
            java.replace("[] a) {", "[] a) throws Exception {"),
        ),
        ("a.go", go),
        ("a.rs", rust),
    ] {
        assert!(assert_not_ready(name, &text, "reads the file").is_number());
    }
    assert_eq!(files(&outside).first(), None);

    let guarded = format!("(void) {{\n#ifndef ONLINE_JUDGE\n{freopen}\n#endif");
    assert_passes("a.c", &changed("boj_plain.c", "(void) {", &guarded));
    assert_passes(
        "a.js",
        &node("process.platform === 'linux' ? 'dev/stdin' : './input.txt'"),
    );
    assert_refused(
        "a.py",
        &python("sys.stdin = open(sys.argv[0] + 'x')"),
        "needs a file",
    );
}

#[test]
#[ignore = "needs Python 3, and Python 2 in PYTHON2"]
fn python_2_is_run_as_python_2_or_refused() {
    let template = changed(
        "leetcode_queue.py",
        "class Solution:",
        "class Solution(object):",
    );
    let template = template.replace(": List[List[int]]) -> int", ")");
    let divides = template.replace("divmod(to - 1, n)", "(to - 1) / n, (to - 1) % n");
    let prints = template.replace("n = len(board)", "n = len(board); print n");
    for text in [divides, prints, template.replace("range(", "xrange(")] {
        assert_passes("a.py", &text);
        let mut without = judge();
        without.env("PYTHON2", "no-such-python");
        let report = check_with(without, &source("a.py", &text).1, FEW);
        assert!(
            report["message"]
                .to_string()
                .contains("looks like Python 2"),
            "{report}"
        );
    }
    // The template alone is no excuse.
    let wrong = check_source("a.py", &template.replace("square + 6", "square + 5"), &[]);
    assert_eq!(
        (
            &wrong["mistakes"],
            wrong["notes"].to_string().contains("Python 2")
        ),
        (&json!(["wrong-die"]), false)
    );
    assert_warned(
        "a.py",
        &changed("boj_queue.py", "print(rolls[100])", "print rolls[100]"),
        "Python 2",
    );
}

#[test]
#[ignore = "needs Python and Node"]
fn the_judges_libraries_are_supplied_or_refused() {
    let with_heap = |new: &str, enqueue: &str, dequeue: &str| {
        changed("leetcode_ready_made_queue.js", "new Queue()", new)
            .replace("todo.enqueue(1)", &enqueue.replace('X', "1"))
            .replace("todo.enqueue(rest)", &enqueue.replace('X', "rest"))
            .replace("todo.dequeue()", dequeue)
    };
    for (new, enqueue) in [
        (
            "new PriorityQueue((a, b) => cost[a] - cost[b])",
            "todo.push(X)",
        ),
        ("new MinPriorityQueue((s) => cost[s])", "todo.enqueue(X)"),
        (
            "MinPriorityQueue.fromArray([], (s) => cost[s])",
            "todo.enqueue(X)",
        ),
    ] {
        assert_passes("a.js", &with_heap(new, enqueue, "todo.pop()"));
    }
    for (new, enqueue) in [
        ("new MinPriorityQueue()", "todo.enqueue(X, cost[X])"),
        (
            "new MaxPriorityQueue({ priority: (s) => -cost[s] })",
            "todo.enqueue(X)",
        ),
    ] {
        let text = with_heap(new, enqueue, "todo.dequeue().element");
        assert_warned("a.js", &text, "version 5");
    }
    assert_refused(
        "a.py",
        "import no_such_library\nprint(3)",
        "needs a library",
    );
    assert_refused(
        "a.py",
        &format!("import solution\n{}", right("leetcode_queue.py")),
        "needs a library",
    );
    assert_refused(
        "a.js",
        "var snakesAndLadders = (board) => _.flatten(board);",
        "lodash",
    );
}

#[test]
#[ignore = "needs C, Python, Node and a JDK"]
fn what_the_judge_may_not_forgive_is_a_warning() {
    let too_short = changed("boj_plain.c", "hop[107]", "hop[100]");
    assert_eq!(assert_warned("a.c", &too_short, "only by luck"), 12);
    let indented = changed("boj_queue.py", "print(", "print('', ");
    assert_warned("a.py", &indented, "no space");
    let renamed = changed("boj_property.java", "class Main", "class Boj");
    assert_eq!(
        assert_not_ready("a.java", &renamed, "Rename `class Boj` to `Main`"),
        3
    );
    let deep = "const deep = (n) => n && 1 + deep(n - 1); deep(50000);\n";
    assert_passes("a.js", &(deep.to_owned() + &right("boj_dev_stdin.js")));
}

/// A compiler that logs each compilation, and refuses what an old MinGW refuses.
#[cfg(unix)]
const OLD_COMPILER: &str = r#"
case "$*" in -dumpversion) exec g++ "$@";; esac
for flag in "$@"; do case $flag in
  -std=gnu++20|-std=gnu++2b|-ftrivial*) echo "g++: error: unrecognized command line option '$flag'" >&2; exit 1;;
  -fsanitize=*) echo "ld: cannot find -lasan" >&2; exit 1;;
esac; done
echo compiled >> "$0.log"
exec g++ "$@"
"#;

#[cfg(unix)]
#[test]
#[ignore = "needs g++"]
fn other_compilers_and_flags_work() {
    let with_compiler = |compiler: &str, text: &str| {
        let mut judge = judge();
        judge.env("CXX", compiler);
        check_with(judge, &source("a.cpp", text).1, FEW)
    };
    let report = with_compiler("g++ -fsanitize=address", &right("boj_relax.cpp"));
    assert_eq!(report["verdict"], "pass", "{report}");

    let (folder, script) = source("old", OLD_COMPILER);
    let old = format!("sh {}", script.display());
    let report = with_compiler(&old, "int main() { return 0 }");
    let log = std::fs::read_to_string(folder.path().join("old.log")).unwrap();
    assert!(
        report["message"].to_string().contains("a.cpp:1:"),
        "{report}"
    );
    assert_eq!(log, "compiled\n");

    let report = with_compiler(&old, &right("leetcode_own_main.cpp"));
    assert_eq!(report["verdict"], "not-ready", "{report}");
    assert!(
        report["notes"].to_string().contains("sanitizers"),
        "{report}"
    );
}
