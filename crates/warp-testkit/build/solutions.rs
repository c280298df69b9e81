//! The build script of a problem whose judge calls a function.
//!
//! A solution needs no `use` for what the judge supplies, so it is put in place with `include!`.
//! But `include!` refuses `//!` and `#![…]`, which many files start with. Such a file is copied
//! without them. Any other is used where it is, so that errors point at it.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=src/solve.rs");
    // A folder that is not there cannot be watched, but the first rival changes the manifest too.
    println!("cargo::rerun-if-changed=Cargo.toml");
    prepare(Path::new("src/solve.rs"))?;
    if let Ok(rivals) = fs::read_dir("rivals") {
        println!("cargo::rerun-if-changed=rivals");
        let files = rivals.flatten().map(|entry| entry.path());
        files
            .filter(|it| it.is_file())
            .try_for_each(|it| prepare(&it))?;
    }
    Ok(())
}

fn prepare(file: &Path) -> io::Result<()> {
    let text = String::from_utf8_lossy(&fs::read(file)?).replace('\u{feff}', "");
    let text = format!("\n{text}");
    let outer = text
        .replace("\n//!", "\n//")
        .replace("\n/*!", "\n/*")
        .replace("\n#![", "\n#[");
    let copy = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default()).join(file);
    fs::create_dir_all(copy.parent().unwrap_or(&copy))?;
    if outer == text {
        fs::write(copy, format!("include!({:?});", std::path::absolute(file)?))
    } else {
        fs::write(copy, &outer[1..])
    }
}
