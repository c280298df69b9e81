//! What the manuals show is what the product prints and draws.

mod common;

use pretty_assertions::assert_eq;
use warp_testkit::{assert_fresh, read, with_section};

fn assert_shown(page: &str, section: &str, arguments: &str) {
    let (_, stdout, stderr) = common::run(&arguments.split(' ').collect::<Vec<_>>(), "");
    assert_eq!(stderr, "");
    let shown = format!("```console\n$ warp-judge {arguments}\n{stdout}```\n");
    assert_fresh(page, &with_section(&read(page), section, &shown));
}

#[test]
fn the_picture_is_fresh() {
    let (_folder, svg) = common::source("board.svg", "");
    common::run(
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
        "explain fixtures/leetcode-909/sample-1.in",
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
