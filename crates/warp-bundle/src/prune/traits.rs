//! Finding the traits that code uses without naming them, by calling their methods.

use super::resolve::{Found, Namespace, Resolver};
use super::tree::{Id, Kind, ROOT, SOLUTION, Tree};
use crate::syntax::Names;
use std::collections::HashMap;

/// Modules of `std` with no trait that is worth importing.
const WITHOUT_TRAITS: [&str; 3] = ["cell", "collections", "rc"];

pub struct Traits<'a> {
    resolver: &'a Resolver,
    /// Each name that a trait may have.
    names: Names,
    /// What those names mean in each module that has been asked about.
    in_scope: HashMap<Id, Vec<Found>>,
}

impl<'a> Traits<'a> {
    pub fn new(resolver: &'a Resolver) -> Self {
        let tree = &resolver.tree;
        let candidates = tree.ids().filter(|&id| may_be_trait(tree, id));
        let mut names: Names = candidates.filter_map(|id| tree[id].name.clone()).collect();
        // Only a glob from outside can give this name, and that may give any trait.
        names.insert("_".into());
        Self {
            resolver,
            names,
            in_scope: HashMap::new(),
        }
    }

    /// The traits in the module's scope that may have one of these members, with their imports.
    pub fn with_any(&mut self, members: &Names, module: Id) -> Vec<Id> {
        let (resolver, tree) = (self.resolver, &self.resolver.tree);
        let meaning = |name| resolver.path(module, std::slice::from_ref(name), Namespace::Types);
        let in_scope = self.in_scope.entry(module);
        let in_scope = in_scope.or_insert_with(|| self.names.iter().map(meaning).collect());

        let has_one = |&id: &Id| match &tree[id].kind {
            Kind::Trait { members: Some(own) } => !own.is_disjoint(members),
            Kind::Trait { members: None } => true,
            _ => false,
        };
        // What stands around the solution may import from outside what the judge imports too.
        let is_around = |&id: &Id| module == SOLUTION && tree[id].module == ROOT;
        let is_used = |found: &&Found| {
            found.is_unknown && !found.way.iter().any(is_around)
                || found.targets.iter().any(has_one)
        };
        in_scope
            .iter()
            .filter(is_used)
            .flat_map(Found::pieces)
            .collect()
    }
}

fn may_be_trait(tree: &Tree, id: Id) -> bool {
    match &tree[id].kind {
        Kind::Import(leaf, _) => {
            let is_plain = matches!(&leaf.path[..], [first, second, ..] if first == "std" && WITHOUT_TRAITS.contains(&second.as_str()));
            !is_plain
                && leaf
                    .name
                    .starts_with(|first: char| first.is_uppercase() || first == '_')
        }
        kind => matches!(kind, Kind::Trait { .. }),
    }
}
