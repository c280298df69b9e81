//! What the judge may refuse in a file that works here. These are warnings, as a judge can change.

use anyhow::Result;
use std::process::Command;
use warp_problem::{PasteFile, Problem, report};
use warp_process::new_folder;

pub fn warn(problem: &Problem, file: &PasteFile) -> Result<()> {
    let (judge, crates) = (problem.settings.judge(), file.outside_crates());
    if !crates.is_empty() {
        eprintln!("The judge must have these crates: {}", crates.join(", "));
    }
    for name in crates {
        if judge.crates.is_some_and(|there| !there.contains(&name)) {
            eprintln!(
                "warning: as far as we know, {} does not have the crate {name}.",
                judge.name
            );
        }
    }
    let kb = file.text.len().div_ceil(1024);
    if let Some(most) = judge.source_kb.filter(|&most| kb > most) {
        eprintln!(
            "warning: the file has {kb} KB, and {} takes {most} KB at most.",
            judge.name
        );
    }
    if let Some(version) = judge.rust_version {
        for place in too_new(file, version)? {
            eprintln!(
                "warning: as far as we know, {} has Rust {version}. {place}",
                judge.name
            );
        }
    }
    Ok(())
}

/// The lines with library items that this Rust does not have. Without clippy, none is found.
fn too_new(file: &PasteFile, version: &str) -> Result<Vec<String>> {
    let ((text, flags), folder) = (file.as_on_the_judge()?, new_folder()?);
    std::fs::write(folder.path().join("main.rs"), &text)?;
    std::fs::write(
        folder.path().join("clippy.toml"),
        format!("msrv = {version:?}"),
    )?;
    let output = Command::new("clippy-driver")
        .current_dir(&folder)
        .env("CLIPPY_CONF_DIR", folder.path())
        .args([
            "main.rs",
            "--emit=metadata",
            "--error-format=short",
            "--cap-lints=allow",
        ])
        .arg("--force-warn=clippy::incompatible_msrv")
        .args(flags)
        .output();
    let said = output.map(|output| output.stderr).unwrap_or_default();
    // A line is `main.rs:3:14: warning: … stable since `1.84.0``.
    let place = |line: &str| {
        let number: usize = line.split(':').nth(1)?.parse().ok()?;
        let since = line.split_once("stable since ")?.1.replace('`', "");
        let code = report::shown(text.lines().nth(number - 1)?.trim(), 0, 100);
        Some(format!("Line {number} needs {since}:\n  {code}"))
    };
    Ok(String::from_utf8_lossy(&said)
        .lines()
        .filter_map(place)
        .collect())
}
