//! The edits that work on tokens, so that they reach inside macros too.

use crate::expand::{File, Place};
use crate::syntax::{ends_with_colons, is, starts_with_colons};
use proc_macro2::{Group, Span, TokenStream, TokenTree};
use std::ops::Range;

const REFUSAL: &str = "cannot_be_pasted!";

/// Code that marks what cannot be pasted. That is an error only if the solution needs it.
pub fn refusal(why: &str) -> String {
    format!("{REFUSAL}({:?})", why.replace('\\', "/"))
}

pub fn first_refusal(text: &str) -> Option<String> {
    let (_, rest) = text.split_once(REFUSAL)?;
    rest.split('"').nth(1).map(String::from)
}

/// Where some tokens stand.
#[derive(Clone, Copy)]
pub struct Within {
    /// In a module that has moved up to the top level.
    is_lifted: bool,
    /// In the rules of a macro, which any module may call.
    is_macro: bool,
}

impl Within {
    pub fn file(place: Place) -> Self {
        Self {
            is_lifted: place == Place::Lifted,
            is_macro: false,
        }
    }
}

impl File<'_> {
    pub fn edit_tokens(&mut self, tokens: TokenStream, within: Within) {
        let tokens: Vec<TokenTree> = tokens.into_iter().collect();
        let features = self.owner.features;
        let is_on = |name: &TokenTree| {
            features
                .iter()
                .any(|feature| is(name, &format!("{feature:?}")))
        };
        for (index, token) in tokens.iter().enumerate() {
            let (before, after) = (&tokens[..index], &tokens[index + 1..]);
            let follows = |word: &str, distance: usize| {
                before
                    .iter()
                    .nth_back(distance)
                    .is_some_and(|earlier| is(earlier, word))
            };
            let range = token.span().byte_range();
            match (token, after) {
                (_, [TokenTree::Group(attribute), ..])
                    if is(token, "#") && is_doc_hidden(attribute) =>
                {
                    self.edits
                        .remove(range.start..attribute.span().byte_range().end);
                }
                (TokenTree::Group(group), _) => match self.owner.module {
                    Some(module)
                        if follows("pub", 0)
                            && !within.is_macro
                            && group.stream().to_string() == "crate" =>
                    {
                        self.edits.replace(range, format!("(in crate::{module})"));
                    }
                    _ => {
                        let inside = Within {
                            is_lifted: within.is_lifted && !follows("mod", 1),
                            is_macro: within.is_macro || follows("macro_rules", 2),
                        };
                        self.edit_tokens(group.stream(), inside);
                    }
                },
                // A library may be older than edition 2024, in which this is a keyword.
                _ if is(token, "gen") && self.owner.module.is_some() && !follows("'", 0) => {
                    self.edits.replace(range, "r#gen")
                }
                _ if is(token, "crate") && starts_with_colons(after) => {
                    self.edit_crate_path(range, &after[2..])
                }
                _ if is(token, "super") && within.is_lifted => self.edits.replace(range, "crate"),
                (TokenTree::Ident(_), _) if starts_with_colons(after) && !follows("$", 0) => {
                    self.edit_library_path(before, token, within);
                }
                (TokenTree::Ident(name), [mark, TokenTree::Group(arguments), ..])
                    if is(mark, "!") =>
                {
                    self.edit_macro_call(&name.to_string(), name.span(), arguments);
                }
                // A judge turns on no feature, but `all()` is always true.
                (_, [equals, name, ..])
                    if is(token, "feature")
                        && is(equals, "=")
                        && is_on(name)
                        && (before.is_empty() || follows(",", 0)) =>
                {
                    self.edits
                        .replace(range.start..name.span().byte_range().end, "all()");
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

    /// An import does not reach a path that starts with `::`, nor one in a macro that is called elsewhere.
    fn edit_library_path(&mut self, before: &[TokenTree], name: &TokenTree, within: Within) {
        let Some(module) = self.owner.module_named(&name.to_string()) else {
            return;
        };
        let is_step = |token: &TokenTree| {
            let is_keyword = ["as", "dyn", "for", "impl", "in", "mut", "return", "use"]
                .iter()
                .any(|word| is(token, word));
            matches!(token, TokenTree::Ident(_)) && !is_keyword
        };
        let first = match before {
            [rest @ .., colon, _]
                if ends_with_colons(before) && !rest.last().is_some_and(is_step) =>
            {
                colon
            }
            _ if within.is_macro && !ends_with_colons(before) => name,
            _ => return,
        };
        let range = first.span().byte_range().start..name.span().byte_range().end;
        self.edits.replace(range, format!("crate::{module}"));
    }

    /// A judge has none of our files, and none of Cargo's variables.
    fn edit_macro_call(&mut self, name: &str, span: Span, arguments: &Group) {
        let range = span.byte_range().start..arguments.span().byte_range().end;
        let path = syn::parse2::<syn::LitStr>(arguments.stream()).ok();
        let bytes = || std::fs::read(self.path.with_file_name(path?.value())).ok();
        let literal = match name {
            "include_str" => {
                bytes().map(|content| format!("{:?}", String::from_utf8_lossy(&content)))
            }
            "include_bytes" => bytes().map(|content| format!("b\"{}\"", content.escape_ascii())),
            "include" | "env" | "option_env" => None,
            _ => return,
        };
        let place = self.place(span);
        let why = format!("{place}: this `{name}!` needs what a judge does not have");
        self.edits.replace(range, literal.unwrap_or(refusal(&why)));
    }
}

/// It means nothing in a file that has no documentation made from it.
fn is_doc_hidden(attribute: &Group) -> bool {
    attribute.stream().to_string().replace(' ', "") == "doc(hidden)"
}
