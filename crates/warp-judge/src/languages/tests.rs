//! Each language's own rules about source text and about what its tools say.

use super::*;
use crate::source::tests::source;
use pretty_assertions::assert_eq;
use warp_lab::check::Outcome;

fn evidence<'a>(source: &'a Source, message: &'a str) -> Evidence<'a> {
    Evidence {
        source,
        was_called: true,
        message,
        printed_answer: false,
    }
}

#[test]
fn only_a_missing_library_is_an_outside_cause() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("kit.py"), "").unwrap();
    for (name, message, reason) in [
        (
            "a.py",
            "ModuleNotFoundError: No module named 'numpy'",
            Some("install"),
        ),
        (
            "a.py",
            "ModuleNotFoundError: No module named 'kit'",
            Some("Copy the code"),
        ),
        (
            "a.py",
            "ImportError: cannot import name 'Deque' from 'collections'",
            None,
        ),
        (
            "a.py",
            "NameError: name 'SortedList' is not defined",
            Some("install"),
        ),
        (
            "a.js",
            "Error: Cannot find module './kit'",
            Some("Copy the code"),
        ),
        (
            "a.js",
            "Error: Cannot find module 'denque'",
            Some("not part of Node"),
        ),
        ("a.js", "ReferenceError: _ is not defined", Some("lodash")),
        ("a.js", "ReferenceError: queue is not defined", None),
    ] {
        let path = folder.path().join(name);
        let source = source(path.to_str().unwrap(), "");
        let outside_cause =
            (Language::of(&path).unwrap().outside_cause)(&evidence(&source, message));
        match (outside_cause, reason) {
            (Some(OutsideCause::Refuse(said)), Some(reason)) => {
                assert!(said.contains(reason), "{said}")
            }
            (outside_cause, _) => {
                assert_eq!(outside_cause.is_some(), reason.is_some(), "{message}")
            }
        }
    }
}

#[test]
fn python_2_shows_in_its_template_or_in_its_errors() {
    let no_xrange = "NameError: name 'xrange' is not defined";
    for (text, message, is_python_2) in [
        ("xrange(1)", no_xrange, true),
        ("def f() -> int: xrange(1)", no_xrange, false),
        ("class Solution(object): a / b", "", true),
        ("class Solution(object): a // b, int(a / b)", "", false),
        ("class Solution: a / b", "", false),
        (
            "a / b",
            "TypeError: list indices must be integers, not float",
            true,
        ),
    ] {
        let sign = python2::sign_of_python_2(&evidence(&source("a.py", text), message));
        assert_eq!(sign.is_some(), is_python_2, "{text}");
    }
}

#[test]
fn version_5_of_the_priority_queue_shows_in_the_code() {
    for (text, is_old) in [
        ("new MinPriorityQueue({ priority: (e) => e[1] })", true),
        ("new PriorityQueue({ compare })", true),
        ("q = new MinPriorityQueue(); q.dequeue().element", true),
        (
            "q = new MaxPriorityQueue(); const { element } = q.pop()",
            true,
        ),
        ("q = new MinPriorityQueue(); let element = q.pop()", false),
        ("new MinPriorityQueue({ compare })", false),
        ("new MinPriorityQueue((e) => e.element, [start])", false),
        ("class PriorityQueue {} new PriorityQueue({ by })", false),
    ] {
        let warning = javascript::old_priority_queue(&source("a.js", text));
        assert_eq!(warning.is_some(), is_old, "{text}");
    }
}

#[test]
fn a_main_with_no_return_and_matters_of_style_are_no_clue() {
    let source = source("a.cpp", "int f() {\n}\nint main() {\n}");
    for (line, warning, is_kept) in [
        (2, "no return statement [-Wreturn-type]", true),
        (4, "no return statement [-Wreturn-type]", false),
        (1, "unused variable [-Wunused-variable]", false),
        (3, "'x' is used uninitialized [-Wuninitialized]", true),
    ] {
        let said = format!("Solution.cpp:{line}:1: warning: {warning}");
        let kept = gcc::telling_warnings(&source, &said);
        assert_eq!(kept.len(), usize::from(is_kept), "{said}");
    }
}

#[test]
fn the_judge_must_find_the_main_class() {
    for (text, main, lines) in [
        ("class Main { MAIN }", "Main", vec![]),
        (
            "class Main {\nstatic void main() {} }",
            "Main",
            vec![Some(2)],
        ),
        ("\nclass Boj { MAIN }", "Boj", vec![Some(2)]),
        (
            "public class A {}\nclass Main { MAIN }",
            "Main",
            vec![Some(1)],
        ),
        (
            "public class Main { public class A {} MAIN }",
            "Main",
            vec![],
        ),
    ] {
        let text = text.replace("MAIN", "public static void main(String... a) {}");
        let warnings = java::unfindable(&source("a.java", &text), Some("Main"), main);
        assert_eq!(warnings.iter().map(|it| it.line).collect::<Vec<_>>(), lines);
    }
}

