//! Gives one spelling to the signs that pages and people write in many ways.

use crate::pattern::pattern;

/// Each plain sign, after the other ways to write it.
const SIGNS: &[(&[&str], &str)] = &[
    (&["\u{feff}", "\u{200b}", "`", r"\,"], ""),
    (&["−", "–"], "-"),
    (&["≤", "≦", "⩽", r"\leq", r"\le"], "<="),
    (&["≥", "≧", r"\geq", r"\ge"], ">="),
    (&["≠", "=\u{338}", r"\neq", r"\ne "], "!="),
    (&[r"\lt"], "<"),
    (&["…", "⋯", r"\cdots", r"\ldots", r"\dots"], "..."),
    (&["×", "⋅", "·", r"\times", r"\cdot"], "*"),
    (&["∣"], "|"),
    (&["’", "‘"], "'"),
    (&["“", "”"], "\""),
    (&["ᵢ"], "_i"),
    (&["_{i,j}", "_{i, j}"], "[i][j]"),
    (&["ℎ"], "h"),
];

const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

/// One line with plain signs and single spaces.
pub fn plain_signs(line: &str) -> String {
    let mut line = line.to_owned();
    if !line.is_ascii() || line.contains(['\\', '`', '{']) {
        for (signs, plain) in SIGNS {
            line = signs
                .iter()
                .fold(line, |line, sign| line.replace(sign, plain));
        }
        line = pattern!("[⁰¹²³⁴⁵⁶⁷⁸⁹]+").replace_all(&line, "^$0").into();
        line = line.chars().map(plain_character).collect();
    }
    line.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// For a raised digit, and for a formula's slanted letter.
fn plain_character(character: char) -> char {
    let letters = ('𝐴'..='𝑧').zip(('A'..='Z').chain('a'..='z'));
    let mut all = RAISED.into_iter().zip('0'..='9').chain(letters);
    all.find(|&(odd, _)| odd == character)
        .map_or(character, |(_, plain)| plain)
}

/// A constraint without what does not change its meaning.
pub fn bare(line: &str) -> String {
    let line = plain_signs(line);
    line.trim_end_matches(['.', ';', ',', ' ']).to_owned()
}
