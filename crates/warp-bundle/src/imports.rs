//! The imports that must change when crates become modules, and `solve` moves to the top level.

use super::expand::{File, Place};
use super::macros;
use super::syntax::{Leaf, bound_by, leaves, names_in, use_with};
use crate::package::Dependency;
use quote::ToTokens;
use syn::Item;
use syn::spanned::Spanned;

impl File<'_> {
    /// A crate's name is known in every module, but a module's only in its parent.
    pub fn import_libraries(&mut self, items: &[Item], top: usize, place: Place) {
        let own_code = items.iter().filter(|it| !matches!(it, Item::Mod(_)));
        let names = names_in(own_code.flat_map(Item::to_token_stream).collect());
        let defined = items
            .iter()
            .filter(|it| matches!(it, Item::Mod(_) | Item::Use(_)));
        let bound = bound_by(&defined.cloned().collect::<Vec<_>>());
        let is_nested = matches!(place, Place::Library | Place::Module);
        for (Dependency { name, .. }, _) in &self.owner.dependencies {
            let is_wanted = names.contains(&format!("{name}::")) && !bound.contains(name);
            let import = match self.owner.library(name).filter(|_| is_wanted) {
                Some(module) if module != name => format!("use crate::{module} as {name};"),
                Some(_) if is_nested => format!("use crate::{name};"),
                _ => continue,
            };
            let text = if top == 0 {
                format!("{import}\n")
            } else {
                format!("\n{import}")
            };
            self.edits.replace(top..top, text);
        }
    }

    /// Takes out the imports of what now stands beside them.
    pub fn edit_import(&mut self, import: &syn::ItemUse, place: Place) {
        let is_top = !matches!(place, Place::Library | Place::Module);
        let all = leaves(import);
        let is_beside = |leaf: &Leaf| match &leaf.path[..] {
            [library] => is_top && self.owner.library(library) == Some(&leaf.name),
            [from, name] if place == Place::Lifted => {
                (from == "crate" || from == "super") && *name == leaf.name
            }
            [from, ..] => place == Place::Around && from == "solve",
            [] => false,
        };
        let kept: Vec<Leaf> = all.iter().filter(|it| !is_beside(it)).cloned().collect();
        let range = import.span().byte_range();
        if kept.is_empty() {
            self.edits.remove(range);
        } else if kept.len() < all.len() {
            let text = use_with(import, &kept, self.text).replace("use super::", "use crate::");
            self.edits.replace(range, text);
        } else if let [Leaf { path, .. }] = &all[..]
            && let [library] = &path[..]
            && !is_top
            && self.owner.library(library).is_some()
        {
            let start = import.tree.span().byte_range().start;
            self.edits.replace(start..start, "crate::");
        }
    }

    pub fn edit_extern_crate(&mut self, item: &syn::ItemExternCrate) {
        let Some(module) = self.owner.library(&item.ident.to_string()) else {
            return;
        };
        let range = item.span().byte_range();
        match &item.rename {
            Some((_, name)) => self
                .edits
                .replace(range, format!("use crate::{module} as {name};")),
            None if item.attrs.iter().any(|it| it.path().is_ident("macro_use")) => {
                self.edits.replace(range, macros::all_of(module));
            }
            None => self.edits.remove(range),
        }
    }
}
