//! `warp-judge explain`.

use super::args::ExplainArgs;
use super::{boards, print, refuse_to_replace, write_file};
use crate::view;
use anyhow::{Result, ensure};

pub fn run(args: &ExplainArgs) -> Result<()> {
    refuse_to_replace(args.file.as_deref(), "--svg", args.output.svg.as_deref())?;
    let boards = boards::read(args.file.as_ref())?;
    if let Some(path) = &args.output.svg {
        let (count, most) = (boards.len(), view::svg::MAX_SIDE);
        ensure!(count == 1, "found {count} boards, and --svg draws one");
        ensure!(
            boards[0].side() <= most,
            "--svg draws boards up to {most} × {most}"
        );
        write_file(path, &view::svg::board(&boards[0]))?;
    }
    for (index, board) in boards.iter().enumerate() {
        print(&match args.output.json {
            true => view::json::board(board),
            false if index == 0 => view::board::explain(board, boards.len() == 1),
            false => format!("\n{}", view::board::explain(board, false)),
        })?;
    }
    Ok(())
}
