//! `warp-judge run`.

use super::args::RunArgs;
use super::{boards, print};
use crate::process::Cleanup;
use crate::view;
use anyhow::Result;

pub fn run(args: &RunArgs) -> Result<u8> {
    let solution = args.conditions.solution(args.file())?;
    let boards = boards::read(args.board())?;
    let mut judge = args.conditions.judge();
    judge.options.shows_prints = true;

    let cleanup = Cleanup::start()?;
    let ran = judge.run(&solution, &boards)?;
    drop(cleanup);

    print(&match args.json {
        true => view::json::ran(args.file().map(|file| &**file), &ran),
        false => view::report::ran(&ran),
    })?;
    Ok((!ran.run.outcome.is_right(&ran.input)).into())
}
