//! The whole program as a tree of pieces, each of which is kept or removed as one.

use super::impls::{Header, headers_in};
use super::mentions::plain_name;
use crate::syntax::{Leaf, Names, attribute_names, leaves, name_of};
use proc_macro2::TokenStream;
use quote::ToTokens;
use std::collections::HashMap;
use std::ops::{Index, Range};
use std::rc::Rc;
use syn::spanned::Spanned;
use syn::{ForeignItem, ImplItem, Item, TraitItem, Visibility};

/// A piece's place in [`Tree::pieces`].
pub type Id = usize;

/// The top level, with the libraries and with what stands around the solution.
pub const ROOT: Id = 0;
/// The solution's own top level. In the paste file it is one with [`ROOT`].
pub const SOLUTION: Id = 1;

pub enum Kind {
    Module,
    Struct {
        is_value_too: bool,
    },
    Enum {
        variants: Names,
    },
    Alias(Header),
    /// Its members are unknown if a macro writes some.
    Trait {
        members: Option<Names>,
    },
    Value,
    /// One leaf of a `use`.
    Import(Leaf, Rc<syn::ItemUse>),
    ExternCrate,
    Macro {
        rules: TokenStream,
    },
    /// A call of a macro. What it writes becomes its children.
    Call(syn::Macro),
    /// A function or a constant in an `impl` that has no trait.
    Member,
    Other,
}

pub struct Piece {
    pub kind: Kind,
    pub name: Option<String>,
    /// The module, the `impl` or the call that holds it.
    pub parent: Id,
    pub children: Vec<Id>,
    /// The nearest module that holds it.
    pub module: Id,
    /// The module outside of which it cannot be named.
    pub visible_in: Id,
    pub attributes: Names,
    /// The code whose paths must lead somewhere if it is kept.
    pub code: TokenStream,
    /// The `impl` blocks that it is, has, or is in.
    pub headers: Vec<Header>,
    /// Where it stands in the text that is pruned. A piece with no range comes with its parent.
    pub range: Option<Range<usize>>,
}

#[derive(Default)]
pub struct Tree {
    pub pieces: Vec<Piece>,
    /// The pieces that each name has in each module. A glob's name is `*`.
    names: HashMap<Id, HashMap<String, Vec<Id>>>,
    /// The pieces that need no path in the modules below their own.
    inherited: HashMap<String, Vec<Id>>,
}

impl Index<Id> for Tree {
    type Output = Piece;

    fn index(&self, id: Id) -> &Piece {
        &self.pieces[id]
    }
}

impl Tree {
    pub fn of(optional: &[Item], solution: &[Item]) -> Self {
        let mut tree = Self::default();
        for _ in [ROOT, SOLUTION] {
            tree.pieces.push(Piece::new(Kind::Module, ROOT, ROOT));
        }
        tree.add_items(optional, ROOT, true);
        tree.add_items(solution, SOLUTION, false);
        tree
    }

    pub fn ids(&self) -> Range<Id> {
        0..self.pieces.len()
    }

    pub fn named(&self, module: Id, name: &str) -> &[Id] {
        let pieces = self.names.get(&module).and_then(|names| names.get(name));
        pieces.map_or(&[], Vec::as_slice)
    }

    /// The macros and the crates of this name that the module can use with no import.
    pub fn inherited(&self, module: Id, name: &str) -> impl Iterator<Item = Id> {
        let all = self.inherited.get(name).into_iter().flatten().copied();
        all.filter(move |&id| self.is_within(module, self[id].visible_in))
    }

    /// The module and those around it, from the inside out.
    pub fn outwards(&self, module: Id) -> impl Iterator<Item = Id> {
        std::iter::successors(Some(module), |&id| (id != ROOT).then(|| self[id].module))
    }

    pub fn is_within(&self, module: Id, outer: Id) -> bool {
        self.outwards(module).any(|id| id == outer)
    }

