//! Small questions about parsed Rust.

use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use std::collections::BTreeSet;
use syn::spanned::Spanned;
use syn::{Item, ItemUse, UseTree};

pub type Names = BTreeSet<String>;

const STD_MACROS: &str =
    "assert assert_eq assert_ne cfg column compile_error concat dbg debug_assert
    debug_assert_eq debug_assert_ne eprint eprintln file format format_args line matches module_path
    panic print println stringify thread_local todo unimplemented unreachable vec write writeln";

pub fn tokens_of(text: &str) -> TokenStream {
    text.parse().expect("syn has read it")
}

/// Shows `visit` each token that is no group: it gets the tokens beside it, and its index there.
pub fn each_token(tokens: TokenStream, visit: &mut impl FnMut(&[TokenTree], usize)) {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    for (index, token) in tokens.iter().enumerate() {
        match token {
            TokenTree::Group(group) => each_token(group.stream(), visit),
            _ => visit(&tokens, index),
        }
    }
}

pub fn is_doc_comment(before: &TokenTree, group: &proc_macro2::Group) -> bool {
    is(before, "#")
        && group
            .stream()
            .into_iter()
            .next()
            .is_some_and(|first| is(&first, "doc"))
}

/// Whether the token is this word or this mark.
pub fn is(token: &TokenTree, text: &str) -> bool {
    match token {
        TokenTree::Ident(word) => word == text,
        TokenTree::Punct(mark) => text.len() == 1 && text.starts_with(mark.as_char()),
        TokenTree::Literal(literal) => literal.to_string() == text,
        TokenTree::Group(_) => false,
    }
}

pub fn starts_with_colons(tokens: &[TokenTree]) -> bool {
    matches!(tokens, [TokenTree::Punct(a), b, ..] if a.as_char() == ':' && a.spacing() == proc_macro2::Spacing::Joint && is(b, ":"))
}

pub fn ends_with_colons(tokens: &[TokenTree]) -> bool {
    starts_with_colons(&tokens[tokens.len().saturating_sub(2)..])
}

/// The macro's name, if the tokens start with `name!(…)`.
pub fn macro_called(tokens: &[TokenTree]) -> Option<String> {
    let [TokenTree::Ident(name), mark, TokenTree::Group(_), ..] = tokens else {
        return None;
    };
    // In `if !(…)`, the mark means "not".
    let is_keyword = ["break", "if", "in", "match", "mut", "return", "while"]
        .iter()
        .any(|word| name == word);
    (is(mark, "!") && !is_keyword).then(|| name.to_string())
}

pub fn is_std_macro(name: &str) -> bool {
    STD_MACROS.split_whitespace().any(|known| known == name)
}

/// The first word of each attribute of an item, such as `cfg`.
pub fn attribute_names(node: &impl ToTokens) -> Names {
    let tokens = Vec::from_iter(node.to_token_stream());
    let outer = tokens.chunks_exact(2).take_while(|pair| is(&pair[0], "#"));
    let first_word = |pair: &[TokenTree]| match &pair[1] {
        TokenTree::Group(group) => Some(group.stream().into_iter().next()?.to_string()),
        _ => None,
    };
    outer.filter_map(first_word).collect()
}

/// The `#[cfg]` lines among these, for an item that must be turned off together with theirs.
pub fn conditions_of(attributes: &[syn::Attribute]) -> String {
    let conditions = attributes
        .iter()
        .filter(|given| given.path().is_ident("cfg"));
    conditions
        .filter_map(|condition| Some(condition.span().source_text()? + "\n"))
        .collect()
}

/// Whether an item or a statement is compiled only for tests.
pub fn is_test_code(node: &impl ToTokens) -> bool {
    let tokens: Vec<TokenTree> = node.to_token_stream().into_iter().collect();
    let mut attributes = tokens.chunks_exact(2).take_while(|pair| is(&pair[0], "#"));
    attributes.any(|pair| is_test_attribute(&pair[1].to_string()))
}

pub fn is_test_attribute(text: &str) -> bool {
    let text = text.replace([' ', '#', '!'], "");
    text == "[test]" || text == "[cfg(test)]" || text.starts_with("[cfg(all(test,")
}

pub fn name_of(item: &Item) -> Option<String> {
    let name = match item {
        Item::Const(item) => &item.ident,
        Item::Enum(item) => &item.ident,
        Item::ExternCrate(import) => import
            .rename
            .as_ref()
            .map_or(&import.ident, |(_, name)| name),
        Item::Fn(item) => &item.sig.ident,
        Item::Macro(item) => item.ident.as_ref()?,
        Item::Mod(item) => &item.ident,
        Item::Static(item) => &item.ident,
        Item::Struct(item) => &item.ident,
        Item::Trait(item) => &item.ident,
        Item::Type(item) => &item.ident,
        Item::Union(item) => &item.ident,
        _ => return None,
    };
    (name != "_").then(|| name.to_string())
}

/// The names that these items define or import.
pub fn bound_by(items: &[Item]) -> Names {
    let names = |item: &Item| match item {
        Item::Use(import) => leaves(import).into_iter().map(|leaf| leaf.name).collect(),
        _ => Vec::from_iter(name_of(item)),
    };
    items.iter().flat_map(names).collect()
}

/// One of the things that a `use` imports.
#[derive(Clone, PartialEq)]
pub struct Leaf {
    pub path: Vec<String>,
    /// The name that it gets, or `*`.
    pub name: String,
}

impl Leaf {
    /// Its path, with `name` for the `*` of a glob.
    pub fn path_to(&self, name: &str) -> Vec<String> {
        self.path
            .iter()
            .map(|step| step.replace('*', name))
            .collect()
    }
}

pub fn leaves(import: &ItemUse) -> Vec<Leaf> {
    leaves_of(&import.tree, &[])
}

fn leaves_of(tree: &UseTree, before: &[String]) -> Vec<Leaf> {
    let path_to = |name: String| match name.as_str() {
        "self" if !before.is_empty() => before.to_vec(),
        _ => [before, &[name]].concat(),
    };
    let leaf = |path: Vec<String>, other_name: Option<String>| {
        let name = other_name.or(path.last().cloned()).unwrap_or_default();
        vec![Leaf { path, name }]
    };
    match tree {
        UseTree::Path(step) => leaves_of(&step.tree, &path_to(step.ident.to_string())),
        UseTree::Name(last) => leaf(path_to(last.ident.to_string()), None),
        UseTree::Glob(_) => leaf(path_to("*".into()), None),
        UseTree::Rename(last) => leaf(
            path_to(last.ident.to_string()),
            Some(last.rename.to_string()),
        ),
        UseTree::Group(group) => group
            .items
            .iter()
            .flat_map(|branch| leaves_of(branch, before))
            .collect(),
    }
}

/// The `use` with only these leaves, a line for each. `text` is the file that it stands in.
pub fn use_with(import: &ItemUse, kept: &[Leaf], text: &str) -> String {
    let start = import.span().byte_range().start;
    let head = &text[start..import.tree.span().byte_range().start];
    let line = |leaf: &Leaf| match leaf.path.last() == Some(&leaf.name) {
        true => format!("{head}{};", leaf.path.join("::")),
        false => format!("{head}{} as {};", leaf.path.join("::"), leaf.name),
    };
    let indent = " ".repeat(import.span().start().column);
    kept.iter()
        .map(line)
        .collect::<Vec<_>>()
        .join(&format!("\n{indent}"))
}
