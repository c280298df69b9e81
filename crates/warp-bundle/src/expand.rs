//! Putting a crate's files into one text, in which each `mod x;` has become `mod x { … }`.

use crate::crates::Crate;
use crate::edits::{Edits, in_braces};
use crate::package::read_source;
use crate::syntax::{is_test_attribute, is_test_code, name_of, tokens_of};
use crate::tokens::Within;
use anyhow::{Context, Result, anyhow, ensure};
use quote::ToTokens;
use std::path::{Path, PathBuf};
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Attribute, ImplItem, Item, ItemMod};

/// What becomes of a file's items.
#[derive(Clone, Copy, PartialEq)]
pub enum Place {
    /// They are the top level of the crate, and stay so.
    Root,
    /// They are the module `solve`, and move to the top level, where the judge wants them.
    Lifted,
    /// They are the top level around `solve`, and come only if that needs them.
    Around,
    /// They are the top level of a library, which becomes a module.
    Library,
    Module,
}

impl Place {
    /// Whether the items end up at the top level of the paste file.
    pub fn is_top(self) -> bool {
        !matches!(self, Self::Library | Self::Module)
    }
}

/// A file on its way into the paste file.
pub struct File<'a> {
    pub owner: &'a Crate<'a>,
    pub path: &'a Path,
    pub text: &'a str,
    pub edits: Edits,
}

impl Crate<'_> {
    pub fn expand(&self, path: &Path, place: Place) -> Result<String> {
        let folder = path.with_file_name("");
        // `solve.rs` may be a module, or be put in place by `include!`.
        let own_folder = Some(path.with_extension(""))
            .filter(|folder| place == Place::Lifted && folder.is_dir());
        self.expand_file(path, own_folder.unwrap_or(folder), place, &[])
    }

    /// `folder` holds the file's modules. `parents` are the files that lead to it.
    fn expand_file(
        &self,
        path: &Path,
        folder: PathBuf,
        place: Place,
        parents: &[PathBuf],
    ) -> Result<String> {
        let text = &read_source(path)?;
        let mut file = File {
            owner: self,
            path,
            text,
            edits: Edits::default(),
        };
        let syntax = syn::parse_file(text)
            .map_err(|error| anyhow!("{}: {error}", file.place(error.span())))?;
        if syntax
            .attrs
            .iter()
            .any(|attribute| is_test_attribute(&attribute.to_token_stream().to_string()))
        {
            return Ok(String::new());
        }
        let parents = [parents, &[path.canonicalize()?]].concat();
        syntax
            .attrs
            .iter()
            .for_each(|attribute| file.edit_inner_attribute(attribute, place));
        let top = syntax
            .attrs
            .last()
            .map_or(0, |last| last.span().byte_range().end);
        file.edit_module(&syntax.items, top, &folder, place, &parents)?;
        file.visit_file(&syntax);
        file.edit_tokens(tokens_of(text), Within::file(place));
        Ok(file.edits.apply(text))
    }
}

