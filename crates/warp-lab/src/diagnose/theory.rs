//! A guess at how a program is written.

use crate::mistakes::Form;
use crate::models::Model;
use crate::problems::Feature;
use crate::{Case, MISTAKES, Mistake, Problem};

/// Extra pops after which a model says nothing about a board: for one mistake, and for several.
/// They are low because thousands of models run.
const PATIENCE: [usize; 2] = [3000, 200];

/// Some mistakes, each in one of its forms, in a program of some style.
#[derive(Clone)]
pub struct Theory {
    parts: Vec<(&'static Mistake, Form)>,
    style: Model,
}

impl Theory {
    /// Every theory of exactly `size` mistakes that `keep` accepts, the plainest styles first.
    pub fn all(problem: Problem, size: usize, keep: impl Fn(&Self) -> bool) -> Vec<Self> {
        let usable = |mistake: &&Mistake| {
            mistake.problems.contains(&problem) && size <= mistake.most_combined
        };
        let mistakes: Vec<_> = MISTAKES.iter().filter(usable).collect();
        let mut kept = Vec::new();
        // There are too many triples to try each with every quirk.
        for style in Model::styles(problem, size < 3) {
            let parts = Vec::new();
            Self { parts, style }.grow(&mistakes, size, &mut |theory| {
                if !theory.model(|_| true).is_redundant() && keep(theory) {
                    kept.push(theory.clone());
                }
            });
        }
        kept
    }

    /// Shows `visit` each way to add `more` of these mistakes.
    fn grow(&mut self, mistakes: &[&'static Mistake], more: usize, visit: &mut dyn FnMut(&Self)) {
        if more == 0 {
            return visit(self);
        }
        for (index, &mistake) in mistakes.iter().enumerate() {
            for &form in mistake.forms {
                self.parts.push((mistake, form));
                if !self.has_two_methods() {
                    self.grow(&mistakes[index + 1..], more - 1, visit);
                }
                self.parts.pop();
            }
        }
    }

    fn has_two_methods(&self) -> bool {
        let sets_method = |(_, form): &&(_, Form)| {
            let mut model = Model::default();
            form(&mut model);
            model.method != Default::default()
        };
        self.parts.iter().filter(sets_method).count() > 1
    }

    fn model(&self, keep: impl Fn(&str) -> bool) -> Model {
        let mut model = self.style;
        let kept = self.parts.iter().filter(|(mistake, _)| keep(mistake.name));
        kept.for_each(|(_, form)| form(&mut model));
        model
    }

    pub fn mistakes(&self) -> impl Iterator<Item = &'static Mistake> {
        self.parts.iter().map(|&(mistake, _)| mistake)
    }

    pub fn names(&self) -> Vec<&'static str> {
        self.mistakes().map(|mistake| mistake.name).collect()
    }

    /// The program's answer. `None` says nothing about the board.
    pub fn predict(&self, case: &Case) -> Option<i32> {
        self.predict_after_fixing(&[], case)
    }

    pub fn predict_after_fixing(&self, fixed: &[&str], case: &Case) -> Option<i32> {
        let model = self.model(|name| !fixed.contains(&name));
        model.run(case, PATIENCE[usize::from(self.parts.len() > 1)])
    }

    /// Whether the program could be written so, given that it answered `got`.
    pub fn allows(&self, case: &Case, got: i32) -> bool {
        self.agrees(case, got).unwrap_or(true)
    }

    /// Whether it gives the program's answer. `None` says nothing about the board.
    pub fn agrees(&self, case: &Case, got: i32) -> Option<bool> {
        Some(match self.predict(case)? {
            // A program that finds no route gives whatever it started with. Where the judge
            // promises a route, or where there is none, that may be any number.
            -1 if !case.problem().has(Feature::NoRoute) => got != case.answer(),
            -1 => case.answer() == -1 || !(1..case.board().squares() as i32).contains(&got),
            rolls => rolls == got,
        })
    }

    /// Whether this board shows the mistake at work: fixing it alone changes the answer.
    pub fn is_shown_by(&self, case: &Case, mistake: &Mistake) -> bool {
        let changes = |before| {
            let after = self.predict_after_fixing(&[mistake.name], case);
            after.is_some_and(|after| after != before)
        };
        (mistake.shows_on)(case) && self.predict(case).is_some_and(changes)
    }

    /// The mistakes that make no difference on this board, unless each would do alone.
    pub fn idle_on(&self, case: &Case) -> Vec<&'static str> {
        let before = self.predict(case);
        let mut idle = self.names();
        idle.retain(|name| self.predict_after_fixing(&[name], case) == before);
        if idle.len() == self.parts.len() && before != Some(case.answer()) {
            idle.clear();
        }
        idle
    }
}
