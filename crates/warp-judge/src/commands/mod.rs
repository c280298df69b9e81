//! The subcommands: their arguments, files and progress.

mod args;
mod boards;
mod cases;
mod check;
mod check_many;
mod explain;
mod folders;
mod handouts;
mod next_steps;
mod overwrite;
mod run;

use crate::judge::Standing;
use crate::view;
use crate::view::layout::printable;
use anyhow::{Context, Error, Result};
use args::Action;
use clap::Parser;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

/// The exit code when there is no result.
const NOT_CHECKED: u8 = Standing::NotChecked.exit_code();

/// Does what the command line asks for.
pub fn main() -> ExitCode {
    ExitCode::from(Action::parse().run())
}

impl Action {
    /// Gives the exit code.
    fn run(&self) -> u8 {
        let result = match self {
            Self::Check(args) if check_many::is_wanted(args) => check_many::run(args),
            Self::Check(args) => check::run(args),
            Self::Run(args) => run::run(args),
            Self::Explain(args) => explain::run(args).map(|()| 0),
            Self::Cases(args) => cases::run(args).map(|()| 0),
        };
        result.unwrap_or_else(|error| {
            complain(&error);
            let file = match self {
                Self::Check(args) if args.output.json => args.files.first(),
                Self::Run(args) if args.json => args.file(),
                _ => return NOT_CHECKED,
            };
            let _ = print(&view::json::not_checked(file.map(|it| &**it), &error));
            NOT_CHECKED
        })
    }
}

fn complain(error: &Error) {
    warp_text::tell(&printable(&format!("error: {}", view::reason(error))));
}

/// A reader that has gone, as in `| head`, is no error.
fn print(text: &str) -> Result<()> {
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(error).context("cannot write the output")
        }
        _ => Ok(()),
    }
}