    pub fn add_items(&mut self, items: &[Item], parent: Id, is_optional: bool) {
        for item in items {
            self.add_item(item, parent, is_optional);
        }
    }

    fn add_item(&mut self, item: &Item, parent: Id, is_optional: bool) {
        let module = match self[parent].kind {
            Kind::Module => parent,
            _ => self[parent].module,
        };
        let (kind, visibility) = kind_of(item);
        let mut piece = Piece::new(kind, parent, module);
        piece.name = name_of(item).map(|name| plain_name(&name));
        piece.visible_in = visibility.map_or(ROOT, |given| self.scope_of(given, module));
        piece.attributes = attribute_names(item);
        piece.range = is_optional.then(|| item.span().byte_range());
        match item {
            Item::Use(import) => self.add_import(import, &piece),
            Item::Mod(block) => {
                // Unlike other items, a module may have them inside, as in `#![macro_use]`.
                let all = block
                    .attrs
                    .iter()
                    .filter_map(|given| given.path().get_ident());
                piece.attributes = all.map(plain_name).collect();
                let id = self.add(piece);
                if let Some((_, items)) = &block.content {
                    self.add_items(items, id, is_optional);
                }
            }
            Item::Impl(block) if block.trait_.is_none() && is_optional => {
                self.add_members(block, piece)
            }
            Item::Macro(definition) if definition.ident.is_some() => self.add_macro(piece),
            Item::ExternCrate(_) => {
                let name = piece.name.clone();
                let id = self.add(piece);
                if let Some(name) = name {
                    self.inherited.entry(name).or_default().push(id);
                }
            }
            _ => {
                (piece.code, piece.headers) = (item.to_token_stream(), headers_in(item));
                let id = self.add(piece);
                for name in foreign_names(item) {
                    self.bind(module, name, id);
                }
            }
        }
    }

    fn add(&mut self, piece: Piece) -> Id {
        let id = self.pieces.len();
        self.pieces[piece.parent].children.push(id);
        if let Some(name) = &piece.name
            && !matches!(piece.kind, Kind::Member | Kind::Macro { .. })
        {
            self.bind(piece.module, name.clone(), id);
        }
        self.pieces.push(piece);
        id
    }

    pub fn bind(&mut self, module: Id, name: String, id: Id) {
        let names = self.names.entry(module).or_default();
        names.entry(name).or_default().push(id);
    }

    fn add_import(&mut self, import: &syn::ItemUse, whole: &Piece) {
        let shared = Rc::new(import.clone());
        for leaf in leaves(import) {
            let name = match leaf.name.as_str() {
                // Each `as _` gets a name of its own, which no code can have.
                "_" => format!("_ {}", self.pieces.len()),
                name => plain_name(&name),
            };
            self.add(Piece {
                name: Some(name),
                visible_in: whole.visible_in,
                attributes: whole.attributes.clone(),
                range: whole.range.clone(),
                ..Piece::new(
                    Kind::Import(leaf, shared.clone()),
                    whole.parent,
                    whole.module,
                )
            });
        }
    }

    fn add_members(&mut self, block: &syn::ItemImpl, mut piece: Piece) {
        let head = syn::ItemImpl {
            items: Vec::new(),
            ..block.clone()
        };
        piece.code = head.to_token_stream();
        let (module, parent) = (piece.module, self.add(piece));
        for member in &block.items {
            let name = match member {
                ImplItem::Const(constant) => Some(plain_name(&constant.ident)),
                ImplItem::Fn(function) => Some(plain_name(&function.sig.ident)),
                _ => None,
            };
            self.add(Piece {
                name,
                attributes: attribute_names(member),
                code: member.to_token_stream(),
                headers: vec![Header::of_impl(block)],
                range: Some(member.span().byte_range()),
                ..Piece::new(Kind::Member, parent, module)
            });
        }
    }

