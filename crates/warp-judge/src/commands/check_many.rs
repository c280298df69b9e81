//! `warp-judge check` on several files, or on a folder.

use super::args::{CheckArgs, read_solution};
use super::check::progress_bar;
use super::folders::{self, File};
use super::handouts::Handouts;
use super::{NOT_CHECKED, complain, print};
use crate::judge::Judge;
use crate::process::Cleanup;
use crate::view::table::{self, Table};
use crate::view::{Row, json};
use anyhow::{Result, ensure};
use rayon::iter::{ParallelBridge, ParallelIterator};

pub fn is_wanted(args: &CheckArgs) -> bool {
    args.files.len() > 1 || args.files.iter().any(|path| path.is_dir()) || args.reports.is_some()
}

pub fn run(args: &CheckArgs) -> Result<u8> {
    ensure!(
        args.save.is_none() && args.output.svg.is_none(),
        "--save and --svg hold one board, so they need one solution. For many, use --reports"
    );
    let (files, skipped) = folders::choose(&args.files, &args.conditions);
    // This comes first, so that Ctrl-C cannot lose it.
    let list = table::skipped(&skipped, args.list_skipped);
    match (args.output.json, args.list_skipped) {
        (true, true) => print(&skipped.iter().map(json::skipped).collect::<String>())?,
        (true, false) if !list.is_empty() => warp_text::tell(list.trim_end()),
        _ => print(&list)?,
    }
    ensure!(!files.is_empty(), "found no solution to check");

    let rows = check_all(args, &files)?;
    if !args.output.json {
        print(&table::totals(
            &rows,
            skipped.len(),
            args.reports.as_deref(),
        ))?;
    }
    let results = || rows.iter().map(|(_, result)| result);
    Ok(
        if results().flatten().any(|it| it.report.failure.is_some()) {
            1
        } else if results().any(Result::is_err) {
            NOT_CHECKED
        } else {
            0
        },
    )
}

/// Each core takes one file after another, and prints its row at once.
fn check_all<'a>(args: &CheckArgs, files: &'a [File]) -> Result<Vec<Row<'a>>> {
    let handouts = args.reports.as_deref().map(|it| Handouts::new(it, files));
    let handouts = handouts.transpose()?;
    let table = Table::of(files.iter().map(|file| &*file.path));
    if !args.output.json {
        print(&table.head())?;
    }

    let _cleanup = Cleanup::start()?;
    let template = "{spinner} {bar:40} {pos}/{len} files";
    let progress = progress_bar(Some(files.len() as u64), template)?;
    let judge = args.conditions.judge();
    let judge = Judge {
        cores: (judge.cores / files.len()).max(1),
        ..judge
    };
    let check = |file: &'a File| -> Result<Row<'a>> {
        let solution = read_solution(&file.path, file.language);
        let result = solution.and_then(|it| judge.check(&it, args.boards.seed, args.boards.count));
        let row = (&*file.path, result);
        let written = handouts.as_ref().map(|it| it.write(args, &row));
        progress.suspend(|| {
            written
                .iter()
                .flat_map(|it| it.as_ref().err())
                .for_each(complain);
            print(&if args.output.json {
                json::row(&row)
            } else {
                table.row(&row)
            })
        })?;
        progress.inc(1);
        Ok(row)
    };
    files.iter().par_bridge().map(check).collect()
}
