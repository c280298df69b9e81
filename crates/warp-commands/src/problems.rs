//! `cargo problems`: a line for each problem.

use anyhow::Result;
use std::process::ExitCode;
use warp_problem::cargo::Workspace;
use warp_problem::{PasteFile, Problem, Stored, files, fixtures};

pub fn run() -> Result<ExitCode> {
    let (workspace, names) = (Workspace::read()?, Problem::names());
    let width = names.iter().map(String::len).max().unwrap_or(0);
    let line = |[name, kind, fixtures, paste_file, rivals]: [&str; 5]| {
        let line = format!("{name:width$}  {kind:8}  {fixtures:>8}  {paste_file:14}  {rivals}");
        format!("{}\n", line.trim_end())
    };
    let mut text = line(["problem", "kind", "fixtures", "paste file", "rivals"]);
    for name in &names {
        text += &match Problem::find(Some(name)) {
            Ok(problem) => line([
                name,
                if problem.template.is_some() {
                    "function"
                } else {
                    "program"
                },
                &fixtures::names(name).len().to_string(),
                paste_file(&problem, &workspace),
                &problem.rivals().join(", "),
            ]),
            Err(error) => {
                let error = format!("{error:#}");
                format!(
                    "{name:width$}  {}\n",
                    error.lines().next().unwrap_or_default()
                )
            }
        };
    }
    crate::print(&text)
}

fn paste_file(problem: &Problem, workspace: &Workspace) -> &'static str {
    let stored = match files::exists(&PasteFile::path(problem)) {
        true => PasteFile::draft(problem, workspace).and_then(|file| file.stored()),
        false => Ok(Stored::Nothing),
    };
    match stored {
        Ok(Stored::Nothing) => "none yet",
        Ok(Stored::UpToDate) => "up to date",
        Ok(Stored::NotOurs) => "edited by hand",
        Ok(Stored::OutOfDate) | Err(_) => "out of date",
    }
}
