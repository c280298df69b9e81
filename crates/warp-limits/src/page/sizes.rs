//! Finds the names and the sizes that only the statement gives.

use super::copy::Page;
use super::draft::Draft;
use crate::pattern::pattern;
use crate::signature::Type;

/// An argument with its name on the page.
pub struct Argument<'a> {
    pub name: String,
    pub kind: &'a Type,
}

impl Argument<'_> {
    pub fn is_list(&self) -> bool {
        matches!(self.kind, Type::List(_) | Type::String)
    }

    pub fn is_table(&self) -> bool {
        matches!(self.kind, Type::List(row) if matches!(**row, Type::List(_) | Type::String))
    }
}

pub fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_')
        .filter(|word| !word.is_empty())
}

pub fn has_word(text: &str, word: &str) -> bool {
    words(text).any(|found| found.eq_ignore_ascii_case(word))
}

pub fn drafts(page: &Page, arguments: &[Argument]) -> Vec<Draft> {
    let mut lines: Vec<String> = Vec::new();
    let is_tied = |lines: &[String], length: &str| {
        let ties = |line: &String| {
            (line.contains("==") || line.contains(" = "))
                && line
                    .match_indices(length)
                    .any(|(start, _)| !line[..start].ends_with(char::is_alphanumeric))
        };
        page.constraints.iter().chain(lines).any(ties)
    };
    let is_used = |size: &str| {
        words(size).any(|word| {
            arguments.iter().any(|argument| argument.name == word)
                || page.constraints.iter().any(|line| has_word(line, word))
        })
    };
    for sentence in &page.sentences {
        for (row, columns) in tuples(sentence, arguments) {
            if !is_tied(&lines, &format!("{row} =")) {
                lines.push(format!("{row} = [{columns}]"));
            }
        }
        for (lists, size, is_shared) in lengths(sentence, arguments) {
            for length in lists.iter().map(|list| format!("{list}.length")) {
                if (is_shared || is_used(&size)) && !is_tied(&lines, &length) {
                    lines.push(format!("{length} == {size}"));
                }
            }
        }
    }
    for Argument { name, .. } in arguments.iter().filter(|table| is_rectangle(table, page)) {
        if !is_tied(&lines, &format!("{name}[i].length"))
            && !is_tied(&lines, &format!("{name}[i] ="))
        {
            lines.push(format!("{name}[i].length == {name}[0].length"));
        }
    }
    lines.into_iter().map(Draft::guess).collect()
}

/// That the rows of a grid are equally long is often only implied. Samples may refute the guess.
fn is_rectangle(table: &Argument, page: &Page) -> bool {
    let is_grid =
        pattern!("(?i)mat|grid|board|image|img|land|maze|picture|forest|box").is_match(&table.name);
    let says_so = |sentence: &String| {
        has_word(sentence, &table.name)
            && pattern!("(?i)matrix|grid|(?:same|equal) (?:length|size)").is_match(sentence)
    };
    let has_rows_of_numbers =
        matches!(table.kind, Type::List(row) if matches!(**row, Type::List(_)));
    table.is_table() && (is_grid || has_rows_of_numbers || page.sentences.iter().any(says_so))
}

/// Such as `edges[i]` and `ui, vi`.
fn tuples(sentence: &str, arguments: &[Argument]) -> Vec<(String, String)> {
    let tuple =
        pattern!(r"(\w+)(\[[a-z]\])? ?(?:==?|is) ?[\[(]([A-Za-z]\w*(?:, ?[A-Za-z]\w*)+)[\])]");
    let found = sentence
        .contains(['[', '('])
        .then(|| tuple.captures_iter(sentence))
        .into_iter()
        .flatten();
    let of_argument = found.filter(|parts| {
        arguments.iter().any(|argument| {
            argument.name == parts[1] && argument.is_table() == parts.get(2).is_some()
        })
    });
    of_argument
        .map(|parts| {
            (
                format!("{}{}", &parts[1], parts.get(2).map_or("", |_| "[i]")),
                parts[3].to_owned(),
            )
        })
        .collect()
}

/// Lists with their length, and whether that ties several lengths together.
fn lengths(sentence: &str, arguments: &[Argument]) -> Vec<(Vec<String>, String, bool)> {
    let named = |text: &str, test: fn(&Argument) -> bool| {
        let found = words(text).filter_map(|word| {
            arguments
                .iter()
                .find(|argument| argument.name == word && test(argument))
        });
        found
            .map(|argument| argument.name.clone())
            .collect::<Vec<_>>()
    };
    let only = |test: fn(&Argument) -> bool| {
        let found: Vec<_> = arguments
            .iter()
            .filter(|argument| test(argument))
            .map(|argument| argument.name.clone())
            .collect();
        if found.len() == 1 { found } else { Vec::new() }
    };
    let mut found = Vec::new();
    if (sentence.contains(" x ") || sentence.contains(" * "))
        && let Some(parts) = pattern!(r"\b([a-z]|rows) [x*] ([a-z]|cols)\b").captures(sentence)
    {
        let mut grids = named(sentence, |argument| argument.is_table());
        if grids.is_empty() && arguments.iter().all(|argument| argument.name != parts[1]) {
            grids = only(|argument| argument.is_table());
        }
        found.push((grids.clone(), parts[1].to_owned(), true));
        found.push((
            grids.iter().map(|grid| format!("{grid}[i]")).collect(),
            parts[2].to_owned(),
            true,
        ));
    }
    let length = pattern!(concat!(
        r"(?:of|with|have|has) (?:the same |equal |a )?(?:length|size)s? (?:of )?",
        r"((?:\d \* )?[a-z](?: [-+] \d)?)\b(?: and ([a-z])\b)?",
        r"|\b(?:of|containing|with) ([a-z]) (?:\w+ ){0,2}(?:integers|strings|numbers|elements)",
        r"|(?:same|equal) (?:length|size)"
    ));
    let mut start = 0;
    for parts in [
        "length", "size", "integers", "strings", "numbers", "elements",
    ]
    .iter()
    .any(|word| sentence.contains(word))
    .then(|| length.captures_iter(sentence))
    .into_iter()
    .flatten()
    {
        let whole = parts.get(0).expect("a match has a whole");
        let before = &sentence[start..whole.start()];
        let mut lists = named(before, |argument| argument.is_list());
        start = whole.end();
        if lists.is_empty() && has_word(before, "given") {
            lists = only(|argument| argument.is_list());
        }
        match (parts.get(1).or(parts.get(3)), parts.get(2), &lists[..]) {
            (Some(first), Some(second), [one, other]) => {
                found.push((vec![one.clone()], first.as_str().to_owned(), false));
                found.push((vec![other.clone()], second.as_str().to_owned(), false));
            }
            (Some(size), ..) => {
                found.push((lists.clone(), size.as_str().to_owned(), lists.len() > 1))
            }
            (None, _, [first, others @ ..]) if has_word(sentence, "given") => {
                found.push((others.to_vec(), format!("{first}.length"), true))
            }
            _ => {}
        }
    }
    found
}
