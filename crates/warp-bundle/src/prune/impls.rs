//! Reading what an `impl` is about. No path leads to one, so it comes with its type and its trait.

use super::mentions::plain_name;
use crate::syntax::{Names, name_of, names_in};
use quote::ToTokens;
use syn::visit::{self, Visit};
use syn::{Generics, Item, ItemImpl};

/// The types and the trait in the first line of an `impl`, or the types that an alias stands for.
pub struct Header(pub Vec<TypePath>);

/// `Vec<a::B>` has the path `Vec`, and one argument.
pub struct TypePath {
    pub path: Vec<String>,
    pub arguments: Vec<TypePath>,
}

impl Header {
    pub fn of_impl(block: &ItemImpl) -> Self {
        let mut reader = TypeReader::new(&block.generics);
        reader.visit_type(&block.self_ty);
        if let Some((path, _)) = &block.trait_ {
            reader.visit_path(path);
        }
        Self(reader.found)
    }

    pub fn of_alias(alias: &syn::ItemType) -> Self {
        let mut reader = TypeReader::new(&alias.generics);
        reader.visit_type(&alias.ty);
        Self(reader.found)
    }
}

struct TypeReader<'a> {
    generics: &'a Generics,
    found: Vec<TypePath>,
}

impl<'a> TypeReader<'a> {
    fn new(generics: &'a Generics) -> Self {
        let found = Vec::new();
        Self { generics, found }
    }
}

impl Visit<'_> for TypeReader<'_> {
    fn visit_path(&mut self, path: &syn::Path) {
        let first = &path.segments[0].ident;
        if self
            .generics
            .type_params()
            .any(|given| given.ident == *first)
        {
            return;
        }
        let mut arguments = Self::new(self.generics);
        visit::visit_path(&mut arguments, path);
        self.found.push(TypePath {
            path: steps_of(path),
            arguments: arguments.found,
        });
    }

    // `<A as B>::C` and what a macro or an expression gives need not hold what they name.
    fn visit_type_path(&mut self, kind: &syn::TypePath) {
        if kind.qself.is_none() {
            self.visit_path(&kind.path);
        }
    }

    fn visit_macro(&mut self, _: &syn::Macro) {}

    fn visit_expr(&mut self, _: &syn::Expr) {}
}

pub fn steps_of(path: &syn::Path) -> Vec<String> {
    let steps = path.segments.iter();
    steps.map(|step| plain_name(&step.ident)).collect()
}

/// The item's own header, and those inside it: an `impl` in a function holds everywhere.
pub fn headers_in(item: &Item) -> Vec<Header> {
    let mut inner = InnerItems::default();
    visit::visit_item(&mut inner, item);
    let is_for_outside = |block: &&ItemImpl| {
        let mut header = block.self_ty.to_token_stream();
        header.extend(block.trait_.iter().map(|(path, _)| path.to_token_stream()));
        let is_the_item = matches!(item, Item::Impl(own) if std::ptr::eq(own, *block));
        is_the_item || names_in(header).is_disjoint(&inner.types)
    };
    let blocks = inner.blocks.iter().copied().filter(is_for_outside);
    blocks.map(Header::of_impl).collect()
}

#[derive(Default)]
struct InnerItems<'a> {
    blocks: Vec<&'a ItemImpl>,
    types: Names,
}

impl<'a> Visit<'a> for InnerItems<'a> {
    fn visit_item(&mut self, item: &'a Item) {
        if matches!(item, Item::Struct(_) | Item::Enum(_) | Item::Trait(_)) {
            self.types.extend(name_of(item));
        }
        visit::visit_item(self, item);
    }

    fn visit_item_impl(&mut self, block: &'a ItemImpl) {
        self.blocks.push(block);
        visit::visit_item_impl(self, block);
    }
}
