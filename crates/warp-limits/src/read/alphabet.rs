//! Reads phrases such as "lowercase English letters, digits and '.'".

use crate::pattern::pattern;
use std::collections::BTreeSet;

/// Words that add no character. A sign's name must have the sign itself beside it.
const FILLER: &str = "only either both the of a an english alphabet alphabetic character \
    characters char chars letter letters from in range set string following special inclusive i e \
    symbol symbols sign signs dot dots comma commas dash dashes hyphen hyphens plus minus period \
    periods slash parentheses parenthesis square brackets star stars asterisk asterisks underscore \
    underscores exclamation question mark marks operators vertical bars latin possibly case";

/// The characters that a phrase allows, if all of it is understood.
pub fn alphabet(phrase: &str) -> Option<BTreeSet<char>> {
    let token = pattern!(concat!(
        r#"(?i)^(?:'?(?P<from>\w)'? ?(?:-|to |through |\.\.\.?) ?'?(?P<to>\w)\b'?|\['(?P<first>\w)', ?'(?P<last>\w)'\]"#,
        r#"|'(?P<one>.)'(?:s\b)?|(?P<digit>\d)(?:'?s)?\b|"(?P<text>[^"]+)"|'(?P<signs>[^\w']+)'"#,
        r"|(?P<word>and/or|excluding the quotes|printable ascii|(?:lower|upper)[- ]?case|[a-z]+)|(?P<sign>[!-~]))"
    ));
    let has_case = pattern!("(?i)lower|upper|small|capital").is_match(phrase);
    let span = |from: char, to: char| (from..=to).collect::<BTreeSet<char>>();
    let letters = &span('a', 'z') | &span('A', 'Z');
    // A class waits, since the next words may narrow it, as in "digits from '1' to '9'".
    let (mut allowed, mut class) = (BTreeSet::new(), BTreeSet::new());
    let mut rest = phrase.trim_start();
    while let Some(found) = token.captures(rest) {
        rest = rest[found[0].len()..].trim_start();
        let text = |names: &[&str]| {
            names
                .iter()
                .find_map(|name| found.name(name))
                .map(|part| part.as_str())
        };
        let letter = |names: &[&str]| text(names)?.chars().next();
        let ends_item = rest.is_empty() || pattern!(r"^(?:,|and\b|or\b)").is_match(rest);
        let named = match text(&["word", "sign"]).map(str::to_lowercase).as_deref() {
            None => match (letter(&["from", "first"]), letter(&["to", "last"])) {
                (Some(from), Some(to)) => span(from, to),
                _ => text(&["one", "digit", "text", "signs"])
                    .filter(|text| text.len() == 1 || !text.contains(char::is_alphabetic))?
                    .chars()
                    .collect(),
            },
            Some("," | "and" | "or" | "and/or") => {
                allowed.append(&mut class);
                continue;
            }
            Some("(" | ")" | "[" | "]" | "{" | "}" | ":" | "excluding the quotes") => continue,
            Some(word) if word.chars().count() == 1 && ends_item => found[0].chars().collect(),
            Some(word) => {
                let next = match word.replace(['-', ' '], "").as_str() {
                    "lower" | "lowercase" | "small" => span('a', 'z'),
                    "upper" | "uppercase" | "capital" => span('A', 'Z'),
                    "letter" | "letters" if !has_case => letters.clone(),
                    "alphanumeric" if !has_case => &letters | &span('0', '9'),
                    "digit" | "digits" => span('0', '9'),
                    "space" | "spaces" => span(' ', ' '),
                    "printableascii" => span(' ', '~'),
                    _ if FILLER.split(' ').any(|filler| filler == word)
                        && !(ends_item && is_sign_name(word)) =>
                    {
                        continue;
                    }
                    _ => return None,
                };
                allowed.append(&mut class);
                class = next;
                continue;
            }
        };
        if named.is_subset(&class) {
            class.clear();
        }
        allowed.extend(named);
    }
    allowed.append(&mut class);
    (rest.is_empty() && !allowed.is_empty()).then_some(allowed)
}

fn is_sign_name(word: &str) -> bool {
    !pattern!("^(?:only|characters?|chars?|letters?|inclusive|alphabet|english)$").is_match(word)
}
