//! Writes the text of the limits from a copied page.

mod copy;
mod draft;
mod promises;
mod sizes;

use crate::error::Error;
use crate::limits::Limits;
use crate::pattern::pattern;
use crate::read;
use crate::shape::Shape;
use crate::signature::Signature;
use copy::Page;
use draft::Draft;
use sizes::Argument;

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
    let parameters = match signature {
        Signature::Program => return format!("{HEADER}{LAYOUT_HELP}{}", program_lines(&page)),
        Signature::Function(parameters) => parameters.iter().collect(),
        Signature::Struct(methods) => methods
            .iter()
            .flat_map(|method| &method.parameters)
            .collect::<Vec<_>>(),
    };
    let arguments: Vec<_> = parameters
        .iter()
        .map(|parameter| Argument {
            name: parameter.page_name(),
            kind: &parameter.kind,
        })
        .collect();
    if let Signature::Function(_) = signature {
        use_template_names(&mut page, &arguments);
    }
    // Row 0 stands for all rows, except in a triangle.
    if !page
        .constraints
        .iter()
        .any(|line| line.contains("[i - 1].length"))
    {
        page.constraints
            .iter_mut()
            .filter(|line| !line.contains("[i].length"))
            .for_each(|line| *line = line.replace("[0].length", "[i].length"));
    }
    let mut drafts: Vec<Draft> = page
        .constraints
        .iter()
        .cloned()
        .map(Draft::constraint)
        .collect();
    drafts.extend(sizes::drafts(&page, &arguments));
    drafts.extend(promises::drafts(&page, &arguments));
    format!("{HEADER}{}", vet(drafts, signature, &page.samples))
}

/// The page may give an argument another name than the template does.
fn use_template_names(page: &mut Page, arguments: &[Argument]) {
    let Some(sample) = page.samples.first() else {
        return;
    };
    let labels: Vec<String> = pattern!(r#""[^"]*"|(\w+) ?="#)
        .captures_iter(sample)
        .filter_map(|found| Some(found.get(1)?.as_str().to_owned()))
        .collect();
    let is_known = |label: &str| arguments.iter().any(|argument| argument.name == label);
    for (label, argument) in labels
        .iter()
        .zip(arguments)
        .filter(|(label, _)| labels.len() == arguments.len() && !is_known(label))
    {
        let rename = |found: &regex_lite::Captures| {
            if found[0] == **label {
                argument.name.clone()
            } else {
                found[0].to_owned()
            }
        };
        let is_alike = label.replace('_', "").eq_ignore_ascii_case(&argument.name);
        let constraints = page.constraints.iter_mut().filter(|_| !is_alike);
        for line in page.sentences.iter_mut().chain(constraints) {
            *line = pattern!(r"'.'|\w+").replace_all(line, rename).into_owned();
        }
    }
}

/// Sets aside the lines at fault until the rest work.
fn vet(drafts: Vec<Draft>, signature: &Signature, samples: &[String]) -> String {
    let mut lines: Vec<String> = drafts.iter().map(|draft| draft.text.clone()).collect();
    let useful = loop {
        let errors = match try_out(&lines.join("\n"), signature, samples) {
            Ok(useful) => break useful,
            Err(errors) => errors,
        };
        for index in errors.iter().filter_map(Error::line) {
            lines[index] = drafts[index]
                .doubt
                .as_ref()
                .map_or(String::new(), |doubt| format!("? {doubt}"));
        }
    };
    let mut kept: Vec<&str> = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let adds_something = !drafts[index].is_derived
            || useful.contains(&index)
            || line.starts_with('?')
            || line.contains("= [");
        if adds_something && !kept.contains(&line.as_str()) {
            kept.push(line);
        }
    }
    kept.iter().flat_map(|line| [line, "\n"]).collect()
}

/// The lines that give a rule, or else errors, each of which has a line.
fn try_out(
    text: &str,
    signature: &Signature,
    samples: &[String],
) -> Result<Vec<usize>, Vec<Error>> {
    let description = read::read(text, signature)?;
    let useful = description.rules.iter().map(|rule| rule.line).collect();
    let samples: Vec<&str> = samples.iter().map(String::as_str).collect();
    let limits =
        Limits::new(text, description, signature, &samples).map_err(|error| vec![error])?;
    let checked = samples.iter().map(|sample| limits.check(sample));
    let generated = [2, 12]
        .into_iter()
        .map(|size| limits.generate(size, Shape::Random, 1).map(drop));
    let fault = checked
        .chain(generated)
        .filter_map(Result::err)
        .find(|error| error.line().is_some());
    fault.map_or(Ok(useful), |error| Err(vec![error]))
}

/// There is no `Input:` yet, so each line is tried with a layout of its own letters.
fn program_lines(page: &Page) -> String {
    let name = pattern!(r"\b([A-Za-z]\d?)(?:(_|\[)|\b)");
    let is_understood = |line: &str| {
        let (mut single, mut listed) = (vec!["count"], Vec::new());
        for found in name.captures_iter(line) {
            let word = found.get(1).map_or("", |word| word.as_str());
            if !["i", "j"].contains(&word) && !single.contains(&word) && !listed.contains(&word) {
                if found.get(2).is_some() {
                    listed.push(word)
                } else {
                    single.push(word)
                }
            }
        }
        if line.contains("graph") && listed.is_empty() {
            listed = vec!["u", "v"];
        }
        let text = format!(
            "Input:\nt0\nt0 times:\n {}\n count times: {} row0\nConstraints:\n{line}",
            single.join(" "),
            listed.join(" ")
        );
        read::read(&text, &Signature::Program).is_ok()
    };
    let promises = promises::drafts(page, &[])
        .into_iter()
        .map(|draft| draft.text);
    let lines = page.constraints.iter().cloned().chain(promises);
    lines
        .map(|line| {
            if is_understood(&line) {
                format!("{line}\n")
            } else {
                format!("? {line}\n")
            }
        })
        .collect()
}
