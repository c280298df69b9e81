//! The checker's modules import one way only.

use pretty_assertions::assert_eq;

const FROM_THE_TOP: [&str; 8] = [
    "commands",
    "view",
    "judge",
    "subject",
    "languages",
    "source",
    "process",
    "text",
];

#[test]
fn no_module_uses_one_above_it() {
    let mut upwards = Vec::new();
    for entry in walkdir::WalkDir::new("src").min_depth(2) {
        let path = entry.unwrap().into_path();
        // A table of rules needs real languages.
        if path.is_dir() || path.ends_with("tests.rs") {
            continue;
        }
        let folder = path.iter().nth(1).unwrap();
        let level = FROM_THE_TOP
            .iter()
            .position(|&name| name == folder)
            .unwrap();
        let text = std::fs::read_to_string(&path).unwrap();
        for above in &FROM_THE_TOP[..level] {
            if text.contains(&format!("crate::{above}")) {
                upwards.push(format!("{} uses {above}", path.display()));
            }
        }
    }
    assert_eq!(upwards, [""; 0]);
}
