//! Which files of a folder are run. Any other script may do anything, so only those that name
//! the game are.

use super::args::{CheckArgs, read_solution};
use crate::languages::Language;
use crate::view::table::{NAMES_NO_GAME, Skipped};
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

/// Folders that hold other people's code, or what was built.
const NOT_SEARCHED: &[&str] = &[
    "node_modules",
    "target",
    "__pycache__",
    "venv",
    "site-packages",
];

pub struct File {
    pub path: PathBuf,
    /// Its path below the folder that the user named.
    pub short_path: PathBuf,
    /// `None` if neither its name nor the user tells.
    pub language: Option<&'static Language>,
}

/// The files to check, and all the others. Each file is in one of the lists, once.
pub fn choose(args: &CheckArgs) -> (Vec<File>, Vec<Skipped>) {
    let (paths, conditions) = (&args.files, &args.conditions);
    let (mut files, mut skipped, mut seen) = (Vec::new(), Vec::new(), HashSet::new());
    let mut is_new = |path: &Path| seen.insert(path.canonicalize().unwrap_or(path.into()));
    let (folders, named): (Vec<_>, Vec<_>) = paths.iter().partition(|path| path.is_dir());
    files.extend(named.into_iter().filter(|it| is_new(it)).map(|path| File {
        path: path.clone(),
        short_path: path.clone(),
        language: conditions.language.or(Language::of(path)),
    }));

    for folder in folders {
        let mut entries = WalkDir::new(folder)
            .min_depth(1)
            .sort_by_file_name()
            .into_iter();
        while let Some(entry) = entries.next() {
            let is_folder = entry.as_ref().is_ok_and(|it| it.file_type().is_dir());
            let is_hidden = entry.as_ref().is_ok_and(is_hidden);
            if is_folder && !is_hidden {
                continue;
            } else if is_folder {
                entries.skip_current_dir();
            }
            let path = match &entry {
                Ok(entry) => entry.path(),
                Err(error) => error.path().unwrap_or(folder),
            };
            let file = File {
                path: path.into(),
                short_path: path.strip_prefix(folder).unwrap_or(path).into(),
                language: Language::of(path).or(conditions.language),
            };
            let reason = match entry {
                Ok(_) if is_hidden => Some("hidden, or made by a tool"),
                Ok(_) => reason_to_skip(&file, folder, args.all),
                // It gets a row, which says why it cannot be read.
                Err(_) => None,
            };
            match reason {
                // The folder that a link leads to may be named too, so the link is never a repeat.
                Some(reason) if file.path.is_dir() || is_new(&file.path) => skipped.push(Skipped {
                    path: file.path,
                    reason,
                }),
                None if is_new(&file.path) => files.push(file),
                _ => {}
            }
        }
    }
    (files, skipped)
}

fn is_hidden(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    name.starts_with('.') || NOT_SEARCHED.contains(&&*name)
}

fn reason_to_skip(file: &File, folder: &Path, takes_all: bool) -> Option<&'static str> {
    if file.path.is_dir() {
        Some("a link to a folder; name it to search it")
    } else if !file.path.is_file() {
        Some("a broken link, or no ordinary file")
    } else if file.language.is_none() {
        Some("not a source file that we know; unpack it, or try --language")
    } else if takes_all {
        None
    } else {
        let mut source = read_solution(&file.path, file.language).ok()?.source;
        // The folder has a name, even if the user called it `.`.
        let folder = folder.canonicalize().unwrap_or_default();
        source.name += &format!("/{}", folder.file_name().unwrap_or_default().display());
        (!source.is_for_this_game()).then_some(NAMES_NO_GAME)
    }
}
