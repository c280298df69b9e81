//! Cutting the libraries into pieces, each of which is kept or removed as one.

use super::headers::{Header, headers_in};
use crate::syntax::{Leaf, Names, attribute_names, is, leaves, name_of, tokens_of};
use crate::words::{Words, plain_name};
use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::{ImplItem, Item};

/// A piece's place in the list of all pieces.
pub type Id = usize;

/// The top level of the paste file.
pub const ROOT: Id = 0;

#[derive(Default, PartialEq)]
pub enum Kind {
    #[default]
    Module,
    /// One leaf of a `use`.
    Import(Leaf),
    ExternCrate,
    Type,
    /// With the path of the type that it stands for.
    Alias(Vec<String>),
    Trait,
    Macro,
    /// A call of a macro, or an `extern` block. It may define any name.
    Call,
    /// An `impl` with no trait.
    Block,
    /// Something in such a block.
    Member,
    Other,
}

#[derive(Default)]
pub struct Piece<'a> {
    pub kind: Kind,
    /// A call has one only if it surely defines a type of that name.
    pub name: Option<String>,
    /// The item that it is, or that it is part of.
    pub item: Option<&'a Item>,
    /// The module or the block that holds it.
    pub parent: Id,
    /// The nearest module that holds it.
    pub module: Id,
    pub is_public: bool,
    pub attributes: Names,
    pub code: TokenStream,
    pub words: Words,
    pub headers: Vec<Header>,
}

/// Adds the pieces of an item of `module`, in the order of the text.
pub fn add_pieces<'a>(pieces: &mut Vec<Piece<'a>>, item: &'a Item, module: Id) {
    let (id, name) = (pieces.len(), name_of(item));
    let mut add = |kind, name: Option<String>, code: TokenStream| {
        pieces.push(Piece {
            name: name.as_ref().map(plain_name),
            item: Some(item),
            parent: if kind == Kind::Member { id } else { module },
            module,
            kind,
            is_public: code.clone().into_iter().any(|token| is(&token, "pub")),
            attributes: attribute_names(&code),
            words: Words::of(code.clone()),
            headers: headers_in(code.clone()),
            code,
        })
    };
    match item {
        Item::Mod(block) => {
            let attributes = block.attrs.iter().map(syn::Attribute::path);
            let visibility = &block.vis;
            add(Kind::Module, name, quote!(#(#[#attributes])* #visibility));
            for inner in block.content.iter().flat_map(|(_, items)| items) {
                add_pieces(pieces, inner, id);
            }
        }
        Item::Impl(block) if block.trait_.is_none() => {
            let (generics, kind) = (&block.generics, &block.self_ty);
            let bounds = &generics.where_clause;
            add(Kind::Block, name, quote!(impl #generics #kind #bounds));
            for member in &block.items {
                add(Kind::Member, member_name(member), member.to_token_stream());
            }
        }
        Item::Use(import) => {
            for leaf in leaves(import) {
                let (visibility, path) = (&import.vis, tokens_of(&leaf.path.join("::")));
                let name = Some(leaf.name.clone());
                add(Kind::Import(leaf), name, quote!(#visibility use #path));
            }
        }
        Item::Macro(definition) if name.is_some() => {
            let (attributes, rules) = (&definition.attrs, &definition.mac.tokens);
            add(Kind::Macro, name, quote!(#(#attributes)* #rules));
        }
        _ => add(kind_of(item), name, item.to_token_stream()),
    }
}

fn kind_of(item: &Item) -> Kind {
    match item {
        Item::Enum(_) | Item::Struct(_) | Item::Union(_) => Kind::Type,
        Item::ExternCrate(_) => Kind::ExternCrate,
        Item::Macro(_) | Item::ForeignMod(_) => Kind::Call,
        Item::Trait(_) => Kind::Trait,
        Item::Type(alias) => match &*alias.ty {
            syn::Type::Path(kind) if kind.qself.is_none() => {
                let steps = kind.path.segments.iter();
                Kind::Alias(steps.map(|step| plain_name(&step.ident)).collect())
            }
            _ => Kind::Other,
        },
        _ => Kind::Other,
    }
}

fn member_name(member: &ImplItem) -> Option<String> {
    match member {
        ImplItem::Const(constant) => Some(constant.ident.to_string()),
        ImplItem::Fn(function) => Some(function.sig.ident.to_string()),
        _ => None,
    }
}
