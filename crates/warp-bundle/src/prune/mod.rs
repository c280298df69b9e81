//! Taking out of the libraries what the solution does not need.
//!
//! It starts from the solution, and expands no macro. A module stays when kept code has its name in a
//! path, and so does an item in it when kept code has the item's name. An `impl` comes with its type
//! and its trait. In doubt a thing stays: a larger file is a nuisance, but a missing `impl` can change
//! an answer.

mod headers;
mod needs;
mod pieces;
mod reach;
mod tree;

use crate::edits::Edits;
use crate::syntax::{Names, use_with};
use anyhow::Result;
use pieces::{Kind, Piece};
use proc_macro2::Span;
use std::ops::Range;
use syn::Item;
use syn::spanned::Spanned;
use tree::Tree;

/// `optional` without what `solution` does not need. `imported` are names that no glob gives to the
/// solution. `libraries` are the modules that were crates.
pub fn prune(
    optional: &str,
    solution: &str,
    imported: &Names,
    libraries: &[&str],
) -> Result<String> {
    let file = syn::parse_file(optional)?;
    let tree = Tree::of(&file.items);
    let is_kept = reach::needed_pieces(&tree, &syn::parse_file(solution)?, imported, libraries);
    let leaf = |piece: &Piece| match &piece.kind {
        Kind::Import(leaf) => Some(leaf.clone()),
        _ => None,
    };

    let mut edits = Edits::default();
    let all = tree.pieces.iter().zip(is_kept.iter().copied());
    let in_kept_parents = Vec::from_iter(all.filter(|(piece, _)| is_kept[piece.parent]));
    let address = |piece: &Piece| piece.item.map(std::ptr::from_ref);
    for parts in in_kept_parents.chunk_by(|(a, _), (b, _)| address(a) == address(b)) {
        let (kept, lost): (Vec<&(_, _)>, Vec<_>) = parts.iter().partition(|(_, is_kept)| *is_kept);
        let leaves = Vec::from_iter(kept.iter().filter_map(|(piece, _)| leaf(piece)));
        let mut remove = |span: Span| edits.remove(with_comments(optional, span.byte_range()));
        match parts[0].0.item {
            Some(item) if kept.is_empty() => remove(item.span()),
            Some(Item::Use(import)) if !lost.is_empty() => {
                edits.replace(
                    import.span().byte_range(),
                    use_with(import, &leaves, optional),
                );
            }
            // These are the members of a block.
            _ => lost
                .iter()
                .for_each(|(member, _)| remove(member.code.span())),
        }
    }
    Ok(edits.apply(optional))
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
