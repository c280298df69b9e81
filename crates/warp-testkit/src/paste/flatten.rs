//! Edits files so that they can stand one after another in a single module. It changes the text
//! in place, so comments and layout stay as they were written.

use super::CORE;
use super::source::Source;
use proc_macro2::{TokenStream, TokenTree};
use std::collections::BTreeSet;
use std::ops::Range;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Item, ItemUse, UseTree};

pub struct Flattener<'a> {
    /// The names that start a path into the workspace: its crates and their modules.
    local_names: &'a BTreeSet<String>,
    /// What such paths lead to, as (crate, name).
    pub wanted: Vec<(String, String)>,
    /// The imports so far. Rust refuses the same one twice.
    imported: BTreeSet<String>,
    /// The names that follow a dot.
    members: BTreeSet<String>,
    /// The crate of the file at hand, and the replacements to make in that file.
    package: String,
    edits: Vec<(Range<usize>, String)>,
}

impl<'a> Flattener<'a> {
    pub fn new(local_names: &'a BTreeSet<String>) -> Self {
        Self {
            local_names,
            wanted: Vec::new(),
            imported: BTreeSet::new(),
            members: BTreeSet::new(),
            package: String::new(),
            edits: Vec::new(),
        }
    }

    pub fn calls(&self, method: &str) -> bool {
        self.members.contains(method)
    }

    pub fn flatten(&mut self, source: &Source) -> String {
        self.package.clone_from(&source.package);
        // `//!` and `#![…]` are allowed only at the top of a file.
        for attribute in &source.syntax.attrs {
            let range = attribute.span().byte_range();
            let comment = source.text[range.clone()].strip_prefix("//!");
            let text = comment.map(|words| format!("//{words}"));
            self.edits.push((range, text.unwrap_or_default()));
        }
        for item in &source.syntax.items {
            self.flatten_item(item, &source.text);
        }
        self.shorten_paths(source.text.parse().expect("syn has read it"));
        apply(&source.text, std::mem::take(&mut self.edits))
    }

    fn flatten_item(&mut self, item: &Item, text: &str) {
        let range = item.span().byte_range();
        let mut head = text[range.clone()].lines().map(str::trim);
        let first_code = head.find(|line| !line.starts_with("//")).unwrap_or("");
        match item {
            _ if first_code.starts_with("#[cfg(test)]") => self.edits.push((range, String::new())),
            Item::Mod(module) if module.content.is_none() => {
                self.want(&[module.ident.to_string()]);
                self.edits.push((range, String::new()));
            }
            Item::Use(import) => {
                let mut lines = self.outside_imports(import);
                lines.retain(|line| self.imported.insert(line.clone()));
                self.edits.push((range, lines.join("\n")));
            }
            _ => self.visit_item(item),
        }
    }

    /// A `use` line for each name that still needs one. The rest are noted as wanted.
    fn outside_imports(&mut self, import: &ItemUse) -> Vec<String> {
        let mut lines = Vec::new();
        for (path, alias) in leaves(&import.tree, &[]) {
            let is_local = self.local_names.contains(&path[0]);
            if is_local {
                self.want(&path);
            }
            let kept = path
                .iter()
                .skip_while(|name| self.local_names.contains(*name));
            let kept: Vec<&str> = kept.map(String::as_str).collect();
            // A name that is in an enum, or is renamed, does not come with the pasted file alone.
            if !is_local || kept.len() > 1 || (kept.len() == 1 && !alias.is_empty()) {
                lines.push(format!("use {}{alias};", kept.join("::")));
            }
        }
        lines
    }

    fn want(&mut self, path: &[String]) {
        let in_core = path[0] == CORE.replace('-', "_");
        let package = if in_core { CORE } else { &self.package };
        let item = path.iter().find(|name| !self.local_names.contains(*name));
        let module = path.iter().rfind(|name| self.local_names.contains(*name));
        let name = item.filter(|name| *name != "*").or(module);
        self.wanted
            .extend(name.map(|name| (package.into(), name.clone())));
    }

    /// Turns `warp_bfs::Board` into `Board`. It works on tokens, to see inside macros too.
    fn shorten_paths(&mut self, tokens: TokenStream) {
        let tokens: Vec<TokenTree> = tokens.into_iter().collect();
        let is = |at: usize, mark: char| matches!(tokens.get(at), Some(TokenTree::Punct(it)) if it.as_char() == mark);
        for (at, token) in tokens.iter().enumerate() {
            let start = token.span().byte_range().start;
            if self.edits.iter().any(|(range, _)| range.contains(&start)) {
                continue;
            }
            if let TokenTree::Group(group) = token {
                self.shorten_paths(group.stream());
            } else if at > 0 && is(at - 1, '.') && !is(at.saturating_sub(2), '.') {
                self.members.insert(token.to_string());
            } else if at < 2 || !(is(at - 1, ':') && is(at - 2, ':')) {
                let mut end = at;
                while self.local_names.contains(&tokens[end].to_string())
                    && is(end + 1, ':')
                    && is(end + 2, ':')
                {
                    end += 3;
                }
                if end > at {
                    let path = tokens[at..=end].iter().step_by(3).map(ToString::to_string);
                    self.want(&path.collect::<Vec<_>>());
                    let end = tokens[end].span().byte_range().start;
                    self.edits.push((start..end, String::new()));
                }
            }
        }
    }
}

/// Finds the imports inside functions.
impl Visit<'_> for Flattener<'_> {
    fn visit_item_use(&mut self, import: &ItemUse) {
        let lines = self.outside_imports(import).join(" ");
        self.edits.push((import.span().byte_range(), lines));
        visit::visit_item_use(self, import);
    }
}

/// Each path in a `use`, with its ` as other` if it has one.
fn leaves(tree: &UseTree, before: &[String]) -> Vec<(Vec<String>, String)> {
    let path_to = |name: String| match name.as_str() {
        "self" if !before.is_empty() => before.to_vec(),
        _ => [before, &[name]].concat(),
    };
    match tree {
        UseTree::Path(step) => leaves(&step.tree, &path_to(step.ident.to_string())),
        UseTree::Name(leaf) => vec![(path_to(leaf.ident.to_string()), String::new())],
        UseTree::Glob(_) => vec![(path_to("*".into()), String::new())],
        UseTree::Rename(leaf) => {
            let alias = format!(" as {}", leaf.rename);
            vec![(path_to(leaf.ident.to_string()), alias)]
        }
        UseTree::Group(group) => (group.items.iter())
            .flat_map(|tree| leaves(tree, before))
            .collect(),
    }
}

/// An item that is removed takes its line end with it.
fn apply(text: &str, mut edits: Vec<(Range<usize>, String)>) -> String {
    let mut text = text.to_owned();
    edits.sort_by_key(|(range, _)| std::cmp::Reverse(range.start));
    for (mut range, new) in edits {
        let starts_line = range.start == 0 || text[..range.start].ends_with('\n');
        if new.is_empty() && starts_line && text[range.end..].starts_with('\n') {
            range.end += 1;
        }
        text.replace_range(range, &new);
    }
    format!("{}\n", text.trim())
}
