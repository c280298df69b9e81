//! `warp-judge explain`.

use super::args::ExplainArgs;
use super::overwrite::{require_room_for_picture, write_file};
use super::{boards, print};
use crate::view;
use anyhow::{Result, ensure};

pub fn run(args: &ExplainArgs) -> Result<()> {
    let boards = boards::read(args.file.as_ref())?;
    if let Some(warning) = view::too_many_boards(&boards) {
        warp_text::tell(&format!("warning: {warning}"));
    }
    if let Some(path) = &args.output.svg {
        require_room_for_picture("--svg", path)?;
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
            false if index == 0 => view::board::explain(board),
            false => format!("\n{}", view::board::explain(board)),
        })?;
    }
    Ok(())
}
