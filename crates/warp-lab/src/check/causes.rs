//! Putting names to a failure, from three kinds of evidence: wrong numbers, hangs and plain signs.

use super::{
    Budget, Certainty, CrashKind, Failure, Finding, Hangs, Outcome, Patience, Subject, Survey,
};
use crate::diagnose::{Fit, Theory, best_fit, explains_hang, suspected_hangs};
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
    pub fn find(subject: &dyn Subject, suite: &Suite, survey: &Survey, failure: &Failure) -> Self {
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
            overflows_quickly: failure.outcome.ran_away()
                && budget.ask(&failure.case).as_ref().is_some_and(overflows),
        }
    }

    /// A hang gives no number to compare. So it gets a name only if the program is right wherever
    /// it finishes, and a queue's mistake only if its memory kept growing.
    pub fn name_hang(
        &mut self,
        subject: &dyn Subject,
        survey: &Survey,
        failure: &Failure,
        facts: &Hangs,
    ) {
        if self.overflows_quickly || facts.right_on.is_none() {
            return;
        }
        let hangs = |case: &Case, patience| match survey.0.iter().find(|it| it.0 == *case) {
            Some((_, outcome)) if !outcome.ran_away() => false,
            Some(_) if *case == failure.case || patience == Patience::Brief => true,
            _ => {
                let outcomes = subject.try_quickly(&[vec![case.clone()]], patience, &|_, _| true);
                outcomes.iter().any(Outcome::ran_away)
            }
        };
        self.hangs = suspected_hangs(failure.case.problem(), facts.memory_grew, hangs);
        if !explains_hang(&self.hangs, &failure.case) {
            self.hangs.clear();
        }
    }

    /// Debug prints are a mistake of their own, and must not hide what the search gets right.
    pub fn has_right_number(&self, case: &Case, outcome: &Outcome) -> bool {
        number_in(outcome, self.prints_more) == Some(case.answer())
    }

    pub fn theory(&self) -> Option<&Theory> {
        self.fit.as_ref().map(|fit| &fit.theory)
    }

    pub fn explains_hang(&self, case: &Case) -> bool {
        explains_hang(&self.hangs, case)
    }

    /// Fills in the findings, as they bear on the board that the report shows.
    pub fn report(&self, survey: &Survey, failure: &mut Failure) {
        let mut findings = self.plain_findings(survey, failure);
        if let Some(fit) = &self.fit {
            failure.matching_boards = if fit.mistakes.is_empty() {
                0
            } else {
                fit.boards
            };
            let idle = fit.theory.idle_on(&failure.case);
            for &mistake in &fit.mistakes {
                let is_idle = idle.contains(&mistake.name);
                let certainty = if is_idle {
                    Certainty::Elsewhere
                } else {
                    Certainty::Shown
                };
                findings.push(Finding::new(mistake, certainty));
            }
        }
        let mut look_alikes: Vec<_> = self
            .fit
            .iter()
            .flat_map(|fit| fit.look_alikes.clone())
            .collect();
        for &(mistake, _) in &self.hangs {
            if mistake.twin.is_some() {
                look_alikes.push(mistake);
            } else if findings
                .iter()
                .all(|known| known.mistake.name != mistake.name)
            {
                findings.push(Finding::new(mistake, Certainty::Likely));
            }
        }
        for finding in &mut findings {
            let is_twin = |other: &&Mistake| other.looks_like() == Some(finding.mistake.name);
            finding.look_alikes = look_alikes.iter().copied().filter(is_twin).collect();
        }
        findings.sort_by_key(|finding| finding.certainty);

        let explained = self.explains(&failure.case, &failure.outcome)
            && survey
                .wrong()
                .all(|(case, outcome)| self.explains(case, outcome));
        failure.more_is_wrong = !findings.is_empty() && !explained;
        failure.findings = findings;
    }

    fn plain_findings(&self, survey: &Survey, failure: &Failure) -> Vec<Finding> {
        let here = match self.plain_sign(&failure.outcome) {
            None if self.overflows_quickly => Some(&ENDLESS_RECURSION),
            sign => sign,
        };
        let mut findings = Vec::from_iter(here.map(|it| Finding::new(it, Certainty::Shown)));
        for mistake in survey
            .wrong()
            .filter_map(|(_, outcome)| self.plain_sign(outcome))
        {
            if findings
                .iter()
                .all(|known| known.mistake.name != mistake.name)
            {
                findings.push(Finding::new(mistake, Certainty::Elsewhere));
            }
        }
        findings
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
