//! The check: from a subject and a suite to a report. It has no clock, so every budget is a count
//! of boards, and a test can use a closure as the subject.

mod budget;
mod causes;
mod find;
mod leak;
mod outcome;
mod pattern;
mod report;
mod separator;
mod simplify;
mod subject;
mod survey;
mod trend_words;

pub use crate::boards::Change;
pub use find::find;
pub use outcome::{Crash, CrashKind, Outcome};
pub use pattern::{Pattern, Trend};
pub use report::{Certainty, Failure, Finding, NearMiss, Report};
pub use separator::Separator;
pub use subject::{IsEnough, Patience, Subject};

use crate::Suite;
use crate::boards::near_boards;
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
    // All that follows rests on quick runs, so they must tell the truth about this board.
    let is_true = |quick: Outcome| quick.is_like(&failure.outcome);
    if !failure.outcome.ran_away()
        && !Budget::exactly(subject, 1)
            .ask(&failure.case)
            .is_some_and(is_true)
    {
        subject.stop_shortcuts();
    }
    let mut survey = Survey::take(subject, suite, failure);
    let causes = Causes::find(subject, suite, &survey, failure);
    if causes.theory().is_none() && !failure.outcome.ran_away() {
        let repeats = |_| {
            subject
                .run(&failure.input())
                .is_none_or(|it| it.is_like(&failure.outcome))
        };
        failure.is_steady &= (0..2).all(repeats);
    }
    // A smaller board would only hide how fast a queue grows.
    let explodes = failure.outcome.ran_away() && causes.explains_hang(&failure.case);
    if failure.is_steady && !explodes {
        simplify::simplify(subject, &survey, causes.theory(), failure);
        failure.near_miss = near_miss(subject, failure);
    }
    causes.report(&survey, failure);
    if failure.findings.is_empty() {
        survey.widen(subject, suite);
    }
    failure.pattern = Some(Pattern::of(&survey, failure.is_steady));
}

/// The first board nearby that the program gets right.
fn near_miss(subject: &dyn Subject, failure: &Failure) -> Option<NearMiss> {
    let mut budget = Budget::new(subject, 400);
    let near: Vec<_> = near_boards(&failure.case).take(400).collect();
    let boards = near.iter().map(|(_, case)| case.clone());
    let (case, _) = budget.first(boards, |case, outcome| outcome.is_right_on(case))?;
    let &(change, _) = near.iter().find(|(_, other)| *other == case)?;
    let is_confirmed = subject.run(std::slice::from_ref(&case))?.is_right_on(&case);
    is_confirmed.then_some(NearMiss { change, case })
}