impl File<'_> {
    pub fn place(&self, span: proc_macro2::Span) -> String {
        let path = self.path.strip_prefix(self.owner.top).unwrap_or(self.path);
        format!("{}, line {}", path.display(), span.start().line)
    }

    fn edit_inner_attribute(&mut self, attribute: &Attribute, place: Place) {
        let range = attribute.span().byte_range();
        let source = &self.text[range.clone()];
        let is_comment = source.starts_with('/');
        match place {
            Place::Root => {}
            Place::Lifted | Place::Module if is_comment => {
                self.edits.replace(range, source.replacen('!', "", 1))
            }
            // LeetCode takes no `#![…]`, so the lints that the solution allows are lost.
            Place::Lifted | Place::Around => self.edits.remove(range),
            Place::Library if !attribute.path().is_ident("allow") => self.edits.remove(range),
            Place::Library | Place::Module => {}
        }
    }

    /// `top` is where a new item can stand.
    fn edit_module(
        &mut self,
        items: &[Item],
        top: usize,
        folder: &Path,
        place: Place,
        parents: &[PathBuf],
    ) -> Result<()> {
        let items: Vec<Item> = items
            .iter()
            .filter(|item| !is_test_code(item))
            .cloned()
            .collect();
        self.import_libraries(&items, top, place);
        let is_solves = matches!(place, Place::Lifted | Place::Around);
        for item in &items {
            let (range, name) = (item.span().byte_range(), name_of(item).unwrap_or_default());
            match item {
                _ if is_solves && self.owner.supplied.contains(&&*name) => self.edits.remove(range),
                _ if place == Place::Around && ["solve", "formatted", "main"].contains(&&*name) => {
                    self.edits.remove(range)
                }
                // These stand in for the judge. Of what they write, only the imports can be needed.
                Item::Macro(call) if place == Place::Around && is_from(call, "warp_glue") => {
                    self.edits.replace(range, warp_leetcode::IMPLIED_IMPORTS)
                }
                Item::Macro(call) if place == Place::Around && is_from(call, "warp_text") => {
                    self.edits.remove(range)
                }
                Item::Mod(module) => self.edit_submodule(module, folder, parents)?,
                Item::Use(import) => self.edit_import(import, place),
                Item::Impl(block) if is_solves => self.remove_judges_constructor(block),
                Item::ExternCrate(import) => self.edit_extern_crate(import, place),
                _ => {}
            }
        }
        Ok(())
    }

    fn edit_submodule(
        &mut self,
        module: &ItemMod,
        folder: &Path,
        parents: &[PathBuf],
    ) -> Result<()> {
        let name = module.ident.to_string().replace("r#", "");
        let attribute = module
            .attrs
            .iter()
            .find(|attribute| attribute.path().is_ident("path"));
        let given = attribute.and_then(|attribute| {
            self.edits.remove(attribute.span().byte_range());
            let value = &attribute.meta.require_name_value().ok()?.value;
            Some(
                syn::parse2::<syn::LitStr>(value.to_token_stream())
                    .ok()?
                    .value(),
            )
        });
        if let Some((braces, items)) = &module.content {
            let inner = module
                .attrs
                .iter()
                .filter(|attribute| matches!(attribute.style, syn::AttrStyle::Inner(_)));
            let top = inner
                .map(|attribute| attribute.span())
                .next_back()
                .unwrap_or(braces.span.open());
            let folder = folder.join(given.unwrap_or(name));
            return self.edit_module(items, top.byte_range().end, &folder, Place::Module, parents);
        }
        let candidates = match &given {
            Some(path) => [self.path.with_file_name(path), folder.join(path)],
            None => [
                folder.join(format!("{name}.rs")),
                folder.join(&name).join("mod.rs"),
            ],
        };
        let (end, place) = (
            module.semi.span().byte_range(),
            self.place(module.ident.span()),
        );
        let Some(path) = candidates.into_iter().find(|path| path.is_file()) else {
            // Rust does not look for the file of a module that is turned off.
            ensure!(
                module
                    .attrs
                    .iter()
                    .any(|attribute| attribute.path().is_ident("cfg")),
                "{place}: cannot find the file of `{name}`"
            );
            return Ok(());
        };
        ensure!(
            !parents.contains(&path.canonicalize()?),
            "{place}: `{name}` holds itself"
        );
        let inner_folder = if given.is_some() {
            path.with_file_name("")
        } else {
            folder.join(name)
        };
        let text = self
            .owner
            .expand_file(&path, inner_folder, Place::Module, parents);
        let block = in_braces(&text.with_context(|| place)?);
        self.edits.replace(end, format!(" {block}"));
        Ok(())
    }

    /// The judge's `ListNode` and `TreeNode` have a `new` already.
    fn remove_judges_constructor(&mut self, block: &syn::ItemImpl) {
        let kind = block.self_ty.to_token_stream().to_string();
        let is_new = |member: &&ImplItem| matches!(member, ImplItem::Fn(function) if function.sig.ident == "new");
        if let Some(new) = block.items.iter().find(is_new)
            && kind.ends_with("Node")
            && self.owner.supplied.contains(&&*kind)
        {
            let unwanted = if block.items.len() == 1 {
                block.span()
            } else {
                new.span()
            };
            self.edits.remove(unwanted.byte_range());
        }
    }

    fn remove_if_test_code(&mut self, node: &(impl ToTokens + Spanned)) -> bool {
        let is_test_code = is_test_code(node);
        if is_test_code {
            self.edits.remove(node.span().byte_range());
        }
        is_test_code
    }
}

fn is_from(call: &syn::ItemMacro, library: &str) -> bool {
    call.mac.path.segments[0].ident == library
}

/// Takes out the test code, at any depth.
impl Visit<'_> for File<'_> {
    fn visit_item(&mut self, item: &Item) {
        if !self.remove_if_test_code(item) {
            visit::visit_item(self, item);
        }
    }

    fn visit_impl_item(&mut self, item: &ImplItem) {
        if !self.remove_if_test_code(item) {
            visit::visit_impl_item(self, item);
        }
    }

    fn visit_stmt(&mut self, statement: &syn::Stmt) {
        if !self.remove_if_test_code(statement) {
            if let syn::Stmt::Item(Item::ExternCrate(import)) = statement {
                self.edit_extern_crate(import, Place::Module);
            }
            visit::visit_stmt(self, statement);
        }
    }
}
