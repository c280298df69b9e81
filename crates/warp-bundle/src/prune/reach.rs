//! Deciding which pieces the solution needs.

use super::calls::{Unread, add_written_items};
use super::mentions::{Mention, Mentions, Role};
use super::resolve::{Found, NAMESPACES, Namespace, Resolver};
use super::traits::Traits;
use super::tree::{Id, Kind, ROOT, SOLUTION, Tree};
use crate::syntax::{Names, is_std_macro};
use proc_macro2::TokenStream;
use std::collections::{BTreeMap, BTreeSet, HashSet};

/// An item with one of these has an effect though nothing names it.
const LINKER_ATTRIBUTES: &str =
    "export_name global_allocator link link_section no_mangle unsafe used";

/// What the kept code of one module does.
#[derive(Default)]
struct Usage {
    paths: HashSet<Mention>,
    members: Names,
    /// The macros that it calls. Their paths are looked up here, where they are called.
    macros: BTreeSet<Id>,
    /// The modules from which its paths may go on: see [`Role::Any`].
    opened: BTreeSet<Id>,
    calls_outside_macro: bool,
}

struct Search<'a> {
    resolver: &'a Resolver,
    tree: &'a Tree,
    libraries: &'a [&'a str],
    unread: &'a BTreeMap<Id, Unread>,
    is_kept: Vec<bool>,
    usage: BTreeMap<Id, Usage>,
    /// The paths that are still to be followed, each with its module.
    waiting: Vec<(Id, Mention)>,
}

/// Gives the tree back, with whether each piece is needed. `libraries` are modules at its top.
pub fn needed_pieces(tree: Tree, libraries: &[&str]) -> (Tree, Vec<bool>) {
    let mut resolver = Resolver::new(tree);
    let unread = &add_written_items(&mut resolver);
    let tree = &resolver.tree;
    let mut search = Search {
        resolver: &resolver,
        tree,
        libraries,
        unread,
        is_kept: vec![false; tree.pieces.len()],
        usage: BTreeMap::new(),
        waiting: Vec::new(),
    };
    search.run();
    let is_kept = search.is_kept;
    (resolver.tree, is_kept)
}

