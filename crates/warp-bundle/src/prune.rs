//! Taking out the items that the solution does not need.
//!
//! It goes by names, and does not work out what they refer to. So it may keep too much, but it keeps
//! whatever is named, and a name that is left cannot come to mean something else.

use super::edits::Edits;
use super::syntax::{Leaf, Names, bound_by, leaves, name_of, names_in, use_with};
use anyhow::Result;
use quote::ToTokens;
use std::ops::Range;
use syn::spanned::Spanned;
use syn::{ImplItem, Item, TraitItem};

/// An item, or one leaf of a `use`.
struct Piece<'a> {
    item: &'a Item,
    leaf: Option<Leaf>,
    /// The index of the module that holds it.
    parent: Option<usize>,
    is_kept: bool,
}

struct Pruner<'a> {
    pieces: Vec<Piece<'a>>,
    /// The names of all the items.
    defined: Names,
    /// The names of the items that are kept, and the names in their code and in the solution.
    kept: Names,
    named: Names,
}

/// `optional` without what `solution` does not need.
pub fn prune(optional: &str, solution: &str) -> Result<String> {
    let (file, own) = (syn::parse_file(optional)?, syn::parse_file(solution)?);
    let mut pieces = Vec::new();
    collect(&file.items, None, &mut pieces);
    let mut pruner = Pruner {
        defined: pieces.iter().filter_map(|it| name_of(it.item)).collect(),
        pieces,
        kept: bound_by(&own.items),
        named: names_in(own.to_token_stream()),
    };
    let is_hidden: Vec<bool> = pruner
        .pieces
        .iter()
        .map(|it| it.is_hidden_by(&own, solution))
        .collect();
    loop {
        let is_new = |&index: &usize| {
            !pruner.pieces[index].is_kept && !is_hidden[index] && pruner.needs(index)
        };
        let new: Vec<usize> = (0..is_hidden.len()).filter(is_new).collect();
        if new.is_empty() {
            return Ok(pruner.remove_the_rest(optional));
        }
        new.into_iter().for_each(|index| pruner.keep(index));
    }
}

fn collect<'a>(items: &'a [Item], parent: Option<usize>, pieces: &mut Vec<Piece<'a>>) {
    for item in items {
        let piece = |leaf| Piece {
            item,
            leaf,
            parent,
            is_kept: false,
        };
        match item {
            Item::Use(import) => pieces.extend(leaves(import).into_iter().map(Some).map(piece)),
            _ => pieces.push(piece(None)),
        }
        if let Item::Mod(syn::ItemMod {
            content: Some((_, items)),
            ..
        }) = item
        {
            collect(items, Some(pieces.len() - 1), pieces);
        }
    }
}

impl Piece<'_> {
    /// The names under which other code can reach it. A trait is used by calling its methods.
    fn names(&self) -> Names {
        let method = |item: &TraitItem| match item {
            TraitItem::Fn(it) => Some(it.sig.ident.to_string()),
            _ => None,
        };
        match (self.item, &self.leaf) {
            (_, Some(leaf)) => [leaf.name.clone()].into(),
            (Item::Mod(it), _) => [format!("{}::", it.ident)].into(),
            (Item::Trait(it), _) => it
                .items
                .iter()
                .filter_map(method)
                .chain(name_of(self.item))
                .collect(),
            // A call of a macro may define any name that is in it.
            (Item::Macro(it), _) if it.ident.is_none() => names_in(it.mac.tokens.clone()),
            _ => name_of(self.item).into_iter().collect(),
        }
    }

    /// At the top level it would stand beside the solution, which may have that name for its own.
    fn is_hidden_by(&self, solution: &syn::File, text: &str) -> bool {
        let name = self
            .leaf
            .as_ref()
            .map(|it| it.name.clone())
            .or(name_of(self.item));
        let Some(name) = name.filter(|_| self.parent.is_none()) else {
            return false;
        };
        let is_imported = self.leaf.as_ref().is_some_and(|leaf| match &leaf.path[..] {
            [.., module, _] => {
                let mut after = text
                    .split(&format!("{module}::"))
                    .skip(1)
                    .collect::<Vec<_>>()
                    .into_iter();
                after.any(|it| {
                    it.starts_with('*')
                        || it
                            .split([';', '('])
                            .next()
                            .is_some_and(|it| it.contains(&name))
                })
            }
            _ => false,
        });
        (is_imported || bound_by(&solution.items).contains(&name))
            && !text.contains(&format!("crate::{name}"))
    }
}

