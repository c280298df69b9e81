//! The manual is its own script. A block below a line that ends in a `path` is written to that file.
//! A `console` block is run, and gets the output that the command has today.

use crate::copy::Copy;
use regex_lite::Regex;
use warp_testkit::{assert_fresh, read};

const PAGE: &str = "crates/warp-testkit/README.md";
/// What depends on the machine's speed: times, and how far a search gets.
const MEASURED: &str =
    r" *[\d.]+ ?(ns|µs|ms|s\b|×)|\d+ inputs, up to size \d+|Input\n.*\n.*|\n  [<>].*";

pub fn follow(copy: &Copy) {
    let page = read(PAGE);
    let mut pieces: Vec<String> = page.split("```").map(String::from).collect();
    for [words, block] in pieces.as_chunks_mut().0 {
        let (language, code) = block.split_once('\n').unwrap();
        if language == "console" {
            let commands = code.lines().filter_map(|line| line.strip_prefix("$ "));
            *block = format!(
                "console\n{}",
                commands.map(|it| transcript(copy, it)).collect::<String>()
            );
        } else if let Some(path) = words.trim_end().strip_suffix('`') {
            copy.write(path.rsplit('`').next().unwrap(), code);
        }
    }
    let (fresh, measured) = (pieces.join("```"), Regex::new(MEASURED).unwrap());
    if measured.replace_all(&fresh, "") != measured.replace_all(&page, "") {
        assert_fresh(PAGE, &fresh);
    }
}

/// Without Cargo's own lines, and of a benchmark only the table.
fn transcript(copy: &Copy, command: &str) -> String {
    let (_, said, _) = copy.shell(&format!("({command}) 2>&1"));
    let cargos =
        Regex::new(r"(?m)^ +(Blocking|Compiling|Finished|Executable|Running|Adding|Locking) .*\n")
            .unwrap();
    let mut said = cargos.replace_all(&said, "").into_owned();
    if let Some(table) = Regex::new(r"(?m)^.* one input ").unwrap().find(&said) {
        said = format!("…\n{}", &said[table.start()..]);
    }
    format!("$ {command}\n{said}")
}
