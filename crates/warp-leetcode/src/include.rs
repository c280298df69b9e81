//! Making a solution's file fit for `include!`.

use std::path::{Path, PathBuf};
use std::{fs, io};

/// A struct's template ends in a doc comment on its use, which compiles only with the judge's code
/// after it. This makes it a plain comment.
pub fn with_plain_usage(text: &str) -> String {
    let is_no_code = |line: &str| line.trim().is_empty() || line.trim().starts_with("//");
    if let Some((above, comment)) = text.rsplit_once("/**")
        && let Some((_, below)) = comment.split_once("*/")
        && below.lines().all(is_no_code)
    {
        return format!("{above}/*{comment}");
    }
    text.into()
}

/// `include!` refuses `//!` and `#![…]`, which many files start with. Such a file is written to
/// `copy` without them, line for line. Any other is used where it is, so that errors point at it.
pub fn includable(file: &Path, copy: &Path) -> io::Result<PathBuf> {
    let text = String::from_utf8_lossy(&fs::read(file)?).replace('\u{feff}', "");
    let text = format!("\n{text}");
    let outer = with_plain_usage(&text)
        .replace("\n//!", "\n//")
        .replace("\n/*!", "\n/*")
        .replace("\n#![", "\n#[");
    if outer == text {
        return Ok(file.into());
    }
    fs::create_dir_all(copy.parent().unwrap_or(copy))?;
    fs::write(copy, &outer[1..])?;
    // Cargo would build again if the copy were newer than the build's start.
    let written = fs::File::options().write(true).open(copy)?;
    written.set_modified(file.metadata()?.modified()?)?;
    Ok(copy.into())
}