impl Pruner<'_> {
    fn needs(&self, index: usize) -> bool {
        let piece = &self.pieces[index];
        let is_in_kept_module = piece.parent.is_none_or(|it| self.pieces[it].is_kept);
        match (piece.item, &piece.leaf) {
            (_, Some(leaf)) => is_in_kept_module && self.needs_import(piece, leaf),
            // These two work from a module that nobody names.
            (Item::Impl(block), _) => {
                self.needs_impl(block, is_in_kept_module && piece.parent.is_some())
            }
            (Item::Macro(it), _) if it.ident.is_some() => self.is_named(piece),
            (Item::Macro(it), _) => is_in_kept_module || self.may_add_an_impl(it),
            _ => is_in_kept_module && (name_of(piece.item).is_none() || self.is_named(piece)),
        }
    }

    fn is_named(&self, piece: &Piece) -> bool {
        !piece.names().is_disjoint(&self.named)
    }

    fn needs_import(&self, piece: &Piece, leaf: &Leaf) -> bool {
        let is_called = |name: &String| {
            let mut items = self
                .pieces
                .iter()
                .filter(|it| name_of(it.item).as_ref() == Some(name));
            items.any(|it| matches!(it.item, Item::Trait(_)) && self.is_named(it))
        };
        match &leaf.path[..] {
            [.., module, last] if last == "*" => self.needs_glob(module),
            [.., last] if self.is_named(piece) || is_called(last) => true,
            // What we do not define may be a trait, such as `std::io::Read`.
            [.., last] => {
                piece.parent.is_some()
                    && !self.defined.contains(last)
                    && !leaf.path.contains(&"collections".into())
            }
            [] => false,
        }
    }

    fn needs_glob(&self, module: &str) -> bool {
        let is_inside = |piece: &&Piece| {
            piece
                .parent
                .is_some_and(|it| name_of(self.pieces[it].item).as_deref() == Some(module))
        };
        let inside: Vec<&Piece> = self.pieces.iter().filter(is_inside).collect();
        let offers = |piece: &&Piece| match piece.leaf.as_ref().map(|it| &it.path[..]) {
            Some(_) if matches!(piece.item, Item::Use(it) if matches!(it.vis, syn::Visibility::Inherited)) => {
                false
            }
            Some([.., last]) => {
                last == "*" || self.needs_import(piece, piece.leaf.as_ref().expect("it is a leaf"))
            }
            _ => self.is_named(piece),
        };
        inside.is_empty() || inside.iter().any(offers)
    }

    /// It is needed if its trait and its type are, and, with no trait, if one of its methods is named.
    fn needs_impl(&self, block: &syn::ItemImpl, is_in_kept_module: bool) -> bool {
        let mut header = block.self_ty.to_token_stream();
        header.extend(block.trait_.iter().map(|(path, _)| path.to_token_stream()));
        let header = names_in(header);
        let parameters = names_in(
            block
                .generics
                .type_params()
                .map(|it| it.ident.to_token_stream())
                .collect(),
        );
        let mut ours = header
            .iter()
            .filter(|it| self.defined.contains(*it) && !parameters.contains(*it))
            .peekable();
        let is_about_ours = ours.peek().is_some();
        let is_named = |item: &ImplItem| match item {
            ImplItem::Fn(it) => self.named.contains(&it.sig.ident.to_string()),
            ImplItem::Const(it) => self.named.contains(&it.ident.to_string()),
            _ => true,
        };
        let is_used = block.trait_.is_some() || block.items.iter().any(is_named);
        is_used
            && ours.all(|it| self.kept.contains(it) || self.named.contains(&format!("{it}::")))
            && (is_about_ours || is_in_kept_module || block.trait_.is_none())
    }

    /// Whether the macro that is called writes `impl` for a trait that is kept.
    fn may_add_an_impl(&self, call: &syn::ItemMacro) -> bool {
        let name = call.mac.path.segments.last().map(|it| it.ident.to_string());
        let definition = self
            .pieces
            .iter()
            .find(|it| matches!(it.item, Item::Macro(_)) && name_of(it.item) == name);
        let names = definition
            .map(|it| names_in(it.item.to_token_stream()))
            .unwrap_or_default();
        let is_kept_type = |it: &Piece| {
            it.is_kept
                && matches!(it.item, Item::Trait(_) | Item::Struct(_) | Item::Enum(_))
                && name_of(it.item).is_some_and(|name| names.contains(&name))
        };
        names.contains("impl") && self.pieces.iter().any(is_kept_type)
    }

    fn keep(&mut self, index: usize) {
        let piece = &mut self.pieces[index];
        piece.is_kept = true;
        self.kept.extend(name_of(piece.item));
        match (piece.item, &piece.leaf) {
            (_, Some(leaf)) => self.named.extend(
                leaf.path
                    .iter()
                    .flat_map(|it| [it.clone(), format!("{it}::")]),
            ),
            (Item::Mod(_), _) => {}
            (item, _) => self.named.extend(names_in(item.to_token_stream())),
        }
        if let Some(parent) = piece.parent {
            self.keep(parent);
        }
    }

    fn remove_the_rest(&self, text: &str) -> String {
        let mut edits = Edits::default();
        for pieces in self.pieces.chunk_by(|a, b| std::ptr::eq(a.item, b.item)) {
            let (item, kept) = (pieces[0].item, pieces.iter().filter(|it| it.is_kept));
            let leaves: Vec<Leaf> = kept.clone().filter_map(|it| it.leaf.clone()).collect();
            match (item, kept.count()) {
                (_, 0) => edits.remove(with_comments_above(text, item.span().byte_range())),
                (Item::Use(import), count) if count < pieces.len() => {
                    edits.replace(item.span().byte_range(), use_with(import, &leaves, text));
                }
                _ => {}
            }
        }
        edits.apply(text)
    }
}

fn with_comments_above(text: &str, item: Range<usize>) -> Range<usize> {
    let mut lines = text[..item.start].rsplit('\n');
    let indent = lines.next().filter(|it| it.trim().is_empty());
    let comments = lines.take_while(|line| indent.is_some() && line.trim().starts_with("//"));
    let length: usize = comments.map(|line| line.len() + 1).sum();
    item.start - length - indent.map_or(0, str::len)..item.end
}
