//! The table that `cargo bench` ends with.

use crate::Race;
use crate::words::{percent, time};

/// A block for each workload, and in it a line for each solver.
pub fn table(races: &[Race]) -> String {
    let mut text = String::new();
    for race in races {
        text += "\n";
        text += &line(&race.kind.title(), "one board", "as long as ours", "wrong");
        for figure in &race.figures {
            text += &line(
                &format!("  {}", figure.name),
                &time(figure.nanos),
                &race.ratio(figure),
                &figure.wrong.map(percent).unwrap_or_default(),
            );
        }
    }
    text + "\nWrong answers are counted on these boards only. A DP can have none, and be wrong.\n"
}

fn line(name: &str, time: &str, ratio: &str, wrong: &str) -> String {
    let line = format!("{name:32}{time:>11}{ratio:>18}{wrong:>9}");
    format!("{}\n", line.trim_end())
}
