//! The topics as a checklist: what works, what does not, and where to start.

use super::layout::paragraph;
use console::style;
use warp_lab::check::{Certainty, Failure, Score};

/// Empty if no topic was tried.
pub fn draw(failure: &Failure) -> String {
    let mut scores: Vec<&Score> = failure.scores.iter().collect();
    scores.retain(|score| score.tried() > 0 || score.slow_on.is_some());
    // A list with nothing to do in it would only push the report's board down.
    if scores.iter().all(|it| it.right == it.tried()) {
        return String::new();
    }

    let start = failure.start_with();
    let width = scores
        .iter()
        .map(|it| it.topic.title.len())
        .max()
        .unwrap_or(0);
    let mut text = String::from("\n");
    for score in scores {
        let (wrong, tried) = (score.tried() - score.right, score.tried());
        let count = format!("{wrong} of {tried} wrong");
        let (mark, mut detail) = match score {
            Score {
                is_broken: true, ..
            } => (style("WRONG").red(), count),
            _ if wrong > 0 => (style("some ").yellow(), count),
            Score {
                slow_on: Some(_), ..
            } => (style("slow ").yellow(), String::new()),
            _ => (style("ok   ").green(), String::new()),
        };
        if start.is_some_and(|topic| topic.name == score.topic.name) {
            detail += "  <- start here";
        }
        text += format!("  {mark}  {:width$}  {detail}", score.topic.title).trim_end();
        text += "\n";
    }
    // A model's words say more than the topic's, and a crash points at its own place.
    let is_modelled =
        failure.diagnosis.matching_boards > 0 && failure.has_finding(Certainty::Shown);
    let has_crashed = failure.example.outcome.crash_kind().is_some();
    if let Some(topic) = start.filter(|_| !is_modelled && !has_crashed) {
        text += &format!("\n{}", paragraph("", topic.place));
    }
    text
}
