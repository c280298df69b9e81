//! `warp-judge check` on several files, or on a folder.

use super::args::{CheckArgs, read_solution};
use super::check::progress_bar;
use super::folders::{self, File};
use super::handouts::Handouts;
use super::{complain, print};
use crate::judge::{Judge, Standing};
use crate::process::{Cleanup, confine};
use crate::view::table::{self, Table};
use crate::view::{Row, json, layout};
use anyhow::{Result, ensure};
use rayon::iter::{ParallelBridge, ParallelIterator};
use std::io::{IsTerminal, stderr, stdin};

pub fn is_wanted(args: &CheckArgs) -> bool {
    args.files.len() > 1 || args.files.iter().any(|path| path.is_dir()) || args.reports.is_some()
}

pub fn run(args: &CheckArgs) -> Result<u8> {
    ensure!(
        args.save.is_none() && args.output.svg.is_none(),
        "--save and --svg hold one board, so they need one solution. For many, use --reports"
    );
    let (files, skipped) = folders::choose(args);
    // This comes first, so that Ctrl-C cannot lose it.
    let list = table::skipped(&skipped, args.list_skipped);
    match (args.output.json, args.list_skipped) {
        (true, true) => print(&skipped.iter().map(json::skipped).collect::<String>())?,
        (true, false) if !list.is_empty() => warp_text::tell(list.trim_end()),
        _ => print(&list)?,
    }
    let not_run = table::not_run(&skipped);
    ensure!(!files.is_empty(), "found no solution to check.{not_run}");
    let has_chosen = files.iter().any(|file| !args.files.contains(&file.path));
    if has_chosen && !args.conditions.unconfined && !confine::is_possible() {
        ask_before_running(&files)?;
    }

    let (rows, were_written): (Vec<Row>, Vec<bool>) = check_all(args, &files)?.into_iter().unzip();
    let all_were_written = !were_written.contains(&false);
    if !args.output.json {
        let reports = match &args.reports {
            Some(_) if !all_were_written => "Some reports could not be written.".into(),
            Some(folder) => format!("The whole reports are in {}", layout::file_name(folder)),
            None => "For whole reports, check one file, or add --reports FOLDER".into(),
        };
        print(&table::totals(&rows, &skipped, &reports))?;
    }
    let worst = rows.iter().map(|(_, result)| Standing::of(result)).min();
    let worst = worst.filter(|_| all_were_written);
    Ok(worst.unwrap_or(Standing::NotChecked).exit_code())
}

fn ask_before_running(files: &[File]) -> Result<()> {
    warp_text::tell("On this system we cannot stop a program from changing your files. We chose:");
    for file in files {
        warp_text::tell(&format!("    {}", layout::file_name(&file.path)));
    }
    ensure!(
        stdin().is_terminal() && stderr().is_terminal(),
        "nothing was run, as there is no terminal to ask on. If you trust these files, add \
         --unconfined"
    );
    warp_text::tell("Run them? Type yes or no.");
    let mut answer = String::new();
    stdin().read_line(&mut answer)?;
    let answer = answer.trim().to_lowercase();
    ensure!(answer == "y" || answer == "yes", "nothing was run");
    Ok(())
}

/// Each core takes one file after another, and prints its row at once. Beside each row stands
/// whether its reports, if any, were written.
fn check_all<'a>(args: &CheckArgs, files: &'a [File]) -> Result<Vec<(Row<'a>, bool)>> {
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
    let check = |file: &'a File| -> Result<(Row<'a>, bool)> {
        let solution = read_solution(&file.path, file.language);
        let result = solution
            .and_then(|it| judge.check(&it, args.boards.seed, args.boards.count, |_, _| {}));
        let row = (&*file.path, result);
        let written = handouts.as_ref().map_or(Ok(()), |it| it.write(args, &row));
        progress.suspend(|| {
            if let Err(error) = &written {
                complain(error);
            }
            print(&if args.output.json {
                json::row(&row)
            } else {
                table.row(&row)
            })
        })?;
        progress.inc(1);
        Ok((row, written.is_ok()))
    };
    files.iter().par_bridge().map(check).collect()
}
