//! Gives one spelling to the signs that pages and people write in many ways.

use crate::pattern::pattern;

/// Each plain sign, after the other ways to write it.
const SIGNS: &[(&[&str], &str)] = &[
    (&["\u{feff}", "\u{200b}", "`"], ""),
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
];

const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

/// One line with plain signs and single spaces.
pub fn plain_signs(line: &str) -> String {
    let mut line = line.to_owned();
    if !line.is_ascii() || line.contains(['\\', '`']) {
        for (signs, plain) in SIGNS {
            line = signs
                .iter()
                .fold(line, |line, sign| line.replace(sign, plain));
        }
        line = pattern!("[⁰¹²³⁴⁵⁶⁷⁸⁹]+").replace_all(&line, "^$0").into();
        for (digit, raised) in RAISED.iter().enumerate() {
            line = line.replace(*raised, &digit.to_string());
        }
    }
    line.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A constraint without what does not change its meaning.
pub fn bare(line: &str) -> String {
    let line = plain_signs(line);
    line.trim_end_matches(['.', ';', ',', ' ']).to_owned()
}