impl Search<'_> {
    fn run(&mut self) {
        let mut traits = Traits::new(self.resolver);
        let mut unnamed = vec![SOLUTION];
        while !unnamed.is_empty() {
            unnamed.into_iter().for_each(|id| self.keep(id));
            while let Some((module, mention)) = self.waiting.pop() {
                self.follow(module, &mention);
            }
            let is_new = |&id: &Id| !self.is_kept[id];
            let working = self.tree.ids().filter(is_new);
            unnamed = working.filter(|&id| self.works_unnamed(id)).collect();
            for (module, usage) in &self.usage {
                for &scope in usage.opened.iter().chain([module]) {
                    let in_use = traits.with_any(&usage.members, scope);
                    unnamed.extend(in_use.into_iter().filter(is_new));
                }
            }
        }
    }

    fn keep(&mut self, id: Id) {
        if std::mem::replace(&mut self.is_kept[id], true) {
            return;
        }
        let (tree, piece) = (self.tree, &self.tree[id]);
        self.keep(piece.parent);
        let children = piece.children.iter().copied();
        for child in children.filter(|&child| tree[child].range.is_none()) {
            self.keep(child);
        }
        match piece.kind {
            Kind::Import(..) => {
                for namespace in NAMESPACES {
                    self.keep_all(&self.resolver.import(id, namespace, &[]));
                }
            }
            Kind::Module | Kind::Macro { .. } | Kind::ExternCrate => {}
            _ => self.read(piece.module, &piece.code),
        }
    }

    fn keep_all(&mut self, found: &Found) {
        for id in found.pieces() {
            self.keep(id);
        }
    }

    fn read(&mut self, module: Id, code: &TokenStream) {
        let (mentions, usage) = (Mentions::of(code), self.usage.entry(module).or_default());
        usage.members.extend(mentions.members);
        for mention in mentions.paths {
            if usage.paths.insert(mention.clone()) {
                self.waiting.push((module, mention));
            }
        }
    }

    fn follow(&mut self, module: Id, mention: &Mention) {
        let found = self.meanings(module, mention);
        let usage = self.usage.entry(module).or_default();
        usage.calls_outside_macro |= mention.role == Role::MacroCall
            && found.targets.is_empty()
            && matches!(&mention.path[..], [name] if !is_std_macro(name));
        self.keep_all(&found);
        for target in found.targets {
            let usage = self.usage.entry(module).or_default();
            match &self.tree[target].kind {
                Kind::Macro { rules } if usage.macros.insert(target) => self.read(module, rules),
                Kind::Module if usage.opened.insert(target) => {
                    let again = usage.paths.iter().map(|path| (module, path.clone()));
                    self.waiting.extend(again);
                }
                _ => {}
            }
        }
    }

    fn meanings(&self, module: Id, mention: &Mention) -> Found {
        let namespaces: &[Namespace] = match mention.role {
            Role::TypeOrValue => &[Namespace::Types, Namespace::Values],
            Role::MacroCall => &[Namespace::Macros],
            Role::Any => &NAMESPACES,
        };
        let path = &mention.path[..];
        let mut starts = vec![(module, path)];
        for &opened in &self.usage[&module].opened {
            // The first step may be another name for that module.
            starts.extend((0..path.len().min(2)).map(|skipped| (opened, &path[skipped..])));
        }
        let mut all = Found::default();
        for (start, path) in starts {
            for &namespace in namespaces {
                let found = self.resolver.path(start, path, namespace);
                // A variable may have a module's name.
                let is_module = |&id: &Id| matches!(self.tree[id].kind, Kind::Module);
                let are_modules = !found.targets.is_empty() && found.targets.iter().all(is_module);
                if mention.role == Role::Any || !are_modules {
                    all.add(found);
                }
            }
        }
        all
    }

    /// Whether a piece has an effect on the kept code though no path leads to it.
    fn works_unnamed(&self, id: Id) -> bool {
        let piece = &self.tree[id];
        let has = |attribute| piece.attributes.contains(attribute);
        let is_called = |name| {
            self.usage
                .values()
                .any(|usage| usage.members.contains(name))
        };
        match (&piece.kind, self.unread.get(&id)) {
            _ if !self.is_in_kept_crate(id) => false,
            _ if LINKER_ATTRIBUTES.split(' ').any(has) => true,
            (_, Some(Unread::NotUnderstood)) => true,
            (_, Some(Unread::OutsideMacro)) => self.may_add_an_impl(id),
            // A `const _` is there for what is inside it.
            (Kind::Value, _) if piece.name.is_none() => {
                self.applies(id) || self.may_add_an_impl(id)
            }
            (Kind::ExternCrate, _) => {
                has("macro_use") && self.usage.values().any(|usage| usage.calls_outside_macro)
            }
            (Kind::Member, _) => piece.name.as_ref().is_none_or(is_called) && self.applies(id),
            // Where a module is in use, the `impl` blocks that its macros write all stay.
            _ if piece.range.is_none() && self.usage.contains_key(&piece.module) => {
                !piece.headers.is_empty()
            }
            _ => self.applies(id),
        }
    }

    /// Every `impl` is about a type or a trait of its own crate, so an unused library has no effect.
    fn is_in_kept_crate(&self, id: Id) -> bool {
        let around = self.tree.outwards(self.tree[id].module);
        around
            .take_while(|&module| module != ROOT)
            .last()
            .is_none_or(|top| {
                let name = self.tree[top].name.as_deref().unwrap_or_default();
                self.is_kept[top] || !self.libraries.contains(&name)
            })
    }

    /// Whether the piece has an `impl` whose types and trait are all kept.
    fn applies(&self, id: Id) -> bool {
        let piece = &self.tree[id];
        piece.headers.iter().any(|header| {
            let parts = |kind| self.resolver.parts_of(piece.module, kind, &[]);
            let mut parts = header.0.iter().flat_map(parts);
            parts.all(|meanings| meanings.iter().any(|&meaning| self.is_kept[meaning]))
        })
    }

    /// Whether code that cannot be read is in a module that is used or that offers nothing to use,
    /// or names a kept type.
    fn may_add_an_impl(&self, code: Id) -> bool {
        let (tree, module) = (self.tree, self.tree[code].module);
        let is_offered = |&id: &Id| tree[id].name.is_some() && tree[id].visible_in != module;
        let is_kept_type = |&id: &Id| self.is_kept[id] && !matches!(tree[id].kind, Kind::Module);
        let names_kept_type = |mention: &Mention| {
            let found = self.resolver.path(module, &mention.path, Namespace::Types);
            found.targets.iter().any(is_kept_type)
        };
        self.is_kept[module]
            || !tree[module].children.iter().any(is_offered)
            || Mentions::of(&tree[code].code)
                .paths
                .iter()
                .any(names_kept_type)
    }
}
