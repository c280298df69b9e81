//! `--reports`: each solution's report, board and picture, as files to hand out.

use super::args::CheckArgs;
use super::folders::File;
use super::next_steps;
use super::overwrite::{
    require_room, require_room_for_board, require_room_for_picture, write_file,
};
use crate::view::layout::printable;
use crate::view::{self, Row};
use anyhow::{Context, Result};
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

/// In characters. File systems allow 255 bytes, and a character can take four.
const LONGEST_NAME: usize = 55;
const ENDINGS: [&str; 3] = [".report.txt", ".board.txt", ".svg"];

pub struct Handouts<'a> {
    /// By solution: where its report, its board and its picture go.
    paths: HashMap<&'a Path, [PathBuf; 3]>,
}

impl<'a> Handouts<'a> {
    pub fn new(folder: &Path, files: &'a [File]) -> Result<Self> {
        let (mut paths, mut taken) = (HashMap::new(), HashSet::new());
        for file in files {
            let plain = plain_name(&file.short_path);
            let numbered = (2..).map(|number| format!("{plain}-{number}"));
            let mut names = [plain.clone()].into_iter().chain(numbered);
            // Some file systems do not tell capitals from small letters.
            let name = names.find(|name| taken.insert(name.to_lowercase()));
            let name = name.expect("the numbers do not end");
            let own = ENDINGS.map(|ending| folder.join(format!("{name}{ending}")));
            let [report, board, picture] = &own;
            require_room("--reports", report, "a report", |it| is_report_on(file, it))?;
            require_room_for_board("--reports", board)?;
            require_room_for_picture("--reports", picture)?;
            paths.insert(&*file.path, own);
        }
        std::fs::create_dir_all(folder)
            .with_context(|| format!("cannot create {}", folder.display()))?;
        Ok(Self { paths })
    }

    pub fn write(&self, args: &CheckArgs, (file, result): &Row) -> Result<()> {
        let [report, board, picture] = &self.paths[file];
        // An earlier board would no longer match the report.
        for old in [report, board, picture] {
            let _ = std::fs::remove_file(old);
        }
        let text = match result {
            Err(error) => printable(&format!("Not checked.\n{}\n", view::reason(error))),
            Ok(checked) => {
                let mut commands = Vec::new();
                if let Some(failure) = &checked.failure {
                    let input = checked.setting.problem.input(&failure.example.input());
                    write_file(board, &input)?;
                    write_file(picture, &view::svg::counterexample(failure))?;
                    // The student has these two files, but not the teacher's folders.
                    let [file, board] = [file, &**board].map(|it| it.file_name().map(Path::new));
                    commands = next_steps::commands(args, file, &input, board);
                    commands.insert(0, "# in a folder that has your file and the board".into());
                }
                console::strip_ansi_codes(&view::report::checked(checked, None, &commands)).into()
            }
        };
        write_file(
            report,
            &format!("{}\n\n{text}", view::layout::file_name(file)),
        )
    }
}

/// A report starts with the file's path, which depends on where the check was started.
fn is_report_on(file: &File, text: &str) -> bool {
    let name = view::layout::file_name(file.path.file_name().unwrap_or_default().as_ref());
    let title = text.split("\n\n").next().unwrap_or_default();
    title.lines().count() == 1 && title.ends_with(&name)
}

/// One name for a whole path, with nothing in it that a shell or a file system would act on.
fn plain_name(path: &Path) -> String {
    let plain = |c: char| {
        if c.is_alphanumeric() || c == '.' || c == '-' {
            c
        } else {
            '_'
        }
    };
    let name: Vec<char> = path.to_string_lossy().chars().map(plain).collect();
    let end: String = name[name.len().saturating_sub(LONGEST_NAME)..]
        .iter()
        .collect();
    end.trim_start_matches(['.', '-', '_']).into()
}
