//! Finds what the statement promises about the input, beyond the Constraints.

use super::copy::{Page, restore_powers};
use super::draft::Draft;
use super::sizes::{Argument, has_word, words};
use crate::pattern::pattern;
use crate::signature::Type;

pub fn drafts(page: &Page, arguments: &[Argument]) -> Vec<Draft> {
    let mut drafts = Vec::new();
    for sentence in &page.sentences {
        let lowercase = sentence.to_lowercase();
        let has = |parts: &[&str]| parts.iter().any(|part| lowercase.contains(part));
        if has(&["guarantee", "assume", "generated", "always"]) && is_promise(&lowercase) {
            drafts.push(Draft::promise(restore_powers(sentence), sentence));
        } else if has(&["given", "you have", "there is", "there are", "there exist"]) {
            let lines = descriptions(about_the_input(sentence), page, arguments);
            drafts.extend(
                lines
                    .into_iter()
                    .map(|line| Draft::promise(line.unwrap_or_else(|| sentence.clone()), sentence)),
            );
        }
    }
    drafts
}

fn is_promise(sentence: &str) -> bool {
    let promise = pattern!(
        r"(?:is|'s|are|we) guarantee|guarantees|(?:may|can) (?:safely )?assume|^assume that|(?:is|are|be) generated (?:such|so|in)|there (?:is|will) always|will always be (?:valid|a|at)"
    );
    // These follow from the limits, or speak of the rules of a game.
    let harmless = pattern!(
        r"optimal|can be (?:shown|prove)|under the (?:given )?(?:constraints|rules)|that are guaranteed|infinite|unlimited|surrounded by"
    );
    promise.is_match(sentence) && !harmless.is_match(sentence)
}

/// The start of a sentence, up to where it begins to speak of the answer.
fn about_the_input(sentence: &str) -> &str {
    let task = pattern!(
        r"(?i)\b(?:return|find|determine|write|check|count|compute|calculate|construct|convert|remove|replace|partition|build|design|summarize|sort|consider|if|such that|your (?:task|goal)|you (?:need|must|want|should|can|may|are (?:tasked|asked)))\b"
    );
    task.find(sentence)
        .map_or(sentence, |found| &sentence[..found.start()])
}

/// The lines that say what "given a sorted array" and the like promise. `None` is a promise that
/// has no line.
fn descriptions(text: &str, page: &Page, arguments: &[Argument]) -> Vec<Option<String>> {
    let lowercase = text.to_lowercase();
    let has = |list: &[&str]| list.iter().any(|word| has_word(&lowercase, word));
    let constraints = page.constraints.join("\n").to_lowercase();
    let is_listed = |parts: &[&str]| parts.iter().any(|part| constraints.contains(part));
    let has_nodes = arguments
        .iter()
        .any(|argument| *argument.kind == Type::Tree);
    let edges = arguments.iter().find(|argument| {
        argument.is_table() && pattern!("(?i)edge|road|connection").is_match(&argument.name)
    });
    let parents = arguments
        .iter()
        .find(|argument| argument.name.starts_with("par") && argument.is_list());
    let each_list = |word: &[&str], line: &dyn Fn(&Argument) -> Option<String>| {
        described(text, word, arguments)
            .into_iter()
            .map(line)
            .collect::<Vec<_>>()
    };
    let mut lines = Vec::new();
    if pattern!(r"\bsorted|(?:creasing|scending) (?:order|array|list|integer|sequence)")
        .is_match(&lowercase)
        && !is_listed(&["sorted", "creasing", "scending", "+ 1]", "i+1"])
    {
        let order = pattern!("(?:strictly |non-?)?(?:increasing|decreasing|ascending|descending)")
            .find(&lowercase)
            .map_or("ascending", |order| order.as_str());
        lines.extend(each_list(
            &["sorted", "order", "increasing", "decreasing"],
            &|list| Some(format!("{} is sorted in {order} order", list.name)),
        ));
    }
    if has(&["distinct", "unique"]) && !is_listed(&["distinct", "unique", "permutation"]) {
        lines.extend(each_list(&["distinct", "unique"], &|list| {
            Some(format!("{} is distinct", list.name))
        }));
    }
    if lowercase.contains("binary string") && !is_listed(&["'0'", "0 or 1", "0's", "\"0\""]) {
        lines.extend(each_list(&["binary"], &|list| {
            Some(format!("{} is a binary string", list.name))
        }));
    }
    if has(&["permutation"]) && !is_listed(&["distinct", "unique", "permutation"]) {
        lines.push(None);
    }
    if lowercase.contains("search tree") || has(&["bst"]) {
        lines.extend(
            arguments
                .iter()
                .any(|argument| argument.is_list())
                .then_some(None)
                .filter(|_| !has_nodes),
        );
        lines.extend(has_nodes.then(|| Some("The tree is a binary search tree".to_owned())));
    } else if has(&["tree"]) && !has_nodes && !is_listed(&["tree"]) {
        lines.extend(
            edges
                .or(parents)
                .map(|list| Some(format!("{} represents a valid tree", list.name))),
        );
    }
    if let Some(Argument { name, .. }) = edges {
        if pattern!(r"\bconnected(?:,? \w+){0,2} graph|graph is connected").is_match(&lowercase) {
            lines.push(Some(format!("{name} form a connected graph")));
        }
        if has(&["acyclic", "dag"]) {
            lines.push(Some(format!("{name} form a directed acyclic graph")));
        }
        if pattern!(r"at most one (?:edge|road)|no (?:repeated|duplicate|multiple|parallel) edges|simple graph").is_match(&lowercase) {
            lines.push(Some(format!("{name} form a simple graph")));
        }
    }
    let special = pattern!(concat!(
        r"(?:complete|perfect|full|special|balanced) binary tree|palindromic string|rotated|mountain array|non-overlapping|disjoint",
        r"|\ba valid\b|(?:appears?|occurs?) (?:exactly|at most)|exactly (?:one|once|twice)|no two|preorder|postorder|inorder|encoded string|roman numeral"
    ));
    if has_word(text, "given") && special.is_match(&lowercase) {
        lines.push(None);
    }
    lines
}

/// The lists that an adjective speaks of: the nearest, and those that "and" joins to it.
fn described<'a>(
    text: &str,
    adjectives: &[&str],
    arguments: &'a [Argument],
) -> Vec<&'a Argument<'a>> {
    let words: Vec<&str> = words(text).collect();
    let is_sequence =
        |argument: &&Argument| argument.is_list() || *argument.kind == Type::LinkedList;
    let list_at = |position: usize| {
        arguments
            .iter()
            .filter(is_sequence)
            .find(|argument| words.get(position) == Some(&&*argument.name))
    };
    let adjective = words
        .iter()
        .position(|word| adjectives.contains(&word.to_lowercase().as_str()))
        .unwrap_or(0);
    let Some(nearest) = (0..words.len())
        .filter(|&position| list_at(position).is_some())
        .min_by_key(|position| position.abs_diff(adjective))
    else {
        let speaks_of_lists = pattern!("(?i)array|list|matrix").is_match(text);
        return arguments
            .iter()
            .filter(is_sequence)
            .filter(|_| speaks_of_lists)
            .collect();
    };
    let joined =
        |link: usize, other: usize| list_at(other).filter(|_| words.get(link) == Some(&"and"));
    let before = joined(nearest.wrapping_sub(1), nearest.wrapping_sub(2));
    [before, list_at(nearest), joined(nearest + 1, nearest + 2)]
        .into_iter()
        .flatten()
        .collect()
}
