//! Finds what the statement promises about the input, beyond the Constraints.

use super::copy::{Page, restore_powers};
use super::draft::Draft;
use super::sizes::{Argument, has_word, words};
use crate::pattern::pattern;
use crate::signature::Type;

pub fn drafts(page: &Page, arguments: &[Argument]) -> Vec<Draft> {
    let statement = Statement { page, arguments };
    let mut drafts = Vec::new();
    for sentence in &page.sentences {
        let lowercase = sentence.to_lowercase();
        let mut lines = statement.of_graph(&lowercase);
        if is_promise(&lowercase) || statement.is_plain_promise(&lowercase) {
            lines.push(restore_powers(sentence));
        } else if has_any(
            &lowercase,
            &["given", "you have", "there is", "there are", "there exist"],
        ) {
            let text = about_the_input(sentence);
            lines.extend(statement.of_lists(text));
            lines.extend(statement.of_tree(&text.to_lowercase()));
            lines.extend(
                statement
                    .is_special(&text.to_lowercase())
                    .then(|| sentence.clone()),
            );
        }
        if has_any(&lowercase, &["single space", "exactly one space"])
            && statement.lists(&["space", "' '"])
            && !statement.lists(&["separated", "between"])
        {
            lines.push("The words in all strings are separated by a single space".to_owned());
        }
        drafts.extend(lines.into_iter().map(|line| Draft::promise(line, sentence)));
    }
    drafts
}

fn has_any(text: &str, parts: &[&str]) -> bool {
    parts.iter().any(|part| text.contains(part))
}

fn is_promise(sentence: &str) -> bool {
    let promise = pattern!(concat!(
        r"(?:is|'s|are|we) guarantee|guarantees|(?:may|can) (?:safely )?assume|^assume that",
        r"|(?:is|are|be) generated (?:such|so|in)|there (?:is|will) always|will always be (?:valid|a|at)"
    ));
    // These follow from the limits, or speak of the rules of a game.
    let harmless = pattern!(concat!(
        r"optimal|can be (?:shown|prove)|under the (?:given )?(?:constraints|rules)",
        r"|that are guaranteed|infinite|unlimited|surrounded by"
    ));
    has_any(sentence, &["guarantee", "assume", "generated", "always"])
        && promise.is_match(sentence)
        && !harmless.is_match(sentence)
}

/// The start of a sentence, up to where it begins to speak of the answer.
fn about_the_input(sentence: &str) -> &str {
    let task = pattern!(concat!(
        r"(?i)\b(?:return|find|determine|write|check|count|compute|calculate|construct|convert|remove",
        r"|replace|partition|build|design|summarize|sort|consider|if|such that|your (?:task|goal)",
        r"|you (?:need|must|want|should|can|may|are (?:tasked|asked)))\b"
    ));
    task.find(sentence)
        .map_or(sentence, |found| &sentence[..found.start()])
}

const DISTINCT: &[&str] = &["distinct", "unique", "permutation", "duplicate", "repeated"];
const ORDERED: &[&str] = &["sorted", "creasing", "scending", "+ 1]", "i+1"];

struct Statement<'a> {
    page: &'a Page,
    arguments: &'a [Argument<'a>],
}

