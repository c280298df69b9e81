//! Guesses the names and the sizes that only the statement gives. Samples may refute a guess.

use super::statement::{Statement, has_word, is_list, is_table, words};
use crate::pattern::pattern;
use crate::signature::Type;

impl Statement<'_> {
    pub fn size_guesses(&self) -> Vec<String> {
        let tuple =
            pattern!(r"(\w+)(\[[a-z]\])? ?(?:==?|is) ?[\[(]([A-Za-z]\w*(?:, ?[A-Za-z]\w*)+)[\])]");
        let mut lines = Vec::new();
        for sentence in &self.page.sentences {
            for parts in tuple.captures_iter(sentence) {
                let row = format!("{}{}", &parts[1], parts.get(2).map_or("", |_| "[i]"));
                let fits = self.names(is_table).contains(&&parts[1]) == parts.get(2).is_some();
                if fits && !self.is_tied(&lines, &format!("{row} =")) {
                    lines.push(format!("{row} = [{}]", &parts[3]));
                }
            }
            for (list, size) in [self.grid_sizes(sentence), self.lengths(sentence)].concat() {
                if !self.is_tied(&lines, &format!("{list}.length")) {
                    lines.push(format!("{list}.length == {size}"));
                }
            }
        }
        for table in self.names(is_table) {
            let is_tied = |end| self.is_tied(&lines, &format!("{table}[i]{end}"));
            if self.is_rectangle(table) && !is_tied(".length") && !is_tied(" =") {
                lines.push(format!("{table}[i].length == {table}[0].length"));
            }
        }
        lines
    }

    /// Whether a constraint, or one of these lines, has an equation with this part.
    fn is_tied(&self, lines: &[String], part: &str) -> bool {
        self.page.constraints.iter().chain(lines).any(|line| {
            let is_whole = |(start, _)| !line[..start].ends_with(char::is_alphanumeric);
            (line.contains("==") || line.contains(" = ")) && line.match_indices(part).any(is_whole)
        })
    }

    /// That the rows of a grid are equally long is often only implied.
    fn is_rectangle(&self, table: &str) -> bool {
        let has_lists =
            |kind: &Type| matches!(kind, Type::List(row) if matches!(**row, Type::List(_)));
        let grid = pattern!("(?i)mat|grid|board|image|img|land|maze|picture|forest|box");
        let even = pattern!("(?i)matrix|grid|(?:same|equal) (?:length|size)");
        let says_so = |sentence: &String| has_word(sentence, table) && even.is_match(sentence);
        self.names(has_lists).contains(&table)
            || grid.is_match(table)
            || self.page.sentences.iter().any(says_so)
    }

    /// The arguments of a type that a text names. If it names none, it may mean the only one.
    fn meant<'t>(&'t self, text: &'t str, test: fn(&Type) -> bool, may_mean: bool) -> Vec<&'t str> {
        match (self.names_in(text, test), self.names(test)) {
            (named, all) if named.is_empty() && all.len() == 1 && may_mean => all,
            (named, _) => named,
        }
    }

    /// Reads "an m x n grid" as lists, each with its length.
    fn grid_sizes(&self, sentence: &str) -> Vec<(String, String)> {
        let mut sizes = Vec::new();
        if let Some(parts) = pattern!(r"\b([a-z]|rows) [x*] ([a-z]|cols)\b").captures(sentence) {
            let is_new = self.names_in(&parts[1], |_| true).is_empty();
            for grid in self.meant(sentence, is_table, is_new) {
                sizes.push((grid.to_owned(), parts[1].to_owned()));
                sizes.push((format!("{grid}[i]"), parts[2].to_owned()));
            }
        }
        sizes
    }

    /// Reads "a and b, both of length n" in the same way.
    fn lengths(&self, sentence: &str) -> Vec<(String, String)> {
        let length = pattern!(concat!(
            r"(.*?)(?:(?:of|with|have|has) (?:the same |equal |a )?(?:length|size)s? (?:of )?",
            r"((?:\d \* )?[a-z](?: [-+] \d)?)\b(?: and ([a-z])\b)?",
            r"|\b(?:of|containing|with) ([a-z]) (?:\w+ ){0,2}(?:integers|strings|numbers|elements)",
            r"|(?:same|equal) (?:length|size))"
        ));
        let is_used = |word: &str| {
            let mut constraints = self.page.constraints.iter();
            self.names(|_| true).contains(&word) || constraints.any(|line| has_word(line, word))
        };
        let mut lengths = Vec::new();
        for parts in length.captures_iter(sentence) {
            let lists = self.meant(&parts[1], is_list, has_word(&parts[1], "given"));
            for (position, &list) in lists.iter().enumerate() {
                let own = parts.get(3).filter(|_| position > 0);
                let size = match own
                    .or(parts.get(2))
                    .or(parts.get(4))
                    .map(|size| size.as_str())
                {
                    Some(size) if lists.len() > 1 || words(size).any(is_used) => size.to_owned(),
                    None if position > 0 && has_word(sentence, "given") => {
                        format!("{}.length", lists[0])
                    }
                    _ => continue,
                };
                lengths.push((list.to_owned(), size));
            }
        }
        lengths
    }
}
