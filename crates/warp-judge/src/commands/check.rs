//! `warp-judge check` on one solution.

use super::args::CheckArgs;
use super::overwrite::{require_room_for_board, require_room_for_picture, write_file};
use super::{complain, next_steps, print};
use crate::judge::{Checked, Judge};
use crate::process::{Cleanup, Limits};
use crate::view;
use anyhow::{Result, anyhow, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::path::Path;
use std::time::Duration;
use warp_lab::check::Counterexample;

pub fn run(args: &CheckArgs) -> Result<u8> {
    let file = args.files.first();
    let path = file.map(|file| &**file);
    refuse_bad_outputs(args)?;
    // A hang takes long to explain, so its board is shown at once.
    let mut shown = None;
    let show = |example: &Counterexample, limits| {
        if example.outcome.ran_away() && !args.output.json {
            let _ = print(&view::report::first_lines(example, limits));
            shown = Some(example.clone());
        }
    };
    let checked = check(args, show).map_err(|error| match file {
        Some(file) if is_part_of_workspace(file) => anyhow!(
            "{} is part of a crate, and cannot be checked alone.\n\
             In the warp-bfs workspace, run this with your problem's name: cargo judge boj-16928",
            file.display()
        ),
        _ => error,
    })?;

    let mut commands = Vec::new();
    if let Some(failure) = &checked.failure {
        // The report is worth more than these files, so it is printed even if they fail.
        let input = checked.setting.problem.input(&failure.example.input());
        let saved = args.save.as_deref();
        let saved = saved.filter(|path| write_file(path, &input).inspect_err(complain).is_ok());
        if let Some(path) = &args.output.svg {
            let picture = view::svg::counterexample(failure);
            let _ = write_file(path, &picture).inspect_err(complain);
        }
        if !args.no_next_steps {
            commands = next_steps::commands(args, path, &input, saved);
        }
    }
    print(&match args.output.json {
        true => view::json::checked(path, &checked),
        false => view::report::checked(&checked, shown.as_ref(), &commands),
    })?;
    Ok(checked.standing().exit_code())
}

fn refuse_bad_outputs(args: &CheckArgs) -> Result<()> {
    if let Some(path) = &args.save {
        require_room_for_board("--save", path)?;
    }
    if let Some(path) = &args.output.svg {
        require_room_for_picture("--svg", path)?;
    }
    let [save, svg] =
        [&args.save, &args.output.svg].map(|it| std::path::absolute(it.as_ref()?).ok());
    ensure!(
        save.is_none() || save != svg,
        "--save and --svg name the same file; choose two names"
    );
    Ok(())
}

fn is_part_of_workspace(file: &Path) -> bool {
    file.canonicalize()
        .is_ok_and(|it| it.ends_with("src/solve.rs"))
}

fn check(args: &CheckArgs, show: impl FnOnce(&Counterexample, Limits)) -> Result<Checked> {
    let solution = args.conditions.solution(args.files.first())?;
    let _cleanup = Cleanup::start()?;
    let judge = Judge {
        progress: progress_bar(None, "{spinner} {msg} ({pos} runs)")?,
        ..args.conditions.judge()
    };
    judge.check(&solution, args.boards.seed, args.boards.count, show)
}

/// It is drawn on stderr, if that is a terminal, until it is dropped.
pub fn progress_bar(length: Option<u64>, template: &str) -> Result<ProgressBar> {
    let bar = length.map_or_else(ProgressBar::no_length, ProgressBar::new);
    let bar = bar.with_finish(ProgressFinish::AndClear);
    bar.set_style(ProgressStyle::with_template(template)?);
    bar.enable_steady_tick(Duration::from_millis(100));
    Ok(bar)
}
