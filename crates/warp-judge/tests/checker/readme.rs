//! What the manuals show is what the product prints and draws.

use pretty_assertions::assert_eq;
use warp_testkit::{assert_fresh, read, with_section};

fn assert_shown(page: &str, section: &str, arguments: &str) {
    let (_, stdout, stderr) = crate::common::run(&arguments.split(' ').collect::<Vec<_>>(), "");
    assert_eq!(stderr, "");
    let shown = format!("```console\n$ warp-judge {arguments}\n{stdout}```\n");
    assert_fresh(page, &with_section(&read(page), section, &shown));
}

#[test]
fn the_picture_is_fresh() {
    let (_folder, svg) = crate::common::source("board.svg", "");
    crate::common::run(
        &[
            "explain",
            "fixtures/boj-16928/snake-helps.in",
            "--svg",
            svg.to_str().unwrap(),
        ],
        "",
    );
    assert_fresh(
        "fixtures/snake-helps.svg",
        &std::fs::read_to_string(svg).unwrap(),
    );
}

#[test]
fn the_shown_explain_is_fresh() {
    assert_shown(
        "crates/warp-judge/README.md",
        "explain",
        "explain fixtures/leetcode-909/ladder-onto-ladder.in",
    );
}

#[test]
#[ignore = "needs Python"]
fn the_shown_check_is_fresh() {
    assert_shown(
        "README.md",
        "check",
        "check crates/warp-judge/samples/patched_dp.py",
    );
}

#[cfg(unix)]
#[test]
#[ignore = "needs Python"]
fn the_story_is_fresh() {
    let sample = read("crates/warp-judge/samples/early_seen_check.py");
    let (folder, file) = crate::common::source("mine.py", "");
    let step = |program: &str, arguments: &str, expected_code: i32| {
        std::fs::write(&file, program).unwrap();
        let mut judge = crate::common::judge();
        judge.current_dir(&folder).args(arguments.split(' '));
        let (code, stdout, stderr) = warp_testkit::run(&mut judge, "");
        assert_eq!((code, &*stderr), (expected_code, ""), "{stdout}");
        let time = regex_lite::Regex::new(r"\d\.\d{3} s").unwrap();
        let stdout = time.replace_all(&stdout, "… s");
        format!("```console\n$ warp-judge {arguments}\n{stdout}```\n")
    };
    let early_check = "                if to in rolls:\n                    continue\n";
    let print = "if to in rolls and cells[to] != -1: print(\"skipped the ladder on\", to)";
    let with_print = sample.replace(early_check, &format!("{:16}{print}\n{early_check}", ""));

    let story = [
        "**1. Check it, and read the report.**\n",
        &step(&sample, "check mine.py --save board.txt", 1),
        "**2. Add a print, and run that board.** Put this line above `if to in rolls:`.\n",
        &format!("```python\n{print}\n```\n"),
        &step(&with_print, "run mine.py board.txt", 1),
        "**3. Fix it, and check again.** The ladder 5→7 put 7 in `rolls`, so the ladder on 7 was skipped.\n\
         Delete the print, the line `if to in rolls:` and its `continue`.\n",
        &step(&sample.replace(early_check, ""), "check mine.py", 0),
    ];
    let page = "crates/warp-judge/README.md";
    assert_fresh(page, &with_section(&read(page), "story", &story.join("\n")));
}

/// Files as a class hands them in. Each is a file of `tests/programs`, or its text.
const CLASS: &[(&str, &str)] = &[
    ("ann.py", "right/boj_queue.py"),
    ("ben/Main.java", "right/BojPackaged.java"),
    ("cho.cpp", "wrong/optional-warps.else-if.cpp"),
    ("dan.js", "unnamed/boj_splits_on_crlf.js"),
    ("eve.zip", "PK"),
];

#[cfg(unix)]
#[test]
#[ignore = "needs Python, C++, Node and a JDK"]
fn the_class_is_fresh() {
    let folder = tempfile::TempDir::new().unwrap();
    for (name, content) in CLASS {
        let path = folder.path().join("class").join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        match content.contains('/') {
            true => _ = std::fs::copy(format!("tests/programs/{content}"), path).unwrap(),
            false => std::fs::write(path, content).unwrap(),
        }
    }
    let arguments = "check class --all --reports reports";
    let mut judge = crate::common::judge();
    // With one thread, the rows come in the order of the names.
    judge.env("RAYON_NUM_THREADS", "1").current_dir(&folder);
    let (_, stdout, stderr) = warp_testkit::run(judge.args(arguments.split(' ')), "");
    let shown = format!("```console\n$ warp-judge {arguments}\n{stdout}{stderr}```\n");
    let page = "crates/warp-judge/README.md";
    assert_fresh(page, &with_section(&read(page), "class", &shown));
}
