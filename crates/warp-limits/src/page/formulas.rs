//! Puts back what a copy has lost of a page's formulas.

use crate::pattern::pattern;

const LONGEST_FORMULA: usize = 200;

/// A browser copies 10^5 as 105, and 2^31 as 231. Pages hardly ever mean those numbers.
pub fn restore_powers(line: &str) -> String {
    let number = pattern!(r#"[\w.^'"]*\d[\w^'"]*(?:\.\d+)?"#);
    let restore = |digits: &regex_lite::Captures| match digits[0].parse() {
        Ok(102..=109 | 1010..=1018) => format!("10^{}", &digits[0][2..]),
        Ok(230..=232 | 253 | 260 | 262 | 263) => format!("2^{}", &digits[0][1..]),
        _ => digits[0].to_owned(),
    };
    let restored = number.replace_all(line, restore);
    restored.replace("10-5", "10^-5").replace("10-6", "10^-6")
}

/// A copy may have a formula three times in a row, with its source in the middle.
pub fn formula_once(line: &str) -> String {
    let line = line.trim().replace('\u{200b}', "");
    let first_command = line.find('\\').filter(|&at| at < LONGEST_FORMULA);
    let before_source = &line[..first_command.unwrap_or(0)];
    let mut starts = before_source
        .char_indices()
        .map(|(end, _)| &line[..end])
        .rev();
    let source = starts.find_map(|shown| {
        line[shown.len()..]
            .strip_suffix(shown)
            .filter(|_| shown.contains('≤'))
    });
    source.unwrap_or(&line).into()
}

/// A copy of AtCoder's formulas has each power and each subscript on a line of its own.
pub fn join_formulas(text: &str) -> String {
    // An editor may have added or taken away the spaces at the ends of the lines.
    let text = pattern!("[ \t\u{a0}]+\n").replace_all(text, "\n");
    let subscript = pattern!("\n([^\n]{1,12})\n[ \t]*\u{200b}\n[ \u{a0}]?");
    let text = subscript.replace_all(&text, "_{$1}");
    let text = pattern!(r"_\{(\w)\}").replace_all(&text, "_$1");
    let text = pattern!("(\\d)\n([-−]?\\w{1,3})\n[ \u{a0}]?").replace_all(&text, "$1^$2");
    // A sentence that ends in such a word goes on, with a formula on the next line.
    let broken = pattern!(
        r"(,| (?:and|of|length|between|with|than|most|least|is|are))\n(\d|[A-Za-z](?:\b|_))"
    );
    let text = broken.replace_all(&text, "$1 $2");
    let text = pattern!("\n?[\u{e020}\u{338}]\\s*=").replace_all(&text, "!=");
    // The stroke of ≠ is often lost, and leaves only a break before the =.
    pattern!("\n+=").replace_all(&text, " =(or !=) ").into()
}
