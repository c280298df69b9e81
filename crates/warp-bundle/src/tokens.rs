//! The edits that work on tokens, so that they reach inside macros too.

use super::expand::File;
use super::syntax::{is, starts_with_colons};
use proc_macro2::{Group, Span, TokenStream, TokenTree};
use std::ops::Range;

/// Marks what cannot be pasted. That is an error only if the solution needs it.
pub const REFUSAL: &str = "cannot_be_pasted!";

impl File<'_> {
    /// `is_lifted` says whether these tokens have moved up to the top level.
    pub fn edit_tokens(&mut self, tokens: TokenStream, is_lifted: bool) {
        let tokens: Vec<TokenTree> = tokens.into_iter().collect();
        let features = &self.owner.features;
        let is_on = |name: &TokenTree| features.iter().any(|it| is(name, &format!("{it:?}")));
        for (index, token) in tokens.iter().enumerate() {
            let (before, after) = (&tokens[..index], &tokens[index + 1..]);
            let follows = |word: &str, distance: usize| {
                before
                    .iter()
                    .nth_back(distance)
                    .is_some_and(|it| is(it, word))
            };
            let range = token.span().byte_range();
            match (token, after) {
                (TokenTree::Group(group), _) => match self.owner.module {
                    Some(module) if follows("pub", 0) && group.stream().to_string() == "crate" => {
                        self.edits.replace(range, format!("(in crate::{module})"));
                    }
                    _ => self.edit_tokens(group.stream(), is_lifted && !follows("mod", 1)),
                },
                _ if is(token, "crate") && starts_with_colons(after) => {
                    self.edit_crate_path(range, &after[2..])
                }
                _ if is(token, "super") && is_lifted => self.edits.replace(range, "crate"),
                (TokenTree::Ident(name), [mark, TokenTree::Group(arguments), ..])
                    if is(mark, "!") =>
                {
                    self.edit_macro_call(&name.to_string(), name.span(), arguments);
                }
                (_, [equals, name, ..])
                    if is(token, "feature") && is(equals, "=") && is_on(name) =>
                {
                    let why = "this feature is on in the crate, but a judge turns on none";
                    self.refuse(name.span().byte_range(), name.span(), why);
                }
                _ => {}
            }
        }
    }

    /// `path` is what follows `crate::`.
    fn edit_crate_path(&mut self, word: Range<usize>, path: &[TokenTree]) {
        match (self.owner.module, path) {
            (Some(module), _) => self.edits.replace(word, format!("crate::{module}")),
            (None, [first, rest @ ..])
                if self.owner.lifts_solve && is(first, "solve") && starts_with_colons(rest) =>
            {
                self.edits
                    .replace(word.start..first.span().byte_range().end, "crate");
            }
            _ => {}
        }
    }

    /// A judge has none of our files, and none of Cargo's variables.
    fn edit_macro_call(&mut self, name: &str, span: Span, arguments: &Group) {
        let range = span.byte_range().start..arguments.span().byte_range().end;
        let path = syn::parse2::<syn::LitStr>(arguments.stream()).ok();
        let bytes = || std::fs::read(self.path.with_file_name(path?.value())).ok();
        let literal = match name {
            "include_str" => bytes().map(|it| format!("{:?}", String::from_utf8_lossy(&it))),
            "include_bytes" => bytes().map(|it| format!("b\"{}\"", it.escape_ascii())),
            "include" | "env" | "option_env" => None,
            _ => return,
        };
        match literal {
            Some(literal) => self.edits.replace(range, literal),
            None => self.refuse(
                range,
                span,
                &format!("this `{name}!` needs what a judge does not have"),
            ),
        }
    }

    fn refuse(&mut self, range: Range<usize>, span: Span, why: &str) {
        let message = format!("{}: {why}", self.place(span)).replace('\\', "/");
        self.edits.replace(range, format!("{REFUSAL}({message:?})"));
    }
}
