//! The `warp-judge` command. `README.md` is its manual.

mod args;
mod cases;
mod check;
mod explain;
mod program;
mod text;

use anyhow::{Context, Result};
use args::Action;
use clap::Parser;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

fn main() -> ExitCode {
    ExitCode::from(match run(&Action::parse()) {
        Ok(code) => code,
        Err(_) if program::interrupted() => 130,
        Err(error) => {
            warp_text::tell(&format!(
                "error: {}",
                text::printable(&format!("{error:#}"))
            ));
            2
        }
    })
}

fn run(action: &Action) -> Result<u8> {
    let (output, code) = match action {
        Action::Check(args) => check::run(args)?,
        Action::Explain(args) => (explain::run(args)?, 0),
        Action::Cases(args) => (cases::run(args)?, 0),
    };
    match io::stdout().write_all(output.as_bytes()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(error).context("cannot write the output")
        }
        _ => Ok(code),
    }
}
