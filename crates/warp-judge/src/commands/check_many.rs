//! `warp-judge check` on several files, or on a folder.

use super::args::CheckArgs;
use super::check::progress_bar;
use super::{NOT_CHECKED, print};
use crate::judge::{Checked, Judge};
use crate::languages::Language;
use crate::process::Cleanup;
use crate::subject::Solution;
use crate::view;
use anyhow::{Result, ensure};
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use walkdir::{DirEntry, WalkDir};

/// Folders that hold other people's code, or what was built.
const NOT_SEARCHED: &[&str] = &[
    "node_modules",
    "target",
    "__pycache__",
    "venv",
    "site-packages",
];

pub fn is_wanted(args: &CheckArgs) -> bool {
    args.files.len() > 1 || args.files.iter().any(|path| path.is_dir())
}

pub fn run(args: &CheckArgs) -> Result<u8> {
    ensure!(
        args.save.is_none() && args.output.svg.is_none(),
        "--save and --svg hold one board, so they need one solution"
    );
    let (files, skipped) = solutions_in(&args.files);
    ensure!(!files.is_empty(), "found no solution to check");

    let rows: Vec<_> = files
        .iter()
        .map(|it| &**it)
        .zip(check_all(args, &files)?)
        .collect();
    print(&match args.output.json {
        true => rows.iter().map(view::json::row).collect(),
        false => view::table::draw(&rows, skipped),
    })?;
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

/// Each file once, and how many files in the folders are no solutions.
fn solutions_in(paths: &[PathBuf]) -> (Vec<PathBuf>, usize) {
    let (mut files, mut skipped) = (Vec::new(), 0);
    for path in paths {
        if !path.is_dir() {
            files.push(path.clone());
            continue;
        }
        for entry in WalkDir::new(path)
            .sort_by_file_name()
            .into_iter()
            .filter_entry(is_searched)
        {
            match entry {
                Ok(entry) if entry.path().is_dir() => {}
                Ok(entry) if may_be_a_solution(entry.path()) => files.push(entry.into_path()),
                Ok(_) => skipped += 1,
                // It gets a row, which says why it cannot be read.
                Err(error) => files.extend(error.path().map(Path::to_owned)),
            }
        }
    }
    let mut seen = HashSet::new();
    files.retain(|file| seen.insert(file.clone()));
    (files, skipped)
}

fn is_searched(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    entry.depth() == 0 || !(name.starts_with('.') || NOT_SEARCHED.contains(&&*name))
}

fn may_be_a_solution(path: &Path) -> bool {
    let Some(language) = Language::of(path).filter(|_| path.is_file()) else {
        return false;
    };
    crate::text::read_file(path, 4).map_or(true, |text| {
        let source = Solution::new("", &text, language).source;
        let defines = |&problem| source.defines(problem);
        source.reads_input() || source.says("print") || warp_lab::Problem::ALL.iter().any(defines)
    })
}

/// The results in the files' order. Each core takes one file after another.
fn check_all(args: &CheckArgs, files: &[PathBuf]) -> Result<Vec<Result<Checked>>> {
    let _cleanup = Cleanup::start()?;
    let progress = progress_bar(
        Some(files.len() as u64),
        "{spinner} {bar:40} {pos}/{len} files",
    )?;
    let cores = args.conditions.judge().cores;
    let judge = Judge {
        cores: (cores / files.len()).max(1),
        ..args.conditions.judge()
    };
    let check = |file| {
        let solution = args.conditions.solution(Some(file))?;
        judge.check(&solution, args.boards.seed, args.boards.count)
    };

    let mut results: Vec<Option<Result<Checked>>> = files.iter().map(|_| None).collect();
    let work = Mutex::new(files.iter().zip(&mut results));
    let next = || work.lock().ok()?.next();
    std::thread::scope(|scope| {
        for _ in 0..cores {
            scope.spawn(|| {
                while let Some((file, result)) = next() {
                    *result = Some(check(file));
                    progress.inc(1);
                }
            });
        }
    });
    Ok(results.into_iter().flatten().collect())
}
