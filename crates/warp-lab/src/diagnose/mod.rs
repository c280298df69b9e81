//! Naming a program's mistakes from what it does. Different faults give the same wrong number on
//! any one board, so a name needs a model that gives the program's answers on many.

mod answers;
mod hangs;
mod theory;

pub(crate) use answers::{Fit, best_fit};
pub(crate) use hangs::{explains_hang, suspected_hangs};
pub(crate) use theory::Theory;

use crate::{Case, Mistake, Suite};

/// How many boards a program answers before any model is tried.
pub(crate) const FIRST_BOARDS: usize = 120;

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
        let mut names = self.mistakes.iter().map(|mistake| mistake.name);
        names.any(|name| name == "single-sweep")
    }

    /// Another fault that can give the same answers on every board, in words.
    pub fn look_alike(&self) -> Option<String> {
        self.mistakes.iter().find_map(|mistake| {
            let other = mistake.look_alikes().next()?;
            Some(format!(
                "{} can give the same answers as {}. {} If that is your code: {}",
                other.name, mistake.name, other.what, other.mend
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
    let mut answers = vec![(case.clone(), got)];
    for (_, board) in (0..FIRST_BOARDS).map(|index| suite.board(index)) {
        if board != *case {
            answers.extend(ask(&board).map(|got| (board, got)));
        }
    }
    best_fit(&suite, answers, ask).map_or_else(Diagnosis::default, |fit| Diagnosis {
        elsewhere: fit.theory.idle_on(case),
        mistakes: fit.mistakes,
        boards: fit.boards,
    })
}

/// The likely reason why a program runs out of time or memory on `case`, if a known one fits.
///
/// `hangs` says whether it does so on another board. A mistake fits when its own fixture hangs
/// the program, and its model runs away on `case`.
pub fn likely_runaway(
    case: &Case,
    mut hangs: impl FnMut(&Case) -> bool,
) -> Option<&'static Mistake> {
    let suspects = suspected_hangs(case.problem(), true, |board, _| {
        board == case || hangs(board)
    });
    let &(first, _) = suspects.first()?;
    explains_hang(&suspects, case).then_some(first)
}
