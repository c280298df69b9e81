//! From a failing board to one that a person can follow by hand: few warps and a short route.

use super::{Budget, Failure, Outcome, Subject, Survey};
use crate::boards::{effort, simpler_boards};
use crate::diagnose::Theory;
use crate::{Case, Shape, Topic, shrink};
use std::cmp::Ordering;
use std::collections::HashSet;

/// How many boards the program is given in all, and in one round of moving ends.
const BOARDS: usize = 600;
const BOARDS_A_ROUND: usize = 100;
/// How many boards with a short route are made. A theory picks from them for free.
const SHORT_ROUTES: u64 = 3000;

/// The way in which a run went wrong. A simpler board must go wrong in the same way.
#[derive(PartialEq)]
enum Symptom {
    Number(Ordering),
    NotANumber { is_empty: bool },
    Crash(super::CrashKind),
    Runaway,
    Flood,
}

fn symptom(case: &Case, outcome: &Outcome) -> Symptom {
    // The answer -1 stands for more rolls than any number.
    let rolls = |answer: i32| if answer == -1 { i32::MAX } else { answer };
    match (outcome, outcome.number()) {
        (_, Some(got)) => Symptom::Number(rolls(got).cmp(&rolls(case.answer()))),
        (Outcome::Answered(text), _) => Symptom::NotANumber {
            is_empty: text.is_empty(),
        },
        (Outcome::Crashed(crash), _) => Symptom::Crash(crash.kind.clone()),
        (Outcome::TimeLimit | Outcome::MemoryLimit, _) => Symptom::Runaway,
        (Outcome::OutputLimit, _) => Symptom::Flood,
    }
}

struct Simplifier<'a> {
    budget: Budget<'a>,
    symptom: Symptom,
    /// Says which boards are worth a run.
    theory: Option<&'a Theory>,
    tried: HashSet<Case>,
}

/// Makes the failure that of the smallest board of the first broken topic, if there is one.
pub fn to_first_broken_topic(subject: &dyn Subject, failure: &mut Failure) -> bool {
    let Some(score) = failure.scores.iter().find(|score| score.is_broken) else {
        return false;
    };
    let (case, outcome) = score.wrong[0].clone();
    if outcome.ran_away() {
        (failure.case, failure.outcome) = (case, outcome);
        return true;
    }
    let (mut budget, wanted) = (Budget::new(subject, BOARDS), symptom(&case, &outcome));
    let smallest = shrink(case, 10 * BOARDS, |case| {
        Topic::of(case).name == score.topic.name
            && budget
                .ask(case)
                .is_some_and(|it| symptom(case, &it) == wanted)
    });
    let plain = subject.run(std::slice::from_ref(&smallest));
    let Some(outcome) = plain.filter(|outcome| !outcome.is_right_on(&smallest)) else {
        return false;
    };
    (failure.case, failure.outcome) = (smallest, outcome);
    true
}

pub fn simplify(
    subject: &dyn Subject,
    survey: &Survey,
    theory: Option<&Theory>,
    failure: &mut Failure,
) {
    let mut simplifier = Simplifier {
        budget: Budget::new(subject, BOARDS),
        symptom: symptom(&failure.case, &failure.outcome),
        theory: theory.filter(|_| failure.outcome.number().is_some()),
        tried: HashSet::new(),
    };
    let alike = survey
        .wrong()
        .filter(|(case, outcome)| symptom(case, outcome) == simplifier.symptom);
    let others = alike.map(|(case, _)| case);
    let simplest = [&failure.case]
        .into_iter()
        .chain(others)
        .min_by_key(|case| effort(case));

    let mut best = simplifier.drop_warps(simplest.unwrap_or(&failure.case).clone());
    best = simplifier.shorten_route(best);
    if let Some(other) = simplifier.first_of(short_routes(&best, simplifier.theory.is_some())) {
        best = simplifier.drop_warps(other);
        best = simplifier.shorten_route(best);
    }

    if best != failure.case
        && let Some(outcome) = subject.run(std::slice::from_ref(&best))
        && symptom(&best, &outcome) == simplifier.symptom
    {
        (failure.case, failure.outcome) = (best, outcome);
    }
}

/// Fresh boards that are simpler than `best`.
fn short_routes(best: &Case, has_theory: bool) -> Vec<Case> {
    if best.warps().len() <= 3 && (1..=4).contains(&best.answer()) {
        return Vec::new();
    }
    let shape = Shape::named("short-route").expect("it is in the list");
    let count = if has_theory {
        SHORT_ROUTES
    } else {
        SHORT_ROUTES / 10
    };
    let boards = (0..count).map(|seed| shape.board(best.problem(), 3 + seed as usize % 5, seed));
    let limit = effort(best);
    boards.filter(|case| effort(case) < limit).collect()
}

impl Simplifier<'_> {
    fn is_promising(&self, case: &Case) -> bool {
        let is_wrong = |theory: &Theory| theory.predict(case).is_some_and(|it| it != case.answer());
        !self.tried.contains(case) && self.theory.is_none_or(is_wrong)
    }

    /// The simplest that fails, of a fair sample of the boards.
    fn first_of(&mut self, mut boards: Vec<Case>) -> Option<Case> {
        fastrand::Rng::with_seed(0).shuffle(&mut boards);
        let promising = boards.into_iter().filter(|case| self.is_promising(case));
        let mut sample: Vec<Case> = promising.take(BOARDS_A_ROUND).collect();
        sample.sort_by_cached_key(effort);
        let tried = self.budget.until(sample, |case, outcome| {
            symptom(case, outcome) == self.symptom
        });
        self.tried
            .extend(tried.iter().map(|(case, _)| case.clone()));
        let (case, outcome) = tried.into_iter().next_back()?;
        (symptom(&case, &outcome) == self.symptom).then_some(case)
    }

    fn drop_warps(&mut self, case: Case) -> Case {
        let mut limit = effort(&case);
        shrink(case, 10 * BOARDS, |case| {
            // Without a ladder the route can be much longer, which is no gain.
            let fails = effort(case) <= limit
                && !self.budget.is_spent()
                && self.first_of(vec![case.clone()]).is_some();
            if fails {
                limit = effort(case);
            }
            fails
        })
    }

    fn shorten_route(&mut self, mut best: Case) -> Case {
        while !self.budget.is_spent()
            && let Some(simpler) = self.first_of(simpler_boards(&best))
        {
            best = self.drop_warps(simpler);
        }
        best
    }
}
