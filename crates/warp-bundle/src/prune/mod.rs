//! Taking out of the libraries what the solution does not need.
//!
//! It starts from the solution, and keeps whatever a path in kept code leads to. An `impl` comes with
//! its type and its trait, and a method or a trait's import comes when kept code has the method's
//! name. In doubt it keeps: a larger file is a nuisance, but a missing `impl` can change an answer.

mod calls;
mod impls;
mod mentions;
mod reach;
mod resolve;
mod traits;
mod tree;

use crate::edits::Edits;
use crate::syntax::{Leaf, use_with};
use anyhow::Result;
use std::ops::Range;
use tree::{Id, Kind, ROOT, SOLUTION, Tree};

/// `optional` without what `solution` does not need. `libraries` are the modules that were crates.
pub fn prune(optional: &str, solution: &str, libraries: &[&str]) -> Result<String> {
    let (file, own) = (syn::parse_file(optional)?, syn::parse_file(solution)?);
    let (tree, is_needed) = reach::needed_pieces(Tree::of(&file.items, &own.items), libraries);
    let stays = |&id: &Id| is_needed[id] && !is_imported_twice(&tree, id);
    let leaf = |id: Id| match &tree[id].kind {
        Kind::Import(leaf, _) => Some(leaf.clone()),
        _ => None,
    };

    let mut edits = Edits::default();
    // The leaves of one `use` have one range.
    for pieces in Vec::from_iter(tree.ids()).chunk_by(|&a, &b| tree[a].range == tree[b].range) {
        let (first, kept) = (&tree[pieces[0]], pieces.iter().copied().filter(stays));
        let Some(range) = first.range.clone() else {
            continue;
        };
        match (&first.kind, kept.clone().count()) {
            (_, 0) => edits.remove(with_comments(optional, range)),
            (Kind::Import(_, import), count) if count < pieces.len() => {
                let leaves: Vec<Leaf> = kept.filter_map(leaf).collect();
                edits.replace(range, use_with(import, &leaves, optional));
            }
            _ => {}
        }
    }
    Ok(edits.apply(optional))
}

/// Whether the piece is an import at the top level that the solution has too.
fn is_imported_twice(tree: &Tree, id: Id) -> bool {
    let piece = &tree[id];
    let twins = tree.named(SOLUTION, piece.name.as_deref().unwrap_or_default());
    let is_same = |&twin: &Id| match (&piece.kind, &tree[twin].kind) {
        (Kind::Import(ours, _), Kind::Import(theirs, _)) => ours.path == theirs.path,
        (Kind::ExternCrate, Kind::ExternCrate) => !piece.attributes.contains("macro_use"),
        _ => false,
    };
    piece.module == ROOT && twins.iter().any(is_same)
}

/// An item's range, with the comments right above it and the one at the end of its last line.
fn with_comments(text: &str, item: Range<usize>) -> Range<usize> {
    let mut lines = text[..item.start].rsplit('\n');
    let indent = lines.next().filter(|start| start.trim().is_empty());
    // A line with `*/` may be the end of a longer comment.
    let is_comment = |line: &&str| line.trim().starts_with("//") && !line.contains("*/");
    let comments = lines.take_while(|line| indent.is_some() && is_comment(line));
    let above: usize = comments.map(|line| line.len() + 1).sum();
    let after = text[item.end..].lines().next().filter(is_comment);
    item.start - above - indent.map_or(0, str::len)..item.end + after.map_or(0, str::len)
}
