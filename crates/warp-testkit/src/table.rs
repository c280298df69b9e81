//! The table that every `cargo bench` ends with.

use std::time::Duration;

/// One solution on one set of inputs.
pub struct Row<'a> {
    /// The solution's name.
    pub name: &'a str,
    /// The nanoseconds for one input, or why it was left out.
    pub nanos: Result<f64, &'static str>,
    /// The share of wrong answers, from 0 to 1, if that is known.
    pub wrong: Option<f64>,
}

/// A line of `headings`, and a line for each row. The ratios are to the row that is named `base`.
pub fn block(headings: [&str; 3], base: &str, rows: &[Row]) -> String {
    let base = rows
        .iter()
        .find(|row| row.name == base)
        .and_then(|row| row.nanos.ok());
    let mut text = format!("\n{}", line(headings, "answers"));
    for row in rows {
        let name = format!("  {}", row.name);
        let wrong = row
            .wrong
            .map(|share| format!("{} wrong", percent(share)))
            .unwrap_or_default();
        text += &match row.nanos {
            Ok(nanos) => {
                let ratio = base.map(|base| ratio(nanos, base)).unwrap_or_default();
                line([&name, &time(nanos), &ratio], &wrong)
            }
            Err(why) => line([&name, "left out", why], &wrong),
        };
    }
    text
}

fn line([name, time, ratio]: [&str; 3], wrong: &str) -> String {
    let line = format!("{name:32}{time:>11}{ratio:>18}{wrong:>14}");
    format!("{}\n", line.trim_end())
}

/// How many times as long as the base it takes, such as "6.1×".
pub fn ratio(nanos: f64, base: f64) -> String {
    match nanos / base {
        ..0.001 => "under 0.001×".into(),
        ratio @ ..0.095 => format!("{ratio:.3}×"),
        ratio => format!("{ratio:.1}×"),
    }
}

/// The figure of some samples. There must be one at least.
pub fn median(mut samples: Vec<f64>) -> f64 {
    samples.sort_by(f64::total_cmp);
    samples[samples.len() / 2]
}

/// "136 ns", "1.05 µs", "19.0 ms".
pub fn time(nanos: f64) -> String {
    let (value, unit) = match nanos {
        ..1e3 => return format!("{nanos:.0} ns"),
        ..1e6 => (nanos / 1e3, "µs"),
        _ => (nanos / 1e6, "ms"),
    };
    match value {
        ..10.0 => format!("{value:.2} {unit}"),
        ..100.0 => format!("{value:.1} {unit}"),
        _ => format!("{value:.0} {unit}"),
    }
}

/// The same for a [`Duration`].
pub fn duration(duration: Duration) -> String {
    time(duration.as_nanos() as f64)
}

/// A share from 0 to 1. A small one is never rounded to nothing.
pub fn percent(share: f64) -> String {
    match 100.0 * share {
        0.0 => "none".into(),
        percent @ ..1.0 => format!("{percent:.2}%"),
        percent => format!("{percent:.0}%"),
    }
}
