//! `warp-judge cases`.

use super::args::CasesArgs;
use super::print;
use crate::text::count;
use crate::view::layout::printable;
use anyhow::{Context, Result, ensure};
use std::fs::{self, File};
use std::io::Write;
use warp_lab::Suite;

pub fn run(args: &CasesArgs) -> Result<()> {
    let suite = Suite::new(args.problem, args.boards.seed);
    let length = args.boards.count.unwrap_or(suite.usual_length());
    let pair = |index: usize| {
        let (shape, case) = suite.board(index);
        let path = |extension| {
            args.dir
                .join(format!("{:04}-{shape}.{extension}", index + 1))
        };
        [
            (path("in"), case.to_string()),
            (path("out"), format!("{}\n", case.answer())),
        ]
    };
    // Looks first, so that a refusal leaves no half-written set.
    for (path, _) in (0..length).flat_map(pair) {
        ensure!(
            path.symlink_metadata().is_err(),
            "{} exists, so nothing was written; choose another folder",
            path.display()
        );
    }
    fs::create_dir_all(&args.dir)
        .with_context(|| format!("cannot create {}", args.dir.display()))?;
    for (path, text) in (0..length).flat_map(pair) {
        let written = File::create_new(&path).and_then(|mut file| file.write_all(text.as_bytes()));
        written.with_context(|| format!("cannot write {}", path.display()))?;
    }
    print(&printable(&format!(
        "Wrote {} for {} to {}.\n",
        count(length, "case"),
        args.problem,
        args.dir.display()
    )))
}
