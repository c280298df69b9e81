//! The modules of the checker and of the lab use each other one way only.

use pretty_assertions::assert_eq;
use proc_macro2::{TokenStream, TokenTree};
use std::path::Path;
use warp_testkit::workspace;

/// The tokens, without the colons between the parts of a path.
fn words(tokens: TokenStream) -> Vec<TokenTree> {
    let tokens = tokens.into_iter();
    tokens.filter(|it| it.to_string() != ":").collect()
}

/// The first name of each path in what follows `::`, which may be a list in braces.
fn first_names(tree: &TokenTree) -> Vec<String> {
    let TokenTree::Group(list) = tree else {
        return vec![tree.to_string()];
    };
    let words = words(list.stream());
    let paths = words.split(|it| it.to_string() == ",");
    paths.flat_map(<[_]>::first).flat_map(first_names).collect()
}

/// The names that the code takes from behind this start of a path.
fn names_after(start: &[&str], tokens: TokenStream) -> Vec<String> {
    let words = words(tokens);
    let mut names = Vec::new();
    for path in words.windows(start.len() + 1) {
        if path
            .iter()
            .zip(start)
            .all(|(word, it)| word.to_string() == *it)
        {
            names.extend(first_names(&path[start.len()]));
        }
    }
    for word in words {
        if let TokenTree::Group(group) = word {
            names.extend(names_after(start, group.stream()));
        }
    }
    names
}

fn tokens(path: &Path) -> TokenStream {
    std::fs::read_to_string(path).unwrap().parse().unwrap()
}

/// Each use of a module from one that is below it.
fn upward_uses(name: &str, from_the_top: &[&str]) -> Vec<String> {
    let src = workspace(&format!("crates/{name}/src"));
    let mut upwards = Vec::new();
    for entry in walkdir::WalkDir::new(&src).min_depth(2) {
        let file = entry.unwrap().into_path();
        // A table of rules needs real languages.
        if file.is_dir() || file.extension().unwrap() != "rs" || file.ends_with("tests.rs") {
            continue;
        }
        let path = file.strip_prefix(&src).unwrap();
        let depth = path.iter().count() - usize::from(path.ends_with("mod.rs"));
        let mut used = names_after(&["crate"], tokens(&file));
        used.extend(names_after(&vec!["super"; depth], tokens(&file)));

        assert!(
            from_the_top.iter().any(|it| path.starts_with(it)),
            "{path:?}"
        );
        for &above in from_the_top.iter().take_while(|it| !path.starts_with(it)) {
            // The root hands some of a module's items on.
            let items = names_after(&["use", above], tokens(&src.join("lib.rs")));
            let is_above = |name: &&String| *name == above || items.contains(name);
            for name in used.iter().filter(is_above) {
                upwards.push(format!("{} uses {name}", path.display()));
            }
        }
    }
    upwards
}

#[test]
fn no_module_of_the_checker_uses_one_above_it() {
    let layers = [
        "commands",
        "view",
        "judge",
        "subject",
        "languages",
        "source",
        "process",
    ];
    assert_eq!(upward_uses("warp-judge", &layers), [""; 0]);
}

#[test]
fn no_module_of_the_lab_uses_one_above_it() {
    let layers = [
        "check", "diagnose", "topics", "mistakes", "models", "solvers", "boards", "problems",
    ];
    assert_eq!(upward_uses("warp-lab", &layers), [""; 0]);
}

#[test]
fn a_use_is_found_in_a_list_and_in_a_body() {
    let code = "use crate::{text::count, view}; fn f() { crate::judge::run() } // crate::source";
    let used = names_after(&["crate"], code.parse().unwrap());
    assert_eq!(used, ["text", "view", "judge"]);
}
