//! Other people's machines: a fault of the machine is never the program's. `.ci/install` puts the
//! toolchains in the folder that `WARP_CI_TOOLS` names.

use crate::common::{changed, check_with, judge, right, source};
use pretty_assertions::assert_eq;
use serde_json::{Value, json};

const LIBCXX: &str = "CXX=@/clang/bin/clang++ -stdlib=libc++";

/// `setting` is `NAME=value`, where `@` is the folder of the toolchains.
fn check_under(setting: &str, name: &str, text: &str) -> Value {
    let tools = std::env::var("WARP_CI_TOOLS").expect("run `source .ci/install` first");
    let setting = setting.replace('@', &tools);
    let (variable, value) = setting.split_once('=').unwrap();
    let mut judge = judge();
    judge.env_remove("JAVA_HOME").env(variable, value);
    check_with(judge, &source(name, text).1, &["--boards", "20"])
}

fn fair(name: &str) -> String {
    warp_testkit::read(&format!("crates/warp-judge/tests/programs/fair/{name}"))
}

#[test]
#[ignore = "needs the toolchains of .ci/install"]
fn old_and_new_toolchains_tell_right_from_wrong() {
    let python = ["boj_queue.py", "leetcode_queue.py"];
    let cpp = ["boj_relax.cpp", "leetcode_plain.cpp"];
    let java = ["boj_property.java", "LeetcodePair.java"];
    for (setting, programs) in [
        ("PYTHON=@/python3.6/bin/python", python),
        ("PYTHON=@/python3.14/bin/python", python),
        ("CXX=@/gcc9/bin/g++", cpp),
        (LIBCXX, cpp),
        ("JAVA_HOME=@/jdk8", java),
        ("JAVA_HOME=@/jdk25", java),
        (
            "NODE=@/node16/bin/node",
            ["boj_dev_stdin.js", "leetcode_var.js"],
        ),
    ] {
        let [boj, leetcode] = programs;
        let report = check_under(setting, boj, &right(boj));
        let result = json!([report["verdict"], report["warnings"]]);
        assert_eq!(result, json!(["pass", []]), "{setting}\n{report}");
        let report = check_under(setting, leetcode, &changed(leetcode, "+ 6", "+ 5"));
        assert_eq!(
            report["mistakes"],
            json!(["wrong-die"]),
            "{setting}\n{report}"
        );
    }
}

#[test]
#[ignore = "needs the toolchains of .ci/install"]
fn a_tool_that_is_too_old_is_named_with_its_version() {
    let (python, matches) = (
        "PYTHON=@/python3.6/bin/python",
        "match input():\n case _: pass",
    );
    for (setting, name, text, words) in [
        (
            python,
            "a.py",
            fair("lc_needs_310.py"),
            "3.10 or later, and this is 3.6",
        ),
        (python, "a.py", matches.into(), "This is Python 3.6"),
        (
            "NODE=@/node12/bin/node",
            "a.js",
            right("boj_module.js"),
            "this is 12.",
        ),
        (
            "JAVA=@/jdk8/bin/java",
            "a.java",
            right("boj_property.java"),
            "leave JAVA unset",
        ),
    ] {
        let report = check_under(setting, name, &text);
        assert_eq!(report["verdict"], "not-checked", "{report}");
        assert!(report["message"].to_string().contains(words), "{report}");
    }
}

#[test]
#[ignore = "needs the toolchains of .ci/install"]
fn code_that_a_judge_takes_passes_here_too() {
    for (setting, name, text) in [
        (LIBCXX, "a.cpp", fair("hr_ptr_fun.cpp")),
        ("CC=@/clang/bin/clang", "a.c", fair("boj_return_mismatch.c")),
        ("FORCE_COLOR=1", "a.js", right("boj_dev_stdin.js")),
        (
            "JAVA_TOOL_OPTIONS=-Xmx1k",
            "a.java",
            right("boj_property.java"),
        ),
    ] {
        let report = check_under(setting, name, &text);
        assert_eq!(report["verdict"], "pass", "{setting}\n{report}");
    }
}

#[cfg(unix)]
#[test]
#[ignore = "needs the toolchains of .ci/install"]
fn the_java_beside_the_compiler_is_used() {
    let (folder, _) = source("empty", "");
    let old = std::env::var("WARP_CI_TOOLS").unwrap() + "/jdk8/bin/java";
    std::os::unix::fs::symlink(old, folder.path().join("java")).unwrap();
    let path = format!(
        "PATH={}:{}",
        folder.path().display(),
        std::env::var("PATH").unwrap()
    );
    let report = check_under(&path, "a.java", &right("boj_property.java"));
    assert_eq!(report["verdict"], "pass", "{report}");
}

#[test]
#[ignore = "needs the toolchains of .ci/install"]
fn what_only_a_new_tool_takes_is_a_warning() {
    let short_main = changed(
        "boj_property.java",
        "public static void main(String[] a)",
        "static void main()",
    );
    let unimported = "def f(a: List[int]): pass\n".to_owned() + &right("boj_queue.py");
    for (setting, name, text, words) in [
        ("JAVA_HOME=@/jdk25", "a.java", short_main, "before 25"),
        (
            "PYTHON=@/python3.14/bin/python",
            "a.py",
            unimported,
            "before 3.14",
        ),
    ] {
        let report = check_under(setting, name, &text);
        assert_eq!(report["verdict"], "pass", "{report}");
        assert!(report["warnings"].to_string().contains(words), "{report}");
    }
}

#[cfg(unix)]
#[test]
#[ignore = "needs Node"]
fn endless_recursion_is_named_under_the_stack_limit_of_macos() {
    let mut shell = std::process::Command::new("sh");
    let binary = env!("CARGO_BIN_EXE_warp-judge");
    shell.args(["-c", r#"ulimit -s 65520 && exec "$0" "$@""#, binary]);
    let (_folder, file) = source("a.js", "const f = (n) => 1 + f(n + 1); f(0);");
    let report = check_with(shell, &file, &[]);
    assert!(
        report["message"].to_string().contains("RangeError"),
        "{report}"
    );
}
