//! From a failing board to one that a person can follow by hand: few warps and a short route.

use super::{Budget, Counterexample, Outcome, Score, Subject};
use crate::boards::effort;
use crate::{Case, Topic, shrink};

/// How many boards the program is given.
const BOARDS: usize = 600;

/// The smallest board of the first broken topic. If none is broken, it is the smallest of the
/// `results` that go wrong as `found` does.
pub fn smallest(
    subject: &dyn Subject,
    found: &Counterexample,
    scores: &[Score],
    results: &[(Case, Outcome)],
) -> Option<Counterexample> {
    let broken = scores.iter().find(|score| score.is_broken);
    let alike = (results.iter())
        .filter(|(case, outcome)| is_alike((case, outcome), (&found.case, &found.outcome)));
    let (start, outcome) = match broken {
        Some(score) => score.wrong.first()?,
        // A smaller board would only hide how fast a queue grows, and each try is a long wait.
        None if found.outcome.ran_away() => return None,
        None => alike.min_by_key(|(case, _)| effort(case))?,
    };
    if outcome.ran_away() {
        return Some(Counterexample::new(vec![start.clone()], outcome.clone()));
    }

    let mut budget = Budget::new(subject, BOARDS);
    let is_welcome = |case: &Case| match broken {
        Some(score) => Topic::of(case).name == score.topic.name,
        // Without a ladder the route can be much longer, which is no gain.
        None => effort(case) <= effort(start),
    };
    let smallest = shrink(start.clone(), 10 * BOARDS, |case| {
        is_welcome(case)
            && budget
                .ask(case)
                .is_some_and(|it| is_alike((case, &it), (start, outcome)))
    });
    let input = vec![smallest];
    let plain = subject.run(&input).filter(|it| !it.is_right(&input))?;
    Some(Counterexample::new(input, plain))
}

/// Whether two runs go wrong in the same way, such as both too high.
fn is_alike(one: (&Case, &Outcome), other: (&Case, &Outcome)) -> bool {
    // The answer -1 stands for more rolls than any number.
    let rolls = |answer: i32| if answer == -1 { i32::MAX } else { answer };
    let error = |(case, outcome): (&Case, &Outcome)| {
        Some(rolls(outcome.number()?).cmp(&rolls(case.answer())))
    };
    let is_empty = |outcome: &Outcome| outcome.text().map(str::is_empty);
    error(one) == error(other)
        && is_empty(one.1) == is_empty(other.1)
        && one.1.crash_kind() == other.1.crash_kind()
        && one.1.ran_away() == other.1.ran_away()
}