    /// A macro is known in its module, and outside each module that has `#[macro_use]`.
    fn add_macro(&mut self, mut piece: Piece) {
        let holds_it_in = |&id: &Id| !self[id].attributes.contains("macro_use");
        piece.visible_in = self
            .outwards(piece.module)
            .find(holds_it_in)
            .unwrap_or(ROOT);
        let is_exported = piece.attributes.contains("macro_export");
        let name = piece.name.clone().unwrap_or_default();
        let id = self.add(piece);
        if is_exported {
            self.bind(ROOT, name.clone(), id);
        }
        self.inherited.entry(name).or_default().push(id);
    }

    fn scope_of(&self, visibility: &Visibility, module: Id) -> Id {
        let scope = match visibility {
            Visibility::Inherited => module,
            Visibility::Restricted(to) if to.path.is_ident("self") => module,
            Visibility::Restricted(to) if to.path.is_ident("super") => self[module].module,
            Visibility::Restricted(to) if to.path.segments[0].ident == "crate" => {
                let around: Vec<Id> = self.outwards(module).collect();
                let named = around.into_iter().nth_back(to.path.segments.len() - 1);
                named.unwrap_or(ROOT)
            }
            _ => ROOT,
        };
        if scope == SOLUTION { ROOT } else { scope }
    }
}

impl Piece {
    fn new(kind: Kind, parent: Id, module: Id) -> Self {
        Self {
            kind,
            name: None,
            parent,
            children: Vec::new(),
            module,
            visible_in: ROOT,
            attributes: Names::new(),
            code: TokenStream::new(),
            headers: Vec::new(),
            range: None,
        }
    }
}

fn kind_of(item: &Item) -> (Kind, Option<&Visibility>) {
    let (kind, visibility) = match item {
        Item::Const(constant) => (Kind::Value, &constant.vis),
        Item::Enum(choice) => {
            let names = choice.variants.iter().map(|one| plain_name(&one.ident));
            (
                Kind::Enum {
                    variants: names.collect(),
                },
                &choice.vis,
            )
        }
        Item::ExternCrate(import) => (Kind::ExternCrate, &import.vis),
        Item::Fn(function) => (Kind::Value, &function.vis),
        Item::Macro(call) if call.ident.is_none() => return (Kind::Call(call.mac.clone()), None),
        Item::Macro(definition) => {
            let rules = definition.mac.tokens.clone();
            return (Kind::Macro { rules }, None);
        }
        Item::Mod(module) => (Kind::Module, &module.vis),
        Item::Static(variable) => (Kind::Value, &variable.vis),
        Item::Struct(record) => {
            let is_value_too = !matches!(record.fields, syn::Fields::Named(_));
            (Kind::Struct { is_value_too }, &record.vis)
        }
        Item::Trait(definition) => {
            let members = definition.items.iter().map(member_name).collect();
            (Kind::Trait { members }, &definition.vis)
        }
        Item::Type(alias) => (Kind::Alias(Header::of_alias(alias)), &alias.vis),
        Item::Union(record) => (
            Kind::Struct {
                is_value_too: false,
            },
            &record.vis,
        ),
        Item::Use(import) => (Kind::Other, &import.vis),
        _ => return (Kind::Other, None),
    };
    (kind, Some(visibility))
}

fn member_name(member: &TraitItem) -> Option<String> {
    match member {
        TraitItem::Const(constant) => Some(plain_name(&constant.ident)),
        TraitItem::Fn(function) => Some(plain_name(&function.sig.ident)),
        TraitItem::Type(alias) => Some(plain_name(&alias.ident)),
        _ => None,
    }
}

/// What an `extern "C" { … }` declares.
fn foreign_names(item: &Item) -> Vec<String> {
    let Item::ForeignMod(block) = item else {
        return Vec::new();
    };
    let name = |declared: &ForeignItem| match declared {
        ForeignItem::Fn(function) => Some(plain_name(&function.sig.ident)),
        ForeignItem::Static(variable) => Some(plain_name(&variable.ident)),
        _ => None,
    };
    block.items.iter().filter_map(name).collect()
}
