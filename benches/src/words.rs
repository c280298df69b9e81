//! Figures as people read them.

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

/// A share from 0 to 1. A small one is never rounded to nothing.
pub fn percent(share: f64) -> String {
    match 100.0 * share {
        0.0 => "none".into(),
        percent @ ..1.0 => format!("{percent:.2}%"),
        percent => format!("{percent:.0}%"),
    }
}
