//! Adding to the tree the items that calls of macros write.

use super::impls::steps_of;
use super::resolve::{Namespace, Resolver};
use super::tree::{Id, Kind, ROOT};
use crate::macro_rules::written_by;
use crate::syntax::names_in;
use proc_macro2::TokenStream;
use quote::quote;
use std::collections::BTreeMap;
use syn::Item;

/// A macro that never stops calling itself is given up at one of these limits.
const MAX_DEPTH: usize = 128;
const MAX_PIECES: usize = 100_000;

/// Why the items that a call writes are not known.
#[derive(Clone, Copy, PartialEq)]
pub enum Unread {
    OutsideMacro,
    NotUnderstood,
}

/// Gives the calls that could not be read.
pub fn add_written_items(resolver: &mut Resolver) -> BTreeMap<Id, Unread> {
    let (mut unread, mut next) = (BTreeMap::new(), 0);
    // A call may define or import the macro that an earlier call needs.
    while next < resolver.tree.pieces.len() {
        resolver.follow_globs();
        let new = std::mem::replace(&mut next, resolver.tree.pieces.len())..next;
        for id in std::mem::take(&mut unread).into_keys().chain(new) {
            match items_of(resolver, id) {
                Ok(items) => resolver.tree.add_items(&items, id, false),
                Err(why) => drop(unread.insert(id, why)),
            }
        }
    }
    // Such a call may define any name that it is handed.
    for &id in unread.keys() {
        let (module, code) = (resolver.tree[id].module, resolver.tree[id].code.clone());
        for name in names_in(code) {
            resolver.tree.bind(module, name, id);
        }
    }
    unread
}

fn items_of(resolver: &Resolver, id: Id) -> Result<Vec<Item>, Unread> {
    let tree = &resolver.tree;
    let Kind::Call(call) = &tree[id].kind else {
        return Ok(Vec::new());
    };
    let (path, arguments) = (steps_of(&call.path), &call.tokens);
    let macros = resolver
        .path(tree[id].module, &path, Namespace::Macros)
        .targets;
    if macros.is_empty() {
        // The arguments of `thread_local!` are the items that it defines.
        let is_thread_local = path.last().is_some_and(|name| name == "thread_local");
        let items = parse_items(arguments.clone()).or_else(|| parse_items(quote!(#arguments;)));
        return items
            .filter(|_| is_thread_local)
            .ok_or(Unread::OutsideMacro);
    }
    let mut callers = std::iter::successors(Some(id), |&inner| Some(tree[inner].parent));
    let is_too_deep = (callers.nth(MAX_DEPTH)).is_some_and(|outer| outer != ROOT);
    if is_too_deep || tree.pieces.len() > MAX_PIECES {
        return Err(Unread::NotUnderstood);
    }
    // Of several macros with this name, any that takes these arguments may be the one.
    let written = |&definition: &Id| match &tree[definition].kind {
        Kind::Macro { rules } => written_by(rules, arguments),
        _ => None,
    };
    let all: Option<Vec<_>> = macros.iter().filter_map(written).map(parse_items).collect();
    let all = all.filter(|all| !all.is_empty());
    all.map(|all| all.concat()).ok_or(Unread::NotUnderstood)
}

fn parse_items(tokens: TokenStream) -> Option<Vec<Item>> {
    syn::parse2::<syn::File>(tokens).ok().map(|file| file.items)
}
