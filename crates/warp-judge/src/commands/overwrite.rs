//! Writing files, but only over what we could have written ourselves.

use super::boards;
use crate::text::read_file;
use crate::view::svg;
use anyhow::{Context, Result, ensure};
use std::path::Path;

/// A larger file is no board that we saved, and no picture that we drew.
const MOST_MIB: u64 = 32;

pub fn write_file(path: &Path, text: &str) -> Result<()> {
    std::fs::write(path, text).with_context(|| format!("cannot write {}", path.display()))
}

pub fn require_room_for_board(flag: &str, path: &Path) -> Result<()> {
    // The readers skip words around a board, but those are somebody's notes.
    let is_board = |text: &str| !text.contains(char::is_alphabetic) && boards::parse(text).is_ok();
    require_room(flag, path, "a bare board", is_board)
}

pub fn require_room_for_picture(flag: &str, path: &Path) -> Result<()> {
    require_room(flag, path, "a picture of ours", svg::is_ours)
}

/// An error if a file is there that is not empty, and not of the `kind` that the flag writes.
pub fn require_room(
    flag: &str,
    path: &Path,
    kind: &str,
    is_of_kind: impl Fn(&str) -> bool,
) -> Result<()> {
    let is_no_loss = |text: String| text.trim().is_empty() || is_of_kind(&text);
    ensure!(
        !path.is_file() || read_file(path, MOST_MIB).is_ok_and(is_no_loss),
        "{flag} would replace {}, which is not {kind}; choose another name",
        path.display()
    );
    Ok(())
}
