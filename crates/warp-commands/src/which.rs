//! The argument that names a problem.

use anyhow::Result;
use warp_problem::Problem;

#[derive(clap::Args)]
pub struct Which {
    /// Not needed inside the problem's folder
    problem: Option<String>,
    /// `cargo test` and `cargo bench` need `-p`, so it is easy to type here too
    #[arg(short, long, hide = true, conflicts_with = "problem")]
    package: Option<String>,
}

impl Which {
    pub fn find(&self) -> Result<Problem> {
        Problem::find(self.problem.as_deref().or(self.package.as_deref()))
    }
}
