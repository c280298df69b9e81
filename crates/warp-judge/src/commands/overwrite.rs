//! Writing files, but never over a solution.

use super::boards;
use crate::languages::Language;
use crate::text::read_file;
use anyhow::{Context, Result, ensure};
use same_file::is_same_file;
use std::path::Path;

/// A larger file is no board that we saved, and no picture that we drew.
const MOST_MIB: u64 = 32;

pub fn write_file(path: &Path, text: &str) -> Result<()> {
    std::fs::write(path, text).with_context(|| format!("cannot write {}", path.display()))
}

/// An error if the flag's file is one that the same command reads.
pub fn refuse_inputs(flag: &str, output: &Path, inputs: &[&Path]) -> Result<()> {
    let is_input = |input: &&Path| input.is_file() && is_same_file(input, output).unwrap_or(false);
    ensure!(
        !(output.is_file() && inputs.iter().any(is_input)),
        "{flag} would replace the input file {}; choose another name",
        output.display()
    );
    Ok(())
}

/// The same, and also if the file holds a program. `--save *.py` names one by accident.
pub fn refuse_programs(flag: &str, output: &Path, inputs: &[&Path]) -> Result<()> {
    refuse_inputs(flag, output, inputs)?;
    // Source code in any language has brackets, and a compiled program has zero bytes.
    let is_program = |text: String| {
        let is_ours = text.starts_with("<svg") || boards::parse(&text).is_ok();
        text.contains(['(', '{', '\0']) && !is_ours
    };
    ensure!(
        !output.is_file()
            || (Language::of(output).is_none()
                && !read_file(output, MOST_MIB).map_or(true, is_program)),
        "{flag} would replace {}, which looks like a program; choose another name",
        output.display()
    );
    Ok(())
}

/// Whether two paths lead to one file, which need not exist yet.
pub fn is_same_place(one: &Path, other: &Path) -> bool {
    let place = |path: &Path| {
        let path = std::path::absolute(path).ok()?;
        Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?))
    };
    let is_one_file = one.is_file() && other.is_file() && is_same_file(one, other).unwrap_or(false);
    is_one_file || one == other || place(one).is_some_and(|it| Some(it) == place(other))
}
