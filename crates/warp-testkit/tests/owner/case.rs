//! A case is one file. After a line on what it shows, `-- path --` writes the lines below it to a
//! file, and `-- $ command --` runs a command. `NAME` is the problem's name, and `CRATE` the same in
//! Rust. The lines below a command are its rules:
//!
//! - `exit N`: its exit code, if not 0.
//! - `prints WORDS`: its stdout is these words.
//! - `says PATTERN`, `never PATTERN`: its stdout and stderr have a match, or have none.
//! - `lines N`: they are no longer than this.

use crate::copy::{Copy, without_cargos_lines};
use pretty_assertions::assert_eq;
use regex_lite::Regex;
use std::path::Path;

pub fn follow(copy: &Copy, path: &Path) {
    let name = format!("p-{}", path.file_stem().unwrap().display());
    let text = std::fs::read_to_string(path).unwrap();
    let text = text
        .replace("NAME", &name)
        .replace("CRATE", &name.replace('-', "_"));
    let heading = Regex::new(r"(?m)^-- (.+) --\n").unwrap();
    for (title, body) in heading
        .captures_iter(&text)
        .zip(heading.split(&text).skip(1))
    {
        match title[1].strip_prefix("$ ") {
            Some(command) => check(copy, command, body),
            None => copy.write(&title[1], body),
        }
    }
}

fn check(copy: &Copy, command: &str, rules: &str) {
    let (code, stdout, stderr) = copy.shell(command);
    let said = without_cargos_lines(&format!("{stdout}{stderr}"));
    let rules: Vec<(&str, &str)> = rules
        .lines()
        .map(|line| line.split_once(' ').unwrap_or((line, "")))
        .collect();
    let exit = rules
        .iter()
        .find(|rule| rule.0 == "exit")
        .map_or("0", |rule| rule.1);
    assert_eq!(code.to_string(), exit, "$ {command}\n{said}");
    for (rule, words) in rules {
        let has_match = || Regex::new(words).unwrap().is_match(&said);
        let holds = match rule {
            "exit" => true,
            "prints" => stdout.split_whitespace().eq(words.split_whitespace()),
            "says" => has_match(),
            "never" => !has_match(),
            "lines" => said.lines().count() <= words.parse().unwrap(),
            _ => panic!("there is no rule {rule}"),
        };
        assert!(holds, "$ {command}\nnot `{rule} {words}`:\n{said}");
    }
}
