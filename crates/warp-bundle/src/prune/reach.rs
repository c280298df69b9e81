//! Going from the solution to all that it needs.

use super::needs::{ALWAYS, Need, Subjects};
use super::pieces::{Id, Kind, Piece, ROOT};
use super::tree::Tree;
use crate::syntax::{Leaf, Names, bound_by, leaves};
use crate::words::Words;
use quote::ToTokens;
use syn::Item;

struct Search<'a> {
    pieces: &'a [Piece<'a>],
    needs: Vec<Need>,
    is_kept: Vec<bool>,
    /// Whether a module has something that kept code may take from it with a glob.
    has_offer: Vec<bool>,
    /// The words of all kept code.
    words: Names,
    /// Those that can mean an item at the top level, around the solution. A library's cannot.
    top_words: Names,
}

/// Whether each piece is needed.
pub fn needed_pieces(
    tree: &Tree,
    solution: &syn::File,
    imported: &Names,
    libraries: &[&str],
) -> Vec<bool> {
    let (pieces, mut own) = (&tree.pieces, Words::of(solution.to_token_stream()));
    // `write!` calls `write_fmt`.
    own.all.extend([ALWAYS, "write_fmt"].map(String::from));
    let find = |name: &&str| tree.find(ROOT, &[name.to_string()]);
    let libraries = Vec::from_iter(libraries.iter().filter_map(find));
    let need = |piece| Need::of(tree, piece, &libraries);
    let mut search = Search {
        pieces,
        needs: pieces.iter().map(need).collect(),
        is_kept: (0..pieces.len()).map(|id| id == ROOT).collect(),
        has_offer: vec![false; pieces.len()],
        top_words: own.all.clone(),
        words: own.all,
    };
    let top = || {
        pieces
            .iter()
            .enumerate()
            .filter(|(_, piece)| piece.parent == ROOT)
    };
    let (imports, own_names) = (imports_of(solution), bound_by(&solution.items));

    // The solution's own names, and those from its globs, come before those around it.
    let text = solution.to_token_stream().to_string();
    for (id, piece) in top() {
        let name = piece.name.as_deref().unwrap_or(ALWAYS);
        let globs = imports.iter().filter(|leaf| leaf.name == "*");
        let mut meanings = globs.filter_map(|glob| tree.find(ROOT, &glob.path_to(name)));
        let is_meant = imported.contains(name) || text.contains(&format!("crate :: {name}"));
        let is_from_glob = !is_meant && meanings.any(|found| found != id);
        if !["*", "_"].contains(&name) && (own_names.contains(name) || is_from_glob) {
            search.top_words.remove(name);
            search.needs[id].keys.remove(ALWAYS);
        }
    }
    search.run();

    // Nothing may be imported twice, and a crate's macros need no path.
    let calls_outside_macro = search.calls_outside_macro(&own.calls);
    for (id, piece) in top() {
        let is_own = piece.name.iter().any(|name| own_names.contains(name));
        match &piece.kind {
            Kind::Import(leaf) => search.is_kept[id] &= !imports.contains(leaf),
            Kind::ExternCrate if piece.attributes.contains("macro_use") => {
                search.is_kept[id] |= calls_outside_macro
            }
            Kind::ExternCrate => search.is_kept[id] &= !is_own,
            _ => {}
        }
    }
    search.is_kept
}

fn imports_of(file: &syn::File) -> Vec<Leaf> {
    let imports = |item: &Item| match item {
        Item::Use(import) => leaves(import),
        _ => Vec::new(),
    };
    file.items.iter().flat_map(imports).collect()
}

impl Search<'_> {
    fn run(&mut self) {
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for (id, piece) in self.pieces.iter().enumerate() {
                let is_wanted = self.is_wanted(id);
                if is_wanted && self.needs[id].is_offered && !self.has_offer[piece.module] {
                    self.has_offer[piece.module] = true;
                    has_changed = true;
                }
                if !self.is_kept[id] && self.is_needed(id, is_wanted) {
                    self.keep(id);
                    has_changed = true;
                }
            }
        }
    }

    fn keep(&mut self, id: Id) {
        if !std::mem::replace(&mut self.is_kept[id], true) {
            let Piece { words, parent, .. } = &self.pieces[id];
            self.words.extend(words.all.clone());
            if self.needs[id].library == ROOT {
                self.top_words.extend(words.all.clone());
            }
            self.keep(*parent);
        }
    }

    /// Whether kept code has a word for the piece.
    fn is_wanted(&self, id: Id) -> bool {
        let (need, is_top) = (&self.needs[id], self.pieces[id].parent == ROOT);
        let is_said = |key: &String| match is_top && !key.ends_with("::") {
            true => self.top_words.contains(key),
            false => self.words.contains(key),
        };
        match need.glob_of {
            Some(module) => self.has_offer[module] || self.is_kept[module],
            None => need.keys.iter().any(is_said),
        }
    }

    fn is_needed(&self, id: Id, is_wanted: bool) -> bool {
        let (piece, need) = (&self.pieces[id], &self.needs[id]);
        let is_in_use = |subjects: &Subjects| subjects.are_in(&self.is_kept);
        let has_impl = |id: Id| self.needs[id].impls.iter().any(is_in_use);
        match piece.kind {
            // Every `impl` is about a type or a trait of its own crate.
            _ if !self.is_kept[need.library] => false,
            Kind::Block => false,
            Kind::Member => is_wanted && has_impl(piece.parent) || has_impl(id),
            _ => is_wanted && self.is_kept[need.scope] || has_impl(id),
        }
    }

    /// `own` are the macros that the solution calls.
    fn calls_outside_macro(&self, own: &Names) -> bool {
        let kept = || (0..self.pieces.len()).filter(|&id| self.is_kept[id]);
        let items = kept().filter(|&id| self.pieces[id].kind != Kind::Module);
        let known: Names = items.flat_map(|id| self.needs[id].keys.clone()).collect();
        let calls = kept().flat_map(|id| &self.pieces[id].words.calls);
        calls
            .chain(own)
            .any(|name| !known.contains(&format!("{name}::")))
    }
}
