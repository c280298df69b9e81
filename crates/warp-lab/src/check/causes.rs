//! Putting names to a failure, from three kinds of evidence: wrong numbers, hangs and plain signs.

use super::{Budget, Certainty, Counterexample, CrashKind, Diagnosis, Finding, Hangs};
use super::{Outcome, Patience, Subject, Survey};
use crate::diagnose::{Fit, best_fit, explains_hang, suspected_hangs};
use crate::mistakes::{DEBUG_PRINTS, ENDLESS_RECURSION, Form, NO_ANSWER};
use crate::{Case, Delivery, Mistake, Suite};

pub struct Causes {
    fit: Option<Fit>,
    hangs: Vec<(&'static Mistake, Form)>,
    /// Whether a number among other output counts as the program's answer.
    prints_more: bool,
    /// A stack can be so large that the time or the memory runs out first. A quick run has less.
    overflows_quickly: bool,
}

impl Causes {
    pub fn find(
        subject: &dyn Subject,
        suite: &Suite,
        survey: &Survey,
        example: &Counterexample,
    ) -> Self {
        let prints = subject.delivery() != Delivery::Calls;
        let answer = |outcome: &Outcome| number_in(outcome, prints);
        let answered = |(case, outcome): &(Case, Outcome)| Some((case.clone(), answer(outcome)?));
        let answers: Vec<_> = survey.0.iter().filter_map(answered).collect();
        let right = answers.iter().filter(|(case, got)| *got == case.answer());
        let mostly_right = 2 * right.count() > answers.len();

        let mut budget = Budget::exactly(subject, 80);
        let fit = best_fit(suite, answers, |case| answer(&budget.ask(case)?));
        Self {
            prints_more: prints && (mostly_right || fit.is_some()),
            fit,
            hangs: Vec::new(),
            overflows_quickly: example.outcome.ran_away()
                && budget.ask(&example.case).as_ref().is_some_and(overflows),
        }
    }

    /// A hang gives no number to compare. So it gets a name only if the program is right wherever
    /// it finishes, and a queue's mistake only if its memory kept growing.
    pub fn with_hangs(
        self,
        subject: &dyn Subject,
        survey: &Survey,
        example: &Counterexample,
        facts: Option<&Hangs>,
    ) -> Self {
        let Some(facts) = facts.filter(|it| it.right_on.is_some() && !self.overflows_quickly)
        else {
            return self;
        };
        let hangs = |case: &Case, patience| match survey.0.iter().find(|it| it.0 == *case) {
            Some((_, outcome)) if !outcome.ran_away() => false,
            Some(_) if *case == example.case || patience == Patience::Brief => true,
            _ => {
                let outcomes = subject.try_quickly(&[vec![case.clone()]], patience, &|_, _| true);
                outcomes.iter().any(Outcome::ran_away)
            }
        };
        let hangs = suspected_hangs(example.case.problem(), facts.memory_grew, hangs);
        match explains_hang(&hangs, &example.case) {
            true => Self { hangs, ..self },
            false => self,
        }
    }

    /// Debug prints are a mistake of their own, and must not hide what the search gets right.
    pub fn has_right_number(&self, case: &Case, outcome: &Outcome) -> bool {
        number_in(outcome, self.prints_more) == Some(case.answer())
    }

    pub fn has_model(&self) -> bool {
        self.fit.is_some()
    }

    pub fn explains_hang(&self, case: &Case) -> bool {
        explains_hang(&self.hangs, case)
    }

    /// The findings, as they bear on the board that the report shows.
    pub fn diagnosis(&self, survey: &Survey, example: &Counterexample) -> Diagnosis {
        let overflow = self.overflows_quickly.then_some(&ENDLESS_RECURSION);
        let here = self.plain_sign(&example.outcome).or(overflow);
        let mut named = Vec::from_iter(here.map(|it| (it, Certainty::Shown)));
        let elsewhere = survey.wrong().filter_map(|(_, it)| self.plain_sign(it));
        named.extend(elsewhere.map(|it| (it, Certainty::Elsewhere)));

        let (mut look_alikes, guesses): (Vec<_>, Vec<_>) =
            (self.hangs.iter().map(|it| it.0)).partition(|it| it.looks_like.is_some());
        let fit = self.fit.as_ref().filter(|fit| !fit.mistakes.is_empty());
        if let Some(fit) = fit {
            let idle = fit.theory.idle_on(&example.case);
            named.extend(
                fit.mistakes
                    .iter()
                    .map(|&it| match idle.contains(&it.name) {
                        true => (it, Certainty::Elsewhere),
                        false => (it, Certainty::Shown),
                    }),
            );
            look_alikes.extend(&fit.look_alikes);
        }
        named.extend(guesses.into_iter().map(|it| (it, Certainty::Likely)));

        let mut findings: Vec<Finding> = Vec::new();
        for (mistake, certainty) in named {
            if findings.iter().all(|it| it.mistake.name != mistake.name) {
                let is_alike = |other: &&Mistake| other.looks_like == Some(mistake.name);
                let look_alikes = look_alikes.iter().copied().filter(is_alike).collect();
                findings.push(Finding {
                    mistake,
                    certainty,
                    look_alikes,
                });
            }
        }
        findings.sort_by_key(|finding| finding.certainty);
        let is_explained = self.explains(&example.case, &example.outcome)
            && survey.wrong().all(|(case, it)| self.explains(case, it));
        Diagnosis {
            matching_boards: fit.map_or(0, |fit| fit.boards),
            more_is_wrong: !findings.is_empty() && !is_explained,
            findings,
        }
    }

    fn plain_sign(&self, outcome: &Outcome) -> Option<&'static Mistake> {
        let is_among_more = outcome.number().is_none() && number_in(outcome, true).is_some();
        if outcome.text() == Some("") || outcome.crash_kind() == Some(&CrashKind::NoReturn) {
            Some(&NO_ANSWER)
        } else if overflows(outcome) {
            Some(&ENDLESS_RECURSION)
        } else {
            (self.prints_more && is_among_more).then_some(&DEBUG_PRINTS)
        }
    }

    /// Whether fixing all that was named would put this board right.
    fn explains(&self, case: &Case, outcome: &Outcome) -> bool {
        let got = number_in(outcome, self.prints_more);
        let by_model = self.fit.as_ref().is_some_and(|fit| {
            let names: Vec<_> = fit.mistakes.iter().map(|mistake| mistake.name).collect();
            let is_modelled = match (fit.theory.predict(case), got) {
                (None, _) => true,
                (Some(rolls), Some(got)) => rolls != case.answer() && fit.theory.allows(case, got),
                (Some(rolls), None) => rolls == -1 && case.answer() != -1,
            };
            is_modelled && fit.theory.predict_after_fixing(&names, case) == Some(case.answer())
        });
        let by_sign =
            self.plain_sign(outcome).is_some() && got.is_none_or(|it| it == case.answer());
        let by_hang = outcome.ran_away() && (self.overflows_quickly || self.explains_hang(case));
        by_model || by_sign || by_hang
    }
}

fn overflows(outcome: &Outcome) -> bool {
    outcome.crash_kind() == Some(&CrashKind::StackOverflow)
}

/// The answer as a number. A program that `prints` may have put other words around it.
fn number_in(outcome: &Outcome, prints: bool) -> Option<i32> {
    if prints {
        outcome.last_number()
    } else {
        outcome.number()
    }
}
