//! Reading what an `impl` is about. No path leads to one, so it comes with its type and its trait.

use crate::syntax::{each_token, is};
use crate::words::{Path, name_at, path_ending_at};
use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// The first line of an `impl`.
#[derive(Clone, Default)]
pub struct Header {
    /// Its trait and its type: `Show` and `Tree` in `impl<T> Show for Tree<T, Sum>`.
    pub heads: Vec<Path>,
    /// Those, and `Sum` too.
    pub paths: Vec<Path>,
}

impl Header {
    /// `tokens` follow the word `impl`.
    fn of(tokens: &[TokenTree]) -> Self {
        let is_end = |token: &TokenTree| match token {
            TokenTree::Group(group) => group.delimiter() == Delimiter::Brace,
            _ => is(token, "where"),
        };
        let tokens = tokens.split(is_end).next().unwrap_or_default();
        let (mut header, mut parameters, mut depth) = (Self::default(), Vec::new(), 0);
        for (index, token) in tokens.iter().enumerate() {
            let follows = |mark| index > 0 && is(&tokens[index - 1], mark);
            depth += i32::from(is(token, "<")) - i32::from(is(token, ">") && !follows("-"));
            match path_ending_at(tokens, index) {
                Some(path) if depth == 0 && !parameters.contains(&path) => header.heads.push(path),
                Some(path) if header.heads.is_empty() && !follows(":") => parameters.push(path),
                _ => {}
            }
        }
        // `<Tree as Grows>::Leaf` is a type that the header does not name.
        if tokens.iter().any(|token| is(token, "as")) {
            return header;
        }
        each_token(tokens.iter().cloned().collect(), &mut |tokens, index| {
            let path = path_ending_at(tokens, index);
            header
                .paths
                .extend(path.filter(|path| !parameters.contains(path)));
        });
        header
    }
}

/// Those at any depth, since an `impl` in a function holds everywhere. One for a type that is defined
/// beside it is left out: the two come and go together.
pub fn headers_in(code: TokenStream) -> Vec<Header> {
    let mut headers = Vec::new();
    each_token(code, &mut |tokens, index| {
        if is(&tokens[index], "impl") && !is_type_after(&tokens[..index]) {
            let header = Header::of(&tokens[index + 1..]);
            let mut beside = (0..tokens.len()).filter_map(|index| type_defined_at(tokens, index));
            if !beside.any(|name| header.heads.contains(&vec![name])) {
                headers.push(header);
            }
        }
    });
    headers
}

/// Whether `impl` after these tokens is a type, as in `fn all() -> impl Iterator`.
fn is_type_after(before: &[TokenTree]) -> bool {
    match before {
        [.., first, second] if is(first, "-") && is(second, ">") || is(first, "'") => true,
        [.., last] => [":", "&", "<", ",", "mut"]
            .iter()
            .any(|mark| is(last, mark)),
        [] => false,
    }
}

fn type_defined_at(tokens: &[TokenTree], index: usize) -> Option<String> {
    let keywords = ["enum", "struct", "trait"];
    let start = index + 1 + usize::from(is(tokens.get(index + 1)?, "$"));
    let is_definition = keywords.iter().any(|word| is(&tokens[index], word));
    (is_definition && start < tokens.len()).then(|| name_at(tokens, start))
}

/// Whether a macro with these rules defines a type, and names it by its first argument.
pub fn defines_first_argument(rules: TokenStream) -> bool {
    let (mut first, mut is_defined) = (None, false);
    each_token(rules, &mut |tokens, index| {
        first = first.take().or_else(|| {
            Some(name_at(tokens, index)).filter(|name| name.len() > 1 && name.starts_with('$'))
        });
        is_defined |= !is(&tokens[index], "trait")
            && first.is_some()
            && first == type_defined_at(tokens, index);
    });
    is_defined
}
