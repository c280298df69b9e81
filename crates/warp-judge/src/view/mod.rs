//! Results and boards as text, JSON and SVG. Nothing here decides anything.

pub mod board;
mod grid;
pub mod json;
pub mod report;
mod route;
pub mod svg;
pub mod table;
mod words;

use crate::judge::Checked;
use std::path::Path;

/// One of several files, and its result.
pub type Row<'a> = (&'a Path, anyhow::Result<Checked>);
