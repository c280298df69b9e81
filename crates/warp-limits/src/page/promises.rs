//! Finds what a sentence of the statement promises about the input, beyond the Constraints.
//!
//! Each promise becomes a line. If that line is not understood, the sentence is shown as unread.

use super::formulas::restore_powers;
use super::statement::{Statement, has_word, is_list, is_table, words};
use crate::pattern::pattern;
use crate::signature::Type;
use regex_lite::Match;

const DISTINCT: &str = "distinct|unique|permutation|duplicate|repeated";

/// `parts` has `|` between them.
fn has_any(text: &str, parts: &str) -> bool {
    let text = text.to_lowercase();
    parts.split('|').any(|part| text.contains(part))
}

impl Statement<'_> {
    pub fn promises(&self, sentence: &str) -> Vec<String> {
        let text = about_the_input(sentence);
        let mut lines = self.of_graph(&text.to_lowercase());
        if self.is_promise(&sentence.to_lowercase()) || self.is_programs_promise(sentence) {
            lines.push(restore_powers(sentence));
        } else if has_any(sentence, "given|you have|there is|there are|there exist") {
            lines.extend(self.of_lists(text));
            lines.extend(self.of_tree(text));
            lines.extend(self.is_special(text).then(|| sentence.to_owned()));
        }
        let has_spaces = self.lists("space|' '") && !self.lists("separated|between");
        if has_spaces && has_any(sentence, "single space|exactly one space") {
            lines.push("The words in all strings are separated by a single space".to_owned());
        }
        lines
    }

    /// Whether the Constraints have one of these.
    fn lists(&self, parts: &str) -> bool {
        self.page
            .constraints
            .iter()
            .any(|line| has_any(line, parts))
    }

    /// The same, but not in a line that is only about other arguments.
    fn lists_for(&self, list: &str, parts: &str) -> bool {
        let is_about = |line| has_word(line, list) || self.names_in(line, |_| true).is_empty();
        let mut constraints = self.page.constraints.iter();
        constraints.any(|line| has_any(line, parts) && is_about(line))
    }

    fn is_promise(&self, sentence: &str) -> bool {
        let promise = pattern!(concat!(
            r"(?:is|'s|are|we) guarantee|guarantees|(?:may|can) (?:safely )?assume|^assume that",
            r"|(?:is|are|be) generated (?:such|so|in)|there (?:is|will) always|will always be (?:valid|a|at)"
        ));
        // These follow from the limits, or speak of the rules of a game.
        let harmless = pattern!(concat!(
            r"optimal|can be (?:shown|prove)|under the (?:given )?(?:constraints|rules)",
            r"|that are guaranteed|infinite|unlimited|surrounded by"
        ));
        // Such as "All ids are unique."
        let unique = pattern!(concat!(
            r"^(?:note:? (?:that )?)?(?:no two [\w ]+ (?:have|share|are at) the same [\w ]+",
            r"|(?:all|each|every|the (?:values|elements)) [\w\[\] ]+ (?:is|are) (?:pairwise )?(?:unique|distinct))\.$"
        ));
        promise.is_match(sentence) && !harmless.is_match(sentence)
            || unique.is_match(sentence) && !self.lists(DISTINCT)
    }

    /// A program's page names no arguments. So any word that may narrow the input is shown, unless
    /// the Constraints have it too.
    fn is_programs_promise(&self, sentence: &str) -> bool {
        if !self.page.is_program {
            return false;
        }
        let structure = pattern!(concat!(
            r"(?i)distinct|permutation|sorted|(?:creasing|scending) order|connected|\btree\b|acyclic",
            r"|\bsimple\b|loops|multiple edges|exactly one|leading zero|sum of .*(?:exceed|at most)",
            r"|보장|항상|서로 다|중복|오름차순|정렬되|트리|순열|保証|保证",
            r"|арантир|различн|перестановк|дерев|связн|умма .*не прев"
        ));
        // These are too common in the rest of a statement.
        let values = pattern!(concat!(
            r"(?i)\b(?:even|odd|prime|different|unique|equal|always|never|once|twice|binary)\b",
            r"|at (?:least|most)|not exceed|constraint|letters|characters",
            r"|짝수|홀수|소수|한 번|적어도|없다|않는다|ч[её]тн|хотя бы|偶数|奇数|不同"
        ));
        let of_input = pattern!(r"(?i)\b(?:given|lines?|all|graph)\b|^there |[^ -~].*[.。]$");
        let constraints = self.page.constraints.concat().to_lowercase();
        let is_new = |word: Match| !constraints.contains(&word.as_str().to_lowercase());
        if self.page.input_section.iter().any(|line| line == sentence) {
            return structure
                .find_iter(sentence)
                .chain(values.find_iter(sentence))
                .any(is_new);
        }
        let text = about_the_input(sentence);
        of_input.is_match(text) && structure.find_iter(text).any(is_new)
    }

    /// A kind of input for which we have no line.
    fn is_special(&self, text: &str) -> bool {
        let special = pattern!(concat!(
            r"(?i)(?:complete|perfect|full|special|balanced) binary tree|palindromic string|rotated",
            r"|mountain array|non-overlapping|disjoint|\ba valid\b|exactly (?:one|once|twice)|no two",
            r"|(?:appears?|occurs?) (?:exactly|at most)|(?:pre|post|in)order|encoded string|roman numeral"
        ));
        let is_permutation = has_any(text, "permutation") && !self.lists(DISTINCT);
        has_any(text, "given") && (is_permutation || special.is_match(text))
    }

    /// The lines for "a sorted array", "distinct integers" and "a binary string".
    fn of_lists(&self, text: &str) -> Vec<String> {
        let order =
            pattern!("(?i)(?:strictly |non-?)?(?:increasing|decreasing|ascending|descending)");
        let order = order.find(text).map_or("ascending", |order| order.as_str());
        let sorted = format!("is sorted in {order} order");
        // The adjective, the words by which the Constraints would say it, and our line.
        #[rustfmt::skip]
        let adjectives = [
            (pattern!(r"(?i)\bsorted|(?:creasing|scending) (?:order|array|list|integer|sequence)"), "sorted|creasing|scending|+ 1]|i+1", &*sorted),
            (pattern!(r"(?i)\b(?:distinct|unique)\b"), DISTINCT, "is distinct"),
            (pattern!(r"(?i)binary string"), "'0'|\"0\"|0 or 1|0's", "is a binary string"),
        ];
        let mut lines = Vec::new();
        for (adjective, listed, predicate) in adjectives {
            let found = adjective.find(text).into_iter();
            for list in found.flat_map(|found| self.described(text, found.start())) {
                if !self.lists_for(list, listed) {
                    lines.push(format!("{list} {predicate}"));
                }
            }
        }
        lines
    }

    /// The lists that the adjective at `start` speaks of: the nearest, and those that "and" joins
    /// to it. If the text names none, it may speak of all.
    fn described(&self, text: &str, start: usize) -> Vec<&str> {
        let mut lists = self.names(is_list);
        let named = words(text)
            .enumerate()
            .filter(|(_, word)| lists.contains(word));
        let adjective = words(&text[..start]).count();
        let nearest = named.min_by_key(|(position, _)| position.abs_diff(adjective));
        lists.retain(|&list| match nearest {
            Some((_, nearest)) => {
                let joined = format!("{list} and {nearest}|{nearest} and {list}");
                list == nearest || has_any(text, &joined.to_lowercase())
            }
            None => has_any(text, "array|list|matrix|string"),
        });
        lists
    }

    fn edges(&self) -> Option<&str> {
        let mut tables = self.names(is_table).into_iter();
        tables.find(|name| has_any(name, "edge|road|connection"))
    }

    fn of_tree(&self, text: &str) -> Option<String> {
        if !self.names(|kind| *kind == Type::Tree).is_empty() {
            let line = "The tree is a binary search tree";
            return has_any(text, "search tree|bst").then(|| line.to_owned());
        }
        let mut lists = self.names(is_list).into_iter();
        let list = self
            .edges()
            .or(lists.find(|name| name.starts_with("par")))?;
        let is_new = has_word(text, "tree") && !self.lists("valid tree");
        is_new.then(|| format!("{list} represents a valid tree"))
    }

    fn of_graph(&self, text: &str) -> Vec<String> {
        #[rustfmt::skip]
        let traits = [
            (pattern!(r"at most one (?:edge|road)|no (?:repeated|duplicate|multiple|parallel) edges|simple graph"), "form a simple graph"),
            (pattern!(r"no self[- ]loops|no \w+ has an edge to itself"), "has no self-loops"),
            (pattern!(r"(?:given|there is) an? [\w, ]*\bconnected(?:,? \w+){0,2} graph|^the graph is connected|all (?:the )?\w+ are connected"), "form a connected graph"),
            // We cannot read these three lines.
            (pattern!(r"(?:any|every|each) \w+ (?:can reach|is reachable)|strongly"), "lead everywhere"),
            (pattern!(r"acyclic|\bdag\b"), "form no cycle"),
            (pattern!(r"= \[par\w*,|is the parent of"), "go from parents to children"),
        ];
        let said = traits.iter().filter(|(words, _)| words.is_match(text));
        let line = |(_, predicate): &(_, &str)| Some(format!("{} {predicate}", self.edges()?));
        said.filter_map(line).collect()
    }
}

/// The start of a sentence, up to where it begins to speak of the answer.
fn about_the_input(sentence: &str) -> &str {
    let task = pattern!(concat!(
        r"(?i)\b(?:return|find|determine|write|check|count|compute|calculate|construct|convert|remove",
        r"|replace|partition|build|design|summarize|sort|consider|if|such that|your (?:task|goal)",
        r"|you (?:need|must|want|should|can|may|are (?:tasked|asked)))\b"
    ));
    task.split(sentence).next().unwrap_or(sentence)
}
