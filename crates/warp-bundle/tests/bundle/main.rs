//! Each solution is built twice: as crates, which say what it means, and as one file.

mod crates;
mod large_library;
mod layout;
mod libraries;
mod pruning;
