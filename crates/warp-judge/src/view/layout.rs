//! Text as a terminal shows it.

/// Spells out control characters, so that a program's output cannot drive the terminal.
pub fn printable(text: &str) -> String {
    let mut shown = String::new();
    for symbol in text.replace("\r\n", "\n").chars() {
        let turns_text_round = matches!(symbol, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        match turns_text_round || (symbol.is_control() && !matches!(symbol, '\n' | '\t')) {
            true => shown.extend(symbol.escape_default()),
            false => shown.push(symbol),
        }
    }
    shown
}

/// A file's name on one line.
pub fn file_name(path: &std::path::Path) -> String {
    let name = printable(&path.display().to_string());
    name.replace('\n', "\\n").replace('\t', "\\t")
}

/// A heading after a blank line.
pub fn heading(title: &str) -> String {
    format!("\n{}\n", console::style(title).bold())
}

/// Prose that fits 80 columns.
pub fn paragraph(indent: &str, text: &str) -> String {
    let options = textwrap::Options::new(80)
        .initial_indent(indent)
        .subsequent_indent(indent);
    let options = options
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        .word_separator(textwrap::WordSeparator::AsciiSpace);
    // A line must not end inside `code`, so its spaces are hidden from the wrapping.
    let hide = |(index, part): (usize, &str)| match index % 2 {
        1 => part.replace(' ', "\u{a0}"),
        _ => part.to_owned(),
    };
    let parts: Vec<String> = text.split('`').enumerate().map(hide).collect();
    textwrap::fill(&parts.join("`"), options).replace('\u{a0}', " ") + "\n"
}
