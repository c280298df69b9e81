//! The check: `find` looks for a failure, and `explain` says what is wrong. It has no clock, so
//! every budget is a count of boards, and a test can use a closure as the subject.

mod budget;
mod causes;
mod checklist;
mod find;
mod leak;
mod outcome;
mod pattern;
mod probes;
mod report;
mod smallest;
mod subject;
mod survey;

pub use crate::mistakes::Patience;
pub use checklist::Score;
pub use find::find;
pub use outcome::{Crash, CrashKind, Outcome};
pub use pattern::{Hangs, Pattern};
pub use probes::Misnumbered;
pub use report::{Certainty, Clues, Counterexample, Diagnosis, Failure, Finding, Found, NearMiss};
pub use subject::{IsEnough, Subject};

use crate::Suite;
use budget::Budget;
use causes::Causes;
use survey::Survey;

pub fn explain(subject: &dyn Subject, suite: &Suite, found: Found) -> Failure {
    if !found.example.earlier.is_empty() {
        return leak::explain(subject, found);
    }
    let (first, problem) = (found.example, suite.problem);
    let has_hung = first.outcome.ran_away();
    let memory_grew = first.outcome == Outcome::MemoryLimit || subject.memory_grew();
    // All that follows rests on quick runs, so they must tell the truth about this board.
    let is_same = |outcome: Outcome| outcome.is_like(&first.outcome);
    if !has_hung
        && !Budget::exactly(subject, 1)
            .ask(&first.case)
            .is_some_and(is_same)
    {
        subject.stop_shortcuts();
    }

    let survey = Survey::take(subject, suite, &first);
    let causes = Causes::find(subject, suite, &survey, &first);
    let mut reruns = (0..3).flat_map(|_| subject.run(&first.input()));
    let is_steady = found.is_steady && (causes.has_model() || has_hung || reruns.all(is_same));
    if !is_steady || survey.always_crashes_alike() {
        return Failure {
            scores: checklist::empty(problem),
            diagnosis: causes.diagnosis(&survey, &first),
            clues: Clues::from((!is_steady).then_some(Pattern::Unsteady)),
            example: first,
        };
    }

    let (scores, results) = checklist::take(subject, &first, |case, it| {
        causes.has_right_number(case, it)
    });
    let results = survey.joined_with(results);
    let hangs = has_hung.then(|| Hangs::of(&results, memory_grew));
    let causes = causes.with_hangs(subject, &survey, &first, hangs.as_ref());
    let scores = checklist::with_hang(subject, scores, &first, causes.explains_hang(&first.case));
    let example = smallest::smallest(subject, &first, &scores, &results).unwrap_or(first);
    Failure {
        diagnosis: causes.diagnosis(&survey, &example),
        clues: match example.outcome.ran_away() {
            true => Clues::from(hangs.map(Pattern::Hangs)),
            false => probes::measure(subject, &example, &scores, results),
        },
        scores,
        example,
    }
}
