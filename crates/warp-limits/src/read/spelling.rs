//! Gives one spelling to the signs that pages and people write in many ways.

use crate::pattern::pattern;

const SIGNS: &[(&str, &str)] = &[
    ("\u{feff}", ""),
    ("\u{200b}", ""),
    ("`", ""),
    ("−", "-"),
    ("–", "-"),
    ("≤", "<="),
    ("≦", "<="),
    ("⩽", "<="),
    ("≥", ">="),
    ("≧", ">="),
    ("≠", "!="),
    ("=\u{338}", "!="),
    ("×", "*"),
    ("⋅", "*"),
    ("·", "*"),
    ("∣", "|"),
    ("’", "'"),
    ("‘", "'"),
    ("“", "\""),
    ("”", "\""),
    ("…", "..."),
    ("ᵢ", "_i"),
    (r"\leq", "<="),
    (r"\le", "<="),
    (r"\lt", "<"),
    (r"\geq", ">="),
    (r"\ge", ">="),
    (r"\neq", "!="),
    (r"\ne ", "!= "),
    (r"\times", "*"),
    (r"\cdots", "..."),
    (r"\cdot", "*"),
    (r"\ldots", "..."),
    (r"\dots", "..."),
];
const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

/// One line with plain signs and single spaces.
pub fn plain_signs(line: &str) -> String {
    let mut line = line.to_owned();
    if !line.is_ascii() || line.contains(['\\', '`']) {
        for (sign, plain) in SIGNS {
            line = line.replace(sign, plain);
        }
        line = pattern!("[⁰¹²³⁴⁵⁶⁷⁸⁹]+")
            .replace_all(&line, "^$0")
            .into_owned();
        for (digit, raised) in RAISED.iter().enumerate() {
            line = line.replace(*raised, &digit.to_string());
        }
    }
    line.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A constraint without what does not change its meaning.
pub fn bare_constraint(line: &str) -> String {
    let mut line = plain_signs(line);
    line.truncate(line.trim_end_matches(['.', ';', ',', ' ']).len());
    if line.contains("...") {
        let listed = pattern!(r"\b(\w+)_1, ?(?:\w+_2, ?)?\.\.\., ?\w+_(?:\w+|\{\w+\})");
        line = listed.replace_all(&line, "${1}_i").into_owned();
        let ordered =
            pattern!(r"^(.*)\b(\w+)_1 ?([<>]=?) ?(?:\w+_2 ?[<>]=? ?)?\.\.\. ?[<>]=? ?\w+_\w+(.+)$");
        line = ordered
            .replace(&line, "$1${2}_i$4. ${2}_i $3 ${2}_{i+1}")
            .into_owned();
    }
    // A copy flattens the subscript of `x_{i+1}`. Only a comparison with `xi` shows that it is one.
    if line.ends_with("i+1")
        && let Some(parts) = pattern!(r"^(\w+)i ?([<>!=]+) ?(\w+)i\+1$").captures(&line)
    {
        line = format!("{}_i {} {}_{{i+1}}", &parts[1], &parts[2], &parts[3]);
    }
    line
}
