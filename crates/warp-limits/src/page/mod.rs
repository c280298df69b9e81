//! Writes the text of the limits from a copied page.

mod copy;
mod formulas;
mod promises;
mod sizes;
mod statement;

use crate::error::Error;
use crate::limits::Limits;
use crate::pattern::pattern;
use crate::read;
use crate::shape::Shape;
use crate::signature::Signature;
use copy::Page;
use formulas::restore_powers;
use statement::Statement;

/// The limits of a small program, to show how they are written.
pub const EXAMPLE: &str = "\
Input:
n k
a[n]

Constraints:
1 <= k <= n <= 2 * 10^5
1 <= a[i] <= 10^9
";

const HEADER: &str = "\
# The legal inputs, one rule a line, as in `1 <= nums.length <= 10^5` or `nums is sorted`.
# A line that starts with `? ` is not understood. Rewrite it, or delete it if it does not matter.
";

const LAYOUT_HELP: &str = "\
#
# Add the layout of the input, one line for one line, above `Constraints:`. A name is a whole
# number, unless a constraint gives it letters or a length. `a[n]` is n values on a line.
# A string of n letters is a plain `s`, with the constraint `s.length == n`.
#
# Input:
# t
# t times:
#   n k
#   a[n]
#   n - 1 times: u v

Constraints:
";

/// The text of `limits.txt`. `page` may be empty: then it is only the comment that shows how to
/// write one.
///
/// A line gets `? ` before it if it is not wholly understood, if one of the page's samples breaks
/// it, or if no input is found that meets it.
pub fn from_page(page: &str, signature: &Signature) -> String {
    let mut page = Page::new(page, *signature == Signature::Program);
    // Row 0 stands for all rows, except in a triangle.
    let is_triangle = |line: &String| line.contains("[i - 1].length");
    if !page.constraints.iter().any(is_triangle) {
        for line in page
            .constraints
            .iter_mut()
            .filter(|line| !line.contains("[i].length"))
        {
            *line = line.replace("[0].length", "[i].length");
        }
    }
    // Each line, with what takes its place if it cannot be used.
    let mut drafts: Vec<(String, String)> = Vec::new();
    for line in &page.constraints {
        drafts.push((line.clone(), format!("? {line}")));
    }
    let statement = Statement::new(&page, signature);
    for guess in statement.size_guesses() {
        drafts.push((guess, String::new()));
    }
    for sentence in &page.sentences {
        for promise in statement.promises(sentence) {
            drafts.push((promise, format!("? {}", restore_powers(sentence))));
        }
    }

    let (mut lines, stand_ins): (Vec<_>, Vec<_>) = drafts.into_iter().unzip();
    let mut text = HEADER.to_owned();
    if *signature == Signature::Program {
        text += LAYOUT_HELP;
        for (line, stand_in) in lines.iter_mut().zip(stand_ins) {
            // These may be 2^15 to 2^29, or plain numbers.
            if !suits_a_program(line) || pattern!(r"\b2(?:1[5-9]|2\d)\b").is_match(line) {
                *line = stand_in;
            }
        }
    } else {
        while let Err(errors) = try_out(&lines.join("\n"), signature, &page.samples) {
            for index in errors.iter().filter_map(Error::line) {
                lines[index] = stand_ins[index].clone();
            }
        }
    }
    for (index, line) in lines.iter().enumerate() {
        if !line.is_empty() && !lines[..index].contains(line) {
            text.extend([line, "\n"]);
        }
    }
    text
}

/// Each error has a line: it is not understood, a sample breaks it, or no input meets it.
fn try_out(text: &str, signature: &Signature, samples: &[String]) -> Result<(), Vec<Error>> {
    read::read(text, signature)?;
    let samples: Vec<&str> = samples.iter().map(String::as_str).collect();
    let limits = Limits::read(text, signature, &samples).map_err(|error| vec![error])?;
    let checked = samples.iter().map(|sample| limits.check(sample));
    let generated = [2, 12].map(|size| limits.generate(size, Shape::Random, 1).map(drop));
    let mut errors = checked.chain(generated).filter_map(Result::err);
    let fault = errors.find(|error| error.line().is_some());
    fault.map_or(Ok(()), |error| Err(vec![error]))
}

/// There is no `Input:` yet, so the line is tried with a layout of its own letters.
fn suits_a_program(line: &str) -> bool {
    let (mut single, mut listed) = (vec!["count"], Vec::new());
    for found in pattern!(r"\b([A-Za-z]\d?)(?:(_|\[)|\b)").captures_iter(line) {
        let word = found.get(1).map_or("", |word| word.as_str());
        if ["i", "j"].contains(&word) || single.contains(&word) || listed.contains(&word) {
            continue;
        }
        let is_single = found.get(2).is_none();
        if is_single { &mut single } else { &mut listed }.push(word);
    }
    if pattern!("graph|edges").is_match(line) && listed.is_empty() {
        listed = vec!["u", "v"];
    }
    let in_row = |word: &&str| match line.contains(&format!("{word}[i][")) {
        true => format!("{word}[count]"),
        false => word.to_string(),
    };
    let row: Vec<String> = listed.iter().map(in_row).collect();
    let (single, row) = (single.join(" "), row.join(" "));
    let layout = format!("t0\nt0 times:\n {single}\n count times: {row} row0");
    let text = format!("Input:\n{layout}\nConstraints:\n{line}");
    read::read(&text, &Signature::Program).is_ok()
}
