//! Results and boards as text, JSON and SVG. Nothing here decides anything.

pub mod board;
mod checklist;
mod facts;
mod grid;
pub mod json;
pub mod layout;
pub mod report;
mod route;
pub mod svg;
pub mod table;
mod words;

pub use words::too_many_boards;

use crate::judge::Checked;
use std::path::Path;

/// Why there is no result. A compiler's part of it can be very long.
pub fn reason(error: &anyhow::Error) -> String {
    crate::text::excerpt(&format!("{error:#}"), 4)
}

/// One of several files, and its result.
pub type Row<'a> = (&'a Path, anyhow::Result<Checked>);
