//! The check: from a subject and a suite to a report. It has no clock, so every budget is a count
//! of boards, and a test can use a closure as the subject.

mod budget;
mod causes;
mod checklist;
mod find;
mod leak;
mod outcome;
mod pattern;
mod probes;
mod report;
mod simplify;
mod subject;
mod survey;

pub use crate::boards::Change;
pub use checklist::Score;
pub use find::find;
pub use outcome::{Crash, CrashKind, Outcome};
pub use pattern::{Hangs, Pattern};
pub use probes::Misnumbered;
pub use report::{Certainty, Failure, Finding, NearMiss, Report};
pub use subject::{IsEnough, Patience, Subject};

use crate::Suite;
use crate::problems::Feature;
use crate::topics::{Enough, Topic};
use budget::Budget;
use causes::Causes;
use survey::Survey;

/// Tries the first `length` boards of the suite, and explains the first failure.
pub fn check(subject: &dyn Subject, suite: &Suite, length: usize) -> Report {
    explain(subject, suite, length, find(subject, suite, length))
}

/// The second half of [`check`], for a caller that wants to look at what was found first.
pub fn explain(
    subject: &dyn Subject,
    suite: &Suite,
    length: usize,
    mut failure: Option<Failure>,
) -> Report {
    match &mut failure {
        Some(failure) if failure.earlier.is_empty() => explain_board(subject, suite, failure),
        Some(failure) => leak::explain(subject, failure),
        None => {}
    }
    Report {
        boards: failure.as_ref().map_or(length, |failure| failure.number),
        failure,
        stopped_early: subject.has_given_up(),
    }
}

fn explain_board(subject: &dyn Subject, suite: &Suite, failure: &mut Failure) {
    let memory_grew = failure.outcome == Outcome::MemoryLimit || subject.memory_grew();
    // All that follows rests on quick runs, so they must tell the truth about this board.
    let is_true = |quick: Outcome| quick.is_like(&failure.outcome);
    if !failure.outcome.ran_away()
        && !Budget::exactly(subject, 1)
            .ask(&failure.case)
            .is_some_and(is_true)
    {
        subject.stop_shortcuts();
    }
    let survey = Survey::take(subject, suite, failure);
    let mut causes = Causes::find(subject, suite, &survey, failure);
    if causes.theory().is_none() && !failure.outcome.ran_away() {
        let rerun = |_| subject.run(&failure.input());
        failure.is_steady &= (0..3)
            .flat_map(rerun)
            .all(|it| it.is_like(&failure.outcome));
    }
    if !failure.is_steady {
        failure.pattern = Some(Pattern::Unsteady);
        return causes.report(&survey, failure);
    }

    let is_right = |case: &_, outcome: &_| causes.has_right_number(case, outcome);
    let mut results = checklist::take(
        subject,
        failure.case.problem(),
        &mut failure.scores,
        is_right,
    );
    let known: std::collections::HashSet<_> = results.iter().map(|it| it.0.clone()).collect();
    results.extend(survey.0.iter().filter(|it| !known.contains(&it.0)).cloned());
    if failure.outcome.ran_away() {
        let hangs = Hangs::of(&results, memory_grew);
        causes.name_hang(subject, &survey, failure, &hangs);
        blame_topic_for_hang(subject, &causes, failure);
        failure.pattern = Some(Pattern::Hangs(hangs));
    }

    // A smaller board would only hide how fast a queue grows.
    if !simplify::to_first_broken_topic(subject, failure) && !causes.explains_hang(&failure.case) {
        simplify::simplify(subject, &survey, causes.theory(), failure);
    }
    causes.report(&survey, failure);
    if !failure.outcome.ran_away() {
        failure.pattern = Pattern::of_answers(&results);
        measure(subject, failure);
    }
}

/// A hang depends on the length of the route more than on the topic. So it counts against a topic
/// only if there is no route, or if the very first topic hangs and no mistake explains that.
fn blame_topic_for_hang(subject: &dyn Subject, causes: &Causes, failure: &mut Failure) {
    let (topic, has_route) = (Topic::of(&failure.case), failure.case.answer() != -1);
    for score in &mut failure.scores {
        let Some(slow_on) = score.slow_on.clone() else {
            continue;
        };
        if !has_route && score.topic.name == topic.name {
            score.break_by_hang(failure.case.clone(), failure.outcome.clone());
        } else if score.topic.enough == Enough::One
            && !causes.explains_hang(&failure.case)
            && let Some(outcome) = subject.run(std::slice::from_ref(&slow_on))
            && outcome.ran_away()
        {
            score.break_by_hang(slow_on, outcome);
        }
        return;
    }
}

/// A program that is wrong with no warp at all would be sent after one for nothing.
fn measure(subject: &dyn Subject, failure: &mut Failure) {
    let first_broken = failure.scores.iter().position(|score| score.is_broken);
    if first_broken == Some(0) {
        return;
    }
    failure.missed_warp = probes::missed_warp(failure);
    failure.near_miss = probes::near_miss(subject, failure);
    let problem = failure.case.problem();
    if first_broken == Some(1) && problem.has(Feature::Grid) {
        failure.misnumbered = probes::misnumbered(subject, problem);
    }
}