impl Statement<'_> {
    /// Whether the Constraints have one of these.
    fn lists(&self, parts: &[&str]) -> bool {
        self.page
            .constraints
            .iter()
            .any(|line| has_any(&line.to_lowercase(), parts))
    }

    /// The same, but not in a line that is only about other arguments.
    fn lists_for(&self, list: &Argument, parts: &[&str]) -> bool {
        let is_about = |line: &str| {
            has_word(line, &list.name)
                || !self
                    .arguments
                    .iter()
                    .any(|other| has_word(line, &other.name))
        };
        self.page
            .constraints
            .iter()
            .any(|line| has_any(&line.to_lowercase(), parts) && is_about(line))
    }

    /// Such as "All ids are unique."
    fn is_plain_promise(&self, sentence: &str) -> bool {
        let promise = pattern!(
            r"^(?:note:? (?:that )?)?(?:(?:all|each|every|the (?:values|elements)) [\w\[\] ]+ (?:is|are) (?:pairwise )?(?:unique|distinct)|no two [\w ]+ (?:have|share|are at) the same [\w ]+)\.$"
        );
        has_any(sentence, &["unique", "distinct", "no two"])
            && !self.lists(DISTINCT)
            && promise.is_match(sentence)
    }

    /// A kind of input for which we have no line.
    fn is_special(&self, text: &str) -> bool {
        let special = pattern!(concat!(
            r"(?:complete|perfect|full|special|balanced) binary tree|palindromic string|rotated",
            r"|mountain array|non-overlapping|disjoint|\ba valid\b|exactly (?:one|once|twice)|no two",
            r"|(?:appears?|occurs?) (?:exactly|at most)|(?:pre|post|in)order|encoded string|roman numeral"
        ));
        text.contains("given")
            && (special.is_match(text) || (text.contains("permutation") && !self.lists(DISTINCT)))
    }

    /// The lines for "a sorted array", "distinct integers" and "a binary string".
    fn of_lists(&self, text: &str) -> Vec<String> {
        let lowercase = text.to_lowercase();
        let order = pattern!("(?:strictly |non-?)?(?:increasing|decreasing|ascending|descending)");
        let sorted = format!(
            "is sorted in {} order",
            order
                .find(&lowercase)
                .map_or("ascending", |order| order.as_str())
        );
        let adjectives = [
            (
                pattern!(
                    r"(?i)\bsorted|(?:creasing|scending) (?:order|array|list|integer|sequence)"
                ),
                ORDERED,
                &sorted[..],
            ),
            (
                pattern!(r"(?i)\b(?:distinct|unique)\b"),
                DISTINCT,
                "is distinct",
            ),
            (
                pattern!(r"(?i)binary string"),
                &["'0'", "\"0\"", "0 or 1", "0's"][..],
                "is a binary string",
            ),
        ];
        let mut lines = Vec::new();
        for (adjective, listed, predicate) in adjectives {
            let lists = adjective
                .find(text)
                .map_or(Vec::new(), |found| self.described(text, found.start()));
            let unlisted = lists
                .into_iter()
                .filter(|list| !self.lists_for(list, listed));
            lines.extend(unlisted.map(|list| format!("{} {predicate}", list.name)));
        }
        lines
    }

    /// The lists that the adjective at `start` speaks of: the nearest, and those that "and" joins
    /// to it.
    fn described(&self, text: &str, start: usize) -> Vec<&Argument<'_>> {
        let (adjective, words) = (
            words(&text[..start]).count(),
            words(text).collect::<Vec<_>>(),
        );
        let lists = || {
            self.arguments
                .iter()
                .filter(|argument| argument.is_list() || *argument.kind == Type::LinkedList)
        };
        let list_at =
            |position: usize| lists().find(|list| words.get(position) == Some(&&*list.name));
        let positions = (0..words.len()).filter(|&position| list_at(position).is_some());
        let Some(nearest) = positions.min_by_key(|position| position.abs_diff(adjective)) else {
            return lists()
                .filter(|_| has_any(text, &["array", "list", "matrix", "string"]))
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

    fn edges(&self) -> Option<&Argument<'_>> {
        self.arguments.iter().find(|argument| {
            argument.is_table() && has_any(&argument.name, &["edge", "road", "connection"])
        })
    }

    fn of_tree(&self, text: &str) -> Option<String> {
        if self
            .arguments
            .iter()
            .any(|argument| *argument.kind == Type::Tree)
        {
            return has_any(text, &["search tree", "bst"])
                .then(|| "The tree is a binary search tree".to_owned());
        }
        let parents = self
            .arguments
            .iter()
            .find(|argument| argument.is_list() && argument.name.starts_with("par"));
        let list = self
            .edges()
            .or(parents)
            .filter(|_| has_word(text, "tree") && !self.lists(&["valid tree"]))?;
        Some(format!("{} represents a valid tree", list.name))
    }

    fn of_graph(&self, sentence: &str) -> Vec<String> {
        let Some(Argument { name, .. }) = self.edges() else {
            return Vec::new();
        };
        let text = about_the_input(sentence);
        let traits = [
            (
                pattern!(
                    r"(?:given|there is) an? [\w, ]*\bconnected(?:,? \w+){0,2} graph|^the graph is connected|all (?:the )?\w+ are connected"
                ),
                "form a connected graph",
            ),
            (
                pattern!(r"acyclic|\bdag\b"),
                "form a directed acyclic graph",
            ),
            (
                pattern!(
                    r"at most one (?:edge|road)|no (?:repeated|duplicate|multiple|parallel) edges|simple graph"
                ),
                "form a simple graph",
            ),
            (
                pattern!(r"no self[- ]loops|no \w+ has an edge to itself"),
                "has no self-loops",
            ),
            // No line says this, so the sentence is shown as unread.
            (
                pattern!(r"= \[par\w*,|is the parent of"),
                "go from parents to children",
            ),
        ];
        let said = traits.into_iter().filter(|(words, _)| words.is_match(text));
        said.map(|(_, predicate)| format!("{name} {predicate}"))
            .collect()
    }
}
