//! The imports that must change when crates become modules, and `solve` moves to the top level.

use crate::expand::{File, Place};
use crate::package::Dependency;
use crate::syntax::{Leaf, Names, leaves, name_of, use_with};
use crate::words::Words;
use quote::ToTokens;
use syn::Item;
use syn::spanned::Spanned;

impl File<'_> {
    /// A crate's name is known in every module, but a module's only in its parent.
    pub fn import_libraries(&mut self, items: &[Item], top: usize, place: Place) {
        let own_code = items.iter().filter(|item| !matches!(item, Item::Mod(_)));
        let names = Words::of(own_code.flat_map(Item::to_token_stream).collect()).all;
        let bound: Names = items.iter().flat_map(module_names).collect();
        for (Dependency { name, .. }, _) in &self.owner.dependencies {
            let is_wanted = names.contains(&format!("{name}::")) && !bound.contains(name);
            let import = match self.owner.module_named(name).filter(|_| is_wanted) {
                Some(module) if module != name || !place.is_top() => import_of(module, name),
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

    /// Takes out the imports of what now stands beside them, and leads those of a library to its module.
    pub fn edit_import(&mut self, import: &syn::ItemUse, place: Place) {
        let (owner, all) = (self.owner, leaves(import));
        let is_around_function = place == Place::Around && !owner.supplied.is_empty();
        let is_beside = |leaf: &Leaf| match &leaf.path[..] {
            [library] => place.is_top() && owner.module_named(library) == Some(&leaf.name),
            [from, name] if place == Place::Lifted => {
                (from == "crate" || from == "super") && *name == leaf.name
            }
            // The real judge takes the place of our stand-in, and of the types that it defines.
            [from, ..] if is_around_function && from == "warp_text" => true,
            [from, ..] => place == Place::Around && from == "solve",
            [] => false,
        };
        let whole_library = |leaf: &Leaf| match &leaf.path[..] {
            [library] => owner.module_named(library),
            _ => None,
        };
        let mut kept: Vec<Leaf> = all
            .iter()
            .filter(|leaf| !is_beside(leaf))
            .cloned()
            .collect();
        if kept.len() == all.len() && kept.iter().all(|leaf| whole_library(leaf).is_none()) {
            return;
        }
        for leaf in &mut kept {
            let start = match (
                owner.module_named(&leaf.path[0]),
                &*leaf.path[0],
                owner.module,
            ) {
                (Some(module), ..) | (_, "crate", Some(module)) => vec!["crate", module],
                (_, "super", _) if place == Place::Lifted => vec!["crate"],
                _ => continue,
            };
            leaf.path.splice(..1, start.into_iter().map(String::from));
        }
        let range = import.span().byte_range();
        match kept[..] {
            [] => self.edits.remove(range),
            _ => self
                .edits
                .replace(range, use_with(import, &kept, self.text)),
        }
    }

    /// The rest of its job is done elsewhere: see [`crate::crates::Crate::macro_sources`].
    pub fn edit_extern_crate(&mut self, item: &syn::ItemExternCrate, place: Place) {
        let name = item.rename.as_ref().map_or(&item.ident, |(_, name)| name);
        let range = item.span().byte_range();
        match self.owner.module_named(&item.ident.to_string()) {
            Some(module) if name == "_" || place.is_top() && name == module => {
                self.edits.remove(range)
            }
            Some(module) => {
                let is_public = matches!(item.vis, syn::Visibility::Public(_));
                let import = import_of(module, &name.to_string());
                self.edits.replace(
                    range,
                    format!("{}{import}", if is_public { "pub " } else { "" }),
                );
            }
            // Rust takes `#[macro_use]` on a crate only at the top level.
            None if place == Place::Library => {
                let attributes = item.attrs.iter();
                for attribute in attributes.filter(|given| given.path().is_ident("macro_use")) {
                    self.edits.remove(attribute.span().byte_range());
                }
            }
            None => {}
        }
    }
}

fn import_of(module: &str, name: &str) -> String {
    match module == name {
        true => format!("use crate::{module};"),
        false => format!("use crate::{module} as {name};"),
    }
}

/// The names that an item may give to a module.
fn module_names(item: &Item) -> Vec<String> {
    // In `use gcd::gcd`, the first is the crate.
    let may_be_module = |leaf: &Leaf| leaf.path.len() == 1 || leaf.path[0] != leaf.name;
    match item {
        Item::Use(import) => (leaves(import).into_iter().filter(may_be_module))
            .map(|leaf| leaf.name)
            .collect(),
        Item::Mod(_) | Item::ExternCrate(_) => Vec::from_iter(name_of(item)),
        _ => Vec::new(),
    }
}
