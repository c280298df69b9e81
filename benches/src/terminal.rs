//! The table that `cargo bench` ends with.

use crate::{Figure, OURS, Race};
use warp_testkit::table::{Row, block};

/// A block for each workload, and in it a line for each solver.
pub fn table(races: &[Race]) -> String {
    let row = |it: &Figure| Row {
        name: it.name,
        nanos: Ok(it.nanos),
        wrong: it.wrong,
    };
    let mut text = String::new();
    for race in races {
        let rows: Vec<Row> = race.figures.iter().map(row).collect();
        text += &block(
            [&race.kind.title(), "one board", "as long as ours"],
            OURS,
            &rows,
        );
    }
    text + "\nWrong answers are counted on these boards only. A DP can have none, and be wrong.\n"
}
