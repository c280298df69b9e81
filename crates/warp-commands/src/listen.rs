//! `cargo listen`: a problem for each one that the browser sends.

use crate::new_problem::Draft;
use anyhow::Result;
use std::process::ExitCode;
use warp_pages::{Arrival, Listener};
use warp_problem::Problem;

#[derive(clap::Args)]
pub struct Arguments {
    /// The port [default: the first free one of the extension's]
    #[arg(long)]
    port: Option<u16>,
}

pub fn run(arguments: Arguments) -> Result<ExitCode> {
    let listener = Listener::bind(arguments.port)?;
    eprintln!(
        "Waiting on port {}. Open a problem or a contest, and click Competitive Companion's button.",
        listener.port()
    );
    let mut code = ExitCode::SUCCESS;
    let arrived = |Arrival { name, page }| {
        if Problem::exists(&name) {
            println!("{name} exists already, and is left as it is.");
        } else if let Err(error) = Draft::new(&name, None, page, "").create() {
            eprintln!("error: {error:#}");
            code = ExitCode::from(2);
        }
    };
    listener.receive(arrived, |why| {
        eprintln!("warning: a request was refused: {why}")
    })?;
    Ok(code)
}
