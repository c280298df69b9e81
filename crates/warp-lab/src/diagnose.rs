//! Naming a program's mistakes from what it does. Different faults give the same wrong number on
//! any one board, so a name needs a model that gives the program's answers on many.

use crate::mistakes::{Form, Symptom};
use crate::models::Model;
use crate::{Case, MISTAKES, Mistake, Prediction, Problem, Suite};

/// Boards that the program answers before any model is tried.
const FIRST_BOARDS: usize = 80;
/// The fewest boards searched for those on which the models that are left disagree.
const ALL_BOARDS: usize = 600;
/// A mistake is named only if it changes the model's answer on this many answered boards.
const WITNESSES: usize = 6;
const MOST_COMBINED: usize = 3;
/// Pops after which a model says nothing about a board. Low, because thousands of models run.
const PATIENCE: usize = 3000;

/// Some mistakes, each in one of its forms, in a program of some style.
#[derive(Clone)]
struct Theory {
    parts: Vec<(&'static Mistake, Form)>,
    style: Model,
}

impl Theory {
    /// With one part left out, if `without` names it.
    fn model(&self, without: Option<&str>) -> Model {
        let mut model = self.style;
        let parts = self
            .parts
            .iter()
            .filter(|(mistake, _)| Some(mistake.name) != without);
        parts.for_each(|(_, form)| form(&mut model));
        model
    }

    /// `None` says nothing about the board.
    fn predict(&self, case: &Case, without: Option<&str>) -> Option<i32> {
        match self.model(without).run(case, PATIENCE) {
            Prediction::Answer(rolls) => Some(rolls),
            Prediction::Runaway => None,
        }
    }

    fn fits(&self, (case, got): &(Case, i32)) -> bool {
        match self.predict(case, None) {
            // BOJ promises a route, so a program that finds none prints whatever it started with.
            Some(-1) if case.problem() == Problem::Boj => *got != case.answer(),
            rolls => rolls.is_none_or(|rolls| rolls == *got),
        }
    }

    /// Whether this board shows the mistake at work.
    fn witnessed_by(&self, case: &Case, mistake: &Mistake) -> bool {
        let with = self.predict(case, None);
        with.is_some()
            && self
                .predict(case, Some(mistake.name))
                .is_some_and(|rolls| Some(rolls) != with)
    }

    fn names(&self, mistake: &Mistake) -> bool {
        self.parts.iter().any(|(part, _)| part.name == mistake.name)
    }
}

/// Every theory of exactly `size` mistakes.
fn theories(problem: Problem, size: usize) -> Vec<Theory> {
    let blank = |style| Theory {
        parts: Vec::new(),
        style,
    };
    let mut all: Vec<Theory> = Model::styles().into_iter().map(blank).collect();
    for mistake in MISTAKES {
        if mistake.symptom == Symptom::WrongAnswer && mistake.problems.contains(&problem) {
            let open: Vec<Theory> = all
                .iter()
                .filter(|t| t.parts.len() < size)
                .cloned()
                .collect();
            for (theory, &form) in open
                .iter()
                .flat_map(|t| mistake.forms.iter().map(move |f| (t, f)))
            {
                let parts = [&theory.parts[..], &[(mistake, form)]].concat();
                all.push(Theory {
                    parts,
                    style: theory.style,
                });
            }
        }
    }
    all.retain(|theory| theory.parts.len() == size && !theory.model(None).is_redundant());
    all
}

/// What a program's answers say about it.
#[derive(Default)]
#[non_exhaustive]
pub struct Diagnosis {
    /// Its mistakes. Empty if no known one fits.
    pub mistakes: Vec<&'static Mistake>,
    /// The names of those that make no difference on the board that failed.
    pub elsewhere: Vec<&'static str>,
    /// On how many boards their model gave the program's own answer.
    pub boards: usize,
}

impl Diagnosis {
    /// Whether it names `single-sweep`, which answers like any program that never gains by a snake.
    pub fn snakes_never_help(&self) -> bool {
        self.mistakes
            .iter()
            .any(|mistake| mistake.name == "single-sweep")
    }

    /// Another fault that gives the same answers on every board, in words.
    pub fn look_alike(&self) -> Option<String> {
        if self.snakes_never_help() {
            return Some(
                "A program that misreads or skips its snakes can give the same answers.".into(),
            );
        }
        self.mistakes.iter().find_map(|mistake| {
            let Mistake {
                name, what, mend, ..
            } = mistake.look_alikes().next()?;
            Some(format!(
                "No board tells {} from {name}. {what} If that is your code: {mend}",
                mistake.name
            ))
        })
    }
}

/// Diagnoses a program that wrongly answers `got` on `case`.
///
/// `ask` runs the program on a board. It gives `None` when the program has no number to offer,
/// or when the caller will wait no longer.
pub fn diagnose(case: &Case, got: i32, mut ask: impl FnMut(&Case) -> Option<i32>) -> Diagnosis {
    let suite = Suite::new(case.problem(), 0);
    let mut evidence = vec![(case.clone(), got)];
    let mut observe = |board: Case| ask(&board).map(|got| (board, got));
    let first = (0..FIRST_BOARDS).map(|index| suite.board(index).1);
    evidence.extend(first.filter(|board| board != case).filter_map(&mut observe));

    // The fewest mistakes that explain everything are the diagnosis.
    for size in 1..=MOST_COMBINED {
        let mut left = theories(case.problem(), size);
        left.retain(|theory| {
            theory.predict(case, None).is_some() && evidence.iter().all(|seen| theory.fits(seen))
        });
        for index in FIRST_BOARDS..suite.usual_length().max(ALL_BOARDS) {
            let Some(leader) = left.first() else { break };
            let board = suite.board(index).1;
            let rolls = leader.predict(&board, None);
            let disputed = left
                .iter()
                .filter_map(|theory| theory.predict(&board, None))
                .any(|other| Some(other) != rolls);
            let wanted = |&(mistake, _): &(&Mistake, Form)| {
                leader.witnessed_by(&board, mistake)
                    && witnesses(leader, mistake, &evidence) < 2 * WITNESSES
            };
            if (disputed || leader.parts.iter().any(wanted))
                && let Some(seen) = observe(board)
            {
                left.retain(|theory| theory.fits(&seen));
                evidence.push(seen);
            }
        }
        left.retain(|theory| {
            theory
                .parts
                .iter()
                .all(|(mistake, _)| witnesses(theory, mistake, &evidence) >= WITNESSES)
        });
        if let Some(leader) = left.first() {
            let agreed = |mistake: &&Mistake| left.iter().all(|theory| theory.names(mistake));
            let matched = |(case, got): &&(Case, i32)| leader.predict(case, None) == Some(*got);
            let mistakes: Vec<_> = MISTAKES.iter().filter(agreed).collect();
            let idle = |name: &&str| leader.predict(case, Some(name)) == Some(got);
            let mut elsewhere: Vec<_> = mistakes
                .iter()
                .map(|mistake| mistake.name)
                .filter(idle)
                .collect();
            if elsewhere.len() == mistakes.len() {
                elsewhere.clear(); // each would do alone
            }
            return Diagnosis {
                mistakes,
                elsewhere,
                boards: evidence.iter().filter(matched).count(),
            };
        }
    }
    Diagnosis::default()
}

fn witnesses(theory: &Theory, mistake: &Mistake, evidence: &[(Case, i32)]) -> usize {
    evidence
        .iter()
        .filter(|(case, _)| theory.witnessed_by(case, mistake))
        .count()
}
