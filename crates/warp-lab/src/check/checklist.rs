//! Trying a failing program on each topic's boards.

use super::{Budget, Counterexample, Outcome, Subject};
use crate::topics::{Enough, TOPICS, Topic};
use crate::{Case, Problem};

/// A hang ends its topic. After this many, the other topics are not tried.
const HANGS: usize = 2;
/// A costly subject gets one board in this many. So does one that hangs, as it is often slow too.
const THINNING: usize = 3;

/// A topic, and what the program did on its boards.
pub struct Score {
    pub topic: &'static Topic,
    pub right: usize,
    /// The boards that it failed, the simplest first.
    pub(super) wrong: Vec<(Case, Outcome)>,
    /// The board on which it was too slow for a quick run. That is not counted as wrong.
    pub slow_on: Option<Case>,
    pub is_broken: bool,
}

impl Score {
    pub fn tried(&self) -> usize {
        self.right + self.wrong.len()
    }
}

/// The problem's topics in their order, with nothing tried.
pub fn empty(problem: Problem) -> Vec<Score> {
    let topics = TOPICS.iter().filter(|it| it.problems.contains(&problem));
    let untried = |topic| Score {
        topic,
        right: 0,
        wrong: Vec::new(),
        slow_on: None,
        is_broken: false,
    };
    topics.map(untried).collect()
}

/// The scores, and each board that got a result, with that result.
pub fn take(
    subject: &dyn Subject,
    found: &Counterexample,
    is_right: impl Fn(&Case, &Outcome) -> bool,
) -> (Vec<Score>, Vec<(Case, Outcome)>) {
    let problem = found.case.problem();
    let mut scores = empty(problem);
    let (mut all, mut hangs) = (Vec::new(), 0);
    let is_slow = subject.is_costly() || found.outcome.ran_away();
    let step = if is_slow { THINNING } else { 1 };
    for score in scores.iter_mut() {
        if hangs == HANGS {
            break;
        }
        let boards = score.topic.boards(problem).into_iter().step_by(step);
        for (case, outcome) in Budget::for_a_topic(subject).until(boards, |_, _| false) {
            if outcome.ran_away() {
                (score.slow_on, hangs) = (Some(case.clone()), hangs + 1);
            } else if is_right(&case, &outcome) {
                score.right += 1;
            } else {
                score.wrong.push((case.clone(), outcome.clone()));
            }
            all.push((case, outcome));
        }
    }

    let failing = scores.iter().filter(|it| !it.wrong.is_empty()).count();
    for score in scores.iter_mut().filter(|it| !it.wrong.is_empty()) {
        let mostly = 3 * score.wrong.len() >= 2 * score.tried();
        score.is_broken = match score.topic.enough {
            Enough::One => true,
            Enough::Most => mostly,
            Enough::OneIfAlone => mostly || (failing == 1 && hangs == 0),
        };
    }
    (scores, all)
}

/// A hang depends on the length of the route more than on the topic. So it counts against a topic
/// only if there is no route, or if one of the plainest topics hangs and no mistake explains that.
pub fn with_hang(
    subject: &dyn Subject,
    mut scores: Vec<Score>,
    found: &Counterexample,
    is_explained: bool,
) -> Vec<Score> {
    let first_slow = scores
        .iter_mut()
        .find_map(|score| Some((score.slow_on.clone()?, score)));
    let Some((slow_on, score)) = first_slow.filter(|_| found.outcome.ran_away()) else {
        return scores;
    };
    let hang = if found.case.answer() == -1 && score.topic.name == Topic::of(&found.case).name {
        Some((found.case.clone(), found.outcome.clone()))
    } else if score.topic.enough == Enough::One && !is_explained {
        let outcome = subject.run(std::slice::from_ref(&slow_on));
        outcome.filter(Outcome::ran_away).map(|it| (slow_on, it))
    } else {
        None
    };
    if hang.is_some() {
        score.wrong.extend(hang);
        (score.slow_on, score.is_broken) = (None, true);
    }
    scores
}
