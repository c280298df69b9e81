//! Trying a failing program on each topic's boards.

use super::{Budget, Outcome, Subject};
use crate::topics::{Enough, TOPICS, Topic};
use crate::{Case, Problem};

/// A hang ends its topic. After this many, the other topics are not tried.
const HANGS: usize = 2;
/// A costly subject gets one board in this many.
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

    pub(super) fn untried(topic: &'static Topic) -> Self {
        Self {
            topic,
            right: 0,
            wrong: Vec::new(),
            slow_on: None,
            is_broken: false,
        }
    }

    /// A plain process has run into a limit on one of its boards.
    pub(super) fn break_by_hang(&mut self, case: Case, outcome: Outcome) {
        self.wrong.push((case, outcome));
        (self.slow_on, self.is_broken) = (None, true);
    }
}

/// The problem's topics in their order, with nothing tried.
pub fn empty(problem: Problem) -> Vec<Score> {
    let topics = TOPICS.iter().filter(|it| it.problems.contains(&problem));
    topics.map(Score::untried).collect()
}

/// Fills in the scores. Gives each board that got a result, with that result.
pub fn take(
    subject: &dyn Subject,
    problem: Problem,
    scores: &mut [Score],
    is_right: impl Fn(&Case, &Outcome) -> bool,
) -> Vec<(Case, Outcome)> {
    let (mut all, mut hangs) = (Vec::new(), 0);
    let step = if subject.is_costly() { THINNING } else { 1 };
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
    all
}
