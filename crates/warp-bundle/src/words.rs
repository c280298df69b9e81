//! The words of a piece of code. This reads tokens, so that it sees inside macros too.

use crate::syntax::{
    Names, ends_with_colons, is, is_doc_comment, is_std_macro, macro_called, starts_with_colons,
};
use proc_macro2::{TokenStream, TokenTree};

pub type Path = Vec<String>;

#[derive(Default)]
pub struct Words {
    /// Each name. One that may be a module or a macro is here as `name::` too.
    pub all: Names,
    /// The macros that it calls, besides those of `std`.
    pub calls: Names,
    /// What it hands to those.
    pub arguments: Vec<Path>,
}

impl Words {
    pub fn of(code: TokenStream) -> Self {
        let mut words = Self::default();
        words.read(code, false, false);
        words
    }

    fn read(&mut self, code: TokenStream, is_argument: bool, mut is_import: bool) {
        let tokens = Vec::from_iter(code);
        for (index, token) in tokens.iter().enumerate() {
            match token {
                TokenTree::Group(group)
                    if index > 0 && is_doc_comment(&tokens[index - 1], group) => {}
                TokenTree::Group(group) => {
                    let called = macro_called(&tokens[index.saturating_sub(2)..=index]);
                    let called = called.filter(|name| !is_std_macro(name));
                    self.read(group.stream(), is_argument || called.is_some(), is_import);
                    self.calls.extend(called);
                }
                TokenTree::Literal(literal) => self.read_format(&literal.to_string()),
                TokenTree::Punct(mark) => is_import &= mark.as_char() != ';',
                TokenTree::Ident(word) => {
                    is_import |= word == "use"
                        || word == "crate" && index > 0 && is(&tokens[index - 1], "extern");
                    let is_step = starts_with_colons(&tokens[index + 1..]);
                    let is_called = macro_called(&tokens[index..]).is_some();
                    if is_step || is_called || is_import || is_argument {
                        self.all.insert(plain_name(word) + "::");
                    }
                    if is_argument {
                        let path = path_ending_at(&tokens, index);
                        self.arguments
                            .extend(path.filter(|path| !is_variable(path)));
                    }
                    self.all.insert(plain_name(word));
                }
            }
        }
    }

    /// A format string can name constants, as in `"{MOD:0WIDTH$}"`.
    fn read_format(&mut self, text: &str) {
        let holes = text.split('{').skip(1);
        for (hole, _) in holes.filter_map(|rest| rest.split_once('}')) {
            let words = hole.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
            let names = words.map(|word| word.trim_start_matches(char::is_numeric));
            self.all.extend(names.map(String::from));
        }
    }
}

/// `r#name` and `name` are the same name.
pub fn plain_name(name: &impl ToString) -> String {
    name.to_string().trim_start_matches("r#").into()
}

/// A macro's variable keeps its `$`, so it is the name of no item.
pub fn name_at(tokens: &[TokenTree], index: usize) -> String {
    match plain_name(&tokens[index]) {
        name if index > 0 && is(&tokens[index - 1], "$") && name != "crate" => format!("${name}"),
        name => name,
    }
}

pub fn is_variable(path: &Path) -> bool {
    path.last().is_some_and(|name| name.starts_with('$'))
}

pub fn path_ending_at(tokens: &[TokenTree], mut index: usize) -> Option<Path> {
    if !matches!(tokens[index], TokenTree::Ident(_)) || starts_with_colons(&tokens[index + 1..]) {
        return None;
    }
    let mut path = vec![name_at(tokens, index)];
    while index >= 3 && ends_with_colons(&tokens[..index]) {
        index -= 3;
        path.insert(0, name_at(tokens, index));
    }
    Some(path)
}
