//! `cargo bench`: times the solvers, and ends with a table.

use clap::Parser;
use std::error::Error;
use std::time::Duration;
use warp_benches::{Kind, Workload, pages, race, terminal, workloads};

/// Times the solvers on the judges' boards and on the counterexamples
#[derive(Parser)]
#[command(bin_name = "cargo bench --")]
struct Arguments {
    /// Only the workloads whose name has this in it: boj, leetcode, growth, two-snakes…
    filter: Option<String>,
    /// Spend a tenth of the usual time
    #[arg(long, alias = "test")]
    quick: bool,
    /// Measure everything, and rewrite the figures in the READMEs
    #[arg(long, conflicts_with_all = ["filter", "quick"])]
    write: bool,
    /// Cargo passes this.
    #[arg(long, hide = true)]
    bench: bool,
}

impl Arguments {
    fn wants(&self, workload: &Workload) -> bool {
        match &self.filter {
            Some(filter) => workload.name.contains(filter.trim_end_matches('/')),
            None => self.write || !matches!(workload.kind, Kind::Growth(..)),
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Arguments::parse();
    let length = Duration::from_millis(if arguments.quick { 500 } else { 5000 });
    let mut races = Vec::new();
    for workload in workloads().iter().filter(|it| arguments.wants(it)) {
        eprintln!("Timing {}", workload.name);
        races.push(race(workload, &workload.contenders(), length));
    }
    if races.is_empty() {
        return Err("no workload has that name; try boj, leetcode or growth".into());
    }
    print!("{}", terminal::table(&races));
    if arguments.write {
        pages::write(&races)?;
    }
    Ok(())
}