#[test]
fn go_gets_the_imports_that_it_uses_and_lacks() {
    for (text, imports) in [
        (
            "q := list.New(); math.MaxInt",
            vec!["container/list", "math"],
        ),
        ("import \"fmt\"\nfmt.Println()", vec![]),
        ("type heap struct{}\nheap.Push()", vec![]),
        ("a.list.Len() // sort.Ints", vec![]),
    ] {
        assert_eq!(
            go::implied_imports(&source("a.go", text)),
            imports,
            "{text}"
        );
    }
}

#[test]
fn other_flags_are_tried_only_when_the_error_points_to_them() {
    for (words, edition) in [
        (
            "let chains are only allowed in Rust 2024 or later",
            Some("2024"),
        ),
        ("error[E0782]: expected a type, found a trait", Some("2015")),
        ("error[E0308]: mismatched types", None),
    ] {
        assert_eq!(rust::other_edition(words), edition, "{words}");
    }
    for (words, helps) in [
        ("reference to 'visit' is ambiguous", true),
        ("'setw' was not declared in this scope", true),
        ("expected ';' before '}'", false),
    ] {
        assert_eq!(
            cpp::remedy(words, "-std=gnu++20").is_some(),
            helps,
            "{words}"
        );
    }
}

#[test]
fn only_the_first_error_is_kept_and_it_names_the_users_file() {
    let said = "/t m/w/job1/Solution.cpp: In function 'f':\n\
        /t m/w/job2/work/Solution.cpp:3:1: error: one\n  3 | x\n\
        /t m/w/job1/Solution.cpp:4:1: error: two";
    let source = source("my $1.cpp", "");
    let first = reword(
        &compile_error::first_error(said),
        &source,
        "/t m/w/job1".as_ref(),
    );
    assert_eq!(first, "my $1.cpp:3:1: error: one\n  3 | x");
    assert_eq!(line_in(&first, &source), Some(3));
}

#[test]
fn a_warning_of_the_jvm_is_not_part_of_the_answer() {
    for (line, is_the_jvms) in [
        ("[0.002s][warning][perf,memops] Cannot use file", true),
        ("[0,002s][warning ][os,thread] Failed to start", true),
        ("[warning] my own debug line", false),
    ] {
        for language in [&java::JAVA, &COMMAND] {
            let own = (language.signs.own_stdout)(&format!("{line}\n3"));
            assert_eq!(own == "3", is_the_jvms, "{line}");
        }
    }
}

#[test]
fn a_crash_for_want_of_memory_is_a_memory_limit() {
    for (name, words, is_limit) in [
        ("js", "JavaScript heap out of memory", true),
        ("js", "RangeError: Array buffer allocation failed", true),
        ("js", "Fatal JavaScript invalid size error 169220804", true),
        ("js", "RangeError: Invalid array length", false),
        ("py", "MemoryError", true),
        ("py", "IndexError: list index out of range", false),
        ("cpp", "what():  std::bad_alloc", true),
        ("java", "java.lang.OutOfMemoryError: Java heap space", true),
        ("rs", "memory allocation of 8000000000 bytes failed", true),
        ("go", "fatal error: runtime: out of memory", true),
    ] {
        let signs = &Language::named(name).unwrap().signs;
        let outcome = signs.outcome("exit status: 1".into(), words);
        assert_eq!(outcome == Outcome::MemoryLimit, is_limit, "{words}");
    }
}

#[test]
fn a_crash_can_show_that_a_newer_tool_is_needed() {
    for (name, words, needed) in [
        (
            "py",
            "TypeError: unsupported operand type(s) for |: 'type' and 'NoneType'",
            Some((3, 10)),
        ),
        (
            "py",
            "TypeError: unsupported operand type(s) for |: 'list' and 'int'",
            None,
        ),
        ("py", "NameError: name 'cache' is not defined", Some((3, 9))),
        (
            "py",
            "    d['cache']\nIndexError: list index out of range",
            None,
        ),
        (
            "js",
            "TypeError: row.toReversed is not a function",
            Some((20, 0)),
        ),
        ("js", "TypeError: queue.popleft is not a function", None),
    ] {
        let versions = Language::named(name).unwrap().versions.as_ref().unwrap();
        assert_eq!(
            versions.addition_in(words).map(|it| it.0),
            needed,
            "{words}"
        );
    }
}

#[test]
fn a_type_in_a_signature_must_be_imported() {
    for (text, is_missing) in [
        ("def f(a: List[int]): pass", true),
        ("from typing import *\ndef f() -> List[int]: pass", false),
        ("def f(a: list[int]):\n  b: List[int] = a", false),
    ] {
        let warning = python::unimported_type(&source("a.py", text));
        assert_eq!(warning.is_some(), is_missing, "{text}");
    }
}

#[test]
fn our_imports_are_not_quoted_in_an_error() {
    let said =
        crate::process::tools::ToolError("error: x\nimport a.*;int x\n               ^".into());
    let error = compile_error::without_prefix(said.into(), "import a.*;");
    assert_eq!(error.to_string(), "error: x\nint x\n    ^");
}
