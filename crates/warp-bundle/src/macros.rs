//! A library's `#[macro_export]` macros.
//!
//! Rust puts such a macro at the top level of the whole file, where its name could collide. So it
//! gets a longer name, and the library's module offers it under the old one.

use crate::edits::Edits;
use crate::syntax::{
    Names, attribute_names, conditions_of, each_token, ends_with_colons, is, is_std_macro, leaves,
    macro_called, tokens_of,
};
use quote::ToTokens;
use syn::spanned::Spanned;
use syn::visit::Visit;
use syn::{ItemMacro, ItemUse};

/// How the longer name starts.
pub const EXPORTED: &str = "exported_";

/// What the names of one crate's macros mean.
#[derive(Default)]
pub struct Macros {
    exported: Vec<ItemMacro>,
    /// The macros that it does not export, and the names that it imports from other crates.
    others: Names,
    other_crates: Names,
}

impl Macros {
    /// `other_crates` are those from which the crate may import a macro.
    pub fn of(text: &str, other_crates: Names) -> syn::Result<Self> {
        let mut macros = Self {
            other_crates,
            ..Self::default()
        };
        macros.visit_file(&syn::parse_file(text)?);
        Ok(macros)
    }

    pub fn exported_names(&self) -> Names {
        let names = self
            .exported
            .iter()
            .flat_map(|definition| &definition.ident);
        names.map(ToString::to_string).collect()
    }

    /// The library's text, with its macros renamed and offered. It becomes `module`.
    pub fn rename(&self, module: &str, library: &str) -> String {
        let long = |name: &str| format!("{EXPORTED}{module}_{}", name.trim_start_matches("r#"));
        // What a call of such a name means depends on where it stands.
        let is_shared = |name: &String| self.others.contains(name) || is_std_macro(name);
        let (mut edits, mut offers) = (Edits::default(), String::new());
        for definition in &self.exported {
            let name = definition.ident.to_token_stream().to_string();
            let (long, head) = (long(&name), conditions_of(&definition.attrs));
            offers += &format!("{head}pub use crate::{long} as {name};\n");
            edits.replace(definition.ident.span().byte_range(), long);
            if is_shared(&name) {
                let rule =
                    format!("($($all:tt)*) => {{ crate::{module}::{name}! {{ $($all)* }} }}");
                let end = definition.span().byte_range().end;
                edits.replace(
                    end..end,
                    format!("\n{head}macro_rules! {name} {{ {rule} }}"),
                );
            }
        }
        let mut names = self.exported_names();
        names.retain(|name| !is_shared(name));
        give_calls_a_path(library, &names, module, edits) + &offers
    }

    /// Does the job of `#[macro_use] extern crate` for the library that has become `module`.
    pub fn call_by_path(&self, text: &str, module: &str, library: &Self) -> String {
        let names = &(&library.exported_names() - &self.others) - &self.exported_names();
        give_calls_a_path(text, &names, module, Edits::default())
    }
}

fn give_calls_a_path(text: &str, names: &Names, module: &str, mut edits: Edits) -> String {
    each_token(tokens_of(text), &mut |tokens, index| {
        let (before, rest) = tokens.split_at(index);
        let has_no_path =
            !ends_with_colons(before) && !before.last().is_some_and(|mark| is(mark, "$"));
        if has_no_path && macro_called(rest).is_some_and(|name| names.contains(&name)) {
            let start = rest[0].span().byte_range().start;
            edits.replace(start..start, format!("crate::{module}::"));
        }
    });
    edits.apply(text)
}

impl Visit<'_> for Macros {
    fn visit_item_macro(&mut self, item: &ItemMacro) {
        match &item.ident {
            Some(_) if attribute_names(item).contains("macro_export") => {
                self.exported.push(item.clone())
            }
            Some(name) => drop(self.others.insert(name.to_string())),
            None => {}
        }
    }

    fn visit_item_use(&mut self, import: &ItemUse) {
        let leaves = leaves(import).into_iter();
        let foreign = leaves.filter(|leaf| self.other_crates.contains(&leaf.path[0]));
        self.others.extend(foreign.map(|leaf| leaf.name));
    }
}
