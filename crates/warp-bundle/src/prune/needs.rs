//! When a piece is needed.

use super::headers::Header;
use super::pieces::{Id, Kind, Piece, ROOT};
use super::tree::Tree;
use crate::macros::EXPORTED;
use crate::syntax::Names;
use crate::words::{Path, is_variable, plain_name};
use syn::{Item, TraitItem};

/// All code is taken to have this word.
pub const ALWAYS: &str = "*";

/// Modules of `std` with no trait that is worth importing.
const WITHOUT_TRAITS: [&str; 3] = ["cell", "collections", "rc"];

/// An item with one of these has an effect though nothing names it.
const LINKER_ATTRIBUTES: &str =
    "export_name global_allocator link link_section no_mangle unsafe used";

pub struct Need {
    /// Kept code must have one of these words to use the piece.
    pub keys: Names,
    /// The module whose names it imports, if it is a glob.
    pub glob_of: Option<Id>,
    /// No code can use it unless this module is kept.
    pub scope: Id,
    /// The library that holds it, or else the root.
    pub library: Id,
    /// Whether a glob in another module may import it, or something that it writes.
    pub is_offered: bool,
    /// For each `impl` that it has, or that a macro in it may write.
    pub impls: Vec<Subjects>,
}

impl Need {
    /// `libraries` are the modules that were crates.
    pub fn of(tree: &Tree, piece: &Piece, libraries: &[Id]) -> Self {
        let (is_call, macros) = (piece.kind == Kind::Call, tree.macros_of(piece));
        let code = [&[piece], &macros[..]].concat();
        let may_write = |word| code.iter().any(|part| part.words.all.contains(word));
        let defines_macro = piece.kind == Kind::Macro || is_call && may_write("macro_rules");
        let glob_of = match &piece.kind {
            Kind::Import(leaf) if leaf.name == "*" => {
                tree.find(piece.module, &leaf.path[..leaf.path.len() - 1])
            }
            _ => None,
        };
        let mut around = tree.outwards(piece.module);
        Self {
            keys: keys_of(tree, piece),
            glob_of: glob_of.filter(|&id| tree.pieces[id].kind == Kind::Module),
            scope: if defines_macro {
                tree.macro_scope(piece)
            } else {
                piece.module
            },
            library: around.find(|id| libraries.contains(id)).unwrap_or(ROOT),
            is_offered: match piece.kind {
                Kind::Call => {
                    macros.is_empty() && !piece.words.calls.is_empty() || may_write("pub")
                }
                Kind::Macro | Kind::Member => false,
                _ => piece.is_public,
            },
            impls: subjects_of(tree, &code),
        }
    }
}

fn keys_of(tree: &Tree, piece: &Piece) -> Names {
    let name = piece.name.clone().unwrap_or(ALWAYS.into());
    match (&piece.kind, piece.item) {
        (Kind::Module | Kind::ExternCrate | Kind::Macro, _) => [name + "::"].into(),
        (Kind::Call, _) => [ALWAYS.into()].into(),
        (Kind::Block | Kind::Other, Some(Item::Impl(_))) => Names::new(),
        // A trait is used by calling its methods.
        (_, Some(Item::Trait(body))) => body.items.iter().map(key_of).chain([name]).collect(),
        (Kind::Import(leaf), _) => match tree.find(piece.module, &leaf.path) {
            Some(id) if tree.pieces[id].kind == Kind::Trait => {
                &keys_of(tree, &tree.pieces[id]) | &[name].into()
            }
            None if may_be_trait(&leaf.path) => [ALWAYS.into()].into(),
            None if leaf
                .path
                .last()
                .is_some_and(|last| last.starts_with(EXPORTED)) =>
            {
                [name + "::"].into()
            }
            _ => [name].into(),
        },
        _ => [name].into(),
    }
}

fn key_of(member: &TraitItem) -> String {
    match member {
        TraitItem::Const(constant) => plain_name(&constant.ident),
        TraitItem::Fn(function) => plain_name(&function.sig.ident),
        TraitItem::Type(alias) => plain_name(&alias.ident),
        _ => ALWAYS.into(),
    }
}

fn may_be_trait(path: &[String]) -> bool {
    match path {
        [first, second, ..] if first == "std" && WITHOUT_TRAITS.contains(&second.as_str()) => false,
        _ => path
            .last()
            .is_some_and(|name| name.starts_with(char::is_uppercase)),
    }
}

/// The types and traits without which an `impl` has no effect.
#[derive(Default)]
pub struct Subjects {
    all_of: Vec<Id>,
    /// Rust may infer the others, as it does `Sum` for `Tree::new()` with `impl Tree<Sum>`.
    one_of: Vec<Id>,
}

impl Subjects {
    pub fn are_in(&self, kept: &[bool]) -> bool {
        let is_kept = |&id: &Id| kept[id];
        self.all_of.iter().all(is_kept)
            && (self.one_of.is_empty() || self.one_of.iter().any(is_kept))
    }
}

/// `code` is a piece, and then the macros that it may call.
fn subjects_of(tree: &Tree, code: &[&Piece]) -> Vec<Subjects> {
    let piece = code[0];
    let is_type = |&id: &Id| matches!(tree.pieces[id].kind, Kind::Type | Kind::Trait | Kind::Call);
    let find = |path: &Path| tree.find(piece.module, path).filter(is_type);
    let types = |paths: &[Path]| Vec::from_iter(paths.iter().filter_map(find));
    let arguments = || code.iter().flat_map(|part| &part.words.arguments);
    let handed = || Vec::from_iter(arguments().filter_map(find));

    let subjects = |Header { heads, paths }: &Header| {
        let (all_of, mut one_of) = (types(heads), types(paths));
        // A variable may be any type that is handed to a macro.
        if paths.iter().any(is_variable) {
            let are_all_known = arguments().all(|path| find(path).is_some());
            if are_all_known && heads.iter().any(is_variable) {
                one_of.clear();
            }
            one_of.extend(handed());
        }
        Subjects { all_of, one_of }
    };
    let is_for_linker = |name| piece.attributes.contains(name);
    match piece.kind {
        _ if LINKER_ATTRIBUTES.split(' ').any(is_for_linker) => vec![Subjects::default()],
        Kind::Macro => Vec::new(),
        // A macro that is not ours may write an `impl` for a type that it is handed.
        Kind::Call if code.len() == 1 && piece.headers.is_empty() && !handed().is_empty() => {
            vec![Subjects {
                all_of: Vec::new(),
                one_of: handed(),
            }]
        }
        _ => code
            .iter()
            .flat_map(|part| &part.headers)
            .map(subjects)
            .collect(),
    }
}
