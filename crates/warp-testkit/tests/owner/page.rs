//! A page of the docs is its own script. A block below a line that ends in a `path` is written to
//! that file. A `console` block is run, and gets the output that the command has today.

use crate::copy::{Copy, without_cargos_lines};
use regex_lite::Regex;
use warp_testkit::{assert_fresh, read, with_section};

/// What depends on the machine: times, memory, a thread's id, and how far a search gets. The
/// checksum depends on the problem's name.
const MEASURED: &str = r" *(under )?[\d.]+ ?(ns|µs|ms|s\b|×|MB)|(\(\d+\) )?panicked|on \d+ (small )?inputs|to size \d+| Slowest: .*|Checksum \w+";

/// An owner who followed the README has this problem, and its build must not be mixed with ours.
const READMES_PROBLEM: &str = "total";
const ITS_NAME_HERE: &str = "total_in_a_test";

/// Follows the part of the page between the marks `<!-- section -->` and `<!-- /section -->`.
pub fn follow(copy: &Copy, path: &str, section: &str) {
    let page = read(path);
    let (_, script) = page.split_once(&format!("<!-- {section} -->\n")).unwrap();
    let (script, _) = script.split_once(&format!("<!-- /{section} -->")).unwrap();
    let renamed = script.replace(READMES_PROBLEM, ITS_NAME_HERE);
    let mut pieces: Vec<String> = renamed.split("```").map(String::from).collect();
    for [words, block] in pieces.as_chunks_mut().0 {
        let (language, code) = block.split_once('\n').unwrap();
        if language == "console" {
            let commands = code.lines().filter_map(|line| line.strip_prefix("$ "));
            let transcripts: String = commands.map(|command| transcript(copy, command)).collect();
            *block = format!("console\n{transcripts}");
        } else if let Some(path) = words.trim_end().strip_suffix('`') {
            copy.write(path.rsplit('`').next().unwrap(), code);
        }
    }
    let fresh = pieces.join("```").replace(ITS_NAME_HERE, READMES_PROBLEM);
    let measured = Regex::new(MEASURED).unwrap();
    if measured.replace_all(&fresh, "") != measured.replace_all(script, "") {
        assert_fresh(path, &with_section(&read(path), section, &fresh));
    }
}

/// Without Cargo's own lines. Of a test run only the fixtures, and of a benchmark only the table.
fn transcript(copy: &Copy, command: &str) -> String {
    let (_, said, _) = copy.shell(&format!("({command}) 2>&1"));
    let mut said = without_cargos_lines(&said);
    if command.starts_with("cargo test") {
        said = said
            .split_inclusive('\n')
            .filter(|line| line.contains(" ... "))
            .collect();
    } else if let Some(table) = Regex::new(r"(?m)^.* one input ").unwrap().find(&said) {
        said = format!("…\n{}", &said[table.start()..]);
    }
    format!("$ {command}\n{said}")
}
