//! A program that still reads its board from a file on its author's machine.
//!
//! The path may lead anywhere, and we write only in our own folder. So the copy that we build gets
//! our names for its files.

use super::{Remark, Source};
use crate::text::regex;

pub const LOCAL_INPUT: &str = "warp-judge-input";
pub const LOCAL_OUTPUT: &str = "warp-judge-output";

/// The code before a string that is a file's path, such as `open(` or `ifstream in(`.
const OPENS: &str = concat!(
    r"(?i)(open\w*|\w*File\w*|\w+Stream|PrintWriter|fstream\s+\w+|Create|read_to_string|Path|Paths\.get)",
    r"\s*[({]\s*[rf@]?$",
);
const DATA_FILE: &str = r"(?i)\.(txt|in|inp|input|out|output|dat)$";
const WRITES_BEFORE: &str =
    r"(?i)(ofstream|Writer|Output|PrintStream|write|append|\bcreate\b)\w*\s*\w*\s*[({][^()]*$";
const WRITES_AFTER: &str = r#"^\s*,\s*(mode\s*=\s*)?["'][wa]"#;
/// For a path that is kept in a variable. `out` must be a word of its own, unlike in `route.txt`.
const OUTPUT_NAME: &str = r"(?i)(^|[^a-z])out(put|file)?([^a-z/\\][^/\\]*)?$";

/// The source with our file names, if it names any files.
pub fn with_our_files(source: &Source) -> Option<Source> {
    let patterns = [OPENS, DATA_FILE, WRITES_BEFORE, WRITES_AFTER].map(regex);
    let [opens, data_file, writes_before, writes_after] = &patterns;
    let (mut text, mut copied, mut warnings) = (String::new(), 0, Vec::new());
    for string in regex(r#"" +""#).find_iter(&source.code) {
        let (start, end) = (string.start() + 1, string.end() - 1);
        let path = &source.text[start..end];
        let before = source.code[..string.start()].rsplit('\n').next()?;
        if path.starts_with("/dev/") || !(opens.is_match(before) || data_file.is_match(path)) {
            continue;
        }
        let is_output = writes_before.is_match(before)
            || writes_after.is_match(&source.text[string.end()..])
            || regex(OUTPUT_NAME).is_match(path);
        text += &source.text[copied..start];
        text += folder_part(path, before);
        text += if is_output { LOCAL_OUTPUT } else { LOCAL_INPUT };
        copied = end;

        let advice = match is_output {
            true => format!(
                "The program writes to the file {path}. The judge reads the answer from stdout."
            ),
            false => format!(
                "The program reads the file {path}. The judge gives the board on stdin, so read that."
            ),
        };
        warnings.push(Remark::obstacle(Some(source.line_at(start)), advice));
        if warnings.len() == 10 {
            break;
        }
    }
    if warnings.is_empty() {
        return None;
    }
    let mut changed = source.clone();
    changed.set_text(text + &source.text[copied..]);
    changed.uses_local_files = true;
    changed.warnings.extend(warnings);
    Some(changed)
}

/// What to keep of a path that is added to the program's folder, as in `${__dirname}/input.txt`.
fn folder_part<'a>(path: &'a str, before: &str) -> &'a str {
    match path.find("}/") {
        Some(end) => &path[..end + 2],
        None if before.trim_end().ends_with('+') && path.starts_with(['/', '\\']) => "/",
        None => "",
    }
}
